import HoistCore

/// The state that tables and collections share, and its loading. The mechanisms are in the `ListEngine+…` files.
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
  private(set) lazy var source: ListDragSource = ListDragSource(list: self)
  private(set) lazy var target: ListDropTarget = ListDropTarget(list: self)
  private(set) lazy var focus: ListFocus = ListFocus(list: self)
  private(set) var loading: Loading = .never
  var presentation: Presentation = Presentation()
  /// Counts the changes of data positions, so that anyone holding one across a callback can tell that it is stale.
  var revision: Int = 0
  /// Whether the public methods speak presentation positions.
  var speaksPresentation: Bool = false

  var visible: [ElementKey: UIView] = [:]
  /// How the next layout should bring changes on screen. Nil for at once.
  var transition: ListTransition?
  /// Above zero while the engine is asking for cells, which the app must not answer with updates.
  var layoutDepth: Int = 0
  /// Whether something asked during a layout for an update that only a reload can now honour.
  var needsReloadAtLayout: Bool = false
  /// How many updates have been put off in that way.
  private var deferredReloads: Int = 0

  /// The geometry's `startingOffset` as the scroll position last took it into account.
  var startingOffset: CGFloat = 0

  var batch: PendingBatch?
  var placeholders: [Int: ListPlaceholder] = [:]
  var nextPlaceholderID: Int = 0

  var selection: EntrySet = []
  /// Where a Shift-click extends from.
  var selectionAnchor: EntryPath?
  var highlighted: EntryPath?
  /// The slots that previews are landing on.
  var landings: [Tracker] = []

  init(view: ListView, adapter: any ListAdapter) {
    self.view = view
    self.adapter = adapter
  }

  var habits: ListHabits { adapter.habits }
  var geometry: any ListGeometry { adapter.geometry }
  var diffingSource: (any DiffingDataSource)? { (adapter.dataSource as? any SnapshotBacked)?.diffing }

  func report(_ message: String) { Misuse.report(message, in: view.scene) }

  func loadIfNeeded() {
    if needsReloadAtLayout, layoutDepth == 0, batch == nil { reload(eagerly: false) }
    guard loading != .done else { return }
    loading = .done
    presentation = Presentation(counts: readCounts())
    diffingSource?.listDidReload()
    geometry.reload()
  }

  func readCounts() -> [Int] {
    let counts: [Int] = askingForViews { readSteadyCounts(retries: 3) }
    guard let section = counts.firstIndex(where: { $0 < 0 }) else { return counts }
    report("The data source says that section \(section) has \(counts[section]) \(habits.noun)s. Return 0 or more.")
    return counts.map { max($0, 0) }
  }

  /// Forgets all that was read, with the gap, the placeholders and the selection.
  func reload(eagerly: Bool) {
    view.setNeedsLayout()
    needsReloadAtLayout = layoutDepth > 0
    guard layoutDepth == 0 else {
      deferredReloads += 1
      return
    }
    let hadLoaded: Bool = loading != .never
    if hadLoaded { loading = .pending }
    batch?.wasReloaded = true
    presentation = Presentation()
    placeholders = [:]
    transition = nil
    selection = []
    focus.listDidReload()
    remapPositions { _ in nil }
    for tracker in landings { tracker.slot = nil }
    target.listDidReload()
    let old: [ElementKey: UIView] = visible
    visible = [:]
    for (key, element) in Self.inRetiringOrder(old.map { ($0, $1) }) { retire(element, key: key) }
    if eagerly, hadLoaded, batch == nil { loadIfNeeded() }
  }

  /// Carries what is held by data position over an update. The selection and the focus need more than a map.
  func remapPositions(_ map: (EntryPath) -> EntryPath?) {
    revision += 1
    selectionAnchor = selectionAnchor.flatMap(map)
    highlighted = highlighted.flatMap(map)
    for tracker in landings { if let path = tracker.path { tracker.slot = map(path).map(Presentation.Slot.entry) } }
    source.remapPositions(map)
  }

  /// Opens, moves or closes the gap.
  func setGap(_ gap: Presentation.Gap?) {
    guard gap != presentation.gap else { return }
    if let open = presentation.gap, let gap, open.rider != gap.rider { editGap(to: nil) }
    editGap(to: gap)
    followStart()
    beginTransition()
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
    let before: Int = deferredReloads
    var counts: [Int] = []
    for section in 0..<max(adapter.readSectionCount(), 0) where deferredReloads == before || retries == 0 {
      counts.append(adapter.readCount(in: section))
    }
    return deferredReloads == before || retries == 0 ? counts : readSteadyCounts(retries: retries - 1)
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
