import HoistCore

/// The side of a list that takes drops. This file has its part in a session; `+Aiming` works out the destination.
@MainActor final class ListDropTarget: DropTarget {
  /// What a release would do, as of the latest update.
  struct Aim {
    /// As the app gave it.
    var proposal: ListProposal
    var operation: UIDropOperation
    var destination: DropDestination?
    /// Where rows keep still, the position at which the list would commit its own entry's reorder.
    var reorder: EntryPath?
    /// Whether that entry would stay as it is.
    var isHome: Bool = false
    /// Whether the app changed the list while it was being asked, so that it must be asked again.
    var isProvisional: Bool = false
  }

  unowned let list: ListEngine
  /// The drag that is over the list.
  private(set) weak var drag: ActiveDrag?
  var aim: Aim?
  /// Where in its window the drag was at the latest update.
  var aimedFrom: CGPoint?
  /// Where the keyboard has put its drag. A drag of any other kind pays it no heed.
  var stop: Stop?
  /// The gap that is waiting for the pointer to rest.
  var delayedGap: (gap: Presentation.Gap, job: Timeline.Job)? { didSet { oldValue?.job.cancel() } }
  /// Where among rows that keep still the drag is, and where in an outline that leads.
  var spot: RowSpot?
  var place: OutlinePlace?
  /// The latest place that was worked out, which in a deep outline is not cheap.
  var resolved: (spot: RowSpot, isMove: Bool, revision: Int, place: OutlinePlace?)?
  /// The part of the gap in which the latest question and its consequences hold.
  var hold: Hold?
  let marks: DropMarks
  private(set) var isActive: Bool = false
  private(set) var isStale: Bool = false

  init(list: ListEngine) { (self.list, marks) = (list, DropMarks(list: list)) }

  var view: UIView? { list.view }
  var reconsidersRefusal: Bool { false }
  var keyboardStops: (any KeyboardStops)? { self }

  var targetedEntry: EntryPath? {
    aim?.destination.flatMap { $0.isInto ? $0.position : nil }
  }

  func dropState(of path: EntryPath?) -> UICellConfigurationState.DropState {
    !isActive ? .none : path != nil && path == targetedEntry ? .targeted : .notTargeted
  }

  /// The drop delegate, unless the reorder has no session.
  func calls(for drag: ActiveDrag) -> (any ListDropCalls)? { drag.confinement == nil ? list.adapter.dropCalls : nil }

  /// The entry that the drag consists of, if it is one item from this list.
  func soleEntry(of drag: ActiveDrag) -> EntryPath? {
    guard drag.carried.count == 1 else { return nil }
    // A bound tree's rows are known through the updates that opening and closing make.
    return list.source.isMovable || list.outline.binding != nil
      ? list.source.path(of: drag.carried[0]) : list.source.reportedPath(of: drag.carried[0])
  }

  func movableEntry(of drag: ActiveDrag) -> EntryPath? {
    // The data source is weak, and may have been released since the lift.
    list.source.isMovable && list.adapter.dataSource != nil ? soleEntry(of: drag) : nil
  }

  func canHandle(_ drag: ActiveDrag) -> Bool {
    guard let calls = calls(for: drag) else { return movableEntry(of: drag) != nil }
    return drag.call("canHandle") { calls.canHandle(drag.dropSession) }
  }

  func dragDidEnter(_ drag: ActiveDrag) {
    self.drag = drag
    isActive = drag.confinement == nil
    if let calls = calls(for: drag) { drag.call("dropSessionDidEnter") { calls.didEnter(drag.dropSession) } }
    list.visible.refresh()
  }

  func dragDidUpdate(_ drag: ActiveDrag) -> DropAnswer {
    var given: Answer?
    if let hold, hold.applies(to: drag) {
      let answer: Answer = ask(drag, at: hold.asked)
      if !answer.didChangeList, answer.proposal.isAlike(hold.proposal), hold.calm.isCurrent { return hold.answer }
      given = answer
    }
    let targeted: EntryPath? = targetedEntry
    let aim: Aim = takeAim(for: drag, given: given)
    self.aim = aim
    isStale = aim.isProvisional
    if targetedEntry != targeted {
      list.visible.refresh()
      list.outline.targetDidChange(to: targetedEntry, of: drag)
    }
    var answer = DropAnswer(aim.operation, options: aim.proposal.original)
    // The preview stands aside, or it would hide the very entry that it is going into, or the line.
    if aim.proposal.intent == .insertIntoDestinationIndexPath, targetedEntry != nil { answer.isPrecise = true }
    answer.standsAside = spot != nil && drag.keyboard == nil
    hold = drag.state.isCreeping ? Hold(of: drag, on: self, aim: aim, answer: answer) : nil
    return answer
  }

