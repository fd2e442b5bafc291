import CGTK

/// The GTK platform: one scene for all the windows and embedded widgets of the process.
@MainActor final class Desktop: WindowSystem, PeerFactory {
  /// Starts the platform on first use. GTK must have been initialised.
  static let shared: Desktop = Desktop()

  /// Hoist draws its own drop feedback.
  private static let css: String = """
    hoisthost:drop(active) { box-shadow: none; border-color: transparent; }
    textview.hoist-text > text { background: none; color: inherit; }
    button.hoist-face { min-width: 0; min-height: 0; padding: 0; }
    """

  let display: OpaquePointer = gdk_display_get_default()
  let settings: OpaquePointer = gtk_settings_get_default()
  let clock: DesktopClock = DesktopClock()
  let typesetter: Typesetter = Typesetter()
  private(set) lazy var scene: Scene = Scene(clock: clock, windowSystem: self, peers: self)
  var didCloseLastWindow: (() -> Void)?
  private var topLevels: [TopLevel] = []
  private var themeChange: Timeout?
  private var lastWindowCheck: Timeout?

  private init() {
    MainLoopBridge.install()
    ProcessServices.textMeasurer = typesetter
    TypeRegistry.install(SharedMIMEDatabase())
    ProcessServices.imageCodec = PixbufCodec()
    Scene.desktop = scene
    clock.scene = scene
    scene.menus = PopoverMenus()
    scene.files = DesktopFiles()
    scene.pasteboard.clipboard = Clipboard(of: display, for: scene.pasteboard)
    let styles: UnsafeMutablePointer<GtkCssProvider> = gtk_css_provider_new()
    gtk_css_provider_load_from_data(styles, Self.css, -1)
    gtk_style_context_add_provider_for_display(display, styles.cast(), guint(GTK_STYLE_PROVIDER_PRIORITY_SETTINGS))
    g_object_unref(styles)
    Task { await Portal.findFileTransfer() }
    readTheme()
    settings.on("notify") { [unowned self] _ in themeMayHaveChanged() }
    gtk_icon_theme_get_for_display(display).on("changed") { _ in ImageDrawing.forgetIcons() }
  }

  /// The hosts of all open windows.
  var hosts: [Host] { scene.windows.compactMap { $0.host as? Host } }

  func open(_ window: UIWindow) { topLevels.append(TopLevel(window)) }

  func makePeer(for view: UIView, role: Semantics.Role) -> any ViewPeer {
    (view as? GTKWidgetView)?.makePeer(role: role) ?? Peer(view, role: role)
  }

  /// GTK before 4.20 leaves the desktop's dark style to the app. One that embeds Hoist makes that choice itself.
  func followDarkPreference() {
    Task {
      await Portal.watchDarkPreference { [settings] in
        settings.setProperty("gtk-application-prefer-dark-theme", to: $0)
      }
    }
  }

  func didClose(_ topLevel: TopLevel) {
    topLevels.removeAll { $0 === topLevel }
    // An app may close one window and open the next in the same breath.
    lastWindowCheck = Timeout(after: 0) { [unowned self] in if topLevels.isEmpty { didCloseLastWindow?() } }
  }

  /// Settings change several at a time, and GTK loads a new theme only after it has announced one.
  func themeMayHaveChanged() {
    themeChange = Timeout(after: 0) { [unowned self] in readTheme() }
  }

  private func readTheme() {
    let environment = Environment(of: self)
    let didFontChange: Bool = typesetter.adopt(settings, textScale: environment.textScale)
    scene.environment = environment
    if didFontChange { for window in scene.windows { window.fontsDidChange() } }
  }
}

extension UIWindow {
  /// The views' own state is as it was, so neither they nor their peers would notice by themselves.
  fileprivate func fontsDidChange() {
    forEachInTree { view in
      view.invalidateIntrinsicContentSize()
      view.setNeedsLayout()
      (view.peer as? Peer)?.redraw()
    }
  }
}
