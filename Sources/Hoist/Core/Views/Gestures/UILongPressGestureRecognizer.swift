/// Recognizes a press that rests, and follows it from then on.
@preconcurrency @MainActor open class UILongPressGestureRecognizer: UIGestureRecognizer {
  /// How long the press must rest, in seconds.
  open var minimumPressDuration: TimeInterval = 0.5
  /// How far it may wander meanwhile, in points.
  open var allowableMovement: CGFloat = 10
  /// How many fingers press together.
  open var numberOfTouchesRequired: Int = 1
  /// How many taps come before the press.
  open var numberOfTapsRequired: Int = 0

  /// Starts to wait once enough fingers are down.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    guard storedState == .possible else {
      for touch in touches { ignore(touch, for: event) }
      return
    }
    guard numberOfTouches >= numberOfTouchesRequired else { return }
    if numberOfTouches > numberOfTouchesRequired || touches.contains(where: { $0.tapCount <= numberOfTapsRequired }) {
      state = .failed
    } else if minimumPressDuration > 0 {
      attempt?.after(minimumPressDuration) { $0.recognizer.state = .began }
    } else {
      state = .began
    }
  }

  /// Fails if a touch strays before the time is up.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    if storedState == .possible, touches.contains(where: { $0.press?.travel ?? 0 > allowableMovement }) {
      state = .failed
    }
  }

  /// Ends, or fails if the time was not up.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { endOrFail() }
}

extension UIGestureRecognizer {
  func endOrFail() { state = storedState.isOngoing ? .ended : .failed }
}
