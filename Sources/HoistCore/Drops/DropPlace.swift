/// What a pointer is aiming at, in presentation positions.
package struct DropZone: Equatable {
  /// Where the gap would go.
  package var insertion: EntryPath
  /// The slot under the pointer, if any.
  package var slot: EntryPath?
  /// How far down that slot the pointer is, from 0 to 1.
  package var fraction: Double

  package init(insertion: EntryPath, slot: EntryPath? = nil, fraction: Double = 0.5) {
    self.insertion = insertion
    self.slot = slot
    self.fraction = fraction
  }
}

/// Where in a list a drag is. Blank space, or the list as a whole, has none.
package enum DropPlace: Equatable {
  /// Under a pointer.
  case zone(DropZone)
  /// Where the keys have led.
  case stop(ListStop)
}

/// How a list shows a drop. The raw values and the names are those of the public intents.
package enum InsertionIntent: Int {
  case unspecified, insertAtDestinationIndexPath, insertIntoDestinationIndexPath, automatic
}

/// Where the items of a drop would land.
package struct DropDestination: Equatable {
  /// Never `.automatic`.
  package var intent: InsertionIntent
  /// The data position, with a rider if one own entry is being reordered. It opens only for an insertion.
  package var gap: Presentation.Gap

  package init(_ intent: InsertionIntent, at position: EntryPath, rider: EntryPath? = nil) {
    self.intent = intent
    gap = Presentation.Gap(at: position, rider: rider)
  }

  package var position: EntryPath { gap.position }
  package var isInto: Bool { intent == .insertIntoDestinationIndexPath }

  /// The same entry, or the same neighbours, after an update. Nil if they are gone.
  package func after(entries: (EntryPath) -> EntryPath?, boundaries: (EntryPath) -> EntryPath?) -> DropDestination? {
    guard !isInto else { return entries(position).map { DropDestination(intent, at: $0) } }
    return gap.after(entries: entries, boundaries: boundaries).map {
      DropDestination(intent, at: $0.position, rider: $0.rider)
    }
  }
}

extension Presentation {
  /// The data position that the app is asked about for a drag at `place`. Nil if the place is gone.
  ///
  /// `rider` is the entry that is expected to reorder. With `namesHoveredEntry`, a reorder is asked about the entry
  /// under the pointer, and not about where it would end up.
  package func proposedPath(at place: DropPlace, rider: EntryPath?, namesHoveredEntry: Bool) -> EntryPath? {
    switch place {
    case .stop(.into(let path)): return contains(path) ? path : nil
    case .stop(.before(let boundary)): return clamped(Gap(before: boundary, rider: rider).position, rider: rider)
    case .zone(let zone):
      if rider != nil, namesHoveredEntry, case .entry(let path) = zone.slot.flatMap(slot) { return path }
      return clamped(dataPosition(ofGapAt: zone.insertion), rider: rider)
    }
  }

  /// Where `intent` leads in `zone`. For `.automatic`, the middle half of an entry means into it.
  package func destination(in zone: DropZone, intent: InsertionIntent) -> DropDestination {
    let position: EntryPath = dataPosition(ofGapAt: zone.insertion)
    guard intent == .automatic else { return DropDestination(intent, at: position) }
    guard case .entry(let path) = zone.slot.flatMap(slot) else {
      return DropDestination(.insertAtDestinationIndexPath, at: position)
    }
    if (0.25...0.75).contains(zone.fraction) { return DropDestination(.insertIntoDestinationIndexPath, at: path) }
    return DropDestination(.insertAtDestinationIndexPath, at: path.advanced(by: zone.fraction < 0.25 ? 0 : 1))
  }
}

extension Presentation.Gap {
  /// The gap among the same neighbours after an update, or nil if its rider or its section is gone.
  package func after(entries: (EntryPath) -> EntryPath?, boundaries: (EntryPath) -> EntryPath?) -> Presentation.Gap? {
    let newRider: EntryPath? = rider.flatMap(entries)
    guard rider == nil || newRider != nil else { return nil }
    if let newRider, position == rider { return Presentation.Gap(at: newRider, rider: newRider) }
    return boundaries(boundary).map { Presentation.Gap(before: $0, rider: newRider) }
  }
}
