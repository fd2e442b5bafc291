/// What a list shows: its data source's entries, with placeholders and at most one gap among them.
///
/// There are three kinds of position. *Data* positions are the data source's. *Settled* positions count placeholders
/// too. *Presentation* positions also count the gap. Translating is O(log p) for p placeholders in the section.
package struct Presentation {
  /// What stands at a presentation position.
  package enum Slot: Hashable {
    case entry(EntryPath)
    case placeholder(Int)
    case gap
  }

  /// Room made for a drop.
  package struct Gap: Equatable {
    /// The data position that a drop here gets. With a rider, it is counted after the rider's removal.
    package var position: EntryPath
    /// The entry that has left its place and stands in the gap, during a reorder.
    package var rider: EntryPath?

    package init(at position: EntryPath, rider: EntryPath? = nil) {
      self.position = position
      self.rider = rider
    }

    /// The data position before which it stands, counted with the rider still in place.
    package var boundary: EntryPath {
      guard let rider, rider.section == position.section, position.index > rider.index else { return position }
      return position.advanced(by: 1)
    }

    /// Creates the gap before the data position `boundary`, which is counted with the rider still in place.
    package init(before boundary: EntryPath, rider: EntryPath?) {
      let isPastRider: Bool = rider.map { $0.section == boundary.section && $0.index < boundary.index } ?? false
      self.init(at: boundary.advanced(by: isPastRider ? -1 : 0), rider: rider)
    }
  }

  private struct Placeholder {
    let id: Int
    /// Settled, so that committing one moves no other.
    var index: Int
  }

  package private(set) var counts: [Int]
  package var gap: Gap?
  /// By section, in order.
  private var placeholders: [Int: [Placeholder]] = [:]
  /// By id, the settled position that each had when it was inserted, or after the latest batch.
  private var lastSeen: [Int: EntryPath] = [:]

  package init(counts: [Int] = []) { self.counts = counts }

  package func contains(_ path: EntryPath) -> Bool { containsBoundary(path) && path.index < counts[path.section] }

  /// Whether `path` is an entry or the end of a section.
  package func containsBoundary(_ path: EntryPath) -> Bool {
    counts.indices.contains(path.section) && (0...counts[path.section]).contains(path.index)
  }

  /// The nearest position that a gap can have. Nil if there are no sections.
  package func clamped(_ path: EntryPath, rider: EntryPath? = nil) -> EntryPath? {
    guard !counts.isEmpty else { return nil }
    let section: Int = min(max(path.section, 0), counts.count - 1)
    return EntryPath(section, max(min(path.index, counts[section] - (rider?.section == section ? 1 : 0)), 0))
  }

  /// The number of presentation positions in a section.
  package func slotCount(in section: Int) -> Int {
    guard counts.indices.contains(section) else { return 0 }
    let change: Int = (gap?.position.section == section ? 1 : 0) - (gap?.rider?.section == section ? 1 : 0)
    return counts[section] + (placeholders[section]?.count ?? 0) + change
  }

  /// The presentation position of the gap.
  package var gapPosition: EntryPath? {
    guard let gap else { return nil }
    let position: EntryPath = settled(gap.boundary)
    return gap.rider.map { Self.position(position, withoutSlotAt: settled($0)) } ?? position
  }

  package func slot(at position: EntryPath) -> Slot? {
    guard (0..<slotCount(in: position.section)).contains(position.index) else { return nil }
    var path: EntryPath = position
    if let gap, let gapPosition {
      if position == gapPosition { return gap.rider.map(Slot.entry) ?? .gap }
      path = withRiderRestored(Self.position(path, withoutSlotAt: gapPosition))
    }
    let row: [Placeholder] = placeholders[path.section] ?? []
    let before: Int = row.indices.partitionPoint { row[$0].index >= path.index }
    if before < row.count, row[before].index == path.index { return .placeholder(row[before].id) }
    return .entry(path.advanced(by: -before))
  }

  package func position(of slot: Slot) -> EntryPath? {
    var path: EntryPath
    switch slot {
    case .gap: return gapPosition
    case .entry(let entry):
      guard contains(entry) else { return nil }
      if entry == gap?.rider { return gapPosition }
      path = settled(entry)
    case .placeholder(let id):
      guard let (section, rank) = find(id), let index = placeholders[section]?[rank].index else { return nil }
      path = EntryPath(section, index)
    }
    if let rider = gap?.rider { path = Self.position(path, withoutSlotAt: settled(rider)) }
    return gapPosition.map { Self.position(path, withSlotAt: $0) } ?? path
  }

  /// Where a slot would be if the gap, with its rider, were taken out.
  package func withoutGap(_ position: EntryPath) -> EntryPath {
    gapPosition.map { Self.position(position, withoutSlotAt: $0) } ?? position
  }

  /// The presentation position that the gap has at the end of a section.
  package func end(of section: Int) -> EntryPath { withoutGap(EntryPath(section, slotCount(in: section))) }

  /// The data position that the gap would have if it moved to the presentation position `position`.
  package func dataPosition(ofGapAt position: EntryPath) -> EntryPath {
    let path: EntryPath = withRiderRestored(position)
    let row: [Placeholder] = placeholders[path.section] ?? []
    let boundary: EntryPath = path.advanced(by: -row.indices.partitionPoint { row[$0].index >= path.index })
    return Gap(before: boundary, rider: gap?.rider).position
  }

  /// The settled position of the entry at, or of an insertion at, the data position `path`.
  package func settled(_ path: EntryPath) -> EntryPath {
    guard let row = placeholders[path.section] else { return path }
    return path.advanced(by: row.indices.partitionPoint { row[$0].index - $0 > path.index })
  }

  /// The settled positions of a run of entries, which placeholders may break up.
  package func settled(_ run: EntryRun) -> [EntryRun] {
    var (parts, start): ([EntryRun], Int) = ([], settled(run.start).index)
    let end: Int = settled(run.end.advanced(by: -1)).index + 1
    for placeholder in end - start > run.count ? placeholders[run.section] ?? [] : []
    where (start..<end).contains(placeholder.index) {
      if placeholder.index > start { parts.append(EntryRun(run.section, start..<placeholder.index)) }
      start = placeholder.index + 1
    }
    return parts + [EntryRun(run.section, start..<end)]
  }

  // The operations below need the gap closed.

  /// Adds a placeholder at a settled position.
  package mutating func insertPlaceholder(_ id: Int, at position: EntryPath) {
    var row: [Placeholder] = placeholders.removeValue(forKey: position.section) ?? []
    let rank: Int = row.indices.partitionPoint { row[$0].index >= position.index }
    for later in rank..<row.count { row[later].index += 1 }
    row.insert(Placeholder(id: id, index: position.index), at: rank)
    placeholders[position.section] = row
    lastSeen[id] = position
  }

  /// The data position that a placeholder would get: the number of real entries before it.
  package func dataPosition(ofPlaceholder id: Int) -> EntryPath? {
    guard let (section, rank) = find(id), let index = placeholders[section]?[rank].index else { return nil }
    return EntryPath(section, index - rank)
  }

  /// Takes a placeholder away, or turns it into an entry.
  package mutating func removePlaceholder(_ id: Int, leavingEntry: Bool) {
    guard let (section, rank) = find(id), var row = placeholders.removeValue(forKey: section) else { return }
    row.remove(at: rank)
    lastSeen[id] = nil
    if leavingEntry { counts[section] += 1 } else { for later in rank..<row.count { row[later].index -= 1 } }
    if !row.isEmpty { placeholders[section] = row }
  }

  /// Takes on the counts of `plan`, and returns the placeholders whose sections were deleted.
  package mutating func apply(_ plan: BatchPlan) -> [Int] {
    var lost: [Int] = []
    var kept: [Int: [Placeholder]] = [:]
    for (section, row) in placeholders {
      for (rank, placeholder) in row.enumerated() {
        if let boundary = plan.boundary(after: EntryPath(section, placeholder.index - rank)) {
          kept[boundary.section, default: []].append(Placeholder(id: placeholder.id, index: boundary.index + rank))
          lastSeen[placeholder.id] = boundary.advanced(by: rank)
        } else {
          lastSeen[placeholder.id] = nil
          lost.append(placeholder.id)
        }
      }
    }
    (counts, placeholders) = (plan.newCounts, kept)
    return lost
  }

  /// O(log p), plus a step for each placeholder inserted or deleted ahead of it since. Commits move nothing.
  private func find(_ id: Int) -> (section: Int, rank: Int)? {
    guard let seen = lastSeen[id], let row = placeholders[seen.section] else { return nil }
    let guess: Int = row.indices.partitionPoint { row[$0].index >= seen.index }
    for distance in row.indices {
      let (later, earlier): (Int, Int) = (guess + distance, guess - distance - 1)
      if later < row.count, row[later].id == id { return (seen.section, later) }
      if earlier >= 0, row[earlier].id == id { return (seen.section, earlier) }
    }
    return nil
  }

  private func withRiderRestored(_ path: EntryPath) -> EntryPath {
    gap?.rider.map { Self.position(path, withSlotAt: settled($0)) } ?? path
  }

  private static func position(_ path: EntryPath, withoutSlotAt slot: EntryPath) -> EntryPath {
    path.section == slot.section && path.index > slot.index ? path.advanced(by: -1) : path
  }

  private static func position(_ path: EntryPath, withSlotAt slot: EntryPath) -> EntryPath {
    path.section == slot.section && path.index >= slot.index ? path.advanced(by: 1) : path
  }
}
