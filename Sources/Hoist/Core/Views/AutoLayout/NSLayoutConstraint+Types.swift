extension NSLayoutConstraint {
  /// A direction of layout.
  public enum Axis: Int, Sendable {
    /// Across, or down.
    case horizontal, vertical

    static let both: [Axis] = [.horizontal, .vertical]

    var crossing: Axis { self == .horizontal ? .vertical : .horizontal }
  }

  /// How the two sides of a constraint compare.
  public enum Relation: Int, Sendable {
    /// The first side is at most, exactly, or at least the second.
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual

    var symbol: String { self == .equal ? "==" : self == .lessThanOrEqual ? "<=" : ">=" }
  }

  /// A part of an item's rectangle.
  public enum Attribute: Int, Sendable {
    /// Stands for the missing second item of a constraint to a constant.
    case notAnAttribute
    /// An edge. Leading and trailing swap sides in a right-to-left layout.
    case left, right, top, bottom, leading, trailing
    /// A length or a middle.
    case width, height, centerX, centerY
    /// The line that text stands on; for a view without text, its bottom or its top.
    case lastBaseline, firstBaseline
    /// An edge of the area inside the margins.
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    /// A middle of the area inside the margins.
    case centerXWithinMargins, centerYWithinMargins

    /// The same part of the whole rectangle.
    var withoutMargin: Attribute {
      switch self {
      case .leftMargin: .left
      case .rightMargin: .right
      case .topMargin: .top
      case .bottomMargin: .bottom
      case .leadingMargin: .leading
      case .trailingMargin: .trailing
      case .centerXWithinMargins: .centerX
      case .centerYWithinMargins: .centerY
      default: self
      }
    }

    var axis: Axis {
      [.left, .right, .leading, .trailing, .width, .centerX].contains(withoutMargin) ? .horizontal : .vertical
    }
    var isLength: Bool { self == .width || self == .height }
    var isMiddle: Bool { withoutMargin == .centerX || withoutMargin == .centerY }
    var followsReadingDirection: Bool { withoutMargin == .leading || withoutMargin == .trailing }
  }
}

extension CGSize {
  subscript(along axis: NSLayoutConstraint.Axis) -> CGFloat {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}
