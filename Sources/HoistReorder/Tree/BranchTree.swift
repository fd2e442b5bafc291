import HoistCore

/// Which folders of a tree are open. It follows edits by position, and the app's own changes by identity.
@MainActor final class BranchTree<Element: Hashable> {
  private let model: ListModel<Element>
  private let shape: TreeShape<Element>
  let root: Branch = Branch(key: nil, isOpen: true)
  /// The open folders that have no place: not yet seen, gone, or deleted in a way that can be undone.
  private var homeless: [AnyHashable: (branch: Branch, wasDeleted: Bool)] = [:]

  init(_ model: ListModel<Element>, shape: TreeShape<Element>) { (self.model, self.shape) = (model, shape) }

  var openKeys: [AnyHashable] {
    get { root.subtree.compactMap { $0.isOpen ? $0.key : nil } + homeless.filter { !$1.wasDeleted }.keys }
    set {
      _ = root.takeBranches()
      homeless = Dictionary(newValue.map { ($0, (Branch(key: $0, isOpen: true), false)) }) { first, _ in first }
      rebuild()
    }
  }

  /// Reads the model afresh. O(branches), and O(children) for a folder in which something has shifted.
  func rebuild() {
    let known: Int = homeless.count
    match(root, to: model.elements(0))
    // A folder may have moved to a place that had been passed by the time that it was missed.
    if homeless.count > known { match(root, to: model.elements(0)) }
  }

  /// The branch of a child that is a folder, made closed if it has none yet.
  func branch(ofChild index: Int, _ node: Element, in parent: Branch) -> Branch {
    if let known = parent.branch(at: index) { return known }
    let branch = Branch(key: model.key(of: node), isOpen: false)
    branch.index = index
    parent.add([branch])
    match(branch, to: shape.children(node) ?? [])
    parent.recount()
    return branch
  }

  /// Opens every folder below `top` that has children.
  func openAll(below top: Branch, holding nodes: [Element]) {
    var pending: [(Branch, [Element])] = [(top, nodes)]
    while let (branch, nodes) = pending.popLast() {
      var new: [Branch] = []
      for (index, node) in nodes.enumerated() {
        guard let children = shape.children(node), !children.isEmpty else { continue }
        let child: Branch = branch.branch(at: index) ?? Branch(key: model.key(of: node), isOpen: true)
        if child.parent == nil { new.append(child) }
        (child.index, child.isOpen, child.count) = (index, true, children.count)
        if let key = child.key, !homeless.isEmpty { homeless[key] = nil }
        pending.append((child, children))
      }
      branch.add(new)
    }
    for branch in top.subtree.reversed() { branch.recount() }
  }

  /// Follows an edit that has left the model with `roots`. A branch that moves within the tree keeps its state.
  func follow(_ change: TreeChange, to roots: [Element]) {
    var travelling: [Int: Branch] = [:]
    let arriving: Set<Int> = change.isMove ? Set(change.inserted.map(\.number)) : []
    for (ancestors, members) in TreeShape<Element>.group(change.removed.map(\.position)).reversed() {
      guard let parent = branch(at: ancestors) else { continue }
      let offsets: [Int] = members.map { change.removed[$0].position.index }
      parent.add(
        parent.takeBranches().filter { branch in
          let before: Int = offsets.indices.partitionPoint { offsets[$0] >= branch.index }
          guard before < offsets.count, offsets[before] == branch.index else {
            branch.index -= before
            return true
          }
          let number: Int = change.removed[members[before]].number
          if arriving.contains(number) { travelling[number] = branch } else { evict(branch, wasDeleted: true) }
          return false
        })
      parent.count -= offsets.count
      parent.recountUpward()
    }
    for (ancestors, members) in TreeShape<Element>.group(change.inserted.map(\.position)) {
      let moved: [Branch] = members.compactMap { member in
        let branch: Branch? = travelling[change.inserted[member].number]
        branch?.index = change.inserted[member].position.index
        return branch
      }
      insert(at: members.map { change.inserted[$0].position.index }, bringing: moved, under: ancestors, in: roots)
    }
  }

  func branch(at path: [Int]) -> Branch? { path.reduce(root) { $0?.branch(at: $1) } }

