import Hoist

/// A place in a sectioned list, or in a tree. `IndexPath` is slow to make, to compare and to hash.
struct Position: Hashable, Comparable {
  var section: Int
  var index: Int
  /// In a tree, the indices that lead from the roots to its parent. Nil in a flat list.
  var ancestors: [Int]?

  /// Creates a place in a tree.
  init(under ancestors: [Int], _ index: Int) { (section, self.index, self.ancestors) = (0, index, ancestors) }

  init(_ section: Int, _ index: Int) {
    self.section = section
    self.index = index
  }

  /// An index path of the wrong length gives a position that no list has.
  init(_ indexPath: IndexPath) { self = indexPath.count == 2 ? Position(indexPath[0], indexPath[1]) : Position(-1, -1) }

  var indexPath: IndexPath {
    ancestors == nil ? IndexPath(item: index, section: section) : IndexPath(indexes: treePath)
  }
  /// The indices that lead from the roots of a tree to it.
  var treePath: [Int] { (ancestors ?? []) + [index] }

  func advanced(by distance: Int) -> Position {
    var next: Position = self
    next.index += distance
    return next
  }

  /// Whether it lies somewhere below the entry at `other`.
  func isInside(_ other: Position) -> Bool { other.ancestors != nil && ancestors?.starts(with: other.treePath) == true }

  func isEntry(in counts: [Int]) -> Bool { isBoundary(in: counts) && index < counts[section] }

  func isBoundary(in counts: [Int]) -> Bool {
    counts.indices.contains(section) && (0...counts[section]).contains(index)
  }

  /// This boundary once the entries at `places` are gone.
  func afterRemoving(_ places: [Position]) -> Position {
    guard ancestors != nil else { return advanced(by: -places.count { $0.section == section && $0.index < index }) }
    let old: [Int] = treePath
    var new: [Int] = old
    for place in places {
      guard let above = place.ancestors, above.count < old.count, old.starts(with: above),
        place.index < old[above.count]
      else { continue }
      new[above.count] -= 1
    }
    return Position(under: new.dropLast(), new[new.count - 1])
  }

  static func < (left: Position, right: Position) -> Bool {
    left.ancestors == right.ancestors
      ? (left.section, left.index) < (right.section, right.index)
      : left.treePath.lexicographicallyPrecedes(right.treePath)
  }
}

extension Sequence {
  /// In order and each once, without those that lie inside another.
  func outermost(by position: (Element) -> Position) -> [Element] {
    var kept: [Element] = []
    for next in sorted(by: { position($0) < position($1) }) {
      if let last = kept.last.map(position), last == position(next) || position(next).isInside(last) { continue }
      kept.append(next)
    }
    return kept
  }
}
