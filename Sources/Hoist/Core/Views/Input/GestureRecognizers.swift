/// Recognizes a click or tap.
@preconcurrency @MainActor open class UITapGestureRecognizer: UIGestureRecognizer {
  /// Two for a double click.
  open var numberOfTapsRequired: Int = 1

  override func recognizesTap(_ press: Press) -> Bool {
    press.first.clickCount.isMultiple(of: max(numberOfTapsRequired, 1))
  }
}

/// Recognizes a press that rests, and follows it from then on.
@preconcurrency @MainActor open class UILongPressGestureRecognizer: UIGestureRecognizer {
  /// How long the press must rest, in seconds.
  open var minimumPressDuration: TimeInterval = 0.5

  override var holdDuration: TimeInterval? { minimumPressDuration }
}

/// Recognizes a press that moves.
@preconcurrency @MainActor open class UIPanGestureRecognizer: UIGestureRecognizer {
  private var origin: CGPoint = .zero
  private var speed: CGPoint = .zero

  /// How far the pointer has moved, in the units of `view`.
  open func translation(in view: UIView?) -> CGPoint { vector(location.subtracting(origin), in: view) }

  /// Makes `translation` the distance moved so far.
  open func setTranslation(_ translation: CGPoint, in view: UIView?) {
    let start: CGPoint = location(in: view).subtracting(translation)
    origin = view?.convert(start, to: nil) ?? start
  }

  /// How fast the pointer is moving, in the units of `view` each second.
  open func velocity(in view: UIView?) -> CGPoint { vector(speed, in: view) }

  override var beginsOnMovement: Bool { true }

  override func observe(_ press: Press) {
    super.observe(press)
    speed = press.velocity
    if state == .possible { origin = press.first.location }
  }

  private func vector(_ vector: CGPoint, in view: UIView?) -> CGPoint {
    view.map { $0.convert(vector, from: nil).subtracting($0.convert(CGPoint.zero, from: nil)) } ?? vector
  }
}
