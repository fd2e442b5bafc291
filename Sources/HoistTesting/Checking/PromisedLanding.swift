import HoistCore

/// What the user was shown that a drop would do, worked out on plain arrays.
package struct PromisedLanding {
  let before: [[String]]
  /// The list's own entries in the drag, in the order of its items.
  let sources: [EntryPath]
  let foreignNames: [String]
  let isCopy: Bool
  /// Where the gap was, with the sources still in place. Nil if none showed.
  let boundary: EntryPath?
  let hadDestination: Bool

  package init(
    before: [[String]], sources: [EntryPath], foreignNames: [String], isCopy: Bool, boundary: EntryPath?,
    hadDestination: Bool
  ) {
    (self.before, self.sources, self.foreignNames) = (before, sources, foreignNames)
    (self.isCopy, self.boundary, self.hadDestination) = (isCopy, boundary, hadDestination)
  }

  /// The likeliest of the results that would keep the promise.
  package var expected: [[String]] {
    guard let place = boundary ?? end else { return [foreignNames] }
    var (rest, position): ([[String]], EntryPath) = surroundings(of: place, removingSources: !isCopy)
    rest[position.section].insert(contentsOf: ownNames + foreignNames, at: position.index)
    return rest
  }

  func isKept(by after: [[String]]) -> Bool {
    guard let boundary else { return after.joined().count > before.joined().count }
    // Given no destination, apps append, whatever gap a reorder has left open.
    let places: [EntryPath] = hadDestination ? [boundary] : [boundary] + [end].compactMap { $0 }
    return places.contains { hasLanded(at: $0, in: after) }
  }

  /// Whether `after` is what a drop at `place`, counted with the sources still in place, would have made.
  package func hasLanded(at place: EntryPath, in after: [[String]]) -> Bool {
    let moved: [String]? = sources.isEmpty ? nil : block(in: after, at: place, removingSources: true)
    if moved?.sorted() == ownNames.sorted() { return true }
    guard isCopy, let copies = block(in: after, at: place, removingSources: false) else { return false }
    // An app may show an item under any text. If it uses the names, they must be in order.
    return !copies.isEmpty && (copies.sorted() != foreignNames.sorted() || copies == foreignNames)
  }

  /// The position that the first item has after a drop at `place`.
  package func position(afterDropAt place: EntryPath) -> EntryPath {
    surroundings(of: place, removingSources: !isCopy).1
  }

  /// An entry that supplies several items counts once.
  private var ownNames: [String] {
    var seen: Set<EntryPath> = []
    return sources.filter { seen.insert($0).inserted }.compactMap(before.entry)
  }

  private var end: EntryPath? { before.last.map { EntryPath(before.count - 1, $0.count) } }

  /// The entries that stay, and the position among them that `place` comes to.
  private func surroundings(of place: EntryPath, removingSources: Bool) -> ([[String]], EntryPath) {
    var (rest, position): ([[String]], EntryPath) = (before, place)
    for source in removingSources ? Set(sources).sorted(by: >) : [] {
      rest[source.section].remove(at: source.index)
      if source.section == place.section, source.index < place.index { position.index -= 1 }
    }
    return (rest, position)
  }

  /// What `after` has at `place`, if that is all that sets it apart from the entries that stay.
  private func block(in after: [[String]], at place: EntryPath, removingSources: Bool) -> [String]? {
    let (rest, position): ([[String]], EntryPath) = surroundings(of: place, removingSources: removingSources)
    guard after.count == rest.count else { return nil }
    let length: Int = after[position.section].count - rest[position.section].count
    guard length >= 0 else { return nil }
    let range: Range<Int> = position.index..<position.index + length
    var others: [[String]] = after
    others[position.section].removeSubrange(range)
    return others == rest ? Array(after[position.section][range]) : nil
  }
}
