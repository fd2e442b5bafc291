/// Follows the mouse while it is over a view. It begins on arrival, changes with each move, and ends on leaving.
@preconcurrency @MainActor open class UIHoverGestureRecognizer: UIGestureRecognizer {
  /// Set once its delegate has refused, until the pointer has left.
  private var wasRefused: Bool = false

  /// Switching it off cancels a hover that is under way.
  open override var isEnabled: Bool { didSet { if !isEnabled { finish(as: .cancelled) } } }

  override func accepts(_ touch: UITouch) -> Bool { false }

  func pointerDidMove(to location: CGPoint, modifiers: UIKeyModifierFlags) {
    guard isEnabled, !wasRefused else { return }
    (centroid, modifierFlags) = (location, modifiers)
    wasRefused = !storedState.isOngoing && !mayBegin()
    guard !wasRefused else { return }
    storedState = storedState.isOngoing ? .changed : .began
    sendActions()
  }

  func pointerDidLeave(at location: CGPoint) {
    (centroid, wasRefused) = (location, false)
    finish(as: .ended)
  }

  private func finish(as end: State) {
    guard storedState.isOngoing else { return }
    storedState = end
    sendActions()
    reset()
    storedState = .possible
  }
}
