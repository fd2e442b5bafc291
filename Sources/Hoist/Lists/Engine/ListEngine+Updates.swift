import HoistCore

/// The batch that is open.
struct PendingBatch {
  var depth: Int = 0
  var operations: ListBatch = ListBatch()
  /// The list has nothing to update: it reloads when the batch closes.
  var wasReloaded: Bool = false
  /// Whether a diffing data source has changes to add.
  var hasDifference: Bool = false
  var isAnimated: Bool = true
  var completions: [(Bool) -> Void] = []
  /// The placeholders that were dropped while it was open.
  var placements: [PlaceholderPlacement] = []
  /// By position before the batch.
  var exits: [ElementKey: ListAnimation] = [:]
  var sectionExits: [Int: ListAnimation] = [:]
  /// By position after the batch.
  var entrances: ListTransition
  var defaultAnimation: ListAnimation = .fade

  func exit(of key: ElementKey) -> ListAnimation {
    exits[key] ?? key.section.flatMap { sectionExits[$0] } ?? defaultAnimation
  }
}

extension ListEngine {
  func beginBatch() {
    if batch == nil {
      if loading == .pending { loadIfNeeded() }
      batch = PendingBatch(wasReloaded: loading == .never || reentry.needsReload, entrances: ListTransition())
    }
    batch?.depth += 1
  }

  func endBatch() {
    guard batch != nil else { return report("endUpdates() was called without a matching beginUpdates().") }
    guard let closed = closeBatch() else { return }
    apply(closed)
    complete(closed)
  }

  func performBatch(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?) {
    beginBatch()
    if let completion { batch?.completions.append(completion) }
    updates?()
    endBatch()
  }

  /// Adds an operation that the app asked for to the open batch, or makes a batch of it.
  func update(_ name: String, _ record: (inout PendingBatch) -> Void) {
    guard diffingSource == nil else {
      report(
        "\(name) was called on a \(rules.typeName) that has a diffable data source. Change a snapshot and apply it.")
      return reload(eagerly: false)
    }
    beginBatch()
    if var open = batch.take() {
      record(&open)
      batch = open
    }
    endBatch()
  }

  /// Has the diffing data source's changes applied when the open batch closes, or now.
  func applyDifference(animation: ListAnimation?, completion: (() -> Void)?) {
    beginBatch()
    batch?.hasDifference = true
    if let animation { batch?.defaultAnimation = animation } else { batch?.isAnimated = false }
    if let completion { batch?.completions.append { _ in completion() } }
    endBatch()
  }

  /// Leaves one level of the batch. If that was the outermost, returns it with the data source's changes added.
  func closeBatch() -> PendingBatch? {
    batch?.depth -= 1
    guard var closed = batch, closed.depth == 0 else { return nil }
    batch = nil
    // A layout that came while the batch was open did nothing.
    view.setNeedsLayout()
    if closed.hasDifference, let source = diffingSource { closed.operations = source.takePendingBatch() }
    return closed
  }

  func apply(_ closed: PendingBatch) {
    guard !closed.wasReloaded, !reentry.isAsking else { return reload(eagerly: rules.reloadsEagerly) }
    let counts: [Int] = readCounts()
    guard !reentry.needsReload else { return reload(eagerly: rules.reloadsEagerly) }
    guard let plan = plan(closed.operations, to: counts) else { return }
    if closed.isAnimated { visible.beginTransition() } else { visible.transition = nil }
    apply(plan, of: closed)
  }

  func complete(_ closed: PendingBatch) {
    for placement in closed.placements { placeholders.place(placement) }
    guard !closed.completions.isEmpty else { return }
    let isAnimated: Bool = closed.isAnimated && !closed.wasReloaded && UIView.areAnimationsEnabled
    let finish: @MainActor () -> Void = { for completion in closed.completions { completion(true) } }
    guard let scene = view.scene else { return DispatchQueue.main.async { finish() } }
    scene.timeline.afterAnimating(for: isAnimated ? TimingCurve.settle.duration : 0) { scene.enqueue(finish) }
  }

  /// Checks a batch. One that is invalid is reported, and the list reloads.
  func plan(_ operations: ListBatch, to counts: [Int]) -> BatchPlan? {
    do {
      return try BatchPlan(operations, from: presentation.counts, to: counts, noun: rules.noun)
    } catch {
      reportInvalidUpdate("\(error.message) Operations: \(operations).")
      return nil
    }
  }

