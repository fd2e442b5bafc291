import CGTK

extension Environment {
  /// What libadwaita calls each colour, and then what GTK's own themes do.
  private static let colorNames: [ThemeColor: [String]] = [
    .text: ["view_fg_color", "theme_text_color"],
    .contentBackground: ["view_bg_color", "theme_base_color"],
    .windowBackground: ["window_bg_color", "theme_bg_color"],
    .accent: ["accent_color", "theme_selected_bg_color"],
  ]

  /// Reads the desktop's settings and theme.
  @MainActor init(of desktop: Desktop) {
    self.init()
    let settings: OpaquePointer = desktop.settings
    let probe = Owned<Widget>(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
    colors = Self.colorNames.compactMapValues { $0.lazy.compactMap { Self.color(named: $0, for: probe) }.first }
    isDark =
      colors[.windowBackground].map { $0.brightness < 0.5 }
      ?? (settings.integerProperty("gtk-application-prefer-dark-theme") != 0)
    // A dark theme's selection colour is made to lie behind text, and is too dim to write in.
    if isDark, let accent = colors[.accent], accent.brightness < 0.45 { colors[.accent] = accent.brightened }
    isRightToLeft = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL
    reducesMotion = settings.integerProperty("gtk-enable-animations") == 0
    dragThreshold = CGFloat(settings.integerProperty("gtk-dnd-drag-threshold"))
    let dotsPerInch: CGFloat = CGFloat(settings.integerProperty("gtk-xft-dpi")) / 1024
    textScale = dotsPerInch > 0 ? dotsPerInch / 96 : 1
    let windowScales: [Int32] = desktop.hosts.map { gtk_widget_get_scale_factor($0.widget) }
    scale = CGFloat(windowScales.max() ?? gtk_widget_get_scale_factor(probe.pointer))
  }

  private static func color(named name: String, for probe: Owned<Widget>) -> RGBA? {
    var color = GdkRGBA()
    guard gtk_style_context_lookup_color(gtk_widget_get_style_context(probe.pointer), name, &color) != 0 else {
      return nil
    }
    return RGBA(
      red: Double(color.red), green: Double(color.green), blue: Double(color.blue), alpha: Double(color.alpha))
  }
}

extension RGBA {
  fileprivate var brightness: Double { 0.299 * red + 0.587 * green + 0.114 * blue }

  fileprivate var brightened: RGBA {
    let gain: Double = 0.9 / max(red, green, blue, 0.01)
    return RGBA(red: red * gain, green: green * gain, blue: blue * gain, alpha: alpha)
      .mixed(with: RGBA(hex: 0xFFFFFF), by: 0.25)
  }
}
