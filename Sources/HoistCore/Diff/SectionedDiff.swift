/// One batch of updates that turns a sectioned list into another, with the fewest moves.
///
/// Deletions and move sources are positions before the batch; insertions and move destinations are positions after it.
/// Entries that vanish with a deleted section, or arrive with an inserted one, are not listed. An entry that leaves a
/// deleted section or joins an inserted one is listed as a move.
package struct SectionedDiff: Sendable {
  package var deletedSections: [Int] = []
  package var insertedSections: [Int] = []
  package var movedSections: [(from: Int, to: Int)] = []
  package var deletedEntries: [EntryPath] = []
  package var insertedEntries: [EntryPath] = []
  package var movedEntries: [(from: EntryPath, to: EntryPath)] = []
}

extension SectionedDiff {
  /// Derives the batch from where each new section (negative for nowhere) and each new entry used to be.
  init(sectionOrigins: [Int], entryOrigins: [[EntryPath?]], oldCounts: [Int]) {
    let sections = ListDiff(origins: sectionOrigins, oldCount: oldCounts.count)
    self.init(deletedSections: sections.deleted, insertedSections: sections.inserted, movedSections: sections.moved)

    var survives: [[Bool]] = oldCounts.map { Array(repeating: false, count: $0) }
    for (section, origins) in entryOrigins.enumerated() {
      let oldSection: Int = sectionOrigins[section]
      let indices: [Int] = origins.map { origin in
        if let origin, origin.section == oldSection { origin.index } else { -1 }
      }
      let staysPut: [Bool] = longestIncreasingRun(in: indices)
      for (index, origin) in origins.enumerated() {
        if let origin {
          survives[origin.section][origin.index] = true
          if !staysPut[index] { movedEntries.append((origin, EntryPath(section, index))) }
        } else if oldSection >= 0 {
          insertedEntries.append(EntryPath(section, index))
        }
      }
    }
    for section in deletedSections { survives[section] = [] }
    for (section, flags) in survives.enumerated() {
      for index in flags.indices where !flags[index] { deletedEntries.append(EntryPath(section, index)) }
    }
  }
}
