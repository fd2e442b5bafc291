import Hoist

/// Where everything goes when some entries of a sectioned list move, in order, to one place.
///
///     let change = Rearrangement(moving: selected, to: destination, counts: sections.map(\.count))
///     change?.apply(to: &sections)
public struct Rearrangement: Hashable, Sendable {
  /// The journey of one entry, as a batch update wants it.
  public struct Move: Hashable, Sendable {
    /// Its position before the change.
    public let source: IndexPath
    /// Its position after the change.
    public let destination: IndexPath
  }

  /// A move for each source, in ascending order. Performed in one batch, they show the change.
  public let moves: [Move]

  /// Works out the change. Nil if a source or the destination does not exist.
  ///
  /// - Parameters:
  ///   - sources: The entries that move, in any order. One that is listed twice moves once.
  ///   - destination: The entry that they land before, counted with the sources still in place. A section's count means
  ///     its end.
  ///   - counts: The number of entries in each section.
  /// - Complexity: O(k log k) for k sources, whatever the size of the list.
  public init?(moving sources: some Sequence<IndexPath>, to destination: IndexPath, counts: [Int]) {
    let places: [Position] = Set(sources.map(Position.init)).sorted()
    let boundary = Position(destination)
    guard places.allSatisfy({ $0.isEntry(in: counts) }), boundary.isBoundary(in: counts) else { return nil }
    let start: Position = boundary.afterRemoving(places)
    moves = places.enumerated().map { Move(source: $1.indexPath, destination: start.advanced(by: $0).indexPath) }
  }

  /// Whether every entry ends up where it began.
  public var isIdentity: Bool { moves.allSatisfy { $0.source == $0.destination } }

  /// Rearranges `sections`, which must have the counts that the change was worked out for.
  ///
  /// - Complexity: O(n) in the sizes of the sections that change.
  public func apply<Element>(to sections: inout [[Element]]) {
    guard let start = moves.first.map({ Position($0.destination) }) else { return }
    let sources: [Position] = moves.map { Position($0.source) }
    let elements: [Element] = sources.map { sections[$0.section][$0.index] }
    for (section, places) in Dictionary(grouping: sources, by: \.section) {
      sections[section].remove(atAscending: places.map(\.index))
    }
    sections[start.section].insert(contentsOf: elements, at: start.index)
  }

  /// Rearranges the one section of a list that has no others.
  public func apply<Element>(to elements: inout [Element]) {
    var sections: [[Element]] = [elements]
    apply(to: &sections)
    elements = sections[0]
  }
}
