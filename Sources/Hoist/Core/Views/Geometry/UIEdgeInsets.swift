/// Distances inward from the four edges of a rectangle.
public struct UIEdgeInsets: Hashable, Sendable {
  /// The distance from each edge.
  public var top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat

  /// No insets.
  public static let zero: UIEdgeInsets = UIEdgeInsets()

  /// Creates insets.
  public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }
}

/// Insets whose sides swap in a right-to-left layout.
public struct NSDirectionalEdgeInsets: Hashable, Sendable {
  /// The distance from each edge.
  public var top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat

  /// No insets.
  public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()

  /// Creates insets.
  public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }

  func resolved(isRightToLeft: Bool) -> UIEdgeInsets {
    UIEdgeInsets(
      top: top, left: isRightToLeft ? trailing : leading, bottom: bottom, right: isRightToLeft ? leading : trailing)
  }
}

extension CGRect {
  /// This rectangle with its edges moved inward.
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left, y: minY + insets.top, width: max(width - insets.left - insets.right, 0),
      height: max(height - insets.top - insets.bottom, 0))
  }
}

/// Some of a rectangle's edges.
public struct UIRectEdge: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top.
  public static let top: UIRectEdge = UIRectEdge(rawValue: 1)
  /// The left.
  public static let left: UIRectEdge = UIRectEdge(rawValue: 2)
  /// The bottom.
  public static let bottom: UIRectEdge = UIRectEdge(rawValue: 4)
  /// The right.
  public static let right: UIRectEdge = UIRectEdge(rawValue: 8)
  /// All four.
  public static let all: UIRectEdge = UIRectEdge(rawValue: 15)
}
