/// Recognizes a press that moves.
@preconcurrency @MainActor open class UIPanGestureRecognizer: UIGestureRecognizer {
  /// In the window's units.
  private var distance: CGPoint = .zero
  private var speed: CGPoint = .zero

  /// The fewest fingers that it takes.
  open var minimumNumberOfTouches: Int = 1
  /// The most fingers that it follows.
  open var maximumNumberOfTouches: Int = .max

  /// How far the pointer has moved, in the units of `view`.
  open func translation(in view: UIView?) -> CGPoint { view?.convertVector(fromWindow: distance) ?? distance }

  /// Makes `translation` the distance moved so far.
  open func setTranslation(_ translation: CGPoint, in view: UIView?) {
    distance =
      view.map { $0.convert(translation, to: nil).subtracting($0.convert(CGPoint.zero, to: nil)) } ?? translation
  }

  /// How fast the pointer is moving, in the units of `view` each second.
  open func velocity(in view: UIView?) -> CGPoint { view?.convertVector(fromWindow: speed) ?? speed }

  /// Leaves out fingers past the most.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    for touch in touches where numberOfTouches > maximumNumberOfTouches { ignore(touch, for: event) }
  }

  /// Begins once a touch has moved for real.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    for touch in touches {
      // Adding up each finger's share keeps the translation from jumping as fingers come and go.
      let step: CGPoint = touch.location(in: nil).subtracting(touch.previousLocation(in: nil))
      distance = distance.adding(step.multiplied(by: 1 / CGFloat(max(tracked.count, 1))))
      speed = touch.press?.velocity ?? .zero
    }
    guard storedState == .possible, tracked.count >= minimumNumberOfTouches else { return }
    if touches.contains(where: { $0.press?.hasMoved == true }) { state = .began }
  }

  /// Ends when too few fingers are left.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {
    speed = touches.first?.press?.velocity ?? speed
    if downCount < max(minimumNumberOfTouches, 1) { endOrFail() }
  }

  /// Forgets the distance.
  open override func reset() { (distance, speed) = (.zero, .zero) }
}
