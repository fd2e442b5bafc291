import HoistCore

// What a tool that checks an app's drops needs to know of a list.
extension ListView {
  /// The counts that the data source gives now, which the list may not have been told of.
  package var dataSourceCounts: [Int] { engine.readCounts() }
  /// The entries that have cells, in order.
  package var shownEntries: [EntryPath] { engine.visible.all.keys.compactMap(\.entry).sorted() }
  /// Whether the data source lets the user move an entry.
  package func canMoveEntry(at path: EntryPath) -> Bool { engine.adapter.canMove(path) }
  package var hasDiffableDataSource: Bool { engine.diffingSource != nil }
  package var hasPlaceholders: Bool { !engine.placeholders.isEmpty }
  /// Where each item of the current drag is in this list. Nil for one that is not, or that the list has lost track of.
  package var draggedEntries: [EntryPath?] { scene?.drags.current?.carried.map(engine.source.path) ?? [] }
  /// Whether the gap has yet to catch up with the pointer or with a change of the list.
  package var isGapBehind: Bool { engine.target.isStale || engine.target.delayedGap != nil }
  /// Whether a drop now would have a destination.
  package var hasDropDestination: Bool { engine.target.aim?.destination != nil }
}
