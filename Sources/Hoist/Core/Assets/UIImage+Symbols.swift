extension UIImage {
  /// How large a symbol is beside text of its point size.
  public enum SymbolScale: Int, Sendable {
    /// The last three are the sizes; the first two mean `medium`.
    case `default` = -1
    case unspecified, small, medium, large
  }

  /// The thickness of a symbol's strokes. A theme's icons come in one weight, so all look alike.
  public enum SymbolWeight: Int, Sendable {
    /// From thinnest to thickest.
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  /// The size and colour of a symbol.
  public final class SymbolConfiguration: Sendable {
    /// Changes nothing.
    public static let unspecified: SymbolConfiguration = SymbolConfiguration(pointSize: nil, scale: .unspecified)

    private let pointSize: CGFloat?
    private let scale: SymbolScale
    let color: UIColor?

    private init(pointSize: CGFloat?, scale: SymbolScale, color: UIColor? = nil) {
      self.pointSize = pointSize
      self.scale = scale
      self.color = color
    }

    /// Suits text of `pointSize`.
    public convenience init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified)
    {
      self.init(pointSize: pointSize, scale: scale, color: nil)
    }

    /// Suits text in `font`.
    public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
      self.init(pointSize: font.pointSize, scale: scale, color: nil)
    }

    /// Suits text in `textStyle`.
    public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
      self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
    }

    /// Sets only the scale.
    public convenience init(scale: SymbolScale) { self.init(pointSize: nil, scale: scale) }
    /// Sets only the weight.
    public convenience init(weight: SymbolWeight) { self.init(scale: .unspecified) }

    /// Draws the symbol in one colour.
    public convenience init(hierarchicalColor: UIColor) { self.init(paletteColors: [hierarchicalColor]) }

    /// Draws the symbol in the last colour, which is that of its body: a theme's icons have one layer.
    public convenience init(paletteColors: [UIColor]) {
      self.init(pointSize: nil, scale: .unspecified, color: paletteColors.last)
    }

    /// This configuration, overridden by whatever `other` specifies.
    public func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
      guard let other else { return self }
      return SymbolConfiguration(
        pointSize: other.pointSize ?? pointSize, scale: other.scale == .unspecified ? scale : other.scale,
        color: other.color ?? color)
    }

    /// Body text gets 16 points, the size that themes draw their icons for.
    fileprivate func size(replacing old: CGSize) -> CGSize {
      let factor: CGFloat = scale == .large ? 1.25 : scale == .small ? 0.75 : 1
      let side: CGFloat = ((pointSize.map { max($0, 0) * 16 / 17 } ?? old.width) * factor).rounded()
      return CGSize(width: side, height: side)
    }
  }

  /// The icon of the desktop's theme that is nearest to an SF Symbol, or the one that the theme itself calls `name`.
  ///
  /// Only an empty name gives nil. Hoist cannot tell a misspelt name from a symbol that it does not know, so it draws
  /// both as a dot.
  public convenience init?(systemName name: String, withConfiguration configuration: SymbolConfiguration? = nil) {
    guard !name.isEmpty else { return nil }
    let usual = CGSize(width: 16, height: 16)
    self.init(
      source: .icon(SymbolNames.icons(for: name)), size: configuration?.size(replacing: usual) ?? usual,
      tint: configuration?.color)
  }

  /// The same symbol in another size or colour. A picture stays as it is.
  public func withConfiguration(_ configuration: SymbolConfiguration) -> UIImage {
    guard isSymbolImage else { return self }
    return UIImage(
      source: source, size: configuration.size(replacing: size), renderingMode: renderingMode,
      tint: configuration.color ?? fixedTint)
  }

  /// The same as `withConfiguration(_:)`.
  public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    withConfiguration(configuration)
  }
}
