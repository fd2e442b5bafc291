/// How the lines of a text are set.
open class NSParagraphStyle: NSObject, NSCopying, NSMutableCopying {
  private let typeID: TypeIDWord = TypeIDWord()

  fileprivate struct Values: Hashable {
    var alignment: NSTextAlignment = .natural
    var lineBreakMode: NSLineBreakMode = .byWordWrapping
    var lineSpacing: CGFloat = 0
    var lineHeightMultiple: CGFloat = 0
    var minimumLineHeight: CGFloat = 0
    var maximumLineHeight: CGFloat = 0
  }

  fileprivate var values: Values = Values()

  /// Natural alignment, wrapped at words.
  open class var `default`: NSParagraphStyle { NSParagraphStyle() }

  /// Where the lines sit.
  open var alignment: NSTextAlignment { values.alignment }
  /// What happens to text that does not fit.
  open var lineBreakMode: NSLineBreakMode { values.lineBreakMode }
  /// The space between lines.
  open var lineSpacing: CGFloat { values.lineSpacing }
  /// The height of a line as a multiple of the font's, or 0.
  open var lineHeightMultiple: CGFloat { values.lineHeightMultiple }
  /// The least height of a line.
  open var minimumLineHeight: CGFloat { values.minimumLineHeight }
  /// The greatest height of a line, or 0.
  open var maximumLineHeight: CGFloat { values.maximumLineHeight }

  /// A fixed copy.
  open func copy(with zone: NSZone? = nil) -> Any { filling(NSParagraphStyle()) }
  /// A copy that can be changed.
  open func mutableCopy(with zone: NSZone? = nil) -> Any { filling(NSMutableParagraphStyle()) }
  /// Styles are equal if all their settings are.
  open override func isEqual(_ object: Any?) -> Bool { (object as? NSParagraphStyle)?.values == values }
  /// A hash that agrees with `isEqual(_:)`.
  open override var hash: Int { values.hashValue }

  /// The space between lines of `font` that gives both its spacing and its line height.
  func gap(for font: UIFont) -> CGFloat {
    let height: CGFloat = max(font.lineHeight * (lineHeightMultiple > 0 ? lineHeightMultiple : 1), minimumLineHeight)
    let gap: CGFloat = min(height, maximumLineHeight > 0 ? maximumLineHeight : height) - font.lineHeight + lineSpacing
    return gap.isFinite ? min(max(gap, -font.lineHeight), 10_000) : 0
  }

  private func filling(_ other: NSParagraphStyle) -> NSParagraphStyle {
    other.values = values
    return other
  }
}

/// A paragraph style that can be changed.
open class NSMutableParagraphStyle: NSParagraphStyle {
  /// Where the lines sit.
  open override var alignment: NSTextAlignment {
    get { values.alignment }
    set { values.alignment = newValue }
  }
  /// What happens to text that does not fit.
  open override var lineBreakMode: NSLineBreakMode {
    get { values.lineBreakMode }
    set { values.lineBreakMode = newValue }
  }
  /// The space between lines.
  open override var lineSpacing: CGFloat {
    get { values.lineSpacing }
    set { values.lineSpacing = newValue }
  }
  /// The height of a line as a multiple of the font's, or 0.
  open override var lineHeightMultiple: CGFloat {
    get { values.lineHeightMultiple }
    set { values.lineHeightMultiple = newValue }
  }
  /// The least height of a line.
  open override var minimumLineHeight: CGFloat {
    get { values.minimumLineHeight }
    set { values.minimumLineHeight = newValue }
  }
  /// The greatest height of a line, or 0.
  open override var maximumLineHeight: CGFloat {
    get { values.maximumLineHeight }
    set { values.maximumLineHeight = newValue }
  }

  /// Takes all the settings of `style`.
  open func setParagraphStyle(_ style: NSParagraphStyle) { values = style.values }
}

/// The shadow of text.
open class NSShadow: NSObject {
  private let typeID: TypeIDWord = TypeIDWord()

  /// How far it is displaced.
  open var shadowOffset: CGSize = .zero
  /// How far it is blurred.
  open var shadowBlurRadius: CGFloat = 0
  /// Its `UIColor`. With none there is no shadow.
  open var shadowColor: Any? = UIColor(white: 0, alpha: 1 / 3)
}

extension NSAttributedString.Key {
  /// The text's `NSParagraphStyle`.
  public static let paragraphStyle: NSAttributedString.Key = NSAttributedString.Key("NSParagraphStyle")
  /// The text's `NSShadow`.
  public static let shadow: NSAttributedString.Key = NSAttributedString.Key("NSShadow")
  /// The points added between letters.
  public static let kern: NSAttributedString.Key = NSAttributedString.Key("NSKern")
  /// The points by which the text is raised.
  public static let baselineOffset: NSAttributedString.Key = NSAttributedString.Key("NSBaselineOffset")
  /// The `UIColor` of the letters' outline.
  public static let strokeColor: NSAttributedString.Key = NSAttributedString.Key("NSStrokeColor")
  /// The width of the letters' outline, in hundredths of the font's size. If it is negative, they are filled too.
  public static let strokeWidth: NSAttributedString.Key = NSAttributedString.Key("NSStrokeWidth")
  /// The `UIColor` of the line under the text.
  public static let underlineColor: NSAttributedString.Key = NSAttributedString.Key("NSUnderlineColor")
  /// The `UIColor` of the line through the text.
  public static let strikethroughColor: NSAttributedString.Key = NSAttributedString.Key("NSStrikethroughColor")
}
