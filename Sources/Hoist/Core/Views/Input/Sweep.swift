/// A view across which the mouse can draw something of the view's own, such as a list's rubber band.
@MainActor protocol SweepTarget: UIView {
  /// Asked when a press that the view took has moved and lifted nothing. Nil passes it on.
  func beginSweep(by press: Press) -> (any Sweep)?
}

/// What such a press draws. Its points are in the window.
@MainActor protocol Sweep: AnyObject {
  func move(to location: CGPoint)
  func end()
  func cancel()
}
