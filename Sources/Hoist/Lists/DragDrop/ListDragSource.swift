import HoistCore

/// The side of a list that entries are dragged from.
@MainActor final class ListDragSource: DragSource {
  private unowned let list: ListEngine
  /// The entries that are in the drag, by their current positions.
  private var dragged: [EntryPath: ListEngine.Tracker] = [:]
  private var state: UICellConfigurationState.DragState = .none
  /// The delegate as of the lift, which must hear the end of what it heard the beginning of.
  private var calls: (any ListDragCalls)?
  private var isStandIn: Bool = false
  private var isConfined: Bool = false
  private var revisionAtLift: Int = 0
  /// Whether the pressed entry can be moved by the data source.
  private(set) var isMovable: Bool = false
  private(set) var isActive: Bool = false

  init(list: ListEngine) { self.list = list }

  var view: UIView? { list.view }

  /// The entry that is being reordered without a session.
  var confinedPath: EntryPath? { isConfined ? dragged.keys.first : nil }

  func carries(_ path: EntryPath) -> Bool { dragged[path] != nil }

  /// Whether an entry of an outline is in the drag, or lies inside one that is.
  func isWithinDrag(_ path: EntryPath) -> Bool {
    // The lifted branches are closed, and only an update can have opened one again.
    list.reentry.revision == revisionAtLift ? carries(path) : list.outline.lineage(of: path).contains(where: carries)
  }

  func dragState(of path: EntryPath) -> UICellConfigurationState.DragState {
    !isConfined && dragged[path] != nil ? state : .none
  }

  /// Where an item lifted from this list is now. Nil for any other item, and for one whose entry is gone.
  func path(of item: CarriedItem) -> EntryPath? {
    item.source === self ? (item.origin as? ListEngine.Tracker)?.path : nil
  }

  /// What the app is told of `path(of:)`.
  func reportedPath(of item: CarriedItem) -> EntryPath? {
    list.rules.tracksSourcePaths || list.reentry.revision == revisionAtLift ? path(of: item) : nil
  }

  func remapPositions(_ map: (EntryPath) -> EntryPath?) {
    guard !dragged.isEmpty else { return }
    let old: [EntryPath: ListEngine.Tracker] = dragged
    dragged.removeAll(keepingCapacity: true)
    for (path, tracker) in old {
      tracker.slot = map(path).map(Presentation.Slot.entry)
      if let new = tracker.path { dragged[new] = tracker }
    }
  }

  /// Asks again whether the one dragged entry can be moved, since an update may have locked it.
  func recheckMovability() {
    guard isMovable, dragged.count == 1, let path = dragged.keys.first, list.view.scene?.drags.current != nil else {
      return
    }
    isMovable = list.askingForViews { list.adapter.canMove(path) }
  }

  // MARK: Lifting

  func lift(at point: CGPoint, into drag: ActiveDrag) throws(LiftRefusal) -> DragReach {
    guard drag.keyboard == nil else { return try list.focus.liftEntry(into: drag) }
    guard let path = list.pressableEntry(at: point) else { throw LiftRefusal("there is no \(list.rules.noun) there") }
    return try lift(path, into: drag, withoutSession: list.adapter.reordersWithoutSession(from: point))
  }

