import Hoist

/// Where everything goes when some nodes of a tree move, in order and with all that they hold, to one place.
///
/// A path lists the indices that lead from the roots to a node, so `[1, 0]` is the first child of the second root.
public struct TreeRearrangement: Hashable, Sendable {
  /// The journey of one node.
  public typealias Move = Rearrangement.Move

  /// A move for each source that is not inside another, in the order of the tree.
  public let moves: [Move]
  private let boundary: IndexPath

  /// Works out the change. Nil if a path is empty, or the destination lies inside a source.
  ///
  /// - Parameters:
  ///   - sources: The nodes that move, in any order. One that is listed twice, or whose ancestor is listed, moves once.
  ///   - destination: The node that they land before, counted with the sources still in place. A last index equal to the
  ///     number of children means the end.
  /// - Complexity: O(k d log k) for k sources at a depth of d, whatever the size of the tree.
  public init?(moving sources: some Sequence<IndexPath>, to destination: IndexPath) {
    let given: [Position?] = sources.map(Position.init(inTree:))
    let places: [Position] = given.compactMap { $0 }.outermost { $0 }
    guard !given.contains(nil), let target = Position(inTree: destination), !places.contains(where: target.isInside)
    else { return nil }
    let start: Position = target.afterRemoving(places)
    moves = places.enumerated().map { Move(source: $1.indexPath, destination: start.advanced(by: $0).indexPath) }
    boundary = destination
  }

  /// Whether every node ends up where it began.
  public var isIdentity: Bool { moves.allSatisfy { $0.source == $0.destination } }

  /// Rearranges a tree, and says whether it could. A tree that lacks a source or the destination is left as it was.
  @discardableResult public func apply<Node>(to roots: inout [Node], children: WritableKeyPath<Node, [Node]>) -> Bool {
    apply(to: &roots, shape: TreeShape(children))
  }

  /// The same for a tree whose leaves have nil for children. Nothing can go into one.
  @discardableResult public func apply<Node>(to roots: inout [Node], children: WritableKeyPath<Node, [Node]?>) -> Bool {
    apply(to: &roots, shape: TreeShape(children))
  }

  private func apply<Node>(to roots: inout [Node], shape: TreeShape<Node>) -> Bool {
    let sources: [Position] = moves.compactMap { Position(inTree: $0.source) }
    let nodes: [Node] = sources.compactMap { shape.node(at: $0, in: roots) }
    guard nodes.count == sources.count, let target = Position(inTree: boundary),
      let siblings = shape.children(at: target.ancestors ?? [], in: roots), (0...siblings.count).contains(target.index)
    else { return false }
    let start: Position = target.afterRemoving(sources)
    shape.remove(at: sources, from: &roots)
    shape.edit(childrenAt: start.ancestors ?? [], in: &roots) { $0.insert(contentsOf: nodes, at: start.index) }
    return true
  }
}

extension Position {
  fileprivate init?(inTree path: IndexPath) {
    guard let index = path.last else { return nil }
    self.init(under: Array(path.dropLast()), index)
  }
}
