/// The desktop's theme and input habits. The defaults are those of the headless platform.
package struct Environment: Equatable, Sendable {
  package var isDark: Bool = false
  /// Colours that the theme names. Those it lacks fall back on a built-in light or dark palette.
  package var colors: [ThemeColor: RGBA] = [:]
  package var isRightToLeft: Bool = false
  package var reducesMotion: Bool = false
  /// Device pixels to the point.
  package var scale: CGFloat = 1
  /// The large-text factor. The text measurer applies it; it is here so that a change lays everything out again.
  package var textScale: CGFloat = 1
  /// How far a pressed mouse travels before it drags.
  package var dragThreshold: CGFloat = 8

  package init() {}
}

/// A colour that comes from the desktop's theme.
package enum ThemeColor: Hashable, Sendable {
  case text, contentBackground, windowBackground, accent

  func resolved(in environment: Environment) -> RGBA {
    if let color = environment.colors[self] { return color }
    switch self {
    case .text: return RGBA(hex: environment.isDark ? 0xFFFFFF : 0x000000)
    case .contentBackground: return RGBA(hex: environment.isDark ? 0x2D2D2D : 0xFFFFFF)
    case .windowBackground: return RGBA(hex: environment.isDark ? 0x353535 : 0xF6F5F4)
    case .accent: return RGBA(hex: environment.isDark ? 0x62A0EA : 0x3584E4)
    }
  }
}
