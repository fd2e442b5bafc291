import HoistCore

/// The snapshot of a diffable data source, and how it gets onto a list. Tables and collections share it.
@MainActor final class DiffableDataSourceCore<Section: Hashable & Sendable, Item: Hashable & Sendable> {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Item>

  private(set) weak var list: ListView?
  /// What the data source answers from.
  private(set) var current: Snapshot = Snapshot()
  /// What the list shows. It differs while a batch is open, and while the app is being told of a move.
  private(set) var shown: Snapshot = Snapshot()
  private var reloads: (sections: Set<Section>, items: Set<Item>, reconfigured: Set<Item>) = ([], [], [])
  private var hasChanges: Bool = false
  /// The changes, if they are known without comparing.
  private var knownBatch: ListBatch?

  init(list: ListView) { self.list = list }

  /// Makes `snapshot` current, and updates the list. With no animation, the changes show at once.
  func apply(_ snapshot: Snapshot, animation: ListAnimation?, completion: (() -> Void)?) {
    guard let engine = attachedEngine else { return reload(with: snapshot, completion: completion) }
    // The list reads any counts that it lacks before they change.
    engine.beginBatch()
    reloads.sections.formUnion(snapshot.reloadedSectionIdentifiers)
    reloads.items.formUnion(snapshot.reloadedItemIdentifiers)
    reloads.reconfigured.formUnion(snapshot.reconfiguredItemIdentifiers)
    adopt(snapshot)
    engine.applyDifference(animation: animation, completion: completion)
    engine.endBatch()
  }

  /// The same for one section, whose items are replaced. `problems` are those of the section's own snapshot.
  func apply(
    _ items: [Item], to section: Section, problems: [String], animation: ListAnimation?, completion: (() -> Void)?
  ) {
    guard let engine = attachedEngine, engine.isIdle, !hasChanges else {
      var whole: Snapshot = current
      whole.problems = problems
      whole.replaceItems(inSection: section, with: items)
      return apply(whole, animation: animation, completion: completion)
    }
    engine.beginBatch()
    // With no second owner, the snapshot changes in place.
    (shown, current.problems) = (Snapshot(), problems)
    knownBatch = current.changeItems(inSection: section, to: items)
    adopt(current)
    engine.applyDifference(animation: animation, completion: completion)
    engine.endBatch()
  }

  func reload(with snapshot: Snapshot, completion: (() -> Void)?) {
    adopt(snapshot)
    attachedEngine?.view.reloadData()
    guard let completion else { return }
    let callback: @MainActor () -> Void = { completion() }
    if let scene = list?.scene { scene.enqueue(callback) } else { DispatchQueue.main.async { callback() } }
  }

  /// Runs `start`, and returns when it calls the completion that it is given. A stage's clock stands still while a
  /// test awaits, so there the animation is not waited for.
  func waiting(for start: (@escaping () -> Void) -> Void) async {
    await withCheckedContinuation { continuation in
      guard let scene = list?.scene, scene.recorder != nil else { return start { continuation.resume() } }
      start {}
      scene.enqueue { continuation.resume() }
    }
  }

  var summary: String {
    let sections: [String] = current.sectionIdentifiers.map { "\($0): \(current.numberOfItems(inSection: $0))" }
    return "\(current.numberOfItems) items in [\(sections.joined(separator: ", "))]"
  }

  /// The item that a cell is wanted for. A provider that gives no cell for it is reported.
  func cell<Cell>(at indexPath: IndexPath, from provider: (Item) -> Cell?) -> Cell? {
    guard let item = current.item(at: EntryPath(indexPath)) else { return nil }
    let cell: Cell? = provider(item)
    if cell == nil { list?.engine.report("The cell provider returned nil for \(item) at \(indexPath). Return a cell.") }
    return cell
  }

  private var attachedEngine: ListEngine? { list?.engine.diffingSource === self ? list?.engine : nil }

  private func adopt(_ snapshot: Snapshot) {
    for problem in snapshot.problems { Misuse.report(problem, in: list?.scene) }
    for warning in snapshot.warnings { Misuse.warn(warning, in: list?.scene) }
    current = snapshot
    (current.problems, current.warnings) = ([], [])
    current.clearReloads()
    hasChanges = true
  }
}

extension DiffableDataSourceCore: DiffingDataSource {
  func takePendingBatch() -> ListBatch {
    var batch = ListBatch()
    defer { listDidReload() }
    if let known = knownBatch.take() { return known }
    guard hasChanges else { return batch }
    let diff: SectionedDiff = current.changes(from: shown)
    (batch.sections.deleted, batch.sections.inserted) = (diff.deletedSections, diff.insertedSections)
    (batch.entries.deleted, batch.entries.inserted) = (diff.deletedEntries, diff.insertedEntries)
    (batch.sections.moved, batch.entries.moved) = (diff.movedSections, diff.movedEntries)
    addReloads(to: &batch)
    return batch
  }

  func listDidReload() { (shown, reloads, hasChanges) = (current, ([], [], []), false) }

  func listDidMoveEntry(from source: EntryPath, to destination: EntryPath) {
    shown.moveItem(from: source, to: destination)
    hasChanges = true
  }

  /// Nothing may both move and reload in one batch, so what does both is replaced instead.
  private func addReloads(to batch: inout ListBatch) {
    var sections = Set<Int>(
      reloads.sections.filter { current.indexOfSection($0) != nil }.compactMap(shown.indexOfSection))
    for move in batch.sections.moved where sections.contains(move.from) {
      batch.sections.deleted.append(move.from)
      batch.sections.inserted.append(move.to)
    }
    let moved = Set<Int>(batch.sections.moved.map(\.from))
    batch.sections.moved.removeAll { sections.contains($0.from) }
    sections.subtract(moved)
    batch.sections.reloaded = sections.sorted()
    let items = Set<EntryPath>(reloads.items.filter { current.path(of: $0) != nil }.compactMap(shown.path))
    let movedItems: Set<EntryPath> = items.isEmpty ? [] : Set(batch.entries.moved.map(\.from))
    batch.entries.reloaded = items.subtracting(movedItems).sorted()
    batch.reconfigured = (reloads.reconfigured.compactMap(shown.path) + items.intersection(movedItems)).sorted()
  }
}
