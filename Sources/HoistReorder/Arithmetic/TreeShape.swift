/// How to get from a node of an app's tree to its children. Every walk loops, so that no tree is too deep for the stack.
struct TreeShape<Node> {
  /// Nil for a leaf.
  let children: (Node) -> [Node]?
  private let setChildren: (inout Node, [Node]) -> Void
  /// Whether a node that has no children is still known to be a folder.
  let marksLeaves: Bool
  let isShared: Bool = Node.self is AnyClass

  init(_ property: WritableKeyPath<Node, [Node]>) {
    (children, setChildren, marksLeaves) = ({ $0[keyPath: property] }, { $0[keyPath: property] = $1 }, false)
  }

  init(_ property: WritableKeyPath<Node, [Node]?>) {
    (children, setChildren, marksLeaves) = ({ $0[keyPath: property] }, { $0[keyPath: property] = $1 }, true)
  }

  /// The nodes that `path` leads through. Fewer if it leads nowhere.
  func lineage(along path: [Int], in roots: [Node]) -> [Node] {
    var (nodes, level): ([Node], [Node]?) = ([], roots)
    for index in path {
      guard let siblings = level, siblings.indices.contains(index) else { break }
      nodes.append(siblings[index])
      level = children(siblings[index])
    }
    return nodes
  }

  /// The children of the node at `path`, or the roots for an empty one. Nil for a leaf, and if there is no such node.
  func children(at path: [Int], in roots: [Node]) -> [Node]? {
    var level: [Node] = roots
    for index in path {
      guard level.indices.contains(index), let next = children(level[index]) else { return nil }
      level = next
    }
    return level
  }

  func node(at position: Position, in roots: [Node]) -> Node? {
    children(at: position.ancestors ?? [], in: roots).flatMap {
      $0.indices.contains(position.index) ? $0[position.index] : nil
    }
  }

  /// A copy of a value with nothing in it, which stays equal whatever is dropped into the original.
  func emptied(_ node: Node) -> Node {
    var copy: Node = node
    if !isShared, children(node) != nil { setChildren(&copy, []) }
    return copy
  }

  /// Visits every node, each before its children, with the indices that lead to it. `visit` says whether to go on.
  func walk(_ roots: [Node], _ visit: (Node, _ path: [Int]) -> Bool) {
    var (levels, path): ([[Node]], [Int]) = ([roots], [0])
    while let index = path.last, case let depth = path.count - 1 {
      guard index < levels[depth].count else {
        levels.removeLast()
        path.removeLast()
        if depth > 0 { path[depth - 1] += 1 }
        continue
      }
      guard visit(levels[depth][index], path) else { return }
      if let below = children(levels[depth][index]), !below.isEmpty {
        levels.append(below)
        path.append(0)
      } else {
        path[depth] += 1
      }
    }
  }

  /// Changes the children of the folder at `path`, if there is one.
  func edit(childrenAt path: [Int], in roots: inout [Node], _ change: (inout [Node]) -> Void) {
    guard !path.isEmpty else { return change(&roots) }
    var holders: [Node] = lineage(along: path, in: roots)
    guard holders.count == path.count, var level = holders.last.flatMap(children) else { return }
    change(&level)
    for index in path.reversed() {
      guard var holder = holders.popLast() else { break }
      setChildren(&holder, level)
      // An object is changed wherever it is held.
      guard !isShared else { return }
      level = holders.last.flatMap(children) ?? roots
      level[index] = holder
    }
    roots = level
  }

  /// Takes out the nodes at some positions, none of which lies inside another.
  func remove(at positions: [Position], from roots: inout [Node]) {
    for (ancestors, members) in Self.group(positions).reversed() {
      edit(childrenAt: ancestors, in: &roots) { $0.remove(atAscending: members.map { positions[$0].index }) }
    }
  }

  /// For each parent in the order of the tree, the indices into `positions` of those under it, in their order.
  static func group(_ positions: [Position]) -> [(ancestors: [Int], members: [Int])] {
    Dictionary(grouping: positions.indices.sorted { positions[$0].index < positions[$1].index }) {
      positions[$0].ancestors ?? []
    }
    .sorted { $0.key.lexicographicallyPrecedes($1.key) }.map { ($0.key, $0.value) }
  }
}