  func lift(_ path: EntryPath, into drag: ActiveDrag, withoutSession: Bool) throws(LiftRefusal) -> DragReach {
    reset()
    guard let canMove = list.reentry.unlessChanged({ list.adapter.canMove(path) }) else {
      throw LiftRefusal("the list changed while it was being lifted")
    }
    guard !withoutSession else {
      try liftWithoutSession(path, into: drag, canMove: canMove)
      return .only(list.target)
    }
    guard let calls = list.adapter.dragCalls, let session = drag.dragSession else {
      throw LiftRefusal("dragDelegate is nil")
    }
    guard list.view.dragInteractionEnabled else { throw LiftRefusal("dragInteractionEnabled is false") }
    let pressed: ListEngine.Tracker = track(path)
    let entries: [ListEngine.Tracker] =
      list.selection.contains(path) ? list.selection.paths.sorted().map(track) : [pressed]
    var answers: [(entry: ListEngine.Tracker, items: [UIDragItem])] = entries.map { entry in
      guard let path = entry.path else { return (entry, []) }
      return (
        entry,
        drag.call("itemsForBeginning \(path)") {
          calls.items(forBeginning: session, at: path.indexPath)
        }
      )
    }
    if answers.contains(where: { $0.entry === pressed && $0.items.isEmpty }) {
      guard canMove, list.rules.liftsWithoutItems, pressed.path != nil else {
        reset()
        let detail: String = list.rules.liftsWithoutItems ? ", and the \(list.rules.noun) is not movable" : ""
        throw LiftRefusal("itemsForBeginning returned no items\(detail)")
      }
      isStandIn = true
      answers = [(pressed, [UIDragItem(itemProvider: NSItemProvider())])]
    }
    self.calls = calls
    isMovable = canMove
    revisionAtLift = list.reentry.revision
    answers.removeAll { $0.items.isEmpty }
    let lifted = Set<ObjectIdentifier>(answers.map { ObjectIdentifier($0.entry) })
    dragged = dragged.filter { lifted.contains(ObjectIdentifier($0.value)) }
    if answers.count > 1, forgetNestedEntries() { answers.removeAll { $0.entry.path == nil } }
    let firstItems: [CarriedItem] = answers.compactMap { drag.add($0.items, from: self, origin: $0.entry).first }
    let cards: [(item: CarriedItem, card: PreviewCard, center: CGPoint)] = firstItems.compactMap {
      makeCard(for: $0, in: drag)
    }
    // The pressed entry goes on top, since the pointer holds it.
    for made in cards.filter({ $0.item.origin === pressed }) + cards.filter({ $0.item.origin !== pressed }) {
      drag.previews.add(made.card, for: made.item, centeredAt: made.center)
    }
    takeBranchesAlong(answers.map(\.entry), heldBy: pressed.path, in: drag)
    setState(.lifting)
    return .anywhere
  }

  func addItems(at point: CGPoint, to drag: ActiveDrag) -> Bool {
    guard list.view.dragInteractionEnabled, !isStandIn, let calls = calls ?? list.adapter.dragCalls,
      let session = drag.dragSession, let path = entryToAdd(at: point), dragged[path] == nil
    else { return false }
    let entry: ListEngine.Tracker = track(path)
    let items: [UIDragItem] = drag.call("itemsForAddingTo \(path)") {
      calls.items(forAddingTo: session, at: path.indexPath, point: point)
    }
    guard let first = drag.add(items, from: self, origin: entry).first else {
      if let path = entry.path { dragged[path] = nil }
      return false
    }
    if self.calls == nil {
      // To this list, the session begins now.
      (self.calls, revisionAtLift, isActive) = (calls, list.reentry.revision, true)
      drag.call("dragSessionWillBegin") { calls.willBegin(session) }
    }
    if let made = makeCard(for: first, in: drag) { drag.previews.add(made.card, for: first, centeredAt: made.center) }
    let others: [CarriedItem] = drag.carried.filter { self.path(of: $0) != nil }
    if forgetNestedEntries() {
      let nested = Set<ObjectIdentifier>(others.filter { self.path(of: $0) == nil }.map(ObjectIdentifier.init))
      drag.remove { nested.contains(ObjectIdentifier($0)) }
    }
    countDescendants(in: drag)
    list.outline.fold([entry])
    setState(.dragging)
    return true
  }

  // MARK: The session

  func dragWillBegin(_ drag: ActiveDrag) -> DragTerms {
    guard let calls, let session = drag.dragSession else { return DragTerms() }
    isActive = true
    drag.call("dragSessionWillBegin") { calls.willBegin(session) }
    let allowsMove: Bool = drag.call("dragSessionAllowsMoveOperation") {
      calls.allowsMove(session)
    }
    let isRestricted: Bool = drag.call("dragSessionIsRestrictedToDraggingApplication") {
      calls.isRestricted(session)
    }
    return DragTerms(allowsMove: allowsMove, isRestricted: isRestricted || isStandIn)
  }

  func dragDidBegin(_ drag: ActiveDrag) { setState(.dragging) }

  func liftWasAbandoned(_ drag: ActiveDrag) {
    takeItemsBack(drag)
    reset()
  }

