/// What a series of slot edits comes to, as one batch. A layout that keeps a model of its own is told this.
package struct NetUpdate {
  /// One slot that came, went, moved or was replaced.
  package struct Journey: Equatable {
    package var before: EntryPath?
    package var after: EntryPath?
    package var isReload: Bool = false
  }

  /// Each edit costs in proportion to the slots touched so far, so past this much work a reload is cheaper.
  private static let workLimit: Int = 200_000

  private var touched: [Journey] = []
  /// For each section, the one that it was at first.
  private var origins: [Int?]
  private let firstSectionCount: Int
  private var work: Int = 0

  package init(sectionCount: Int) { (origins, firstSectionCount) = (Array(0..<sectionCount), sectionCount) }

  /// Whether it has given up keeping track.
  package var isTooLarge: Bool { work > Self.workLimit }

  package var sections: ListDiff { ListDiff(origins: origins.map { $0 ?? -1 }, oldCount: firstSectionCount) }

  /// Those in the sections that stay.
  package var journeys: [Journey] {
    let kept = Set<Int>(origins.compactMap { $0 })
    let all: [Journey] = touched.compactMap { whole in
      var part: Journey = whole
      if let before = part.before, !kept.contains(before.section) { part.before = nil }
      if let after = part.after, origins[after.section] == nil { part.after = nil }
      return part.before == nil && part.after == nil ? nil : part
    }
    let isStill: Bool = all.allSatisfy { $0.before == $0.after && !$0.isReload } && sections.isEmpty
    return isStill ? [] : all
  }

  package mutating func add(_ edit: SlotEdit) {
    switch edit {
    case .insert(let position): add(removed: [], added: [(position, nil)])
    case .remove(let position): add(removed: [position], added: [])
    case .move(let old, let new): add(removed: [old], added: [(new, old)])
    case .replace(let position):
      guard !isTooLarge, !touched.contains(where: { $0.after == position }) else { return }
      add(removed: [position], added: [(position, position)])
      if let last = touched.lastIndex(where: { $0.after == position }) { touched[last].isReload = true }
    case .batch(let removed, let sources, let added):
      work += removed.reduce(0) { $0 + $1.count } + added.reduce(0) { $0 + $1.run.count }
      guard !isTooLarge else { return }
      add(
        removed: removed.flatMap(\.paths), sources: sources,
        added: added.flatMap { run, source in run.paths.map { ($0, source) } })
    }
  }

  private mutating func add(
    removed: [EntryPath], sources: [Int?]? = nil, added: [(path: EntryPath, source: EntryPath?)]
  ) {
    work += touched.count
    guard !isTooLarge else { return }
    let taken: [EntryPath: Int] = take(removed)
    let (gone, come): ([Int: Holes], [Int: Holes]) = (Self.holes(at: removed), Self.holes(at: added.map(\.path)))
    var newSections: [Int: Int] = [:]
    for case (let new, let old?) in (sources ?? []).enumerated() { newSections[old] = new }
    for index in touched.indices {
      guard let old = touched[index].after else { continue }
      let rank: Int = gone[old.section]?.rank(of: old.index) ?? old.index
      touched[index].after = (sources == nil ? old.section : newSections[old.section]).map {
        EntryPath($0, come[$0]?.index(ofRank: rank) ?? rank)
      }
    }
    if let sources { origins = sources.map { $0.flatMap { origins[$0] } } }
    for (path, source) in added {
      if let index = source.flatMap({ taken[$0] }) {
        touched[index].after = path
      } else {
        touched.append(Journey(after: path))
      }
    }
    touched.removeAll { $0.before == nil && $0.after == nil }
  }

  /// Lifts the slots at `positions` out, and says which journey each is.
  private mutating func take(_ positions: [EntryPath]) -> [EntryPath: Int] {
    let arrived: [Int: Holes] = Self.holes(at: touched.compactMap(\.after).sorted())
    let left: [Int: Holes] = Self.holes(at: touched.compactMap(\.before).sorted())
    var known: [EntryPath: Int] = [:]
    for (index, journey) in touched.enumerated() { if let after = journey.after { known[after] = index } }
    var taken: [EntryPath: Int] = [:]
    for position in positions {
      if let index = known[position] {
        (touched[index].after, touched[index].isReload, taken[position]) = (nil, false, index)
      } else if let section = origins[position.section] {
        let rank: Int = arrived[position.section]?.rank(of: position.index) ?? position.index
        taken[position] = touched.count
        touched.append(Journey(before: EntryPath(section, left[section]?.index(ofRank: rank) ?? rank)))
      }
    }
    return taken
  }

  private static func holes(at ascending: [EntryPath]) -> [Int: Holes] {
    ascending.reduce(into: [:]) { $0[$1.section, default: Holes()].append($1.index..<$1.index + 1) }
  }
}
