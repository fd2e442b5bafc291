import HoistCore

extension ListDropTarget {
  /// What a drag points at. Either is nil for the list as a whole.
  private enum Sight {
    /// Under a pointer.
    case zone(DropZone?)
    /// Where the keys have led.
    case stop(ListStop?)
  }

  /// Under an automatic intent, the zones of the rows are where the rows rest. If they moved with the gap, closing it
  /// would pull each row from under the pointer just as it was targeted.
  var aimsAtRest: Bool { aim?.proposal.intent == .automatic }

  /// Asks the delegate about the place under the drag, and shows its answer with the gap.
  func takeAim(for drag: ActiveDrag) -> Aim {
    list.loadIfNeeded()
    let revision: Int = list.revision
    var sight: Sight = sight(of: drag)
    aimedFrom = drag.location
    let asked: EntryPath? = proposedPath(for: sight, drag)
    let proposal: ListProposal = proposal(for: drag, at: asked)
    var aim = Aim(proposal: proposal, operation: operation(of: proposal, in: drag))
    list.loadIfNeeded()
    let sole: EntryPath? = soleEntry(of: drag)
    let gap: Presentation.Gap? = list.presentation.gap
    guard aim.operation.isAccepted else {
      delayedGap = nil
      // A reorder's gap waits where it is for the pointer to find an acceptable place again.
      if sole == nil || gap?.rider != sole { list.setGap(nil) }
      return aim
    }
    let rider: EntryPath? = proposal.isReorder ? sole : nil
    let keepsGap: Bool = gap?.rider == rider && [.insertAtDestinationIndexPath, .automatic].contains(proposal.intent)
    if !keepsGap { list.setGap(nil) }
    let isAtRest: Bool = proposal.intent == .automatic
    if case .zone = sight, list.revision != revision || gap != list.presentation.gap || aimsAtRest != isAtRest {
      sight = .zone(list.geometry.dropZone(at: point(of: drag), atRest: isAtRest))
    }
    if proposal.intent == .insertIntoDestinationIndexPath, list.revision == revision, let asked {
      (aim.intent, aim.destination) = (proposal.intent, Presentation.Gap(at: asked))
    } else if let (intent, position) = resolve(proposal.intent, for: sight, rider: rider) {
      aim.intent = intent
      aim.destination = rider.map { reorderGap(for: $0, proposed: position, drag) } ?? Presentation.Gap(at: position)
    }
    if isInsideDraggedEntry(aim) { aim = Aim(proposal: proposal, operation: .forbidden) }
    showGap(for: aim, rider: rider, in: drag)
    return aim
  }

  /// Ctrl asks for a copy, but an entry that the app will only reorder still reorders.
  func operation(of proposal: ListProposal, in drag: ActiveDrag) -> UIDropOperation {
    let reordersAnyway: Bool = proposal.isReorder && drag.terms.allowsMove && movableEntry(of: drag) != nil
    return reordersAnyway ? .move : drag.permitted(proposal.operation)
  }

  /// In an outline, nothing can go into itself, or among what it holds.
  private func isInsideDraggedEntry(_ aim: Aim) -> Bool {
    guard let destination = aim.destination else { return false }
    let isInto: Bool = aim.intent == .insertIntoDestinationIndexPath
    return list.adapter.lineage(of: destination.boundary).dropFirst(isInto ? 0 : 1).contains(where: list.source.carries)
  }

  /// The data position, with the dragged entries still in place, before which a drag at `point` would insert.
  func boundary(at point: CGPoint) -> EntryPath? {
    guard let zone = zone(at: point) else { return nil }
    let (intent, position): (ListProposal.Intent, EntryPath) = resolve(aimsAtRest ? .automatic : .unspecified, in: zone)
    guard intent != .insertIntoDestinationIndexPath else { return nil }
    let rider: EntryPath? = list.presentation.gap.map(\.rider) ?? drag.flatMap(expectedRider)
    return list.presentation.clamped(position, rider: rider).map { Presentation.Gap(at: $0, rider: rider).boundary }
  }

  private func sight(of drag: ActiveDrag) -> Sight {
    if drag.input == .keyboard, let stop { return .stop(stop.place) }
    return .zone(zone(at: point(of: drag)) ?? restingZone(of: drag))
  }

  /// The path that `dropSessionDidUpdate` gets.
  private func proposedPath(for sight: Sight, _ drag: ActiveDrag) -> EntryPath? {
    switch sight {
    case .zone(let zone): zone.flatMap { proposedPath(for: $0, drag) }
    case .stop(let place): place.flatMap { proposedPath(for: $0, drag) }
    }
  }

  /// Picks an intent for `.automatic`, and gives the data position that goes with the intent.
  private func resolve(_ intent: ListProposal.Intent, for sight: Sight, rider: EntryPath?) -> (
    ListProposal.Intent, EntryPath
  )? {
    switch sight {
    case .zone(let zone): zone.map { resolve(intent, in: $0) }
    case .stop(let place): place.flatMap { resolve(intent, at: $0, rider: rider) }
    }
  }

