import Hoist

/// A drop or a paste that is yet to be accepted.
public struct ProposedDrop<Element> {
  /// What would arrive. For items from another program it is empty at first, and the rule is asked again once each has
  /// loaded.
  public let elements: [Element]
  /// The position in the model, hidden elements included, before which they would land.
  public let destination: IndexPath
  /// Whether they are all moving within this model.
  public let isReorder: Bool
}
