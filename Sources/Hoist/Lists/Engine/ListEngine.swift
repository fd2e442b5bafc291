import HoistCore

/// What tables and collections share: the positions that a list shows, and the parts that work from them.
@MainActor final class ListEngine {
  enum Loading { case never, pending, done }

  /// Follows one entry or placeholder through updates. Its slot is nil once that is gone.
  final class Tracker {
    var slot: Presentation.Slot?
    /// Whether the cell stays hidden while a preview lands on it.
    var hidesCell: Bool = false

    init(_ slot: Presentation.Slot) { self.slot = slot }

    var path: EntryPath? { slot?.path }
  }

  unowned let view: ListView
  let adapter: any ListAdapter
  let pool: ReusePool = ReusePool()
  let reentry: ReentryGuard = ReentryGuard()
  private(set) lazy var visible: VisibleViews = VisibleViews(list: self)
  private(set) lazy var anchoring: ScrollAnchoring = ScrollAnchoring(list: self)
  private(set) lazy var selection: ListSelection = ListSelection(list: self)
  private(set) lazy var focus: ListFocus = ListFocus(list: self)
  private(set) lazy var placeholders: ListPlaceholders = ListPlaceholders(list: self)
  private(set) lazy var prefetcher: Prefetcher = Prefetcher(list: self)
  private(set) lazy var outline: ListOutline = ListOutline(list: self)
  private(set) lazy var source: ListDragSource = ListDragSource(list: self)
  private(set) lazy var target: ListDropTarget = ListDropTarget(list: self)

  private(set) var loading: Loading = .never
  var presentation: Presentation = Presentation()
  /// Whether the public methods speak presentation positions.
  var speaksPresentation: Bool = false
  var batch: PendingBatch?
  /// What is following a slot through updates, such as a preview that is landing on it.
  var trackers: [Tracker] = []

  init(view: ListView, adapter: any ListAdapter) {
    self.view = view
    self.adapter = adapter
  }

  var rules: ListRules { adapter.rules }
  var geometry: any ListGeometry { adapter.geometry }
  var diffingSource: (any DiffingDataSource)? { (adapter.dataSource as? any SnapshotBacked)?.diffing }

  /// False inside a batch and while the app is being asked, when the model and the list need not agree.
  var isIdle: Bool { batch == nil && !reentry.isAsking }

  func report(_ message: String) { Misuse.report(message, in: view.scene) }

  /// Runs `body`, which asks the app for views or sizes. The list cannot change under it, so an update that the app
  /// makes meanwhile becomes a reload at the next layout.
  func askingForViews<Result>(_ body: () -> Result) -> Result { reentry.asking { speaking(presentation: false, body) } }

  func loadIfNeeded() {
    if reentry.needsReload, isIdle { reload(eagerly: false) }
    guard loading != .done else { return }
    loading = .done
    presentation = Presentation(counts: readCounts())
    diffingSource?.listDidReload()
    geometry.reload()
  }

  func readCounts() -> [Int] {
    if let counts = (adapter.dataSource as? any SnapshotBacked)?.plainCounts { return counts }
    let counts: [Int] = askingForViews { readSteadyCounts(retries: 3) }
    guard let section = counts.firstIndex(where: { $0 < 0 }) else { return counts }
    report("The data source says that section \(section) has \(counts[section]) \(rules.noun)s. Return 0 or more.")
    return counts.map { max($0, 0) }
  }

  /// Forgets all that was read, with the gap, the placeholders and the selection.
  func reload(eagerly: Bool) {
    view.setNeedsLayout()
    guard reentry.admitReload() else { return }
    let hadLoaded: Bool = loading != .never
    if hadLoaded { loading = .pending }
    batch?.wasReloaded = true
    presentation = Presentation()
    placeholders.removeAll()
    visible.transition = nil
    selection.paths = []
    focus.listDidReload()
    remapPositions { _ in nil }
    for tracker in trackers { tracker.slot = nil }
    target.listDidReload()
    visible.retireAll()
    visible.forgetIndex()
    if eagerly, hadLoaded, batch == nil { loadIfNeeded() }
  }

  /// Carries what is held by data position over an update. The selection and the focus need more than a map.
  func remapPositions(_ map: (EntryPath) -> EntryPath?) {
    reentry.positionsDidChange()
    selection.remapPositions(map)
    for tracker in trackers { if let path = tracker.path { tracker.slot = map(path).map(Presentation.Slot.entry) } }
    source.remapPositions(map)
    prefetcher.remapPositions(map)
  }

  /// Opens, moves or closes the gap.
  func setGap(_ gap: Presentation.Gap?) {
    guard gap != presentation.gap else { return }
    if let open = presentation.gap, let gap, open.rider == gap.rider {
      // Only the cells move, so the list stays the target of every point that it was.
      HitRegion.sparing {
        editGap(to: gap)
        visible.beginTransition()
      }
      return anchoring.followStart()
    }
    if presentation.gap != nil, gap != nil { editGap(to: nil) }
    editGap(to: gap)
    anchoring.followStart()
    visible.beginTransition()
  }

  /// Runs `change` with the gap out of the way, then puts it back.
  func withGapClosed(_ change: () -> Void) { withGapClosed(reopeningAt: presentation.gap, change) }

  /// Runs `change` with the gap out of the way, then opens it where its neighbours have gone.
  func withGapClosed(reopeningAt gap: Presentation.Gap?, _ change: () -> Void) {
    if presentation.gap != nil { editGap(to: nil) }
    change()
    if let gap { editGap(to: gap) }
  }

  /// Starts again if the data source answers with an update, after which its earlier answers no longer hold.
  private func readSteadyCounts(retries: Int) -> [Int] {
    guard retries > 0 else { return (0..<max(adapter.readSectionCount(), 0)).map(adapter.countReader()) }
    guard let sections = reentry.unlessChanged(adapter.readSectionCount) else {
      return readSteadyCounts(retries: retries - 1)
    }
    let (read, revision): ((Int) -> Int, Int) = (adapter.countReader(), reentry.revision)
    var counts: [Int] = []
    for section in 0..<max(sections, 0) {
      counts.append(read(section))
      guard reentry.revision == revision else { return readSteadyCounts(retries: retries - 1) }
    }
    return counts
  }

  private func editGap(to gap: Presentation.Gap?) {
    // A rider has a slot whether or not the gap is open.
    let slot: Presentation.Slot = (gap ?? presentation.gap)?.rider.map(Presentation.Slot.entry) ?? .gap
    let old: EntryPath? = presentation.position(of: slot)
    presentation.gap = gap
    switch (old, presentation.position(of: slot)) {
    case (let old?, let new?): if old != new { geometry.apply(.move(from: old, to: new)) }
    case (let old?, nil): geometry.apply(.remove(old))
    case (nil, let new?): geometry.apply(.insert(new))
    case (nil, nil): break
    }
  }
}
