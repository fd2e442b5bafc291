import Hoist

/// What a list's drop coordinator offers, under neutral names.
@MainActor struct Drop {
  let session: any UIDropSession
  let operation: UIDropOperation
  let path: IndexPath?
  let firstSource: IndexPath?
  let land: (UIDragItem, IndexPath) -> Void
  let landInside: (UIDragItem, IndexPath) -> Void
  let addPlaceholder: (UIDragItem, IndexPath) -> Placeholder

  /// Counted with the dragged entries still in place. Nil over blank space.
  var destination: Position? {
    Self.boundary(for: path, reordering: operation == .move && session.items.count == 1 ? firstSource : nil)
  }

  /// UIKit counts the destination of a lone entry's reorder after its removal, and any other before.
  static func boundary(for destination: IndexPath?, reordering source: IndexPath?) -> Position? {
    guard let position = destination.map(Position.init) else { return nil }
    guard let source = source.map(Position.init), source.section == position.section else { return position }
    return position.advanced(by: source.index < position.index ? 1 : 0)
  }
}

extension ListBinding {
  func canMove(_ indexPath: IndexPath) -> Bool { self[indexPath].map(options.isMovable) ?? false }

  func dragItems(at indexPath: IndexPath) -> [UIDragItem] {
    guard let entry = projection.entry(at: Position(indexPath)), options.isMovable(entry.element) else { return [] }
    let item = UIDragItem(itemProvider: options.export?(entry.element) ?? NSItemProvider())
    item.localObject = LocalObject(
      entry: entry, outgoingOperation: options.outgoingOperation, duplicate: options.duplicate)
    return [item]
  }

  /// One drag holds elements of one type, or no list could take it.
  func dragItems(at indexPath: IndexPath, joining session: any UIDragSession) -> [UIDragItem] {
    session.items.first?.localObject is LocalObject<Element> ? dragItems(at: indexPath) : []
  }

  func canHandle(_ session: any UIDropSession) -> Bool {
    if case .nothing = contents(of: session) { false } else { true }
  }

  /// What a drop at `destination` would do, and whether it would go into that entry rather than before it.
  func proposal(for session: any UIDropSession, at destination: IndexPath?) -> (
    operation: UIDropOperation, isInto: Bool
  ) {
    switch contents(of: session) {
    case .elements(let entries, let values, let allowed, let isOwn):
      let operation: UIDropOperation = allowed.limited(by: session)
      let isReorder: Bool = isOwn && operation == .move
      if let boundary = projection.aimedBoundary {
        return (
          !wouldNest(entries, at: boundary) && accepts(values, at: boundary, isReorder: isReorder)
            ? operation : .forbidden, false
        )
      }
      let lone: Entry<Element>? = isReorder && entries.count == 1 ? model.current(entries[0]) : nil
      let source: IndexPath? = lone.flatMap(projection.shownPosition)?.indexPath
      // A collection names the entry itself while the pointer is on the gap, which was accepted when it opened.
      guard source == nil || source != destination else { return (operation, false) }
      let shown: Position? = Drop.boundary(for: destination, reordering: source)
      return (accepts(values, before: shown, isReorder: isReorder) ? operation : .forbidden, false)
    case .contents(let allowed):
      guard let folder = destination.flatMap({ self[$0] }), let container = options.contents?(folder),
        !container.isHome(of: session.items)
      else { return (.cancel, true) }
      let isCycle: Bool = hoveringItems?.nestedFolders[folder] ?? container.isNested(in: session.items)
      hoveringItems?.nestedFolders[folder] = isCycle
      return (isCycle ? .forbidden : allowed.limited(by: session), true)
    case .importable:
      return (
        dropBoundary(before: destination.map(Position.init)).map { accepts([], at: $0) } == true ? .copy : .forbidden,
        false
      )
    case .nothing: return (.cancel, false)
    }
  }

  func perform(_ drop: Drop) {
    defer { hoveringItems = nil }
    switch contents(of: drop.session) {
    case .elements(let entries, _, _, let isOwn): take(entries, areOwn: isOwn, from: drop)
    case .contents: putIntoEntry(drop)
    case .importable: importItems(of: drop)
    case .nothing: break
    }
  }

