/// An object that takes part in the chain along which keys and actions travel.
@preconcurrency @MainActor
open class UIResponder: NSObject, UIPasteConfigurationSupporting, UIResponderStandardEditActions, SettingKeeper {
  private let typeID: TypeIDWord = TypeIDWord()

  var keptSettings: KeptSettings = KeptSettings()
  private(set) var pasteTarget: PasteTarget?

  /// Creates a responder.
  public override init() { super.init() }

  /// Called once its storyboard or nib has made everything and connected the outlets.
  open func awakeFromNib() {}

  /// The responder that gets what this one does not handle.
  open var next: UIResponder? { nil }

  /// Whether this responder can take the keyboard focus.
  open var canBecomeFirstResponder: Bool { false }

  /// Whether this responder has its window's keyboard focus.
  open var isFirstResponder: Bool { responderWindow?.firstResponder === self }

  /// Takes the keyboard focus, and says whether that worked.
  @discardableResult open func becomeFirstResponder() -> Bool {
    guard canBecomeFirstResponder, let window = responderWindow else { return false }
    if window.firstResponder !== self {
      guard window.firstResponder?.resignFirstResponder() ?? true else { return false }
      window.firstResponder = self
    }
    return true
  }

  /// Gives up the keyboard focus, and says whether that worked.
  @discardableResult open func resignFirstResponder() -> Bool {
    if isFirstResponder { responderWindow?.firstResponder = nil }
    return true
  }

  /// The types that it takes when they are dropped on its view, which then needs no drop interaction.
  open var pasteConfiguration: UIPasteConfiguration? {
    didSet { pasteTarget = pasteConfiguration == nil ? nil : pasteTarget ?? PasteTarget(self) }
  }

  /// Takes the dropped items that match `pasteConfiguration`. Unless overridden, it passes them to the next responder.
  open func paste(itemProviders: [NSItemProvider]) { next?.paste(itemProviders: itemProviders) }

  /// Whether it wants these items. Unless overridden, whether any matches `pasteConfiguration`.
  open func canPaste(_ itemProviders: [NSItemProvider]) -> Bool { !pasteable(itemProviders).isEmpty }

  /// The manager that records its changes. Unless overridden, its window's.
  open var undoManager: UndoManager? { next?.undoManager }

  /// The key combinations that work while it, or something inside it, has the keyboard focus.
  open var keyCommands: [UIKeyCommand]? { nil }

  /// Whether it takes an edit action or a key command now. Unless overridden, whether it has the method. One that it
  /// refuses goes on along the chain.
  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { action.isUnderstood(by: self) }

  /// Moves the selection to the clipboard. Unless overridden, it passes the command on.
  open func cut(_ sender: Any?) { nextEditor(for: .cut, from: sender)?.cut(sender) }

  /// Copies the selection to the clipboard. Unless overridden, it passes the command on.
  open func copy(_ sender: Any?) { nextEditor(for: .copy, from: sender)?.copy(sender) }

  /// Inserts what is on the clipboard. Unless overridden, it goes by `pasteConfiguration` or passes the command on.
  open func paste(_ sender: Any?) {
    if !pasteByConfiguration() { nextEditor(for: .paste, from: sender)?.paste(sender) }
  }

  /// Removes the selection. Unless overridden, it passes the command on.
  open func delete(_ sender: Any?) { nextEditor(for: .delete, from: sender)?.delete(sender) }

  /// A touch went down on its view. Unless overridden, this and the next three tell the next responder.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    touchHeir?.touchesBegan(touches, with: event)
  }
  /// A touch moved.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    touchHeir?.touchesMoved(touches, with: event)
  }
  /// A touch came up.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    touchHeir?.touchesEnded(touches, with: event)
  }
  /// A touch was taken by a gesture, a drag or the desktop.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    touchHeir?.touchesCancelled(touches, with: event)
  }

  /// As on iOS, controls and scroll views keep their touches to themselves.
  private var touchHeir: UIResponder? { self is UIControl || self is UIScrollView ? nil : next }

  /// Acts on a key, and says whether it was used up.
  func handle(_ event: KeyEvent) -> Bool { false }

  /// This responder and those after it.
  var responderChain: some Sequence<UIResponder> { sequence(first: self) { $0.next } }

  private var responderWindow: UIWindow? {
    (self as? UIView)?.window ?? responderChain.lazy.compactMap { $0 as? UIWindow }.first
  }
}