  func takeItemsBack(_ drag: ActiveDrag) {
    for item in drag.previews.pictured {
      if let path = path(of: item) { list.land(item, on: .entry(path), in: drag) }
    }
  }

  func dragDidEnd(_ drag: ActiveDrag, with operation: UIDropOperation) {
    let calls: (any ListDragCalls)? = calls
    if isConfined { list.geometry.reorderWithoutSessionDidEnd(at: confinedPath, wasCancelled: !operation.isAccepted) }
    reset()
    if let calls, let session = drag.dragSession { drag.call("dragSessionDidEnd") { calls.didEnd(session) } }
  }

  private func liftWithoutSession(_ path: EntryPath, into drag: ActiveDrag, canMove: Bool) throws(LiftRefusal) {
    guard canMove else { throw LiftRefusal("the \(list.rules.noun) is not movable") }
    let item: CarriedItem? = drag.add([UIDragItem(itemProvider: NSItemProvider())], from: self, origin: track(path))
      .first
    if let made = item.flatMap({ makeCard(for: $0, in: drag) }) {
      drag.previews.add(made.card, for: made.item, centeredAt: made.center)
    }
    (isConfined, isMovable) = (true, true)
    takeBranchesAlong(Array(dragged.values), heldBy: path, in: drag)
    list.visible.refresh()
  }

  /// In an outline, forgets the entries that lie inside others, and says whether there were any.
  private func forgetNestedEntries() -> Bool {
    guard list.outline.source != nil else { return false }
    let nested: [EntryPath] = dragged.keys.filter { list.outline.lineage(of: $0).dropFirst().contains(where: carries) }
    for path in nested { dragged.removeValue(forKey: path)?.slot = nil }
    return !nested.isEmpty
  }

  private func takeBranchesAlong(_ entries: [ListEngine.Tracker], heldBy path: EntryPath?, in drag: ActiveDrag) {
    guard list.outline.source != nil, let held = path ?? entries.first?.path else { return }
    list.outline.noteGrip(on: held, at: list.view.convert(drag.location, from: nil))
    countDescendants(in: drag)
    list.outline.fold(entries)
    revisionAtLift = list.reentry.revision
  }

  private func countDescendants(in drag: ActiveDrag) {
    guard let source = list.outline.source else { return }
    drag.descendantCount = dragged.keys.reduce(0) { $0 + source.descendantCount(at: $1) }
  }

  /// The gap follows a mouse, so a click on it means the entry that it has pushed aside.
  private func entryToAdd(at point: CGPoint) -> EntryPath? {
    guard let gap = list.presentation.gap, list.geometry.slot(at: point) == list.presentation.gapPosition else {
      return list.pressableEntry(at: point)
    }
    return list.presentation.contains(gap.position) ? gap.position : nil
  }

  private func makeCard(for item: CarriedItem, in drag: ActiveDrag) -> (
    item: CarriedItem, card: PreviewCard, center: CGPoint
  )? {
    guard let path = path(of: item), list.visible.cell(at: path) != nil else { return nil }
    let parameters: UIDragPreviewParameters? = calls.flatMap { calls in
      drag.call("dragPreviewParametersFor\(list.rules.noun.capitalized)At \(path)") {
        calls.previewParameters(at: path.indexPath)
      }
    }
    guard let path = self.path(of: item), let cell = list.visible.cell(at: path) as? any ListCell else {
      return nil
    }
    let orientation: CGAffineTransform? = list.view.previewOrientation(forSubviewWith: cell.transform)
    let card: PreviewCard = cell.withPlainLook {
      PreviewCard(of: cell, parameters: parameters, orientation: orientation)
    }
    return (item, card, cell.convert(card.visibleRect.center, to: nil))
  }

  private func track(_ path: EntryPath) -> ListEngine.Tracker {
    let tracker: ListEngine.Tracker = dragged[path] ?? ListEngine.Tracker(.entry(path))
    dragged[path] = tracker
    return tracker
  }

  private func setState(_ newState: UICellConfigurationState.DragState) {
    state = newState
    list.visible.refresh()
  }

  private func reset() {
    list.outline.unfold()
    (dragged, calls) = ([:], nil)
    (isActive, isStandIn, isConfined, isMovable) = (false, false, false, false)
    setState(.none)
  }
}
