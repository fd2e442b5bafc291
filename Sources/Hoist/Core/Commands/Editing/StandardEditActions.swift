/// The commands that act on a selection. Every responder has them, and passes on those that it does not override.
///
/// An interaction that adopts this protocol gets them on behalf of its view.
@preconcurrency @MainActor public protocol UIResponderStandardEditActions: NSObjectProtocol {
  /// Moves the selection to the clipboard. Its key is Ctrl+X.
  func cut(_ sender: Any?)
  /// Copies the selection to the clipboard. Its key is Ctrl+C.
  func copy(_ sender: Any?)
  /// Inserts what is on the clipboard. Its key is Ctrl+V.
  func paste(_ sender: Any?)
  /// Removes the selection. Its key is Delete.
  func delete(_ sender: Any?)
}

/// A view whose selection may lag behind its focus, and must catch up before a command reads it.
@MainActor protocol CommandSubject: UIView {
  /// Runs `command`, which says whether anything took it.
  func runCommand(_ command: () -> Bool) -> Bool
  /// Runs the command of the Delete key, after which the next entry is current.
  func runDeletion(_ deletion: () -> Bool) -> Bool
}

extension Selector {
  /// The edit action `cut(_:)`.
  public static let cut: Selector = Selector(UIResponder.cut(_:)).named("cut")
  /// The edit action `copy(_:)`.
  public static let copy: Selector = Selector(UIResponder.copy(_:)).named("copy")
  /// The edit action `paste(_:)`.
  public static let paste: Selector = Selector(UIResponder.paste(_:)).named("paste")
  /// The edit action `delete(_:)`.
  public static let delete: Selector = Selector(UIResponder.delete(_:)).named("delete")
}

extension UIResponder {
  /// The first responder from this one on that does not refuse an action.
  func receiver(of action: Selector, from sender: Any?) -> UIResponder? {
    responderChain.first { action.isUnderstood(by: $0) && $0.canPerformAction(action, withSender: sender) }
  }

  /// The receiver of an edit action that this responder does not override.
  func nextEditor(for action: Selector, from sender: Any?) -> (any UIResponderStandardEditActions)? {
    let own: (any UIResponderStandardEditActions)? = (self as? UIView)?.interactions.lazy
      .compactMap { $0 as? any UIResponderStandardEditActions }.first
    return own ?? next?.receiver(of: action, from: sender) ?? OptionalQuery.unanswered(nil)
  }

  /// Pastes into a responder that has a paste configuration, and says whether it took anything.
  func pasteByConfiguration() -> Bool {
    guard pasteConfiguration != nil else { return false }
    let providers: [NSItemProvider] = UIPasteboard.general.itemProviders
    guard canPaste(providers) else { return false }
    paste(itemProviders: pasteable(providers))
    return true
  }

  /// Runs the edit action that a key stands for, and says whether anything took it.
  func performEditAction(for event: KeyEvent) -> Bool {
    switch (event.key, event.modifiers.withCommandAsControl) {
    case (.character("x"), .control), (.delete, .shift): perform(.cut)
    case (.character("c"), .control): perform(.copy)
    case (.character("v"), .control): pasteWhenListed()
    case (.delete, []): (self as? any CommandSubject)?.runDeletion { perform(.delete) } ?? perform(.delete)
    case (.character("z"), .control): replay(if: \.canUndo) { $0.undo() }
    case (.character("z"), [.control, .shift]), (.character("y"), .control): replay(if: \.canRedo) { $0.redo() }
    default: false
    }
  }

  private func perform(_ action: Selector) -> Bool {
    onCurrentSubject {
      guard let receiver = receiver(of: action, from: nil) else { return false }
      return OptionalQuery.ask { action.send(to: receiver, from: nil) } != nil
    }
  }

  /// Runs a key's command once this responder's selection is what looks current.
  func onCurrentSubject(_ command: () -> Bool) -> Bool {
    (self as? any CommandSubject)?.runCommand(command) ?? command()
  }

  private func pasteWhenListed() -> Bool {
    guard let scene = Scene.current, let clipboard = scene.pasteboard.clipboard, let listing = clipboard.listing else {
      return perform(.paste)
    }
    Task { [weak self] in
      await listing.value
      scene.run { _ = self?.perform(.paste) }
    }
    return true
  }

  private func replay(if isPossible: (UndoManager) -> Bool, _ replay: (UndoManager) -> Void) -> Bool {
    guard let undoManager, isPossible(undoManager) else { return false }
    replay(undoManager)
    return true
  }
}
