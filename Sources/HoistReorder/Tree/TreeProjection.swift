import Hoist
import HoistCore

/// The rows that a list shows of a tree, and the translation between the two.
@MainActor final class TreeProjection<Element: Hashable>: Projection<Element> {
  /// Where a row is in the tree.
  struct Row {
    let holder: Branch
    let index: Int
    let level: Int
    let parent: Int?
    var node: OutlineNode?

    var position: Position { Position(under: holder.path, index) }
  }

  let shape: TreeShape<Element>
  let tree: BranchTree<Element>
  /// Starts loading the children of a folder, and says whether it has any to load. The binding sets it.
  var load: ((Branch, Element) -> Void)?
  var needsLoad: (Element) -> Bool = { _ in false }
  var didToggle: ((Element, _ isExpanded: Bool) -> Void)?
  /// Under a filter, what shows in place of `tree`, and the folders that the user has closed in that.
  private var filtered: Branch?
  var closedUnderFilter: Set<AnyHashable> = []
  private var reloadCount: Int?
  /// The rows that have been looked up since the last change, so that depth costs once and not at each step of a drag.
  var known: [Int: Row] = [:]
  /// The folder that a drag was last in, since finding that takes a step for each level.
  private var aimed: (parent: EntryPath?, end: Position, shown: [Int]?)?
  private var lastParent: (ancestors: [Int], node: Element?)?
  /// What shows the edit that has just been followed. Nil if only a reload can.
  var pendingUpdate: ListBatch?

  init(_ model: ListModel<Element>, shape: TreeShape<Element>, in list: any BindableList) {
    (self.shape, tree) = (shape, BranchTree(model, shape: shape))
    super.init(model, in: list)
  }

  /// Read afresh once the list has reloaded.
  var root: Branch {
    if reloadCount != list?.reloadCount { rebuild() }
    return filtered ?? tree.root
  }

  override func refilter() { (closedUnderFilter, reloadCount) = ([], nil) }
  override func count(in section: Int) -> Int { section == 0 && model.sectionCount() > 0 ? root.rows : 0 }

  /// An app that fills its roots before the list has first counted need not reload.
  override func noticeRearrangement(of section: Int) {
    if model.sectionCount() > 0, root.count != model.elements(0).count, pendingUpdate == nil { rebuild() }
  }

  override func entry(at shown: Position) -> Entry<Element>? {
    guard shown.section == 0, let position = row(shown.index)?.position else { return nil }
    return model.element(at: position).map { Entry(model: model, position: position, element: $0) }
  }

  override func boundary(before shown: Position) -> Position? { entry(at: shown)?.position ?? model.end }

  override func shownPosition(of entry: Entry<Element>) -> Position? {
    entry.model.identity == model.identity ? row(at: entry.position).map { Position(0, $0) } : nil
  }

  /// The model's boundary for the place that a drag is aiming at.
  override var aimedBoundary: Position? {
    guard let place = (list as? ListView)?.aimedPlace else { return nil }
    if aimed == nil || aimed?.parent != place.parent {
      guard let ancestors = place.parent.map({ row($0.index)?.position.treePath }) ?? [],
        let end = model.clamped(Position(under: ancestors, .max))
      else { return nil }
      aimed = (place.parent, end, branch(at: ancestors)?.shown)
    }
    guard let (_, end, shown) = aimed, !place.isInto else { return aimed?.end }
    let index: Int =
      shown.map { place.index < $0.count ? $0[place.index] : $0.last.map { $0 + 1 } ?? .max } ?? place.index
    return end.advanced(by: min(index, end.index) - end.index)
  }

  override func parent(at boundary: Position) -> Element? {
    guard let ancestors = boundary.ancestors, let index = ancestors.last else { return nil }
    if lastParent?.ancestors != ancestors {
      lastParent = (ancestors, model.element(at: Position(under: ancestors.dropLast(), index)))
    }
    return lastParent?.node
  }

  /// O(depth) the first time, which also notes the rows that hold it.
  func row(_ number: Int) -> Row? {
    var (holder, first, level): (Branch, Int, Int) = (root, 0, 0)
    if let row = known[number] { return row }
    guard (0..<holder.rows).contains(number) else { return nil }
    if known.count > 10_000 { known = [:] }
    while true {
      let child: (index: Int, row: Int, holder: Branch?) = holder.child(at: number - first)
      let row: Row =
        known[first + child.row]
        ?? Row(holder: holder, index: child.index, level: level, parent: level > 0 ? first - 1 : nil)
      known[first + child.row] = row
      guard let inner = child.holder else { return row }
      (holder, first, level) = (inner, first + child.row + 1, level + 1)
    }
  }

  func branch(at path: [Int]) -> Branch? { path.reduce(root) { $0?.branch(at: $1) } }
  func row(at position: Position) -> Int? {
    branch(at: position.ancestors ?? [])?.row(ofChild: position.index, under: root)
  }
  func row(of branch: Branch) -> Int? { branch.parent?.row(ofChild: branch.index, under: root) }

  func isShowing(childrenAt path: [Int]) -> Bool {
    branch(at: path).map { $0 === root || $0.isShowing && row(of: $0) != nil } ?? false
  }

  /// The boundary among an open folder's children that is at a row, or else the nearest to it.
  func boundary(nearRow number: Int, under ancestors: [Int]) -> Position? {
    guard let folder = branch(at: ancestors) else { return nil }
    let inside: Int = max(number - (row(of: folder).map { $0 + 1 } ?? 0), 0)
    guard inside < folder.rows, case let child = folder.child(at: inside) else {
      return Position(under: ancestors, folder.count)
    }
    return Position(under: ancestors, child.index + (child.holder == nil ? 0 : 1))
  }

  func forgetRows() { (known, aimed, lastParent) = ([:], nil, nil) }

  /// Follows an edit that is about to leave the model with `roots`, and works out the update that shows it.
  func follow(_ change: TreeChange, to roots: [Element]) {
    guard filtered == nil, change.isAsPlanned else { return }
    var update = ListBatch()
    var leaving: [Int: EntryPath] = [:]
    for (number, position) in change.removed {
      guard let (row, below) = rows(at: position) else { continue }
      leaving[number] = row
      update.deletedRuns += below
    }
    update.reconfigured = (list as? ListView)?.shownEntries ?? []
    tree.follow(change, to: roots)
    forgetRows()
    for (number, position) in change.inserted {
      guard let (row, below) = rows(at: position) else { continue }
      if change.isMove, let source = leaving.removeValue(forKey: number) {
        update.entries.moved.append((source, row))
      } else {
        update.entries.inserted.append(row)
      }
      update.insertedRuns += below
    }
    update.entries.deleted = Array(leaving.values)
    pendingUpdate = update
  }

  /// A node's row, and those of its descendants if any show.
  private func rows(at position: Position) -> (EntryPath, [EntryRun])? {
    guard let row = row(at: position) else { return nil }
    let extent: Int = branch(at: position.treePath)?.extent ?? 0
    return (EntryPath(0, row), extent > 0 ? [EntryRun(0, row + 1..<row + 1 + extent)] : [])
  }

  private func rebuild() {
    reloadCount = list?.reloadCount
    forgetRows()
    guard model.sectionCount() > 0 else { return }
    filtered = filter.map { Branch.filtered(model, shape: shape, by: $0, isClosed: closedUnderFilter.contains) }
    if filtered == nil { tree.rebuild() }
  }
}
