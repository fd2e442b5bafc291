/// A position in a sectioned list. It stands in for `IndexPath`, which is slow to make and to hash on Linux.
package struct EntryPath: Hashable, Comparable, Codable, Sendable, CustomStringConvertible {
  package var section: Int
  package var index: Int

  package init(_ section: Int, _ index: Int) {
    self.section = section
    self.index = index
  }

  package var description: String { "[\(section), \(index)]" }

  /// The position `distance` entries further on in the same section.
  package func advanced(by distance: Int) -> EntryPath { EntryPath(section, index + distance) }

  package static func < (left: EntryPath, right: EntryPath) -> Bool {
    (left.section, left.index) < (right.section, right.index)
  }
}
