import HoistCore

// One update of a drag over a list: ask the app, let `DropResolver` decide, and show the decision.
extension ListDropTarget {
  /// Under an automatic intent, the zones of the rows are where the rows rest. If they moved with the gap, closing it
  /// would pull each row from under the pointer just as it was targeted.
  var aimsAtRest: Bool { spot != nil || aim?.proposal.intent == .automatic }

  /// What the delegate proposed, and whether it changed the list meanwhile.
  typealias Answer = (proposal: ListProposal, didChangeList: Bool)

  /// Asks the delegate about the place under the drag, unless its answer is `given`, and shows that with the gap.
  func takeAim(for drag: ActiveDrag, given: Answer? = nil) -> Aim {
    list.loadIfNeeded()
    if given == nil, let spot = rowSpot(of: drag) { return takeAim(at: spot, for: drag) }
    (spot, self.place) = (nil, nil)
    marks.show(before: nil)
    let place: DropPlace? = place(of: drag)
    aimedFrom = drag.location
    let asked: EntryPath? = place.flatMap { proposedPath(at: $0, drag) }
    let (proposal, didChange): Answer = given ?? ask(drag, at: asked)
    let operation: UIDropOperation = operation(of: proposal, in: drag)
    list.loadIfNeeded()
    let decision: DropDecision =
      operation.isAccepted
      ? decide(proposal, at: place, asked: asked, listDidChange: didChange, drag)
      : DropResolver.refusal(in: list.presentation, soleEntry: soleEntry(of: drag))
    show(decision, isAccepted: operation.isAccepted, for: drag)
    if let gap = list.presentation.gap, gap.rider != nil, list.outline.source != nil { chooseDepth(in: gap, for: drag) }
    return Aim(
      proposal: proposal, operation: decision.isForbidden ? .forbidden : operation, destination: decision.destination)
  }

  /// The data position, with the dragged entries still in place, before which a drag at `point` would insert.
  func boundary(at point: CGPoint) -> EntryPath? {
    if drag.map(keepsRowsStill) ?? (list.outline.source != nil || list.view.dropIndicator == .line),
      let spot = rowSpot(at: point)
    {
      return goesInto(spot, intent: aim?.proposal.intent == .automatic ? .automatic : .insertAtDestinationIndexPath)
        ? nil : spot.boundary
    }
    guard let zone = zone(at: point) else { return nil }
    let found: DropDestination = list.presentation.destination(in: zone, intent: aimsAtRest ? .automatic : .unspecified)
    guard !found.isInto else { return nil }
    let rider: EntryPath? = list.presentation.gap.map(\.rider) ?? drag.flatMap(expectedRider)
    return list.presentation.clamped(found.position, rider: rider).map {
      Presentation.Gap(at: $0, rider: rider).boundary
    }
  }

  // MARK: Asking

  /// The path that `dropSessionDidUpdate` gets.
  func proposedPath(at place: DropPlace, _ drag: ActiveDrag) -> EntryPath? {
    let rider: EntryPath? =
      switch place {
      case .zone: list.presentation.gap?.rider ?? expectedRider(of: drag)
      case .stop: stop?.isReorder == false ? nil : soleEntry(of: drag)
      }
    return list.presentation.proposedPath(at: place, rider: rider, namesHoveredEntry: !list.rules.proposesFinalPosition)
  }

  func ask(_ drag: ActiveDrag, at path: EntryPath?) -> Answer {
    let reentry: ReentryGuard = list.reentry
    let before: Int = reentry.revision
    return (proposal(for: drag, at: path), reentry.revision != before)
  }

  func proposal(for drag: ActiveDrag, at path: EntryPath?) -> ListProposal {
    guard let calls = calls(for: drag) else {
      return movableEntry(of: drag) == nil ? ListProposal(operation: .cancel) : .reorder
    }
    let answer: ListProposal? = drag.call("dropSessionDidUpdate \(path?.description ?? "nil")") {
      list.view.askingWhileLagging { OptionalQuery.ask { calls.proposal(for: drag.dropSession, at: path?.indexPath) } }
    }
    return answer ?? (movableEntry(of: drag) == nil ? ListProposal(operation: .copy) : .reorder)
  }

  func target(forMoveFrom rider: EntryPath, at current: EntryPath, to proposed: EntryPath) -> EntryPath? {
    list.view.askingWhileLagging { list.adapter.target(forMoveFrom: rider, at: current, to: proposed) }
  }

  /// Ctrl asks for a copy, but an entry that the app will only reorder still reorders.
  func operation(of proposal: ListProposal, in drag: ActiveDrag) -> UIDropOperation {
    let reordersAnyway: Bool = proposal.isReorder && drag.terms.allowsMove && movableEntry(of: drag) != nil
    return reordersAnyway ? .move : drag.permitted(proposal.operation)
  }

  /// The entry that will ride in the gap, if the delegate answers as it last did.
  func expectedRider(of drag: ActiveDrag) -> EntryPath? {
    aim.map { $0.proposal.isReorder } ?? true ? soleEntry(of: drag) : nil
  }

  // MARK: Deciding

