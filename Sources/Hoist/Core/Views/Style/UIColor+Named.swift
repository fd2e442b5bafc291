extension UIColor {
  /// Fully transparent.
  public static let clear: UIColor = UIColor(RGBA.clear)
  /// Black.
  public static let black: UIColor = UIColor(white: 0, alpha: 1)
  /// White.
  public static let white: UIColor = UIColor(white: 1, alpha: 1)
  /// One third white.
  public static let darkGray: UIColor = UIColor(white: 1 / 3, alpha: 1)
  /// Half white.
  public static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
  /// Two thirds white.
  public static let lightGray: UIColor = UIColor(white: 2 / 3, alpha: 1)
  /// Pure red.
  public static let red: UIColor = UIColor(RGBA(hex: 0xFF0000))
  /// Pure green.
  public static let green: UIColor = UIColor(RGBA(hex: 0x00FF00))
  /// Pure blue.
  public static let blue: UIColor = UIColor(RGBA(hex: 0x0000FF))
  /// Pure cyan.
  public static let cyan: UIColor = UIColor(RGBA(hex: 0x00FFFF))
  /// Pure yellow.
  public static let yellow: UIColor = UIColor(RGBA(hex: 0xFFFF00))
  /// Pure magenta.
  public static let magenta: UIColor = UIColor(RGBA(hex: 0xFF00FF))
  /// A fixed orange.
  public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
  /// A fixed purple.
  public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
  /// A fixed brown.
  public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)

  /// The theme's text colour.
  public static let label: UIColor = UIColor(themed: ThemeColor.text.resolved)
  /// Text of less importance.
  public static let secondaryLabel: UIColor = label.withAlphaComponent(0.62)
  /// Text of little importance.
  public static let tertiaryLabel: UIColor = label.withAlphaComponent(0.38)
  /// The faintest text.
  public static let quaternaryLabel: UIColor = label.withAlphaComponent(0.2)
  /// The prompt in an empty field.
  public static let placeholderText: UIColor = tertiaryLabel
  /// The theme's accent.
  public static let tintColor: UIColor = UIColor(themed: ThemeColor.accent.resolved)
  /// A link.
  public static let link: UIColor = systemBlue
  /// A thin, translucent dividing line.
  public static let separator: UIColor = label.withAlphaComponent(0.12)
  /// An opaque dividing line.
  public static let opaqueSeparator: UIColor = shade(0.16)

  /// The theme's background for content.
  public static let systemBackground: UIColor = UIColor(themed: ThemeColor.contentBackground.resolved)
  /// A background set off from the main one.
  public static let secondarySystemBackground: UIColor = shade(0.045)
  /// A background set off from the secondary one.
  public static let tertiarySystemBackground: UIColor = raised(0.1)
  /// What lies behind grouped content.
  public static let systemGroupedBackground: UIColor = UIColor(themed: {
    ($0.isDark ? ThemeColor.contentBackground : .windowBackground).resolved(in: $0)
  })
  /// The background of a group.
  public static let secondarySystemGroupedBackground: UIColor = raised(0.07)
  /// The background of something within a group.
  public static let tertiarySystemGroupedBackground: UIColor = shade(0.11)
  /// A translucent fill for small shapes.
  public static let systemFill: UIColor = label.withAlphaComponent(0.14)
  /// A translucent fill for medium shapes.
  public static let secondarySystemFill: UIColor = label.withAlphaComponent(0.11)
  /// A translucent fill for large shapes.
  public static let tertiarySystemFill: UIColor = label.withAlphaComponent(0.08)
  /// A translucent fill for large areas.
  public static let quaternarySystemFill: UIColor = label.withAlphaComponent(0.05)

  /// A red that suits the theme.
  public static let systemRed: UIColor = pair(0xE01B24, 0xF66151)
  /// An orange that suits the theme.
  public static let systemOrange: UIColor = pair(0xFF7800, 0xFFA348)
  /// A yellow that suits the theme.
  public static let systemYellow: UIColor = pair(0xF5C211, 0xF8E45C)
  /// A green that suits the theme.
  public static let systemGreen: UIColor = pair(0x26A269, 0x33D17A)
  /// A mint that suits the theme.
  public static let systemMint: UIColor = pair(0x1FB8A6, 0x63E0D0)
  /// A teal that suits the theme.
  public static let systemTeal: UIColor = pair(0x2190A4, 0x4FBFD3)
  /// A cyan that suits the theme.
  public static let systemCyan: UIColor = pair(0x2AA7DC, 0x6CCBF5)
  /// A blue that suits the theme.
  public static let systemBlue: UIColor = pair(0x3584E4, 0x62A0EA)
  /// An indigo that suits the theme.
  public static let systemIndigo: UIColor = pair(0x5B5BD6, 0x8585F0)
  /// A purple that suits the theme.
  public static let systemPurple: UIColor = pair(0x9141AC, 0xC061CB)
  /// A pink that suits the theme.
  public static let systemPink: UIColor = pair(0xD56199, 0xF085B8)
  /// A brown that suits the theme.
  public static let systemBrown: UIColor = pair(0x986A44, 0xB5835A)
  /// The strongest of six greys that fade toward the background.
  public static let systemGray: UIColor = shade(0.45)
  /// The second grey.
  public static let systemGray2: UIColor = shade(0.32)
  /// The third grey.
  public static let systemGray3: UIColor = shade(0.22)
  /// The fourth grey.
  public static let systemGray4: UIColor = shade(0.17)
  /// The fifth grey.
  public static let systemGray5: UIColor = shade(0.1)
  /// The faintest grey.
  public static let systemGray6: UIColor = shade(0.05)

  /// What lies over a screen that is out of use for the moment.
  static let dimming: UIColor = UIColor(themed: {
    black.resolved(in: $0).withAlpha($0.isDark ? 0.5 : 0.3)
  })

  private static func pair(_ light: Int, _ dark: Int) -> UIColor {
    UIColor(themed: { RGBA(hex: $0.isDark ? dark : light) })
  }

  /// The content background with a share of the text colour.
  private static func shade(_ share: Double) -> UIColor {
    UIColor(themed: { systemBackground.resolved(in: $0).mixed(with: label.resolved(in: $0), by: share) })
  }

  /// A surface nearer the viewer, which only a dark theme can make lighter.
  private static func raised(_ share: Double) -> UIColor {
    let lighter: UIColor = shade(share)
    return UIColor(themed: { ($0.isDark ? lighter : systemBackground).resolved(in: $0) })
  }
}
