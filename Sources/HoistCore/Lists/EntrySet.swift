/// A set of entries, kept as runs of neighbours, so that its cost follows the number of runs r and not of entries.
package struct EntrySet: Equatable, Sendable {
  /// Ascending. None is empty, and no two touch.
  private var runs: [EntryRun] = []

  package init() {}

  package init(_ paths: some Sequence<EntryPath>) { for path in paths.sorted() { insert(path) } }

  package init(runs: [EntryRun]) { for run in runs { insert(run.indices, in: run.section) } }

  /// The entries in `range` of a list with `counts`. O(sections).
  package init(_ range: ClosedRange<EntryPath>, counts: [Int]) {
    let (first, last): (EntryPath, EntryPath) = (range.lowerBound, range.upperBound)
    for section in (first.section..<last.section + 1).clamped(to: counts.indices) {
      let start: Int = section == first.section ? first.index : 0
      let end: Int = section == last.section ? last.index + 1 : counts[section]
      insert((start..<end).clamped(to: 0..<counts[section]), in: section)
    }
  }

  package var isEmpty: Bool { runs.isEmpty }
  /// O(r).
  package var count: Int { runs.reduce(0) { $0 + $1.indices.count } }
  package var first: EntryPath? { runs.first?.start }

  /// O(log r).
  package func contains(_ path: EntryPath) -> Bool {
    let rank: Int = runs.indices.partitionPoint { runs[$0].end > path }
    return rank < runs.count && runs[rank].start <= path
  }

  package mutating func insert(_ path: EntryPath) { insert(path.index..<path.index + 1, in: path.section) }
  package mutating func remove(_ path: EntryPath) { remove(path.index..<path.index + 1, in: path.section) }
  package mutating func formUnion(_ other: EntrySet) { for run in other.runs { insert(run.indices, in: run.section) } }
  package mutating func subtract(_ other: EntrySet) { for run in other.runs { remove(run.indices, in: run.section) } }

  package func subtracting(_ other: EntrySet) -> EntrySet {
    var rest: EntrySet = self
    rest.subtract(other)
    return rest
  }

  /// The members in `run`, moved so that `run` starts at `start`.
  package func part(in run: EntryRun, movedTo start: EntryPath) -> EntrySet {
    let shift: Int = start.index - run.indices.lowerBound
    let parts: [Range<Int>] = runs.filter { $0.section == run.section }.map { $0.indices.clamped(to: run.indices) }
    return EntrySet(runs: parts.map { EntryRun(start.section, $0.lowerBound + shift..<$0.upperBound + shift) })
  }

  /// Follows the insertion of one entry, which is not a member. O(r).
  package mutating func makeRoom(at path: EntryPath) {
    let old: [EntryRun] = runs
    runs = []
    for run in old {
      let isShifted: Bool = run.section == path.section
      let start: Int = run.indices.lowerBound + (isShifted && run.indices.lowerBound >= path.index ? 1 : 0)
      let end: Int = run.indices.upperBound + (isShifted && run.indices.upperBound > path.index ? 1 : 0)
      insert(start..<end, in: run.section)
    }
    remove(path)
  }

  /// The same entries at their positions after an update. The cost follows r and the number of operations.
  package func after(_ plan: BatchPlan) -> EntrySet {
    guard !isEmpty else { return self }
    var result = EntrySet()
    for run in subtracting(EntrySet(runs: plan.removed)).runs where plan.keptSection(after: run.section) != nil {
      guard let first = plan.path(after: run.start), let last = plan.path(after: run.end.advanced(by: -1)) else {
        continue
      }
      result.insert(first.index..<last.index + 1, in: first.section)
    }
    result.subtract(EntrySet(runs: plan.added.map(\.run)))
    result.formUnion(EntrySet(plan.entryMoves.lazy.filter { contains($0.key) }.map(\.value)))
    return result
  }

  private mutating func insert(_ indices: Range<Int>, in section: Int) {
    guard !indices.isEmpty else { return }
    let new = EntryRun(section, indices)
    let touched: Range<Int> = ranks(from: { $0.end >= new.start }, until: { $0.start > new.end })
    let start: Int = Swift.min(runs[touched].first?.indices.lowerBound ?? .max, indices.lowerBound)
    let end: Int = Swift.max(runs[touched].last?.indices.upperBound ?? .min, indices.upperBound)
    runs.replaceSubrange(touched, with: [EntryRun(section, start..<end)])
  }

  private mutating func remove(_ indices: Range<Int>, in section: Int) {
    let gone = EntryRun(section, indices)
    let touched: Range<Int> = ranks(from: { $0.end > gone.start }, until: { $0.start >= gone.end })
    guard let first = runs[touched].first?.indices, let last = runs[touched].last?.indices else { return }
    let rests: [Range<Int>] = [
      first.clamped(to: .min..<indices.lowerBound), last.clamped(to: indices.upperBound..<Int.max),
    ]
    runs.replaceSubrange(touched, with: rests.filter { !$0.isEmpty }.map { EntryRun(section, $0) })
  }

  private func ranks(from hasBegun: (EntryRun) -> Bool, until isPast: (EntryRun) -> Bool) -> Range<Int> {
    let start: Int = runs.indices.partitionPoint { hasBegun(runs[$0]) }
    return start..<(start..<runs.count).partitionPoint { isPast(runs[$0]) }
  }
}

extension EntrySet: Sequence, ExpressibleByArrayLiteral {
  package init(arrayLiteral paths: EntryPath...) { self.init(paths) }

  /// In ascending order.
  package func makeIterator() -> some IteratorProtocol<EntryPath> {
    runs.lazy.flatMap(\.paths).makeIterator()
  }
}
