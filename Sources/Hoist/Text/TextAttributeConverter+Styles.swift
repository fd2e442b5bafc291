/// Lets fonts and colours travel inside attributed text.
extension TextAttributeConverter: TextAttributeConverting {
  /// A named colour equals only itself, so one that arrives is matched to these to stay equal and follow any theme.
  private static let namedColors: [UIColor] = [
    .label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .systemBackground, .secondarySystemBackground,
    .systemRed, .systemOrange, .systemYellow, .systemGreen, .systemMint, .systemTeal, .systemCyan, .systemBlue,
    .systemIndigo, .systemPurple, .systemPink, .systemBrown, .systemGray, .systemGray2, .systemGray3, .systemGray4,
    .systemGray5, .systemGray6,
  ]

  package static func attribute(for value: Any) -> TextAttribute? {
    switch value {
    case let font as UIFont: return .font(FontDescription(font))
    case let color as UIColor:
      let (light, dark): (ColorComponents, ColorComponents) = (
        color.components(isDark: false), color.components(isDark: true)
      )
      return light == dark ? .color(light) : .themedColor(light: light, dark: dark)
    case let style as NSUnderlineStyle: return .integer(style.rawValue)
    default: return nil
    }
  }

  package static func value(for attribute: TextAttribute) -> Any? {
    switch attribute {
    case .font(let font):
      // The size may come from another program, and layout must be able to work with it.
      UIFont(
        family: font.family, size: min(font.size, 10_000),
        weight: UIFont.Weight(rawValue: min(max(font.weight, -1), 1)),
        isItalic: font.isItalic)
    case .color(let color): UIColor(RGBA(color))
    case .themedColor(let light, let dark):
      namedColors.first { self.attribute(for: $0) == attribute } ?? UIColor(themed: { RGBA($0.isDark ? dark : light) })
    default: nil
    }
  }
}

extension FontDescription {
  init(_ font: UIFont) {
    self.init(family: font.family, size: font.pointSize, weight: font.weight.rawValue, isItalic: font.isItalic)
  }
}
