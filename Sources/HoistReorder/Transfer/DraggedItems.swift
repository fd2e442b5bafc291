import Hoist

/// What a drag item carries of an element, as its local object.
@MainActor struct LocalObject<Element: Hashable> {
  let entry: Entry<Element>
  /// What its list lets other lists do with it.
  let outgoingOperation: UIDropOperation
  /// How its list copies it, for a model that has no binding to ask.
  let duplicate: (Element) -> Element
}

extension ListBinding {
  /// What a session holds for this list. It is worked out once, since a drag may hold thousands of items.
  struct DraggedItems {
    enum Contents {
      /// Elements of bound lists, and the most that their lists allow here.
      case elements([Entry<Element>], values: [Element], operation: UIDropOperation, isOwn: Bool)
      /// Elements that an entry of this list can hold.
      case contents(operation: UIDropOperation)
      case importable
      case nothing
    }

    weak var session: AnyObject?
    let itemCount: Int
    /// A folder that joins takes the place of the items inside it, so the count alone may not tell.
    let lastItem: UIDragItem?
    let contents: Contents
    /// For each folder that the drag has been over, whether it lies within what is dragged.
    var nestedFolders: [Element: Bool] = [:]
    /// The same for the folder of a tree that the drag was last in.
    var nesting: (ancestors: [Int], updates: Int, isNested: Bool)?
  }

  func contents(of session: any UIDropSession) -> DraggedItems.Contents {
    if let known = hoveringItems, known.session === session, known.itemCount == session.items.count,
      known.lastItem === session.items.last
    {
      return known.contents
    }
    let contents: DraggedItems.Contents = classify(session.items)
    hoveringItems = DraggedItems(
      session: session, itemCount: session.items.count, lastItem: session.items.last, contents: contents)
    return contents
  }

  private func classify(_ items: [UIDragItem]) -> DraggedItems.Contents {
    let objects: [LocalObject<Element>] = LocalObject.all(in: items) ?? []
    let visitors: [LocalObject<Element>] = objects.filter { $0.entry.model.identity != model.identity }
    // Folders may be of the same type as what they hold. Then only the list's own entries land between them.
    if visitors.count == objects.count, let operation: UIDropOperation = options.contentsOperation(items) {
      return .contents(operation: operation)
    }
    if !objects.isEmpty {
      let isCycle: Bool = !visitors.isEmpty && model.isNested(in: visitors.map(\.entry.element))
      return .elements(
        objects.map(\.entry), values: objects.map(\.entry.element),
        operation: isCycle ? .forbidden : LocalObject.operation(for: visitors),
        isOwn: visitors.isEmpty)
    }
    return items.contains { importer(for: $0.itemProvider) != nil } ? .importable : .nothing
  }
}

extension LocalObject {
  /// Nil unless every item is an element of this type.
  static func all(in items: [UIDragItem]) -> [LocalObject]? {
    let objects: [LocalObject] = items.compactMap { $0.localObject as? LocalObject }
    return objects.count == items.count && !objects.isEmpty ? objects : nil
  }

  /// The most that the lists of all these elements allow.
  static func operation(for objects: [LocalObject]) -> UIDropOperation {
    let asked = Set<UIDropOperation>(objects.map(\.outgoingOperation))
    return !asked.isSubset(of: [.move, .copy]) ? .forbidden : asked.contains(.copy) ? .copy : .move
  }
}

extension Entry {
  /// Where lifted entries are now, in the same order. The app may have changed their models during the drag.
  static func locate(_ entries: [Entry]) -> [Entry?] {
    var found: [Entry?] = entries
    for members in Dictionary(grouping: entries.indices, by: { entries[$0].model.identity }).values {
      for (member, entry) in zip(members, entries[members[0]].model.locate(members.map { entries[$0] })) {
        found[member] = entry
      }
    }
    return found
  }
}
