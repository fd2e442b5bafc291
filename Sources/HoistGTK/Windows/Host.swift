import CGTK

/// The widget that shows one `UIWindow`, in a top-level window of Hoist's or anywhere in another app's.
///
/// Whoever holds the widget owns it. The host lives, and the window stays open, until the widget is destroyed.
@MainActor final class Host: WindowHost, CustomWidget {
  private static let widgetClass: WidgetClass = WidgetClass(name: "HoistHost")

  let widget: Widget = Host.widgetClass.make(role: GTK_ACCESSIBLE_ROLE_GROUP)
  let window: UIWindow
  /// Nil when embedded.
  weak var topLevel: TopLevel?
  let catchesPointer: Bool = true
  private(set) lazy var input: HostInput = HostInput(self)
  private(set) lazy var focus: HostFocus = HostFocus(self)
  private(set) lazy var drops: HostDrops = HostDrops(self)
  private(set) var isOpen: Bool = true
  private let naturalSize: CGSize
  private(set) var cursor: PointerCursor = .arrow
  /// The tooltip that GTK was last given.
  private(set) var toolTip: String?
  private var hasSurfaceCursor: Bool = false
  private var needsAnotherPass: Bool = false

  /// A header bar learns these only once it has been drawn up, and then has its bar laid out again.
  var windowControlWidths: (left: CGFloat, right: CGFloat) = (0, 0) {
    didSet { if windowControlWidths != oldValue { needsAnotherPass = true } }
  }

  /// Creates the widget, with a floating reference. Nothing shows until `open()`.
  init(_ window: UIWindow) {
    self.window = window
    naturalSize = window.bounds.size
    WidgetClass.link(widget, to: self)
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN)
    gtk_widget_set_hexpand(widget, 1)
    gtk_widget_set_vexpand(widget, 1)
    gtk_widget_set_has_tooltip(widget, 1)
    widget.on("query-tooltip") { [weak self] in $0.answer(self?.fillToolTip(for: $0) ?? false) }
    widget.on("map") { [self] _ in setOnScreen(true) }
    widget.on("unmap") { [self] _ in setOnScreen(false) }
    widget.on("destroy") { [self] _ in tearDown() }
    widget.on("notify::scale-factor") { _ in Desktop.shared.themeMayHaveChanged() }
    widget.on("direction-changed") { _ in Desktop.shared.themeMayHaveChanged() }
  }

  var scene: Scene { Desktop.shared.scene }

  /// The `GtkWindow` or popover that the widget is in.
  var native: Widget? { gtk_widget_get_native(widget)?.cast() }

  var surface: OpaquePointer? { native.flatMap { gtk_native_get_surface($0.cast()) } }

  /// The host that `widget` is in.
  static func containing(_ widget: Widget) -> Host? {
    widget.ancestry.lazy.compactMap { WidgetClass.target(of: $0) as? Host }.first
  }

  func open() { window.attach(to: self, in: scene) }

  /// Ends whatever is going on in the window, and lets go of it.
  func tearDown() {
    guard isOpen else { return }
    OutgoingDrag.cancel(from: self)
    setOnScreen(false)
    isOpen = false
    window.detach()
    ScreenLog.shared?.setNeedsWriting()
    for child in widget.children { gtk_widget_unparent(child) }
  }

  /// A point of the surface, in the window's coordinates.
  func location(ofSurfacePoint point: CGPoint) -> CGPoint {
    guard let native else { return point }
    var inset: (x: Double, y: Double) = (0, 0)
    gtk_native_get_surface_transform(native.cast(), &inset.x, &inset.y)
    var location: (x: Double, y: Double) = (0, 0)
    gtk_widget_translate_coordinates(native, widget, point.x - inset.x, point.y - inset.y, &location.x, &location.y)
    return CGPoint(x: location.x, y: location.y)
  }

  func didRender() {
    guard isOpen, let root = window.peer as? Peer else { return }
    if gtk_widget_get_parent(root.widget) == nil { gtk_widget_insert_after(root.widget, widget, nil) }
    focus.didRender()
    drops.didRender()
    ScreenLog.shared?.setNeedsWriting()
  }

  private func setOnScreen(_ isOnScreen: Bool) {
    guard isOpen else { return }
    Desktop.shared.clock.follow(isOnScreen ? gtk_widget_get_frame_clock(widget) : nil, for: self)
    input.listen(to: isOnScreen ? native : nil)
    drops.reset(isListening: isOnScreen)
    focus.watch(isOnScreen ? gtk_widget_get_root(widget) : nil)
  }

  /// The signal's arguments are a point, whether the keyboard is asking, and the tooltip to fill.
  private func fillToolTip(for query: Emission) -> Bool {
    let location = CGPoint(x: query.integer(1), y: query.integer(2))
    let found: (text: String, rect: CGRect)? = query.flag(3) || input.isPressed ? nil : window.toolTip(at: location)
    toolTip = found?.text
    ScreenLog.shared?.setNeedsWriting()
    guard let found, let tip = query.pointer(4) else { return false }
    gtk_tooltip_set_text(tip, found.text)
    if found.rect.contains(location) { gtk_tooltip_set_tip_area(tip, [GdkRectangle(covering: found.rect)]) }
    return true
  }

  // MARK: CustomWidget

  func naturalExtent(_ orientation: GtkOrientation) -> Int32 {
    Int32(covering: orientation == GTK_ORIENTATION_HORIZONTAL ? naturalSize.width : naturalSize.height)
  }

  /// A new size is laid out in the same frame, so that the content never lags behind the window's edge.
  func allocate(_ size: CGSize) {
    guard isOpen else { return }
    if window.bounds.size != size || window.peer == nil {
      scene.run { window.frame = CGRect(origin: .zero, size: size) }
      scene.render(window)
    }
    didRender()
    needsAnotherPass = false
    (window.peer as? Peer)?.place()
    guard needsAnotherPass else { return }
    scene.render(window)
    (window.peer as? Peer)?.place()
  }

  func draw(into snapshot: OpaquePointer) {
    for child in widget.children { gtk_widget_snapshot_child(widget, child, snapshot) }
  }

  // MARK: WindowHost

  func setTitle(_ title: String?) { topLevel?.setTitle(title) }

  func setCursor(_ new: PointerCursor) {
    guard isOpen, new != cursor else { return }
    cursor = new
    gtk_widget_set_cursor_from_name(widget, new == .arrow ? nil : new.rawValue)
    updatePressedCursor()
    ScreenLog.shared?.setNeedsWriting()
  }

  /// While a button is down, GTK heeds no cursor outside the widget that was pressed, but does fall back on the surface's.
  func updatePressedCursor() {
    let wanted: OpaquePointer? = input.isPressed ? gtk_widget_get_cursor(widget) : nil
    guard wanted != nil || hasSurfaceCursor, let surface else { return }
    hasSurfaceCursor = wanted != nil
    gdk_surface_set_cursor(surface, wanted)
  }

  func present() { if let topLevel { topLevel.present() } else { focus.take() } }

  func close() { if let topLevel { topLevel.close() } else { tearDown() } }

  func focus(_ view: UIView?) { focus.move(to: view) }

  func announce(_ message: String) { if isOpen { focus.announce(message) } }

  var isPointerOverAnotherWindow: Bool { input.isPointerOverAnotherWindow }

  func beginSystemDrag(_ request: SystemDragRequest) -> (any SystemDrag)? {
    let drag: OutgoingDrag? = OutgoingDrag(request, from: self)
    if drag != nil { input.forgetPresses() }
    return drag
  }
}