  /// Gives the resolver what it needs to know of the geometry and of the delegate. The list is left as it is.
  private func decide(
    _ proposal: ListProposal, at place: DropPlace?, asked: EntryPath?, listDidChange: Bool, _ drag: ActiveDrag
  ) -> DropDecision {
    func makeResolver() -> DropResolver {
      DropResolver(list.presentation, intent: proposal.intent, rider: proposal.isReorder ? soleEntry(of: drag) : nil)
    }
    var (resolver, place): (DropResolver, DropPlace?) = (makeResolver(), place)
    let isAtRest: Bool = proposal.intent == .automatic
    if !followsStop(drag), listDidChange || resolver.closesGap || aimsAtRest != isAtRest {
      place = zone(under: drag, atRest: isAtRest, withoutGap: resolver.closesGap).map(DropPlace.zone)
    }
    var destination: DropDestination? = resolver.destination(at: place, asked: listDidChange ? nil : asked)
    if let rider = resolver.rider, let current = resolver.riderPosition, let proposed = destination?.position,
      proposed != current
    {
      var target: EntryPath?
      if list.reentry.changes({ target = self.target(forMoveFrom: rider, at: current, to: proposed) }) {
        resolver = makeResolver()
        destination = resolver.destinationAtGap
      } else if let target {
        _ = drag.call("targetIndexPathForMove \(rider) to \(proposed)") { target }
        destination = resolver.reorder(to: target)
      }
    }
    return resolver.decide(for: destination, lineage: list.outline.lineage, isDragged: list.source.carries)
  }

  // MARK: Showing

  /// The one step in which an update of the drag changes the list.
  private func show(_ decision: DropDecision, isAccepted: Bool, for drag: ActiveDrag) {
    let delay: TimeInterval = drag.keyboard != nil || drag.confinement != nil ? 0 : list.geometry.gapDelay
    guard list.view.dropIndicator == .gap || drag.confinement != nil else { return list.setGap(nil) }
    guard delay > 0, let wanted = decision.gap, wanted != decision.restingGap else {
      delayedGap = nil
      return isAccepted ? moveGap(to: decision.gap, for: drag) : list.setGap(decision.gap)
    }
    moveGap(to: decision.restingGap, for: drag)
    guard delayedGap?.gap != wanted else { return }
    let job: Timeline.Job = drag.scene.timeline.after(delay) { [weak self, weak drag] in
      guard let self, let drag else { return }
      delayedGap = nil
      moveGap(to: wanted, for: drag)
    }
    delayedGap = (wanted, job)
  }

  /// A row that rides in the gap of an outline has a depth to choose too.
  private func chooseDepth(in gap: Presentation.Gap, for drag: ActiveDrag) {
    let level: Int = drag.keyboard == nil ? level(at: point(of: drag)) : stop?.level ?? list.outline.grip?.level ?? 0
    place = outlinePlace(at: RowSpot(boundary: gap.boundary, level: level), isInto: false, isMove: true)
    marks.show(before: gap.boundary, at: place)
  }

  private func moveGap(to gap: Presentation.Gap?, for drag: ActiveDrag) {
    let didMove: Bool = gap != list.presentation.gap
    list.setGap(gap)
    list.geometry.dragDidHover(at: point(of: drag), didMoveGap: didMove)
  }

  // MARK: Places

  private func followsStop(_ drag: ActiveDrag) -> Bool { drag.keyboard != nil && stop != nil }

  private func place(of drag: ActiveDrag) -> DropPlace? {
    if followsStop(drag) { return stop?.place.map(DropPlace.stop) }
    return (zone(at: point(of: drag)) ?? restingZone(of: drag)).map(DropPlace.zone)
  }

  private func point(of drag: ActiveDrag) -> CGPoint {
    if let calm = drag.state.calm, calm.isCurrent { return calm.converted(drag.location) }
    let point: CGPoint = list.view.convert(drag.location, from: nil)
    // A reorder control goes on working when the pointer strays off the list.
    return drag.confinement == nil ? point : point.clamped(to: list.view.bounds.insetBy(dx: 1, dy: 1))
  }

  /// A gap at the end makes room that autoscroll then brings under the pointer. Were that taken for blank space, the
  /// gap would close, the list would scroll back, and it would all start again.
  private func restingZone(of drag: ActiveDrag) -> DropZone? {
    guard drag.location == aimedFrom, !isStale, list.presentation.gap?.rider == nil else { return nil }
    return list.presentation.gapPosition.map { DropZone(insertion: $0, slot: $0) }
  }

  private func zone(at point: CGPoint) -> DropZone? {
    guard let zone = list.geometry.dropZone(at: point, atRest: aimsAtRest) else { return nil }
    // A placeholder is nothing that can be dropped into.
    guard aim?.proposal.intent == .insertIntoDestinationIndexPath,
      case .placeholder = zone.slot.flatMap(list.presentation.slot)
    else { return zone }
    return nil
  }

  /// The zone under a drag. With `withoutGap`, the one that it will be once the gap has closed.
  private func zone(under drag: ActiveDrag, atRest: Bool, withoutGap: Bool) -> DropZone? {
    let point: CGPoint = point(of: drag)
    guard withoutGap else { return list.geometry.dropZone(at: point, atRest: atRest) }
    var zone: DropZone?
    list.withGapClosed { zone = list.geometry.dropZone(at: point.adding(list.anchoring.pendingShift), atRest: atRest) }
    return zone
  }
}