  private func insert(at offsets: [Int], bringing moved: [Branch], under ancestors: [Int], in roots: [Element]) {
    let isNew: Bool = branch(at: ancestors) == nil
    guard !isNew || !moved.isEmpty, let nodes = shape.children(at: ancestors, in: roots) else { return }
    let parent: Branch = zip(ancestors, shape.lineage(along: ancestors, in: roots)).reduce(root) {
      branch(ofChild: $1.0, $1.1, in: $0)
    }
    if !isNew {
      for branch in parent.branches {
        branch.index += offsets.indices.partitionPoint { offsets[$0] - $0 > branch.index }
      }
    }
    parent.count = nodes.count
    parent.add(moved.filter { parent.branch(at: $0.index) == nil })
    for branch in adopt(among: offsets, of: nodes, into: parent) {
      match(branch, to: shape.children(nodes[branch.index]) ?? [])
    }
    parent.recountUpward()
  }

  private func match(_ top: Branch, to nodes: [Element]) {
    var (pending, visited): ([(Branch, [Element])], [Branch]) = ([(top, nodes)], [])
    while let (branch, nodes) = pending.popLast() {
      branch.count = nodes.count
      findBranches(of: branch, among: nodes)
      _ = adopt(among: nodes.indices, of: nodes, into: branch)
      pending += branch.branches.map { ($0, shape.children(nodes[$0.index]) ?? []) }
      visited.append(branch)
    }
    for branch in visited.reversed() { branch.recount() }
  }

  private func findBranches(of parent: Branch, among nodes: [Element]) {
    func isInPlace(_ branch: Branch) -> Bool {
      branch.index < nodes.count && shape.children(nodes[branch.index]) != nil
        && model.key(of: nodes[branch.index]) == branch.key
    }
    guard !parent.branches.allSatisfy(isInPlace) else { return }
    var free: [AnyHashable: [Int]] = [:]
    for index in nodes.indices.reversed() where shape.children(nodes[index]) != nil {
      free[model.key(of: nodes[index]), default: []].append(index)
    }
    parent.add(
      parent.takeBranches().filter { branch in
        guard let index = branch.key.flatMap({ free[$0]?.popLast() }) else {
          evict(branch, wasDeleted: false)
          return false
        }
        branch.index = index
        return true
      })
  }

  private func adopt(among indices: some Sequence<Int>, of nodes: [Element], into parent: Branch) -> [Branch] {
    guard !homeless.isEmpty else { return [] }
    let found: [Branch] = indices.compactMap { index in
      guard shape.children(nodes[index]) != nil, parent.branch(at: index) == nil else { return nil }
      let branch: Branch? = homeless.removeValue(forKey: model.key(of: nodes[index]))?.branch
      branch?.index = index
      return branch
    }
    parent.add(found)
    return found
  }

  private func evict(_ top: Branch, wasDeleted: Bool) {
    for branch in top.subtree {
      _ = branch.takeBranches()
      if let key = branch.key, branch.isOpen { homeless[key] = (branch, wasDeleted) }
    }
  }
}

extension Branch {
  /// The branches that show the nodes which pass `filter`, with their ancestors. Those are open unless `isClosed`.
  @MainActor static func filtered<Element>(
    _ model: ListModel<Element>, shape: TreeShape<Element>, by filter: (Element) -> Bool,
    isClosed: (AnyHashable) -> Bool
  ) -> Branch {
    let root = Branch(key: nil, isOpen: true)
    (root.shown, root.count) = ([], model.elements(0).count)
    // The ancestors of the node that is being visited, of which those that hold a match have branches.
    var (holders, open): ([Element], [Branch]) = ([], [root])
    var (made, children): ([Branch], [ObjectIdentifier: [Branch]]) = ([root], [:])
    shape.walk(model.elements(0)) { node, path in
      holders.removeSubrange((path.count - 1)...)
      if open.count > path.count { open.removeSubrange(path.count...) }
      defer { holders.append(node) }
      guard filter(node) else { return true }
      for depth in open.count - 1..<path.count - 1 {
        let key: AnyHashable = model.key(of: holders[depth])
        let branch = Branch(key: key, isOpen: !isClosed(key))
        (branch.index, branch.shown, branch.count) = (path[depth], [], shape.children(holders[depth])?.count ?? 0)
        if open[depth].shown?.last != path[depth] { open[depth].shown?.append(path[depth]) }
        children[ObjectIdentifier(open[depth]), default: []].append(branch)
        open.append(branch)
        made.append(branch)
      }
      open[path.count - 1].shown?.append(path[path.count - 1])
      return true
    }
    for branch in made.reversed() {
      branch.add(children[ObjectIdentifier(branch)] ?? [])
      branch.recount()
    }
    return root
  }
}
