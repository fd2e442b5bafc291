import Hoist

/// The edits that one Ctrl+Z reverses. It refers to models, not lists, so it outlives the binding that made it.
@MainActor final class UndoStep<Element: Hashable> {
  private let name: String
  private weak var origin: ListBinding<Element>?
  private var edits: [Edit<Element>] = []
  /// Called after an undo, with true, and after a redo.
  var didReverse: ((_ wasUndo: Bool) -> Void)?

  init(_ kind: ListChange<Element>.Kind, from origin: ListBinding<Element>?) {
    name = "\(kind)".capitalized
    self.origin = origin
  }

  func add(_ edit: Edit<Element>, to manager: UndoManager?) {
    if edits.isEmpty, let manager { register(with: manager) }
    edits.append(edit)
  }

  private func register(with manager: UndoManager) {
    // The manager does not retain a target, so the closure does.
    manager.registerUndo(withTarget: self) { [self, weak manager] _ in manager.map(reverse) }
    manager.setActionName(name)
  }

  /// An edit that no longer applies is dropped, with those before it, and the models stay as they are.
  private func reverse(with manager: UndoManager) {
    var made: [Edit<Element>] = []
    for old in edits.reversed() {
      if old.insertions.isEmpty { for model in old.models { model.addFirstSection() } }
      guard var edit = old.inverse.revalidated else { break }
      let bindings: [ListBinding<Element>] = edit.perform()
      for binding in bindings { binding.reveal(edit.insertions, scrolling: true) }
      edit.report(manager.isUndoing ? .undo : .redo, to: bindings, and: origin)
      made.append(edit)
    }
    edits = made
    guard !made.isEmpty else { return }
    register(with: manager)
    didReverse?(manager.isUndoing)
  }
}
