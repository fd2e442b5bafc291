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

extension UIResponder {
  /// The receiver of an edit action that this responder does not override.
  var nextEditor: (any UIResponderStandardEditActions)? {
    let own: (any UIResponderStandardEditActions)? = (self as? UIView)?.interactions.lazy
      .compactMap { $0 as? any UIResponderStandardEditActions }.first
    return own ?? next ?? OptionalQuery.unanswered(nil)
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
    case (.character("x"), .control), (.delete, .shift): OptionalQuery.ask { cut(nil) } != nil
    case (.character("c"), .control): OptionalQuery.ask { copy(nil) } != nil
    case (.character("v"), .control): pasteWhenListed()
    case (.delete, []): OptionalQuery.ask { delete(nil) } != nil
    case (.character("z"), .control): replay(if: \.canUndo) { $0.undo() }
    case (.character("z"), [.control, .shift]), (.character("y"), .control): replay(if: \.canRedo) { $0.redo() }
    default: false
    }
  }

  private func pasteWhenListed() -> Bool {
    guard let scene = Scene.current, let clipboard = scene.pasteboard.clipboard, let listing = clipboard.listing else {
      return OptionalQuery.ask { paste(nil as Any?) } != nil
    }
    Task { [weak self] in
      await listing.value
      scene.run { self?.paste(nil as Any?) }
    }
    return true
  }

  private func replay(if isPossible: (UndoManager) -> Bool, _ replay: (UndoManager) -> Void) -> Bool {
    guard let undoManager, isPossible(undoManager) else { return false }
    replay(undoManager)
    return true
  }
}
