import HoistCore

// The update methods of tables and collections, each of which records into a batch.
extension ListEngine {
  func insert(_ indexPaths: [IndexPath], with animation: ListAnimation, as name: String = #function) {
    let paths: [EntryPath] = indexPaths.map(EntryPath.init)
    update(name) { batch in
      batch.operations.entries.inserted += paths
      for path in paths { batch.entrances.entrances[.slot(.entry(path))] = animation }
    }
  }

  func delete(_ indexPaths: [IndexPath], with animation: ListAnimation, as name: String = #function) {
    takeAway(indexPaths, into: \.deleted, with: animation, as: name)
  }

  func reload(_ indexPaths: [IndexPath], with animation: ListAnimation, as name: String = #function) {
    takeAway(indexPaths, into: \.reloaded, with: animation, as: name)
  }

  func reconfigure(_ indexPaths: [IndexPath], as name: String = #function) {
    let paths: [EntryPath] = indexPaths.map(existingPath)
    update(name) { $0.operations.reconfigured += paths }
  }

  func move(_ source: IndexPath, to destination: IndexPath, as name: String = #function) {
    let move: (from: EntryPath, to: EntryPath) = (existingPath(source), EntryPath(destination))
    update(name) { $0.operations.entries.moved.append(move) }
  }

  func insert(sections: IndexSet, with animation: ListAnimation, as name: String = #function) {
    update(name) { batch in
      batch.operations.sections.inserted += sections
      for section in sections { batch.entrances.sectionEntrances[section] = animation }
    }
  }

  func delete(sections: IndexSet, with animation: ListAnimation, as name: String = #function) {
    update(name) { batch in
      batch.operations.sections.deleted += sections
      for section in sections { batch.sectionExits[section] = animation }
    }
  }

  func reload(sections: IndexSet, with animation: ListAnimation, as name: String = #function) {
    update(name) { batch in
      batch.operations.sections.reloaded += sections
      for section in sections {
        (batch.sectionExits[section], batch.entrances.sectionEntrances[section]) = (animation, animation)
      }
    }
  }

  /// Moves an entry to where the user put it, and then tells the data source. Returns whether that answered by applying
  /// a snapshot or by reloading.
  func commitMove(from source: EntryPath, to destination: EntryPath, announcing tell: (() -> Void) -> Void) -> Bool {
    setGap(nil)
    if source != destination {
      var operations = ListBatch()
      operations.entries.moved = [(source, destination)]
      var counts: [Int] = presentation.counts
      counts[source.section] -= 1
      counts[destination.section] += 1
      guard let plan = plan(operations, to: counts) else { return true }
      apply(plan, of: nil)
      diffingSource?.listDidMoveEntry(from: source, to: destination)
    }
    // The batch keeps the list from asking for cells while the model is half changed. Closing it checks the counts,
    // and brings the list back into line with a diffing data source that did not take the move.
    beginBatch()
    tell { adapter.commitMove(from: source, to: destination) }
    let didAnswer: Bool = batch.map { $0.hasDifference || $0.wasReloaded } ?? true
    batch?.hasDifference = true
    guard let closed = closeBatch() else { return true }
    if closed.operations.isEmpty, !closed.wasReloaded, case let counts = readCounts(), counts != presentation.counts,
      !reentry.needsReload
    {
      report(
        "After the user moved \(rules.noun) \(source) to \(destination), the data source's counts are \(counts) but "
          + "the \(rules.typeName) shows \(presentation.counts). In the move method, remove the element at the source "
          + "and insert it at the destination.")
      reload(eagerly: rules.reloadsEagerly)
    } else {
      apply(closed)
    }
    complete(closed)
    return didAnswer
  }

  private func takeAway(
    _ indexPaths: [IndexPath], into list: WritableKeyPath<ListBatch.Operations<EntryPath>, [EntryPath]>,
    with animation: ListAnimation, as name: String
  ) {
    let paths: [EntryPath] = indexPaths.map(existingPath)
    update(name) { batch in
      batch.operations.entries[keyPath: list] += paths
      for path in paths { batch.exits[.slot(.entry(path))] = animation }
    }
  }

  /// One that names no entry is passed on as it is, for the batch to report.
  private func existingPath(_ indexPath: IndexPath) -> EntryPath {
    (speaksPresentation ? entry(at: indexPath) : nil) ?? EntryPath(indexPath)
  }
}
