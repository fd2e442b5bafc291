import Hoist

/// A drop or a paste that is yet to be accepted.
public struct ProposedDrop<Element> {
  /// What would arrive. For items from another program it is empty at first, and the rule is asked again once each has
  /// loaded.
  public let elements: [Element]
  /// The position in the model, hidden elements included, before which they would land. In a tree, it is the indices that
  /// lead there from the roots.
  public let destination: IndexPath
  /// In a tree, the node that would hold them. Nil among the roots.
  public let parent: Element?
  /// Whether they are all moving within this model.
  public let isReorder: Bool
}
