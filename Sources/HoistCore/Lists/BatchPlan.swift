/// A batch that has been checked against the counts, and that can say where everything goes.
///
/// Making one is O(k log k + sections) for k operations, and each look-up is O(log k). Neither depends on the number
/// of entries.
package struct BatchPlan {
  /// How the positions of one sequence shift when some leave and others arrive.
  private struct Shift {
    var removed: Holes = Holes()
    var added: Holes = Holes()

    /// The new index of an element that stays, or nil for one that leaves.
    func index(of old: Int) -> Int? { removed.contains(old) ? nil : added.index(ofRank: removed.rank(of: old)) }

    /// The new place of the boundary before `old`, which keeps to the survivor in front of it.
    func boundary(before old: Int) -> Int {
      let survivors: Int = removed.rank(of: old)
      return survivors > 0 ? added.index(ofRank: survivors - 1) + 1 : 0
    }
  }

  package let newCounts: [Int]
  /// The entries that leave their places in sections that stay, in ascending order of their old positions.
  package private(set) var removed: [EntryRun] = []
  /// The entries that arrive in sections that stay, in ascending order of their new positions.
  package private(set) var added: [(run: EntryRun, source: EntryPath?)] = []
  /// For each new section, the old one whose entries it keeps. Nil if no section changed.
  package private(set) var sectionSources: [Int?]?
  private var sectionShift: Shift = Shift()
  private var sectionMoves: [Int: Int] = [:]
  private let reloadedSections: Set<Int>
  /// The new position of each entry that is moved by name.
  package private(set) var entryMoves: [EntryPath: EntryPath] = [:]
  /// By old section.
  private var entryShifts: [Int: Shift] = [:]

  package init(_ batch: ListBatch, from oldCounts: [Int], to newCounts: [Int], noun: String) throws(BatchError) {
    self.newCounts = newCounts
    reloadedSections = Set(batch.sections.reloaded)
    try planSections(batch.sections, oldCount: oldCounts.count)
    try planEntries(of: batch, oldCounts: oldCounts, noun: noun)
  }

  /// Where a section is afterwards, even if it was reloaded. Nil if it was deleted.
  package func section(after old: Int) -> Int? { sectionMoves[old] ?? sectionShift.index(of: old) }

  /// Where an entry is afterwards. Nil if it was deleted, or its section was deleted or reloaded.
  package func path(after old: EntryPath) -> EntryPath? {
    if let destination = entryMoves[old] { return destination }
    guard let section = keptSection(after: old.section) else { return nil }
    guard let shift = entryShifts[old.section] else { return EntryPath(section, old.index) }
    return shift.index(of: old.index).map { EntryPath(section, $0) }
  }

  /// Where the boundary before the entry at `old` is afterwards. Nil if its section was deleted.
  package func boundary(after old: EntryPath) -> EntryPath? {
    guard let section = section(after: old.section) else { return nil }
    return EntryPath(
      section, min(entryShifts[old.section]?.boundary(before: old.index) ?? old.index, newCounts[section]))
  }

  /// Where a section is afterwards. Nil if it was deleted or reloaded.
  package func keptSection(after old: Int) -> Int? { reloadedSections.contains(old) ? nil : section(after: old) }

  private func keptSection(before new: Int) -> Int? { sectionSources.map { $0[new] } ?? new }

  private mutating func planSections(_ operations: ListBatch.Operations<Int>, oldCount: Int) throws(BatchError) {
    let newCount: Int = newCounts.count
    try operations.validate(
      noun: "section", existsBefore: { (0..<oldCount).contains($0) ? nil : "there were \(oldCount) before the update" },
      existsAfter: { (0..<newCount).contains($0) ? nil : "there are \(newCount) after the update" })
    let deleted = Set<Int>(operations.deleted)
    guard newCount == oldCount - deleted.count + operations.inserted.count else {
      throw BatchError(
        message: "The number of sections is \(newCount) after the update, but was \(oldCount) before it, with "
          + "\(operations.inserted.count) inserted and \(deleted.count) deleted.")
    }
    guard !operations.isEmpty else { return }
    for old in (deleted + operations.moved.map(\.from)).sorted() { sectionShift.removed.append(old..<old + 1) }
    for new in (operations.inserted + operations.moved.map(\.to)).sorted() { sectionShift.added.append(new..<new + 1) }
    for move in operations.moved { sectionMoves[move.from] = move.to }
    var sources: [Int?] = Array(repeating: nil, count: newCount)
    for old in 0..<oldCount { if let new = keptSection(after: old) { sources[new] = old } }
    sectionSources = sources
  }

  private mutating func planEntries(of batch: ListBatch, oldCounts: [Int], noun: String) throws(BatchError) {
    let given: ListBatch.Operations<EntryPath> = batch.entries
    // What happens inside a section that comes or goes as a whole is ignored.
    func countsBefore(_ path: EntryPath) -> Bool {
      !oldCounts.indices.contains(path.section) || keptSection(after: path.section) != nil
    }
    func countsAfter(_ path: EntryPath) -> Bool {
      !newCounts.indices.contains(path.section) || keptSection(before: path.section) != nil
    }
    var operations: ListBatch.Operations<EntryPath> = given
    operations.deleted = given.deleted.filter(countsBefore)
    operations.reloaded = given.reloaded.filter(countsBefore)
    operations.inserted = given.inserted.filter(countsAfter)
    try operations.validate(
      noun: noun, existsBefore: { Self.flaw(of: $0, in: oldCounts, when: "before") },
      existsAfter: { [newCounts] in Self.flaw(of: $0, in: newCounts, when: "after") })
    for (runs, counts) in [(batch.deletedRuns, oldCounts), (batch.insertedRuns, newCounts)] {
      guard let flaw = runs.lazy.compactMap({ Self.flaw(of: $0.end.advanced(by: -1), in: counts, when: "in") }).first
      else {
        continue
      }
      throw BatchError(message: "A branch of \(noun)s does not fit: \(flaw).")
    }
    let departures: [EntryPath] = Set(operations.deleted) + operations.moved.map(\.from).filter(countsBefore)
    removed = (departures.map { EntryRun(from: $0) } + batch.deletedRuns).sorted { $0.start < $1.start }
    added = (operations.inserted.map { EntryRun(from: $0) } + batch.insertedRuns).map { ($0, nil) }
    added += operations.moved.filter { countsAfter($0.to) }.map { (EntryRun(from: $0.to), $0.from) }
    added.sort { $0.run.start < $1.run.start }
    for move in operations.moved { entryMoves[move.from] = move.to }
    for run in removed { entryShifts[run.section, default: Shift()].removed.append(run.indices) }
    for (run, _) in added {
      if let old = keptSection(before: run.section) { entryShifts[old, default: Shift()].added.append(run.indices) }
    }
    // Most updates touch few of many sections, and comparing the rest as they stand is far quicker than a look-up each.
    var expected: [Int] = oldCounts
    for (old, shift) in entryShifts { expected[old] += shift.added.count - shift.removed.count }
    guard sectionSources != nil || expected != newCounts else { return }
    for new in newCounts.indices {
      guard let old = keptSection(before: new), newCounts[new] != expected[old] else { continue }
      let shift: Shift = entryShifts[old] ?? Shift()
      let movedIn: Int = operations.moved.count { $0.to.section == new }
      let movedOut: Int = operations.moved.count { $0.from.section == old }
      throw BatchError(
        message: "The number of \(noun)s in section \(new) is \(newCounts[new]) after the update, but was "
          + "\(oldCounts[old]) before it, with \(shift.added.count - movedIn) inserted, "
          + "\(shift.removed.count - movedOut) deleted, \(movedIn) moved in and \(movedOut) moved out.")
    }
  }

  private static func flaw(of path: EntryPath, in counts: [Int], when: String) -> String? {
    guard counts.indices.contains(path.section) else { return "there is no section \(path.section) \(when) the update" }
    let count: Int = counts[path.section]
    return (0..<count).contains(path.index) ? nil : "section \(path.section) has \(count) \(when) the update"
  }
}