  func dragDidLeave(_ drag: ActiveDrag, isExit: Bool) {
    list.setGap(nil)
    deactivate()
    if isExit, let calls = calls(for: drag) { drag.call("dropSessionDidExit") { calls.didExit(drag.dropSession) } }
  }

  func performDrop(_ drag: ActiveDrag) {
    defer {
      deactivate()
      list.outline.closeSprungFolders()
    }
    guard let aim else { return list.setGap(nil) }
    delayedGap = nil
    list.outline.keepOpen(around: place?.parent)
    if aim.proposal.isReorder, let source = movableEntry(of: drag),
      let position = spot == nil ? list.presentation.gap?.position : aim.reorder,
      position != source || list.rules.movesInPlace || !keepsParent(of: source)
    {
      return commitReorder(from: source, to: position, aim: aim, in: drag)
    }
    let drop = ListDrop(drag, on: list, aim: aim)
    self.aim = nil
    list.anchoring.keepingEntriesStill {
      list.setGap(nil)
      // The model and the list agree now, which they will not for much of the callback.
      list.view.layoutIfNeeded()
      deliver(drop, of: drag)
    }
    drop.landRemainingItems()
  }

  func sessionDidEnd(_ drag: ActiveDrag) {
    if self.drag == nil { list.outline.closeSprungFolders() }
    if let calls = calls(for: drag) { drag.call("dropSessionDidEnd") { calls.didEnd(drag.dropSession) } }
  }

  /// Keeps the destination among its neighbours.
  func listDidUpdate(entries: (EntryPath) -> EntryPath?, boundaries: (EntryPath) -> EntryPath?) {
    list.source.recheckMovability()
    delayedGap = nil
    remapStop(entries: entries, boundaries: boundaries)
    if spot != nil, let old = aim {
      aim?.destination = old.destination?.after(entries: entries, boundaries: boundaries)
      return aimAgainSoon()
    }
    guard let old = aim?.destination else {
      // The answer for blank space may not hold for the list as it is now.
      isStale = aim != nil
      return
    }
    aim?.destination = old.after(entries: entries, boundaries: boundaries)
    if let gap = aim?.destination?.gap, gap.rider != nil, drag.flatMap(soleEntry) == nil {
      // The item now counts as foreign, so its entry goes home and an empty gap stays among the same neighbours.
      aim?.destination = DropDestination(old.intent, at: gap.boundary)
      list.setGap(aim?.destination?.gap)
    }
    isStale = isStale || aim?.destination == nil
  }

  func listDidReload() {
    delayedGap = nil
    aim?.destination = nil
    isStale = drag != nil
    if spot != nil, aim != nil { aimAgainSoon() }
  }

  /// A place in an outline is worked out afresh, since an update may have changed what holds it.
  private func aimAgainSoon() {
    isStale = true
    marks.show(before: nil)
    drag?.scene.drags.refreshSoon()
  }

  private func commitReorder(from source: EntryPath, to destination: EntryPath, aim: Aim, in drag: ActiveDrag) {
    let hasDelegate: Bool = calls(for: drag) != nil
    // A delegate that proposed nothing has not said which method reorders. If the move method turns out not to, the
    // drop method gets its turn, with the paths that held at the release.
    var fallback: ListDrop?
    if hasDelegate, aim.proposal.original == nil, source != destination, list.diffingSource != nil {
      var atGap: Aim = aim
      atGap.destination = DropDestination(.insertAtDestinationIndexPath, at: destination, rider: source)
      fallback = ListDrop(drag, on: list, aim: atGap)
    }
    if hasDelegate, list.rules.shapesCommittedReorders, let item = drag.carried.first {
      list.land(item, droppedAt: source, in: drag)
    } else {
      list.source.takeItemsBack(drag)
    }
    let didApplySnapshot: Bool = list.commitMove(from: source, to: destination) { tell in
      drag.call("move\(list.rules.noun.capitalized)At \(source) to \(destination)", tell)
    }
    guard let fallback, !didApplySnapshot else { return }
    deliver(fallback, of: drag)
    fallback.landRemainingItems()
  }

  private func deliver(_ drop: ListDrop, of drag: ActiveDrag) {
    if let calls = calls(for: drag) { drag.call("performDropWith \(drop)") { calls.perform(drop) } }
  }

  private func deactivate() {
    if let drag { list.outline.targetDidChange(to: nil, of: drag) }
    (drag, aim, delayedGap) = (nil, nil, nil)
    (spot, place, resolved, hold) = (nil, nil, nil, nil)
    marks.show(before: nil)
    (isActive, isStale) = (false, false)
    list.visible.refresh()
  }
}
