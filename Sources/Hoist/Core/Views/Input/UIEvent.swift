/// The input that caused an action.
@preconcurrency @MainActor open class UIEvent: NSObject {
  /// The modifier keys that were held.
  public let modifierFlags: UIKeyModifierFlags = Scene.running?.modifiers ?? []
  /// When it happened, in seconds since some fixed moment.
  open private(set) var timestamp: TimeInterval = Scene.running?.clock.now ?? 0
  /// The touches that are down, with any that has just come up.
  open internal(set) var allTouches: Set<UITouch>?

  /// The touches that went down on `view` itself.
  open func touches(for view: UIView) -> Set<UITouch>? { touches { $0.view === view } }
  /// The touches that a recognizer is following.
  open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? { touches(where: gesture.tracked.contains) }

  private func touches(where matches: (UITouch) -> Bool) -> Set<UITouch>? {
    allTouches.map { $0.filter(matches) }.flatMap { $0.isEmpty ? nil : $0 }
  }
}
