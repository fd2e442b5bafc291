/// A row's place in an outline. A row of a flat section is a leaf among the roots.
package struct OutlineNode: Equatable {
  package var level: Int = 0
  /// Its position among its parent's children, hidden ones left out, and how many they are.
  package var index: Int
  package var siblingCount: Int
  package var childCount: Int = 0
  package var isExpanded: Bool = false
  /// Whether anything can go into it.
  package var isFolder: Bool = false
  /// Whether opening it would show something, now or once that has loaded.
  package var canExpand: Bool = false
  package var isLoading: Bool = false

  package init(index: Int, siblingCount: Int) { (self.index, self.siblingCount) = (index, siblingCount) }
}

/// Where in an outline a drop would land. Everything is counted with the dragged rows still in place.
package struct OutlinePlace: Equatable {
  /// Nil among the roots.
  package var parent: EntryPath?
  /// The child that it lands before.
  package var index: Int
  package var level: Int
  /// The row that it lands before. For a drop onto a row, the one after that row itself.
  package var boundary: EntryPath
  /// The levels that a drop between the same rows could have. Nil for a drop onto a row.
  package var levels: ClosedRange<Int>?

  package var isInto: Bool { levels == nil }
}

/// Turns a place between rows and a wish for a depth into a parent and an index. It asks nobody and changes nothing.
package struct OutlineResolver {
  private let counts: [Int]
  private let node: (EntryPath) -> OutlineNode
  private let parent: (EntryPath) -> EntryPath?
  private let isLeaving: (EntryPath) -> Bool

  /// The rows that `isLeaving` picks are closed, and a drop would take them away.
  package init(
    counts: [Int], node: @escaping (EntryPath) -> OutlineNode, parent: @escaping (EntryPath) -> EntryPath?,
    isLeaving: @escaping (EntryPath) -> Bool
  ) {
    (self.counts, self.node, self.parent, self.isLeaving) = (counts, node, parent, isLeaving)
  }

  /// The end of a row's children.
  package func place(into row: EntryPath) -> OutlinePlace {
    let folder: OutlineNode = node(row)
    return OutlinePlace(parent: row, index: folder.childCount, level: folder.level + 1, boundary: row.advanced(by: 1))
  }

  /// The place before the row at `boundary` whose level is nearest to `wanted`.
  ///
  /// - Complexity: O(d + k), for a place d levels above the row before it, among k rows that are leaving.
  package func place(before boundary: EntryPath, level wanted: Int) -> OutlinePlace {
    // The rows that are leaving will be gone, so they neither offer a depth nor rule one out.
    var (above, below): (EntryPath, EntryPath) = (boundary.advanced(by: -1), boundary)
    while above.index >= 0, isLeaving(above) { above.index -= 1 }
    while below.index < counts[below.section], isLeaving(below) { below.index += 1 }
    guard above.index >= 0 else { return OutlinePlace(index: 0, level: 0, boundary: boundary, levels: 0...0) }
    let previous: OutlineNode = node(above)
    let deepest: Int = previous.level + (previous.isFolder && previous.isExpanded ? 1 : 0)
    let levels: ClosedRange<Int> = min(below.index < counts[below.section] ? node(below).level : 0, deepest)...deepest
    let level: Int = min(max(wanted, levels.lowerBound), deepest)
    // A place outside a folder shows below the rows that are about to leave that folder.
    var shown: EntryPath = boundary
    while shown < below, node(shown).level > level { shown.index += 1 }
    guard level <= previous.level else {
      return OutlinePlace(parent: above, index: 0, level: level, boundary: shown, levels: levels)
    }
    var sibling: EntryPath = above
    for _ in level..<previous.level { sibling = parent(sibling) ?? sibling }
    return OutlinePlace(
      parent: parent(sibling), index: node(sibling).index + 1, level: level, boundary: shown, levels: levels)
  }
}
