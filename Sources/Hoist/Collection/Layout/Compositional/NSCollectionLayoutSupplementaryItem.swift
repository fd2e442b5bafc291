/// Some of a rectangle's edges, named by reading direction.
public struct NSDirectionalRectEdge: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top.
  public static let top: Self = Self(rawValue: 1)
  /// The side on which reading starts.
  public static let leading: Self = Self(rawValue: 2)
  /// The bottom.
  public static let bottom: Self = Self(rawValue: 4)
  /// The side on which reading ends.
  public static let trailing: Self = Self(rawValue: 8)
  /// All four.
  public static let all: Self = Self(rawValue: 15)
}

/// A point of a rectangle: a corner, the middle of an edge, or the middle, and an offset from there.
@preconcurrency @MainActor public final class NSCollectionLayoutAnchor: NSObject {
  /// The edges that it lies on.
  public let edges: NSDirectionalRectEdge
  /// How far it lies from there.
  public let offset: CGPoint
  /// Whether the offset is in shares of the attached view's size, and not in points.
  public let isFractionalOffset: Bool
  /// Whether the offset is in points.
  public var isAbsoluteOffset: Bool { !isFractionalOffset }

  /// Creates an anchor with an offset in points.
  public init(edges: NSDirectionalRectEdge, absoluteOffset: CGPoint = .zero) {
    (self.edges, offset, isFractionalOffset) = (edges, absoluteOffset, false)
  }

  /// Creates an anchor with an offset in shares of the attached view's size.
  public init(edges: NSDirectionalRectEdge, fractionalOffset: CGPoint) {
    (self.edges, offset, isFractionalOffset) = (edges, fractionalOffset, true)
  }

  fileprivate func point(in rect: CGRect) -> CGPoint {
    CGPoint(
      x: edges.contains(.leading) == edges.contains(.trailing)
        ? rect.midX : edges.contains(.leading) ? rect.minX : rect.maxX,
      y: edges.contains(.top) == edges.contains(.bottom) ? rect.midY : edges.contains(.top) ? rect.minY : rect.maxY)
  }

  fileprivate func offset(for size: CGSize) -> CGPoint {
    isFractionalOffset ? CGPoint(x: offset.x * size.width, y: offset.y * size.height) : offset
  }
}

/// A view that is attached to an item or a group, such as a badge. It is asked for with the item's data position.
@preconcurrency @MainActor open class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
  /// The kind by which the data source is asked for it.
  public let elementKind: String
  /// The point of the item that it is attached to.
  public let containerAnchor: NSCollectionLayoutAnchor
  /// The point of itself that is attached. Nil for the same edges as the item's.
  public let itemAnchor: NSCollectionLayoutAnchor?
  /// Views with a higher value are drawn over the others.
  open var zIndex: Int = 1

  /// Creates an attachment.
  public init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor,
    itemAnchor: NSCollectionLayoutAnchor? = nil
  ) {
    (self.elementKind, self.containerAnchor, self.itemAnchor) = (elementKind, containerAnchor, itemAnchor)
    super.init(layoutSize: layoutSize)
  }

  /// Where it stands on an item that has `frame`.
  func frame(on frame: CGRect, isRightToLeft: Bool) -> CGRect {
    let own = CGRect(origin: .zero, size: layoutSize.resolved(in: frame.size))
    let grip: CGPoint = (itemAnchor ?? containerAnchor).point(in: own).subtracting(
      itemAnchor?.offset(for: own.size) ?? .zero)
    var origin: CGPoint = containerAnchor.point(in: frame).adding(containerAnchor.offset(for: own.size)).subtracting(
      grip)
    if isRightToLeft { origin.x = 2 * frame.midX - origin.x - own.width }
    return CGRect(origin: origin, size: own.size)
  }
}

/// The edge or corner of a section to which a supplementary view belongs.
public enum NSRectAlignment: Int, Sendable {
  /// Those at the top or the leading edge come before the items, and the others after them.
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

/// A supplementary view at an edge of a section, such as a header.
@preconcurrency @MainActor open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
  /// Where it stands.
  public let alignment: NSRectAlignment
  /// Whether it stays in view while its section does.
  open var pinToVisibleBounds: Bool = false

  /// Creates a boundary item.
  public init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment) {
    self.alignment = alignment
    super.init(layoutSize: layoutSize, elementKind: elementKind, containerAnchor: NSCollectionLayoutAnchor(edges: []))
    zIndex = 0
  }
}

/// A view behind a whole section, which the layout makes from what has been registered with it.
@preconcurrency @MainActor public final class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  /// The kind under which its class is registered.
  public let elementKind: String
  /// Views with a higher value are drawn over the others. At 0 it is behind the cells.
  public var zIndex: Int = 0

  private init(kind: String) {
    elementKind = kind
    super.init(
      layoutSize: NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
  }

  /// A section's background.
  public static func background(elementKind: String) -> NSCollectionLayoutDecorationItem { Self(kind: elementKind) }
}
