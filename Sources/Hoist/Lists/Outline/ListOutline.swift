import HoistCore

/// A list's hierarchy, and what a drag does to it: lifted branches close, and folders that it rests on open.
@MainActor final class ListOutline {
  /// The width of one level.
  static let step: CGFloat = 18
  /// How long a drag rests on a closed folder before that opens.
  private static let springDelay: TimeInterval = 0.7

  /// A lifted branch, and what it takes to put it back as it was.
  private struct Fold {
    let root: ListEngine.Tracker
    let unfold: () -> Void
    let length: Int
    /// The same with the rows of the branches inside it that were lifted earlier.
    let span: Int
    /// Counted from its first descendant.
    let selection: EntrySet
  }

  unowned let list: ListEngine
  weak var binding: (any OutlineSource)?
  private var folds: [Fold] = []
  /// The folders that the drag has opened, oldest first.
  private var sprung: [() -> EntryPath?] = []
  private var spring: (path: EntryPath, job: Timeline.Job)? { didSet { oldValue?.job.cancel() } }
  /// Where across the list its own drag was picked up, and the level of the row there.
  private(set) var grip: (x: CGFloat, level: Int)?

  init(list: ListEngine) { self.list = list }

  /// Nil for a flat list.
  var source: (any OutlineSource)? { anySource.flatMap { $0.hasHierarchy ? $0 : nil } }
  /// The same, even if no entry has children yet.
  var anySource: (any OutlineSource)? { binding ?? list.adapter.outlineSource }

  /// How far a level is indented. The deepest all stand at one place, so that their text still has room.
  static func indent(of level: Int, in width: CGFloat) -> CGFloat { min(CGFloat(max(level, 0)) * step, width * 0.6) }

  func node(at path: EntryPath) -> OutlineNode {
    guard var node = anySource?.node(at: path) else {
      return OutlineNode(index: path.index, siblingCount: list.presentation.counts[path.section])
    }
    // An app's chevron is all that marks a folder which is empty, or which loads its children when it opens.
    if !node.canExpand, (list.visible.cell(at: path) as? _ReusableView)?.offersDisclosure == true {
      (node.isFolder, node.canExpand) = (true, true)
    }
    return node
  }

  /// An entry and those that hold it. Empty in a flat list.
  func lineage(of path: EntryPath) -> [EntryPath] {
    guard let source, list.presentation.contains(path) else { return [] }
    return Array(sequence(first: path, next: source.parent))
  }

  func resolver(isMove: Bool) -> OutlineResolver {
    OutlineResolver(
      counts: list.presentation.counts, node: node, parent: { [source] in source?.parent(of: $0) },
      isLeaving: { [list] in isMove && list.source.carries($0) })
  }

  /// Opens or closes an entry for the user.
  func setExpanded(_ isExpanded: Bool, at path: EntryPath, wholly: Bool = false) {
    guard list.presentation.contains(path), !list.source.carries(path) else { return }
    if !isExpanded, let focused = list.focus.path, lineage(of: focused).contains(path) { list.focus.move(to: path) }
    anySource?.setExpanded(isExpanded, at: path, wholly: wholly)
  }

  // MARK: Lifting

  func noteGrip(on path: EntryPath, at point: CGPoint) { grip = source == nil ? nil : (point.x, node(at: path).level) }

  /// Closes the branches that have been lifted.
  func fold(_ roots: [ListEngine.Tracker]) {
    guard let source else { return }
    for root in roots {
      guard let path = root.path, let node = source.node(at: path), node.isExpanded, node.childCount > 0 else {
        continue
      }
      let (before, selection): (Int, EntrySet) = (rowCount, list.selection.paths)
      let inner: Int = folds.filter { $0.root.path.map(lineage)?.contains(path) == true }.reduce(0) { $0 + $1.span }
      let unfold: () -> Void = source.fold(at: path)
      let rows = EntryRun(from: path.advanced(by: 1), count: max(before - rowCount, 0))
      folds.append(
        Fold(
          root: root, unfold: unfold, length: rows.count, span: rows.count + inner,
          selection: selection.part(in: rows, movedTo: EntryPath(0, 0))))
    }
  }

  /// Where a row shows, given where it would be if no lifted branch had closed. One that is hidden gives that branch.
  func shownPath(of unfolded: EntryPath) -> EntryPath {
    var path: EntryPath = unfolded
    let spans: [(root: EntryPath, span: Int)] = folds.compactMap { fold in fold.root.path.map { ($0, fold.span) } }
    for (root, span) in spans.sorted(by: <) where root.section == path.section && root < path {
      path.index = max(path.index - span, root.index)
    }
    return path
  }

  func unfold() {
    grip = nil
    while let fold = folds.popLast() {
      let before: Int = rowCount
      fold.unfold()
      guard let path = fold.root.path, rowCount - before == fold.length else { continue }
      list.selection.paths.formUnion(
        fold.selection.part(in: EntryRun(0, 0..<fold.length), movedTo: path.advanced(by: 1)))
    }
  }

  // MARK: Springing

  /// The drag would now go into `path`, or into no entry.
  func targetDidChange(to path: EntryPath?, of drag: ActiveDrag) {
    guard path != spring?.path else { return }
    spring = nil
    guard let path, source != nil, drag.keyboard == nil, case let node = node(at: path), node.canExpand,
      !node.isExpanded
    else { return }
    let job: Timeline.Job = drag.scene.timeline.after(Self.springDelay) { [weak self, weak drag] in
      guard let self, let drag else { return }
      drag.scene.drags.refresh()
      guard list.target.targetedEntry == path, spring?.path == path else { return }
      drag.call("springOpen \(path)") { open(path) }
      drag.scene.drags.refresh()
    }
    spring = (path, job)
  }

  /// Opens a folder for the length of the drag.
  func open(_ path: EntryPath) {
    guard let source = anySource, !node(at: path).isExpanded else { return }
    sprung.append(source.locator(of: path))
    setExpanded(true, at: path)
  }

  /// A drop is about to go into `parent`, so that and the folders around it stay open.
  func keepOpen(around parent: EntryPath?) {
    guard !sprung.isEmpty, let parent else { return }
    let holders = Set<EntryPath>(lineage(of: parent))
    sprung.removeAll { $0().map(holders.contains) ?? false }
  }

  func closeSprungFolders() {
    spring = nil
    while let locate = sprung.popLast() { if let path = locate() { setExpanded(false, at: path) } }
  }

  private var rowCount: Int {
    list.loadIfNeeded()
    return list.presentation.counts.reduce(0, +)
  }
}
