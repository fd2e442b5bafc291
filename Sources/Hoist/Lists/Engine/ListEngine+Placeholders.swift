import HoistCore

/// A cell that holds a place for an entry whose data is still on its way.
@MainActor struct ListPlaceholder {
  let reuseIdentifier: String
  /// Negative for the list's own choice.
  let height: CGFloat
  let update: (any ListCell) -> Void
}

/// Where a new placeholder goes.
struct PlaceholderPlacement {
  let id: Int
  let path: EntryPath
  /// The placeholder that it directly follows, if any.
  let previous: Int?
}

extension ListEngine {
  /// Adds a placeholder at a data position, or directly after the placeholder `previous`. Returns its id.
  func insert(_ placeholder: ListPlaceholder, at path: EntryPath, after previous: Int?) -> Int? {
    loadIfNeeded()
    let placement = PlaceholderPlacement(id: nextPlaceholderID, path: path, previous: previous)
    nextPlaceholderID += 1
    placeholders[placement.id] = placeholder
    // Like any insertion in a batch, it has a position from after the batch.
    if batch == nil { place(placement) } else { batch?.placements.append(placement) }
    return placeholders[placement.id] == nil ? nil : placement.id
  }

  func place(_ placement: PlaceholderPlacement) {
    let (id, previous): (Int, Int?) = (placement.id, placement.previous)
    guard placeholders[id] != nil else { return }
    guard let boundary = presentation.clamped(placement.path) else {
      placeholders[id] = nil
      return report(
        "A placeholder needs a section to stand in, and this \(habits.typeName) has none. Insert one first.")
    }
    withGapClosed {
      let position: EntryPath =
        previous.flatMap { presentation.position(of: .placeholder($0)) }?.advanced(by: 1)
        ?? presentation.settled(boundary)
      presentation.insertPlaceholder(id, at: position)
      geometry.apply(.insert(position))
    }
    beginTransition()
    transition?.entrances[.slot(.placeholder(id))] = .fade
  }

  func deletePlaceholder(_ id: Int) -> Bool {
    guard placeholders.removeValue(forKey: id) != nil else { return false }
    withGapClosed {
      guard let position = presentation.position(of: .placeholder(id)) else { return }
      presentation.removePlaceholder(id, leavingEntry: false)
      geometry.apply(.remove(position))
    }
    beginTransition()
    dismissCell(ofPlaceholder: id)
    return true
  }

  func commitPlaceholder(_ id: Int, updates: (IndexPath) -> Void) -> Bool {
    if needsReloadAtLayout { loadIfNeeded() }
    // A placeholder that is committed inside the batch that made it cannot wait for that to close.
    for placement in batch?.placements ?? [] { place(placement) }
    batch?.placements = []
    guard placeholders[id] != nil, let path = presentation.dataPosition(ofPlaceholder: id) else { return false }
    // A batch that the app has open is set aside, since the swap must be done before this returns.
    let outer: PendingBatch? = batch.take()
    defer { batch = outer }
    beginBatch()
    speaking(presentation: false) { updates(path.indexPath) }
    guard var closed = closeBatch() else { return true }
    defer { complete(closed) }
    let counts: [Int] = readCounts()
    guard !closed.wasReloaded, !needsReloadAtLayout, placeholders[id] != nil, layoutDepth == 0 else {
      reload(eagerly: habits.reloadsEagerly)
      return true
    }
    var expected: [Int] = presentation.counts
    expected[path.section] += 1
    var others: ListBatch = closed.operations
    others.entries.inserted.removeAll { $0 == path }
    if others.isEmpty, counts == expected {
      swapPlaceholder(id, forEntryAt: path)
    } else if counts.reduce(0, +) == expected.reduce(0, +) {
      // The app put the entry somewhere else, or changed more. Its own operations say how.
      if !closed.hasDifference, closed.operations.entries.inserted.isEmpty {
        closed.operations.entries.inserted = [path]
      }
      _ = deletePlaceholder(id)
      apply(closed)
    } else {
      reportInvalidUpdate(
        "Committing the placeholder at \(path) must add one \(habits.noun) to section \(path.section), but the counts "
          + "went from \(presentation.counts) to \(counts). Operations: \(closed.operations).")
    }
    return true
  }

  /// Has a placeholder's cell filled again, if it is on screen.
  func updateCell(ofPlaceholder id: Int) {
    if let cell = visible[.slot(.placeholder(id))] as? any ListCell { placeholders[id]?.update(cell) }
  }

  private func swapPlaceholder(_ id: Int, forEntryAt path: EntryPath) {
    func shifted(_ old: EntryPath) -> EntryPath? {
      old.section == path.section && old.index >= path.index ? old.advanced(by: 1) : old
    }
    placeholders[id] = nil
    // A gap at the same data position stands after the placeholder, so it shifts as the entries do.
    withGapClosed(reopeningAt: presentation.gap?.after(entries: shifted, boundaries: shifted)) {
      guard let position = presentation.position(of: .placeholder(id)) else { return }
      presentation.removePlaceholder(id, leavingEntry: true)
      geometry.apply(.replace(position))
    }
    selection.makeRoom(at: path)
    focus.listDidInsert(at: path)
    remapPositions(shifted)
    target.listDidUpdate(entries: shifted, boundaries: shifted)
    for tracker in landings where tracker.slot == .placeholder(id) { tracker.slot = .entry(path) }
    beginTransition()
    dismissCell(ofPlaceholder: id)
    _ = rekeyViews { key in key.entry.flatMap(shifted).map { .slot(.entry($0)) } ?? key }
    transition?.entrances[.slot(.entry(path))] = .fade
  }

  private func dismissCell(ofPlaceholder id: Int) {
    let key: ElementKey = .slot(.placeholder(id))
    if let cell = visible.removeValue(forKey: key) { seeOff(cell, key: key) { $0.alpha = 0 } }
  }
}
