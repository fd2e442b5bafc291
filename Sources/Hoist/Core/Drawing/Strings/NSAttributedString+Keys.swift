extension NSAttributedString.Key {
  /// The text's `UIFont`.
  public static let font: NSAttributedString.Key = NSAttributedString.Key(RichText.Key.font)
  /// The text's `UIColor`.
  public static let foregroundColor: NSAttributedString.Key = NSAttributedString.Key(RichText.Key.foregroundColor)
  /// The `UIColor` behind the text.
  public static let backgroundColor: NSAttributedString.Key = NSAttributedString.Key(RichText.Key.backgroundColor)
  /// Where the text leads, as a `URL` or a `String`.
  public static let link: NSAttributedString.Key = NSAttributedString.Key(RichText.Key.link)
  /// The line under the text, as the raw value of an `NSUnderlineStyle`.
  public static let underlineStyle: NSAttributedString.Key = NSAttributedString.Key(RichText.Key.underlineStyle)
  /// The line through the text, as the raw value of an `NSUnderlineStyle`.
  public static let strikethroughStyle: NSAttributedString.Key = NSAttributedString.Key(RichText.Key.strikethroughStyle)
}

/// The look of a line under or through text.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
  /// The number that goes in an attributed string.
  public let rawValue: Int

  /// Creates a style from its number.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// One thin line.
  public static let single: NSUnderlineStyle = NSUnderlineStyle(rawValue: 1)
}
