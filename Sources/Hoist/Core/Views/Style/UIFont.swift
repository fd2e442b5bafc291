/// A typeface at a size. A point is one logical pixel, before the desktop's large-text factor.
public final class UIFont: NSObject, Sendable {
  private let typeID: TypeIDWord = TypeIDWord()

  /// How heavy a face is, from -1 to 1.
  public struct Weight: Hashable, RawRepresentable, Sendable {
    /// The weight as a number.
    public let rawValue: CGFloat

    /// Creates a weight from its number.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    /// Creates a weight from its number.
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    /// The lightest weight.
    public static let ultraLight: Weight = Weight(rawValue: -0.8)
    /// Lighter than light.
    public static let thin: Weight = Weight(rawValue: -0.6)
    /// Lighter than regular.
    public static let light: Weight = Weight(rawValue: -0.4)
    /// The usual weight.
    public static let regular: Weight = Weight(rawValue: 0)
    /// Heavier than regular.
    public static let medium: Weight = Weight(rawValue: 0.23)
    /// Almost bold.
    public static let semibold: Weight = Weight(rawValue: 0.3)
    /// Bold.
    public static let bold: Weight = Weight(rawValue: 0.4)
    /// Heavier than bold.
    public static let heavy: Weight = Weight(rawValue: 0.56)
    /// The heaviest weight.
    public static let black: Weight = Weight(rawValue: 0.62)
  }

  /// The part that text plays on a screen.
  public enum TextStyle: Hashable, Sendable {
    /// Titles, largest first.
    case largeTitle, title1, title2, title3, headline
    /// Running text, largest first.
    case body, callout, subheadline, footnote, caption1, caption2

    fileprivate var size: CGFloat {
      switch self {
      case .largeTitle: 34
      case .title1: 28
      case .title2: 22
      case .title3: 20
      case .headline, .body: 17
      case .callout: 16
      case .subheadline: 15
      case .footnote: 13
      case .caption1: 12
      case .caption2: 11
      }
    }
  }

  /// The usual size of interface text.
  public static let systemFontSize: CGFloat = 14
  /// The usual size of small interface text.
  public static let smallSystemFontSize: CGFloat = 12
  /// The size of a label's text.
  public static let labelFontSize: CGFloat = 17

  /// Nil for the desktop's interface font.
  package let family: String?
  package let weight: Weight
  package let isItalic: Bool
  /// The size in points.
  public let pointSize: CGFloat

  package init(family: String? = nil, size: CGFloat, weight: Weight = .regular, isItalic: Bool = false) {
    self.family = family
    pointSize = size.isFinite && size > 0 ? size : 12
    self.weight = weight
    self.isItalic = isItalic
  }

  /// Creates a font from a family name, with an optional style after a hyphen: "DejaVu Serif-BoldItalic". The
  /// desktop substitutes a family that is not installed, so only an empty name gives nil.
  public convenience init?(name: String, size: CGFloat) {
    let parts: [Substring] = name.split(separator: "-", maxSplits: 1)
    guard let family = parts.first else { return nil }
    let style: String = parts.dropFirst().joined().lowercased()
    let weights: [(name: String, weight: Weight)] = [
      ("semibold", .semibold), ("bold", .bold), ("medium", .medium), ("light", .light), ("black", .black),
    ]
    self.init(
      family: String(family), size: size, weight: weights.first { style.contains($0.name) }?.weight ?? .regular,
      isItalic: style.contains("italic") || style.contains("oblique"))
  }

  /// The desktop's interface font.
  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(size: size, weight: weight)
  }

  /// The desktop's interface font in bold.
  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(size: size, weight: .bold) }

  /// The desktop's interface font in italics.
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(size: size, isItalic: true) }

  /// The desktop's fixed-width font.
  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(family: "monospace", size: size, weight: weight)
  }

  /// The interface font for a kind of text.
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    UIFont(size: style.size, weight: style == .headline ? .semibold : .regular)
  }

  /// The names of the installed families. Headless, they are five that iOS has.
  public static var familyNames: [String] { ProcessServices.painter.fontFamilies }

  /// The names of a family's faces. The desktop makes up any style, so this is the family's own name.
  public static func fontNames(forFamilyName name: String) -> [String] { familyNames.contains(name) ? [name] : [] }

  /// The name of the family.
  public var familyName: String { family ?? "system-ui" }

  /// A name from which `init(name:size:)` makes the same family.
  public var fontName: String { family ?? "Sans" }

  /// The nominal height of a line above its baseline.
  public var ascender: CGFloat { pointSize * 0.95 }
  /// The nominal depth of a line below its baseline, which is negative.
  public var descender: CGFloat { pointSize * -0.25 }
  /// The nominal height of a capital.
  public var capHeight: CGFloat { pointSize * 0.7 }

  /// The nominal height of a line.
  public var lineHeight: CGFloat { pointSize * 1.2 }

  /// The same face at another size.
  public func withSize(_ size: CGFloat) -> UIFont {
    UIFont(family: family, size: size, weight: weight, isItalic: isItalic)
  }

  /// Fonts are equal if their family, size, weight and slant are.
  public override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIFont else { return false }
    return (family, pointSize, weight, isItalic) == (other.family, other.pointSize, other.weight, other.isItalic)
  }

  /// A hash that agrees with `isEqual(_:)`.
  public override var hash: Int { pointSize.hashValue ^ weight.hashValue }
}
