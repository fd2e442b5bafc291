/// The input that caused an action.
@preconcurrency @MainActor open class UIEvent: NSObject {
  /// The modifier keys that were held.
  public let modifierFlags: UIKeyModifierFlags = Scene.running?.modifiers ?? []
}
