import HoistCore

// The public methods of a list speak data positions, except inside `performUsingPresentationValues` and a layout's
// own methods. They all translate through here.
extension ListEngine {
  func speaking<Result>(presentation: Bool, _ body: () -> Result) -> Result {
    let previous: Bool = speaksPresentation
    speaksPresentation = presentation
    defer { speaksPresentation = previous }
    return body()
  }

  var sectionCount: Int {
    loadIfNeeded()
    return presentation.counts.count
  }

  func count(in section: Int) -> Int {
    guard (0..<sectionCount).contains(section) else { return 0 }
    return speaksPresentation ? presentation.slotCount(in: section) : presentation.counts[section]
  }

  func slot(at indexPath: IndexPath) -> Presentation.Slot? {
    loadIfNeeded()
    let path = EntryPath(indexPath)
    return speaksPresentation ? presentation.slot(at: path) : presentation.contains(path) ? .entry(path) : nil
  }

  func entry(at indexPath: IndexPath) -> EntryPath? { slot(at: indexPath)?.path }

  func indexPath(of slot: Presentation.Slot) -> IndexPath? {
    (speaksPresentation ? presentation.position(of: slot) : slot.path)?.indexPath
  }

  func indexPath(at point: CGPoint) -> IndexPath? {
    loadIfNeeded()
    return geometry.slot(at: point).flatMap(presentation.slot).flatMap(indexPath)
  }

  func indexPath(of cell: UIView) -> IndexPath? {
    guard case .slot(let slot) = visible.key(of: cell) else { return nil }
    return indexPath(of: slot)
  }

  func frame(of slot: Presentation.Slot) -> CGRect? { presentation.position(of: slot).flatMap(geometry.frame) }

  func cell(at indexPath: IndexPath) -> UIView? {
    layoutIfInStep()
    return slot(at: indexPath).flatMap { visible[.slot($0)] }
  }

  /// The cells on screen that have an index path, in its order.
  var visibleCells: [(indexPath: IndexPath, cell: UIView)] {
    layoutIfInStep()
    return visible.all.compactMap { key, view in
      guard case .slot(let slot) = key, !visible.parked.contains(view) else { return nil }
      return indexPath(of: slot).map { ($0, view) }
    }.sorted { $0.indexPath < $1.indexPath }
  }

  /// The entry at `point`, unless that is in the gap or on a view that floats over the entries.
  func pressableEntry(at point: CGPoint) -> EntryPath? {
    isCovered(at: point) ? nil : geometry.slot(at: point).flatMap(presentation.slot)?.path
  }

  func isCovered(at point: CGPoint) -> Bool { visible.covers.contains { $0.contains(point) } }

  var selectedIndexPaths: [IndexPath] { selection.paths.compactMap { indexPath(of: .entry($0)) } }

  /// Lays out for the sake of a query, unless the app has changed its model and is yet to say how.
  private func layoutIfInStep() {
    guard view.needsLayout, isIdle else { return }
    if loading != .done || readCounts() == presentation.counts { view.layoutIfNeeded() }
  }
}
