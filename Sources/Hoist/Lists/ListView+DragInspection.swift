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
  /// The data position before which the gap or the line shows, or would if the drop changed anything.
  package var shownBoundary: EntryPath? {
    engine.presentation.gap?.boundary ?? engine.target.marks.boundary
      ?? engine.target.aim.flatMap { $0.isHome ? $0.destination?.gap.boundary : nil }
  }
  /// The same for the line alone.
  package var lineBoundary: EntryPath? { engine.presentation.gap == nil ? engine.target.marks.boundary : nil }

  /// Where a row shows, given where it would be if the lifted branches of an outline had not closed.
  package func shownPath(of unfolded: EntryPath) -> EntryPath { engine.outline.shownPath(of: unfolded) }

  /// How far across the list a person would point for a level of its outline.
  package func dropX(forLevel level: Int) -> CGFloat {
    let (step, sign): (CGFloat, CGFloat) = (ListOutline.step, isRightToLeft ? -1 : 1)
    let start: CGFloat = isRightToLeft ? bounds.maxX : bounds.minX
    var distance: CGFloat = ListOutline.indent(of: level, in: bounds.width) + step / 2
    if let grip = engine.outline.grip {
      distance = max(
        distance,
        (grip.x - start) * sign + (CGFloat(level - grip.level) + 0.4 * CGFloat((level - grip.level).signum())) * step)
    }
    return start + min(distance, bounds.width - 1) * sign
  }

  /// Whether a drop now would have a destination.
  package var hasDropDestination: Bool { engine.target.aim?.destination != nil }
}
