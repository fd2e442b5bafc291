import Hoist

/// The model that an entry holds, whatever the type of its elements.
@MainActor protocol DropContainer {
  /// Whether the items were lifted from it.
  func isHome(of items: [UIDragItem]) -> Bool
  /// Whether it lies within one of the items' elements.
  func isNested(in items: [UIDragItem]) -> Bool
  /// Adds the items' elements to its end, and calls `didChange` then and after each undo and redo.
  func take(
    _ items: [UIDragItem], by operation: UIDropOperation, undoManager: UndoManager?,
    didChange: @escaping (Cause) -> Void)
}

/// What caused a change in the model that an entry holds.
enum Cause { case drop, undo, redo }

extension ListModel: DropContainer {
  func isHome(of items: [UIDragItem]) -> Bool {
    (items.first?.localObject as? LocalObject<Element>)?.entry.model.identity == identity
  }

  func isNested(in items: [UIDragItem]) -> Bool {
    isNested(in: LocalObject<Element>.all(in: items)?.map(\.entry.element) ?? [])
  }

  func take(
    _ items: [UIDragItem], by operation: UIDropOperation, undoManager: UndoManager?,
    didChange: @escaping (Cause) -> Void
  ) {
    guard let objects = LocalObject<Element>.all(in: items), let end else { return }
    let entries: [Entry<Element>?] = Entry.locate(objects.map(\.entry))
    var edit: Edit<Element> =
      operation == .move
      ? .move(entries.compactMap { $0 }, to: end, in: self)
      : .insert(zip(objects, entries).compactMap { ($1?.element).map($0.duplicate) }, at: end, in: self)
    guard !edit.isEmpty else { return }
    let kind: ListChange<Element>.Kind = operation == .move ? .move : .copy
    let step = UndoStep<Element>(kind, from: nil)
    step.didReverse = { didChange($0 ? .undo : .redo) }
    let witnesses: [ListBinding<Element>] = edit.perform()
    step.add(edit, to: undoManager)
    edit.report(kind, to: witnesses, and: nil)
    didChange(.drop)
  }
}
