/// A view that takes the keyboard back when something inside it lets go, as a list does after an edit in a cell.
@MainActor protocol FocusContainer: UIView {
  /// Another responder may be about to take the focus, so this is too early to claim it.
  func focusDidLeave(_ descendant: UIView)
}

extension UIView {
  /// Takes the focus from whatever inside this view has it, even if its delegate would rather keep it.
  func forceEndEditing() {
    guard let window, let responder = window.firstResponder as? UIView, responder.isDescendant(of: self) else { return }
    responder.resignFirstResponder()
    guard window.firstResponder === responder else { return }
    window.firstResponder = nil
    responder.didLeaveWindowAsFirstResponder()
  }

  /// Tells the nearest container that this view has lost the focus.
  func noteFocusLost() {
    ancestry.dropFirst().lazy.compactMap { $0 as? any FocusContainer }.first { _ in true }?.focusDidLeave(self)
  }
}
