/// How much a constraint matters, from above 0 to 1000. A constraint gives way only to those of higher priority.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
  /// The priority as a number.
  public let rawValue: Float

  /// Creates a priority.
  public init(rawValue: Float) { self.rawValue = rawValue }
  /// Creates a priority.
  public init(_ rawValue: Float) { self.rawValue = rawValue }

  /// The constraint must hold.
  public static let required: UILayoutPriority = UILayoutPriority(1000)
  /// How hard a view resists being smaller than its content, unless told otherwise.
  public static let defaultHigh: UILayoutPriority = UILayoutPriority(750)
  /// How hard a view resists being larger than its content, unless told otherwise.
  public static let defaultLow: UILayoutPriority = UILayoutPriority(250)
  /// How hard `systemLayoutSizeFitting(_:)` pulls toward its target.
  public static let fittingSizeLevel: UILayoutPriority = UILayoutPriority(50)

  /// Whether the left gives way to the right.
  public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  /// A higher priority.
  public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
  /// A lower priority.
  public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
}
