/// What a pinch and a rotation have in common: they follow the line between two fingers.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _TwoFingerGestureRecognizer: UIGestureRecognizer {
  /// How far, in points, the line must change for the gesture to begin.
  fileprivate static let threshold: CGFloat = 8

  private var last: (line: CGPoint, time: TimeInterval)?

  /// The change of the scale, or of the angle in radians, each second.
  open private(set) var velocity: CGFloat = 0

  /// Leaves out any third finger.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    for touch in touches where tracked.count > 2 { ignore(touch, for: event) }
    last = last ?? line.map { ($0, event.timestamp) }
  }

  /// Begins once the line has changed enough.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let line, let last else { return }
    let (change, isEnough): (CGFloat, Bool) = follow(from: last.line, to: line)
    if event.timestamp > last.time { velocity = change / (event.timestamp - last.time) }
    self.last = (line, event.timestamp)
    if storedState == .possible, isEnough { state = .began }
  }

  /// Ends when either finger comes up.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { endOrFail() }

  /// Forgets the line.
  open override func reset() { (last, velocity) = (nil, 0) }

  /// Takes in a change of the line. Returns what that adds to its value, and whether the gesture has gone far enough.
  fileprivate func follow(from old: CGPoint, to new: CGPoint) -> (CGFloat, Bool) { (0, false) }

  /// Nil unless two fingers are down in different places.
  private var line: CGPoint? {
    tracked.count == 2 && tracked[0].point != tracked[1].point ? tracked[1].point.subtracting(tracked[0].point) : nil
  }
}

/// Recognizes two fingers that move apart or together.
@preconcurrency @MainActor open class UIPinchGestureRecognizer: _TwoFingerGestureRecognizer {
  /// How many times further apart they are than at first. Setting it makes later changes count from that value.
  open var scale: CGFloat = 1

  /// Puts the scale back to 1.
  open override func reset() {
    super.reset()
    scale = 1
  }

  fileprivate override func follow(from old: CGPoint, to new: CGPoint) -> (CGFloat, Bool) {
    let (before, length): (CGFloat, CGFloat) = (scale, new.distance(to: .zero))
    scale *= length / old.distance(to: .zero)
    return (scale - before, abs(length - length / scale) >= Self.threshold)
  }
}

/// Recognizes two fingers that turn about each other.
@preconcurrency @MainActor open class UIRotationGestureRecognizer: _TwoFingerGestureRecognizer {
  /// How far they have turned clockwise, in radians. Setting it makes later changes count from that value.
  open var rotation: CGFloat = 0

  /// Puts the angle back to 0.
  open override func reset() {
    super.reset()
    rotation = 0
  }

  fileprivate override func follow(from old: CGPoint, to new: CGPoint) -> (CGFloat, Bool) {
    let turn: CGFloat = atan2(old.x * new.y - old.y * new.x, old.x * new.x + old.y * new.y)
    rotation += turn
    return (turn, abs(rotation) * new.distance(to: .zero) >= Self.threshold)
  }
}
