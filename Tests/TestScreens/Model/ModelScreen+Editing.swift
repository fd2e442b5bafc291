import Hoist

// The user edits text in a cell, and scrolls while doing so.
extension ModelScreen {
  package func edit(entry: Int) {
    scroll(toEntry: entry)
    let path: IndexPath = paths[entry]
    if list.cell(path)?.field.becomeFirstResponder() == true { editedName = name(at: path) }
  }

  package func scroll(toEntry entry: Int) { list.scrollRectToVisible(list.frame(paths[entry]), animated: false) }
  package func type() { editedField?.editor?.type("x") }
  package func endEdit() { editedField?.resignFirstResponder() }

  /// What is wrong with the place that typing would go to.
  var editingFlaws: [String] {
    guard let cell = editedField?.superview as? any TestedCell else { return [] }
    let path: IndexPath? = paths.first { list.cell($0) === cell }
    let name: String? = path.map { model[$0.section][$0.row] }
    return name == editedName && !cell.isHidden
      ? [] : ["the edit of \(editedName ?? "?") is in the cell of \(name ?? "nothing")"]
  }

  private var editedField: UITextField? { list.window?.firstResponder as? UITextField }
}