  func reportInvalidUpdate(_ details: String) {
    report(
      "Invalid update of a \(rules.typeName). \(details) Change the model to match the operations, inside the batch "
        + "if there is one. Deletes, reloads and move sources use positions from before the update; inserts and move "
        + "destinations use positions from after it.")
    reload(eagerly: rules.reloadsEagerly)
  }

  func apply(_ plan: BatchPlan, of batch: PendingBatch?) {
    let reloaded = Set<EntryPath>(batch?.operations.entries.reloaded ?? [])
    var lostPlaceholders: [Int] = []
    let before: Presentation? = geometry.knowsExits && visible.transition != nil ? presentation : nil
    focus.listWillApply(plan)
    withGapClosed(reopeningAt: presentation.gap?.after(entries: plan.path(after:), boundaries: plan.boundary(after:))) {
      let old: Presentation = presentation
      lostPlaceholders = presentation.apply(plan)
      geometry.apply(
        .batch(
          removed: plan.removed.flatMap(old.settled), sectionSources: plan.sectionSources,
          added: plan.added.flatMap { run, source in presentation.settled(run).map { ($0, source.map(old.settled)) } }))
      for path in reloaded.compactMap(plan.path(after:)).sorted() {
        geometry.apply(.replace(presentation.settled(path)))
      }
    }
    placeholders.forget(lostPlaceholders)
    if plan.sectionSources != nil { visible.forgetIndex() }
    selection.paths = selection.paths.subtracting(EntrySet(reloaded)).after(plan)
    remapPositions(plan.path(after:))
    target.listDidUpdate(entries: plan.path(after:), boundaries: plan.boundary(after:))
    noteEntrances(of: plan, batch: batch, reloaded: reloaded)
    let leaving: [VisibleViews.Shown] = visible.rekey { key in
      key.entry.map(reloaded.contains) == true ? nil : self.key(key, after: plan)
    }
    for (key, element) in leaving {
      let animation: ListAnimation = batch?.exit(of: key) ?? .fade
      if animation == .none {
        visible.retire(element, key: key)
      } else {
        let pose: Pose? = before.flatMap { geometry.exit(of: element, key: key, in: $0) }
        visible.seeOff(element, key: key) { if let pose { $0 = pose } else { animation.displace(&$0) } }
      }
    }
    for path in batch?.operations.reconfigured.compactMap(plan.path(after:)) ?? [] { reconfigure(path) }
  }

  private func key(_ key: ElementKey, after plan: BatchPlan) -> ElementKey? {
    switch key {
    case .slot(.entry(let path)): plan.path(after: path).map { .slot(.entry($0)) }
    case .slot(.placeholder(let id)): placeholders[id] == nil ? nil : key
    case .slot(.gap): nil
    case .supplementary(let kind, let path) where geometry.followsEntries(kind):
      plan.path(after: path).map { .supplementary(kind, $0) }
    case .supplementary(let kind, let path):
      plan.keptSection(after: path.section).map { .supplementary(kind, EntryPath($0, path.index)) }
    }
  }

  private func noteEntrances(of plan: BatchPlan, batch: PendingBatch?, reloaded: Set<EntryPath>) {
    guard visible.transition != nil, let batch else { return }
    // Those of an earlier batch that no layout has shown yet are at positions that no longer hold.
    var noted: ListTransition = batch.entrances
    for path in batch.operations.entries.inserted where noted.entrances[.slot(.entry(path))] == nil {
      noted.entrances[.slot(.entry(path))] = batch.defaultAnimation
    }
    noted.arrivals = EntrySet(runs: batch.operations.insertedRuns)
    for old in reloaded {
      guard let path = plan.path(after: old) else { continue }
      noted.entrances[.slot(.entry(path))] = batch.exits[.slot(.entry(old))] ?? batch.defaultAnimation
    }
    for (section, source) in (plan.sectionSources ?? []).enumerated() where source == nil {
      noted.sectionEntrances[section] = noted.sectionEntrances[section] ?? batch.defaultAnimation
    }
    visible.transition = noted
  }

  /// Has the data source fill the cell at `path` again, by handing it that cell when it dequeues.
  func reconfigure(_ path: EntryPath) {
    let key: ElementKey = .slot(.entry(path))
    guard let shown = visible[key], !reentry.needsReload else { return }
    let cell: UIView? = askingForViews { pool.lending(shown) { adapter.cell(at: path) } }
    guard cell !== shown else { return }
    visible[key] = nil
    visible.retire(shown, key: key)
  }
}
