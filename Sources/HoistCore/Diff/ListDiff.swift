/// The changes that turn one list of unique identifiers into another, with the fewest moves possible.
///
/// Deletions and move sources are positions in the old list; insertions and move destinations are positions in the new.
@usableFromInline
package struct ListDiff: Sendable {
  package private(set) var deleted: [Int] = []
  package private(set) var inserted: [Int] = []
  package private(set) var moved: [(from: Int, to: Int)] = []

  package var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && moved.isEmpty }

  /// Compares two lists, neither of which repeats an identifier.
  ///
  /// Only the matching is generic, so it alone is inlined and specialised in the caller's module.
  /// - Complexity: O(*n* log *n*).
  @inlinable
  package init<Identifier: Hashable>(from old: [Identifier], to new: [Identifier]) {
    var positions: [Identifier: Int] = Dictionary(minimumCapacity: old.count)
    for position in old.indices { positions[old[position]] = position }
    var expected: Int = 0
    let origins: [Int] = new.map { identifier in
      // Most identifiers still follow their old neighbour, and comparing is cheaper than hashing.
      let origin: Int = expected < old.count && old[expected] == identifier ? expected : positions[identifier] ?? -1
      if origin >= 0 { expected = origin + 1 }
      return origin
    }
    self.init(origins: origins, oldCount: old.count)
  }

  /// Derives the changes from each new element's old position, which is negative if it had none.
  @usableFromInline
  package init(origins: [Int], oldCount: Int) {
    let staysPut: [Bool] = longestIncreasingRun(in: origins)
    var survives: [Bool] = Array(repeating: false, count: oldCount)
    for (position, origin) in origins.enumerated() {
      guard origin >= 0 else {
        inserted.append(position)
        continue
      }
      survives[origin] = true
      if !staysPut[position] { moved.append((origin, position)) }
    }
    deleted = survives.indices.filter { !survives[$0] }
  }
}

extension CollectionDifference where ChangeElement: Hashable {
  /// The difference between two lists of unique identifiers, with each move's two halves associated.
  package init(fewestMovesFrom old: [ChangeElement], to new: [ChangeElement]) {
    let diff = ListDiff(from: old, to: new)
    var changes: [Change] = diff.deleted.map { .remove(offset: $0, element: old[$0], associatedWith: nil) }
    changes += diff.inserted.map { .insert(offset: $0, element: new[$0], associatedWith: nil) }
    for move in diff.moved {
      changes.append(.remove(offset: move.from, element: old[move.from], associatedWith: move.to))
      changes.append(.insert(offset: move.to, element: new[move.to], associatedWith: move.from))
    }
    // The changes are malformed only if an identifier repeats, which the general algorithm copes with.
    self = CollectionDifference(changes) ?? new.difference(from: old)
  }
}
