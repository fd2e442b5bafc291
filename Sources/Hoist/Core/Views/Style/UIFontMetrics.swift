/// Fits fonts to the user's text size. The desktop's large-text factor already scales all text, so values come back as
/// they are.
public final class UIFontMetrics: NSObject, Sendable {
  /// The metrics of body text.
  public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

  /// Creates the metrics of a kind of text.
  public init(forTextStyle textStyle: UIFont.TextStyle) {}

  /// The font to use in place of `font`.
  public func scaledFont(for font: UIFont) -> UIFont { font }
  /// The length to use in place of `value`.
  public func scaledValue(for value: CGFloat) -> CGFloat { value }
}
