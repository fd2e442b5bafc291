// Names that iOS has replaced, and that apps still use.

extension UIColor {
  /// Black, in either theme.
  public static var darkText: UIColor { .black }
  /// A translucent white, in either theme.
  public static var lightText: UIColor { UIColor(white: 1, alpha: 0.6) }
  /// The older name of `systemGroupedBackground`.
  public static var groupTableViewBackground: UIColor { .systemGroupedBackground }
}

extension UIActivityIndicatorView.Style {
  /// An older name of `medium`.
  public static var gray: Self { .medium }
  /// An older name of `medium`.
  public static var white: Self { .medium }
  /// The older name of `large`.
  public static var whiteLarge: Self { .large }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The nanoseconds in a second, with which older code works out a `DispatchTime`.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
