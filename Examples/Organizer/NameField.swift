import UIKit

/// Edits a name where it stands. Return or a click elsewhere keeps the new one, and Escape the old.
final class NameField: UITextField, UITextFieldDelegate {
  private var commit: ((String) -> Void)?

  /// `rename` sets the name, and is called again to undo and redo that.
  static func edit(_ name: String, in cell: UIView?, rename: @escaping @MainActor (String) -> Void) {
    cell?.layoutIfNeeded()
    guard let cell, let label = label(saying: name, in: cell) else { return }
    let field = NameField()
    let area: CGRect = label.convert(label.bounds, to: cell)
    let x: CGFloat = label.textAlignment == .center ? 2 : max(area.minX - 8, 2)
    field.frame = CGRect(x: x, y: area.midY - 15, width: cell.bounds.width - x - (x > 2 ? 12 : 2), height: 30)
    (field.text, field.font, field.borderStyle, field.delegate) = (name, label.font, .roundedRect, field)
    (field.accessibilityLabel, field.backgroundColor) = ("Name", .systemBackground)
    field.commit = { [manager = cell.undoManager] new in
      if !new.isEmpty, new != name { change(from: name, to: new, with: manager, by: rename) }
    }
    cell.addSubview(field)
    field.becomeFirstResponder()
    field.selectedTextRange = field.textRange(from: field.beginningOfDocument, to: field.endOfDocument)
  }

  override var keyCommands: [UIKeyCommand]? {
    let cancel = UIKeyCommand(input: UIKeyCommand.inputEscape, modifierFlags: [], action: Selector(NameField.cancel))
    cancel.wantsPriorityOverSystemBehavior = true
    return [cancel]
  }

  func textFieldShouldReturn(_ textField: UITextField) -> Bool { resignFirstResponder() }

  func textFieldDidEndEditing(_ textField: UITextField) {
    removeFromSuperview()
    commit?(text?.trimmingCharacters(in: .whitespaces) ?? "")
  }

  private func cancel() {
    commit = nil
    resignFirstResponder()
  }

  private static func change(
    from old: String, to new: String, with manager: UndoManager?, by rename: @escaping @MainActor (String) -> Void
  ) {
    rename(new)
    guard let manager else { return }
    manager.registerUndo(withTarget: manager) { change(from: new, to: old, with: $0, by: rename) }
  }

  private static func label(saying text: String, in view: UIView) -> UILabel? {
    (view as? UILabel).flatMap { $0.text == text ? $0 : nil }
      ?? view.subviews.lazy.compactMap { label(saying: text, in: $0) }.first
  }
}
