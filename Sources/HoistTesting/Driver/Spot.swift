import Hoist

/// Somewhere to move a drag. Paths are data positions, with the dragged entries still in place. In an outline they
/// count the visible rows, and those that a lifted branch has taken along.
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

extension Spot {
  /// Just after a visible row of an outline, at a depth, of which 0 is the root.
  public static func after(_ indexPath: IndexPath, in list: ListView, level: Int) -> Spot {
    .after(indexPath.appending(level), in: list)
  }

  /// Just before a visible row of an outline, at a depth, of which 0 is the root.
  public static func before(_ indexPath: IndexPath, in list: ListView, level: Int) -> Spot {
    .before(indexPath.appending(level), in: list)
  }
}

extension IndexPath {
  /// The depth that a `Spot` asks for. It travels in the path, since a new case would break a client's `switch`.
  var level: Int? { count == 3 ? last : nil }
  var withoutLevel: IndexPath { count == 3 ? dropLast() : self }
}

/// What came of a drop.
public struct Outcome: Sendable {
  /// What the destination did: `.cancel` or `.forbidden` if nothing took the drop.
  public let operation: UIDropOperation
  /// The providers that another application received.
  public let exported: [NSItemProvider]
}
