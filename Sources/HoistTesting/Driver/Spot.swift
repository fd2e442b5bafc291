import Hoist

/// Somewhere to move a drag. Paths are data positions, with the dragged entries still in place.
public enum Spot {
  /// Wherever a person would point for the drop to land just before that entry.
  case before(IndexPath, in: ListView)
  /// Wherever a person would point for the drop to land just after that entry.
  case after(IndexPath, in: ListView)
  /// The middle of an entry.
  case on(IndexPath, in: ListView)
  /// Wherever a person would point for the drop to land first in a section, which may be empty.
  case start(ofSection: Int, in: ListView)
  /// A part of a list that has no cells and is no section's end.
  case blank(in: ListView)
  /// The middle of a view.
  case view(UIView)
  /// A point in a view's coordinates.
  case point(CGPoint, in: UIView)
  /// Another application, which takes a copy of anything.
  case outside
}

/// What came of a drop.
public struct Outcome: Sendable {
  /// What the destination did: `.cancel` or `.forbidden` if nothing took the drop.
  public let operation: UIDropOperation
  /// The providers that another application received.
  public let exported: [NSItemProvider]
}