  /// The list has moved one entry already.
  func didMove(from source: IndexPath, to destination: IndexPath) {
    let entries: [Entry<Element>] = entries(at: [source])
    let shown: Position? = Drop.boundary(for: destination, reordering: source)
    // A reorder control has no session, so the rule has had no chance to refuse.
    guard let boundary = dropBoundary(before: shown), accepts(entries.map(\.element), at: boundary, isReorder: true)
    else { return reload() }
    if tree == nil { move(entries, before: shown, isShown: true) } else { move(entries, to: boundary, isShown: true) }
    // The filter judges the element anew, and the app may have edited it since it last did.
    if list?.counts != projection.counts { reload() }
  }

  /// The model's boundary for the drop that is under way, which the list has put before `shown`.
  func dropBoundary(before shown: Position?) -> Position? { tree?.aimedBoundary ?? boundary(before: shown) }

  /// Worked out once for each folder that the drag comes to.
  private func wouldNest(_ lifted: [Entry<Element>], at boundary: Position) -> Bool {
    guard let ancestors = boundary.ancestors else { return false }
    if let known = hoveringItems?.nesting, known.ancestors == ancestors, known.updates == updateCount {
      return known.isNested
    }
    let isNested: Bool = model.wouldNest(Entry.locate(lifted).compactMap { $0 }, at: boundary)
    hoveringItems?.nesting = (ancestors, updateCount, isNested)
    return isNested
  }

  func accepts(_ elements: [Element], before shown: Position?, isReorder: Bool = false) -> Bool {
    boundary(before: shown).map { accepts(elements, at: $0, isReorder: isReorder) } ?? false
  }

  func accepts(_ elements: [Element], at boundary: Position, isReorder: Bool = false) -> Bool {
    options.accepts(
      ProposedDrop(
        elements: elements, destination: boundary.indexPath, parent: projection.parent(at: boundary),
        isReorder: isReorder))
  }

  private func take(_ lifted: [Entry<Element>], areOwn: Bool, from drop: Drop) {
    // An element that the app deleted during the drag stays deleted.
    var present: [(item: UIDragItem, entry: Entry<Element>)] = zip(drop.session.items, Entry.locate(lifted))
      .compactMap { item, entry in entry.map { (item, $0) } }
    if let source = present.first?.entry.model, source.shape != nil,
      present.allSatisfy({ $0.entry.model.identity == source.identity })
    {
      present = present.outermost(by: \.entry.position)
    }
    let elements: [Element] = present.map(\.entry.element)
    guard let boundary = dropBoundary(before: drop.destination), areOwn || !model.isNested(in: elements),
      !model.wouldNest(present.map(\.entry), at: boundary),
      accepts(elements, at: boundary, isReorder: areOwn && drop.operation == .move)
    else { return }
    var edit: Edit<Element>?
    if drop.operation == .move {
      edit =
        tree == nil ? move(present.map(\.entry), before: drop.destination) : move(present.map(\.entry), to: boundary)
    } else {
      edit = .insert(elements.map(options.duplicate), at: boundary, in: model)
      if let edit { commit(edit, as: .copy) }
    }
    // The change handler may have edited the model again.
    let arrivals: [Entry<Element>?] = edit?.insertions.map(model.current) ?? []
    if !areOwn || drop.operation == .copy { reveal(arrivals.compactMap { $0 }, scrolling: false) }
    for (dropped, arrival) in zip(present, arrivals) {
      if let position = arrival.flatMap(projection.shownPosition) { drop.land(dropped.item, position.indexPath) }
    }
  }

  private func putIntoEntry(_ drop: Drop) {
    // The app may have moved folders since the pointer last did.
    guard let indexPath = drop.destination?.indexPath,
      let container = self[indexPath].flatMap({ options.contents?($0) }),
      !container.isNested(in: drop.session.items)
    else { return }
    for item in drop.session.items { drop.landInside(item, indexPath) }
    let dropKind: ListChange<Element>.Kind = drop.operation == .move ? .move : .copy
    container.take(drop.session.items, by: drop.operation, undoManager: list?.undoManager) { [weak self] cause in
      let kind: ListChange<Element>.Kind = cause == .drop ? dropKind : cause == .undo ? .undo : .redo
      self?.list?.refreshVisibleEntries()
      self?.options.didChange?(ListChange(kind: kind, removed: [], inserted: []))
    }
  }
}

extension UIDropOperation {
  /// A move becomes a copy while the user holds Ctrl.
  fileprivate func limited(by session: any UIDropSession) -> UIDropOperation {
    self == .move && !session.allowsMoveOperation ? .copy : self
  }
}
