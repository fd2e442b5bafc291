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

/// The placeholders of a list, by id. `Presentation` knows where they stand.
@MainActor final class ListPlaceholders {
  private unowned let list: ListEngine
  private var placeholders: [Int: ListPlaceholder] = [:]
  private var nextID: Int = 0

  init(list: ListEngine) { self.list = list }

  var isEmpty: Bool { placeholders.isEmpty }
  subscript(id: Int) -> ListPlaceholder? { placeholders[id] }

  func removeAll() { placeholders = [:] }

  /// Forgets those that an update has taken out of the list.presentation.
  func forget(_ ids: [Int]) { for id in ids { placeholders[id] = nil } }

  func makeCell(for id: Int) -> UIView? {
    guard let placeholder = placeholders[id], let path = list.presentation.dataPosition(ofPlaceholder: id) else {
      return nil
    }
    let cell: (any ListCell)? = list.adapter.cell(for: placeholder, at: path)
    if let cell { placeholder.update(cell) }
    return cell
  }

  /// Adds a placeholder at a data position, or directly after the placeholder `previous`. Returns its id.
  func insert(_ placeholder: ListPlaceholder, at path: EntryPath, after previous: Int?) -> Int? {
    list.loadIfNeeded()
    let placement = PlaceholderPlacement(id: nextID, path: path, previous: previous)
    nextID += 1
    placeholders[placement.id] = placeholder
    // Like any insertion in a batch, it has a position from after the batch.
    if list.batch == nil { place(placement) } else { list.batch?.placements.append(placement) }
    return placeholders[placement.id] == nil ? nil : placement.id
  }

  func place(_ placement: PlaceholderPlacement) {
    let (id, previous): (Int, Int?) = (placement.id, placement.previous)
    guard placeholders[id] != nil else { return }
    guard let boundary = list.presentation.clamped(placement.path) else {
      placeholders[id] = nil
      return list.report(
        "A placeholder needs a section to stand in, and this \(list.rules.typeName) has none. Insert one first.")
    }
    list.withGapClosed {
      let position: EntryPath =
        previous.flatMap { list.presentation.position(of: .placeholder($0)) }?.advanced(by: 1)
        ?? list.presentation.settled(boundary)
      list.presentation.insertPlaceholder(id, at: position)
      list.geometry.apply(.insert(position))
    }
    list.visible.beginTransition()
    list.visible.transition?.entrances[.slot(.placeholder(id))] = .fade
  }

  func delete(_ id: Int) -> Bool {
    guard placeholders.removeValue(forKey: id) != nil else { return false }
    list.withGapClosed {
      guard let position = list.presentation.position(of: .placeholder(id)) else { return }
      list.presentation.removePlaceholder(id, leavingEntry: false)
      list.geometry.apply(.remove(position))
    }
    list.visible.beginTransition()
    dismissCell(ofPlaceholder: id)
    return true
  }

  func commit(_ id: Int, updates: (IndexPath) -> Void) -> Bool {
    if list.reentry.needsReload { list.loadIfNeeded() }
    // A placeholder that is committed inside the batch that made it cannot wait for that to close.
    for placement in list.batch?.placements ?? [] { place(placement) }
    list.batch?.placements = []
    guard placeholders[id] != nil, let path = list.presentation.dataPosition(ofPlaceholder: id) else { return false }
    // A batch that the app has open is set aside, since the swap must be done before this returns.
    let outer: PendingBatch? = list.batch.take()
    defer { list.batch = outer }
    list.beginBatch()
    list.speaking(presentation: false) { updates(path.indexPath) }
    guard var closed = list.closeBatch() else { return true }
    defer { list.complete(closed) }
    let counts: [Int] = list.readCounts()
    guard !closed.wasReloaded, !list.reentry.needsReload, placeholders[id] != nil, !list.reentry.isAsking else {
      list.reload(eagerly: list.rules.reloadsEagerly)
      return true
    }
    var expected: [Int] = list.presentation.counts
    expected[path.section] += 1
    var others: ListBatch = closed.operations
    others.entries.inserted.removeAll { $0 == path }
    others.reconfigured = []
    if others.isEmpty, counts == expected {
      swapPlaceholder(id, forEntryAt: path)
      for old in closed.operations.reconfigured {
        list.reconfigure(old.advanced(by: old.section == path.section && old >= path ? 1 : 0))
      }
    } else if counts.reduce(0, +) == expected.reduce(0, +) {
      // The app put the entry somewhere else, or changed more. Its own operations say how.
      if !closed.hasDifference, closed.operations.entries.inserted.isEmpty {
        closed.operations.entries.inserted = [path]
      }
      _ = delete(id)
      list.apply(closed)
    } else {
      list.reportInvalidUpdate(
        "Committing the placeholder at \(path) must add one \(list.rules.noun) to section \(path.section), but the counts "
          + "went from \(list.presentation.counts) to \(counts). Operations: \(closed.operations).")
    }
    return true
  }

  /// Has a placeholder's cell filled again, if it is on screen.
  func updateCell(of id: Int) {
    if let cell = list.visible[.slot(.placeholder(id))] as? any ListCell { placeholders[id]?.update(cell) }
  }

  private func swapPlaceholder(_ id: Int, forEntryAt path: EntryPath) {
    func shifted(_ old: EntryPath) -> EntryPath? {
      old.section == path.section && old.index >= path.index ? old.advanced(by: 1) : old
    }
    placeholders[id] = nil
    // A gap at the same data position stands after the placeholder, so it shifts as the entries do.
    list.withGapClosed(reopeningAt: list.presentation.gap?.after(entries: shifted, boundaries: shifted)) {
      guard let position = list.presentation.position(of: .placeholder(id)) else { return }
      list.presentation.removePlaceholder(id, leavingEntry: true)
      list.geometry.apply(.replace(position))
    }
    list.selection.paths.makeRoom(at: path)
    list.focus.listDidInsert(at: path)
    list.remapPositions(shifted)
    list.target.listDidUpdate(entries: shifted, boundaries: shifted)
    for tracker in list.trackers where tracker.slot == .placeholder(id) { tracker.slot = .entry(path) }
    list.visible.beginTransition()
    dismissCell(ofPlaceholder: id)
    list.visible.rekey { key in key.entry.flatMap(shifted).map { .slot(.entry($0)) } ?? key }
    list.visible.transition?.entrances[.slot(.entry(path))] = .fade
  }

  private func dismissCell(ofPlaceholder id: Int) {
    let key: ElementKey = .slot(.placeholder(id))
    if let cell = list.visible[key].take() { list.visible.seeOff(cell, key: key) { $0.alpha = 0 } }
  }
}