  private func point(of drag: ActiveDrag) -> CGPoint {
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
    let presentation: Presentation = list.presentation
    guard let zone = list.geometry.dropZone(at: point, atRest: aimsAtRest) else { return nil }
    // A placeholder is nothing that can be dropped into.
    if aim?.proposal.intent == .insertIntoDestinationIndexPath, case .placeholder = zone.slot.flatMap(presentation.slot)
    {
      return nil
    }
    return zone
  }

  /// The entry that will ride in the gap, if the delegate answers as it last did.
  private func expectedRider(of drag: ActiveDrag) -> EntryPath? {
    aim.map { $0.proposal.isReorder } ?? true ? soleEntry(of: drag) : nil
  }

  private func proposedPath(for zone: DropZone, _ drag: ActiveDrag) -> EntryPath? {
    let rider: EntryPath? = list.presentation.gap?.rider ?? expectedRider(of: drag)
    if rider != nil, !list.habits.proposesFinalPosition,
      case .entry(let path) = zone.slot.flatMap(list.presentation.slot)
    {
      return path
    }
    return list.presentation.clamped(list.presentation.dataPosition(ofGapAt: zone.insertion), rider: rider)
  }

  func proposal(for drag: ActiveDrag, at path: EntryPath?) -> ListProposal {
    guard let calls = calls(for: drag) else {
      return movableEntry(of: drag) == nil ? ListProposal(operation: .cancel) : .reorder
    }
    let answer: ListProposal? = drag.call("dropSessionDidUpdate \(path?.description ?? "nil")") {
      OptionalQuery.ask { calls.proposal(for: drag.dropSession, at: path?.indexPath) }
    }
    return answer ?? (movableEntry(of: drag) == nil ? ListProposal(operation: .copy) : .reorder)
  }

  private func resolve(_ intent: ListProposal.Intent, in zone: DropZone) -> (ListProposal.Intent, EntryPath) {
    let position: EntryPath = list.presentation.dataPosition(ofGapAt: zone.insertion)
    guard intent == .automatic else { return (intent, position) }
    guard case .entry(let path) = zone.slot.flatMap(list.presentation.slot) else {
      return (.insertAtDestinationIndexPath, position)
    }
    if (0.25...0.75).contains(zone.depth) { return (.insertIntoDestinationIndexPath, path) }
    return (.insertAtDestinationIndexPath, path.advanced(by: zone.depth < 0.25 ? 0 : 1))
  }

  /// Where a reorder goes, once the delegate has had its say.
  private func reorderGap(for rider: EntryPath, proposed: EntryPath, _ drag: ActiveDrag) -> Presentation.Gap? {
    let current: EntryPath = list.presentation.gap?.position ?? rider
    guard var position = list.presentation.clamped(proposed, rider: rider) else { return nil }
    if position != current {
      let revision: Int = list.revision
      let target: EntryPath? = list.adapter.target(forMoveFrom: rider, at: current, to: position)
      guard list.revision == revision else { return list.presentation.gap }
      if let target {
        _ = drag.call("targetIndexPathForMove \(rider) to \(position)") { target }
        position = list.presentation.clamped(target, rider: rider) ?? current
      }
    }
    return Presentation.Gap(at: position, rider: rider)
  }

  private func showGap(for aim: Aim, rider: EntryPath?, in drag: ActiveDrag) {
    var wanted: Presentation.Gap? = aim.intent == .insertAtDestinationIndexPath ? aim.destination : nil
    // The rider is asked for again, since the delegate may have changed the list.
    let resting: Presentation.Gap? =
      list.presentation.gap ?? (rider == nil ? nil : soleEntry(of: drag)).map { Presentation.Gap(at: $0, rider: $0) }
    if wanted == nil, rider != nil { wanted = resting }
    let delay: TimeInterval = drag.input == .keyboard || drag.confinement != nil ? 0 : list.geometry.gapDelay
    guard delay > 0, let wanted, wanted != resting else {
      delayedGap = nil
      return move(to: wanted, for: drag)
    }
    move(to: resting, for: drag)
    guard delayedGap?.gap != wanted else { return }
    let job: Timeline.Job = drag.scene.timeline.after(delay) { [weak self, weak drag] in
      guard let self, let drag else { return }
      delayedGap = nil
      move(to: wanted, for: drag)
    }
    delayedGap = (wanted, job)
  }

  private func move(to gap: Presentation.Gap?, for drag: ActiveDrag) {
    let didMove: Bool = gap != list.presentation.gap
    list.setGap(gap)
    list.geometry.dragDidHover(at: point(of: drag), didMoveGap: didMove)
  }
}
