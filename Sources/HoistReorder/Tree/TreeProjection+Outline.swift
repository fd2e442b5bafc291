import Hoist
import HoistCore

extension TreeProjection: OutlineSource {
  var hasHierarchy: Bool { true }
  var isBinding: Bool { true }

  func node(at path: EntryPath) -> OutlineNode? {
    guard let row = row(path.index) else { return nil }
    if let node = row.node { return node }
    guard let element = model.element(at: row.position) else { return nil }
    let (children, branch): ([Element]?, Branch?) = (shape.children(element), row.holder.branch(at: row.index))
    var node = OutlineNode(index: row.holder.rank(of: row.index) ?? 0, siblingCount: row.holder.shownCount)
    (node.level, node.isFolder, node.isLoading) = (row.level, children != nil, branch?.loading == .underWay)
    node.childCount = branch?.shownCount ?? (filter == nil ? children?.count ?? 0 : 0)
    node.isExpanded = branch?.isShowing ?? false
    node.canExpand =
      node.childCount > 0 || node.isFolder && filter == nil && (shape.marksLeaves || isUnloaded(element, branch))
    known[path.index]?.node = node
    return node
  }

  func parent(of path: EntryPath) -> EntryPath? { row(path.index)?.parent.map { EntryPath(0, $0) } }

  func descendantCount(at path: EntryPath) -> Int {
    var count: Int = 0
    shape.walk(entry(at: Position(0, path.index)).flatMap { shape.children($0.element) } ?? []) { _, _ in
      count += 1
      return true
    }
    return count
  }

  func setExpanded(_ isExpanded: Bool, at path: EntryPath, wholly: Bool) {
    guard let (branch, element) = folder(at: path.index), wholly || branch.isOpen != isExpanded else { return }
    change(branch) {
      branch.isOpen = isExpanded
      if wholly, filter == nil { tree.openAll(below: branch, holding: shape.children(element) ?? []) }
      if isExpanded { loadIfNeeded(branch, element) }
    }
    if filter != nil, let key = branch.key {
      if isExpanded { closedUnderFilter.remove(key) } else { closedUnderFilter.insert(key) }
    }
    didToggle?(element, isExpanded)
  }

  func fold(at path: EntryPath) -> () -> Void {
    guard let branch = folder(at: path.index)?.branch else { return {} }
    change(branch) { branch.isFolded = true }
    return { [weak self] in self?.change(branch) { branch.isFolded = false } }
  }

  func locator(of path: EntryPath) -> () -> EntryPath? {
    { [weak self, branch = folder(at: path.index)?.branch] in
      branch.flatMap { self?.row(of: $0) }.map { EntryPath(0, $0) }
    }
  }

  func allRows(inSection section: Int) -> [OutlineRow] {
    var rows: [OutlineRow] = []
    model.walk { element, position in
      rows.append(
        OutlineRow(
          identity: model.key(of: element), level: position().ancestors?.count ?? 0, isShown: row(at: position()) != nil
        ))
      return true
    }
    return rows
  }

  /// Makes a change to one branch, and shows it as one run of rows that goes and one that comes.
  func change(_ branch: Branch, _ edit: () -> Void) {
    // The list counts its rows now if it has yet to, or it would take the new count for the old.
    _ = list?.counts
    let (row, before): (Int?, Int) = (row(of: branch), branch.extent)
    edit()
    branch.recountUpward()
    forgetRows()
    guard let row else { return }
    var update = ListBatch()
    if before > 0, before != branch.extent { update.deletedRuns = [EntryRun(0, row + 1..<row + 1 + before)] }
    if branch.extent > 0, before != branch.extent {
      update.insertedRuns = [EntryRun(0, row + 1..<row + 1 + branch.extent)]
    }
    update.reconfigured = [EntryPath(0, row)]
    (list as? ListView)?.show(update)
  }

  /// The branch of a row that is a folder. Under a filter, only those that hold a match have one.
  func folder(at number: Int) -> (branch: Branch, element: Element)? {
    guard let row = row(number), let element = model.element(at: row.position), shape.children(element) != nil else {
      return nil
    }
    return (filter == nil ? tree.branch(ofChild: row.index, element, in: row.holder) : row.holder.branch(at: row.index))
      .map { ($0, element) }
  }

  func loadIfNeeded(_ branch: Branch, _ element: Element) {
    guard filter == nil, isUnloaded(element, branch), branch.loading == .notYet else { return }
    branch.loading = .underWay
    load?(branch, element)
  }

  private func isUnloaded(_ element: Element, _ branch: Branch?) -> Bool {
    branch?.loading != .done && needsLoad(element)
  }
}
