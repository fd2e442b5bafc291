/// What a list should show for a drag, and what a release would do.
package struct DropDecision: Equatable {
  package var destination: DropDestination?
  /// Whether the app accepted a place that the list cannot allow.
  package var isForbidden: Bool = false
  /// The gap to show.
  package var gap: Presentation.Gap?
  /// The gap to show meanwhile, in a list that waits for the pointer to rest.
  package var restingGap: Presentation.Gap?
}

/// Decides a drop from the app's answer and the place of the drag. It asks nobody and changes nothing, so the same
/// answer in the same place always leads to the same decision.
package struct DropResolver {
  /// The list as the answer counts it, which is without a gap of a kind that the answer does not call for.
  package private(set) var presentation: Presentation
  /// Whether that took a gap away. A zone must then be read as if it had closed.
  package let closesGap: Bool
  /// The entry that the answer reorders.
  package let rider: EntryPath?
  private let intent: InsertionIntent

  /// Takes an answer that accepts the drag. `rider` is the one own entry that it reorders, if it does.
  package init(_ presentation: Presentation, intent: InsertionIntent, rider: EntryPath?) {
    let opensGap: Bool = intent == .insertAtDestinationIndexPath || intent == .automatic
    closesGap = presentation.gap.map { !opensGap || $0.rider != rider } ?? false
    self.presentation = presentation
    if closesGap { self.presentation.gap = nil }
    self.intent = intent
    self.rider = rider
  }

  /// The decision for an answer that refuses the drag. The gap of `soleEntry`'s reorder waits where it is for the
  /// pointer to find an acceptable place again.
  package static func refusal(in presentation: Presentation, soleEntry: EntryPath?) -> DropDecision {
    let gap: Presentation.Gap? = soleEntry != nil && presentation.gap?.rider == soleEntry ? presentation.gap : nil
    return DropDecision(gap: gap, restingGap: gap)
  }

  /// Where the rider is now.
  package var riderPosition: EntryPath? { rider.map { presentation.gap?.position ?? $0 } }

  /// The destination that stays with the gap, for when the place has lost its meaning.
  package var destinationAtGap: DropDestination? {
    presentation.gap.map { DropDestination(.insertAtDestinationIndexPath, at: $0.position, rider: $0.rider) }
  }

  /// Where the answer leads from `place`. `asked` is the path that the app answered for, if that still holds.
  package func destination(at place: DropPlace?, asked: EntryPath?) -> DropDestination? {
    if intent == .insertIntoDestinationIndexPath, let asked { return DropDestination(intent, at: asked) }
    let found: DropDestination?
    switch place {
    case nil: found = nil
    case .zone(let zone): found = presentation.destination(in: zone, intent: intent)
    case .stop(let stop):
      let picked: InsertionIntent = stop.isInto ? .insertIntoDestinationIndexPath : .insertAtDestinationIndexPath
      found = presentation.proposedPath(
        at: .stop(rider == nil ? stop : .before(stop.path)), rider: rider, namesHoveredEntry: false
      ).map { DropDestination(intent == .automatic ? picked : intent, at: $0) }
    }
    return rider == nil ? found : found.flatMap { reorder(to: $0.position) }
  }

  /// The rider's move to the nearest position that exists.
  package func reorder(to position: EntryPath) -> DropDestination? {
    presentation.clamped(position, rider: rider).map { DropDestination(intent, at: $0, rider: rider) }
  }

  /// Settles on `destination`, unless it lies inside what is being dragged.
  ///
  /// In an outline, `lineage` gives the entry at a path and then those that hold it. In a flat list it gives none.
  package func decide(
    for destination: DropDestination?, lineage: (EntryPath) -> [EntryPath], isDragged: (EntryPath) -> Bool
  ) -> DropDecision {
    let isForbidden: Bool =
      destination.map { lineage($0.gap.boundary).dropFirst($0.isInto ? 0 : 1).contains(where: isDragged) } ?? false
    let allowed: DropDestination? = isForbidden ? nil : destination
    let resting: Presentation.Gap? = presentation.gap ?? rider.map { Presentation.Gap(at: $0, rider: $0) }
    let wanted: Presentation.Gap? = allowed?.intent == .insertAtDestinationIndexPath ? allowed?.gap : nil
    return DropDecision(
      destination: allowed, isForbidden: isForbidden, gap: wanted ?? (rider == nil ? nil : resting),
      restingGap: resting)
  }
}
