import Hoist

/// A change that a binding has made. Its positions are the model's, hidden elements included. In a tree, they are the
/// indices that lead from the roots to a node.
public struct ListChange<Element> {
  /// What caused a change.
  public enum Kind: Sendable {
    /// Elements were dragged from one place to another, copied, or dropped or added from outside.
    case move, copy, insert
    /// An edit command.
    case cut, paste, delete
    /// An earlier change was reversed or repeated.
    case undo, redo
  }

  /// What caused it.
  public let kind: Kind
  /// What left this model or moved within it, by position before the change.
  public let removed: [(indexPath: IndexPath, element: Element)]
  /// What joined this model or moved within it, by position after the change.
  public let inserted: [(indexPath: IndexPath, element: Element)]
}
