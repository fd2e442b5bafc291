import CGTK

/// Keeps a description of what is on screen in the JSON file that `HOIST_SCREEN_LOG` names, so that a script which
/// drives the real pointer knows where things are. Only debug builds do this.
@MainActor final class ScreenLog {
  private struct Screen: Encodable {
    let windows: [Window]
    let isAnimating: Bool
    let isDark: Bool
    let isMenuOpen: Bool
    let drag: Drag?
  }

  private struct Drag: Encodable {
    let itemCount: Int
    let operation: String
    let isWithDesktop: Bool
    /// What the receiver of the app's own drag has said that it would do, once the desktop carries that.
    let desktopAction: String?
    /// In the GTK window that it is over, if any.
    let location: CGPoint?
  }

  private struct Window: Encodable {
    let title: String?
    /// Where the GTK window's content begins in its surface.
    let inset: CGPoint
    let cursor: String
    let toolTip: String?
    let root: View
  }

  private struct View: Encodable {
    let type: String
    let role: String
    /// In the GTK window.
    let frame: CGRect
    let identifier: String?
    let label: String?
    let text: String?
    let isSelected: Bool?
    let hasFocus: Bool
    let children: [View]
  }

  #if DEBUG
    static let shared: ScreenLog? = ProcessInfo.processInfo.environment["HOIST_SCREEN_LOG"].map { ScreenLog(path: $0) }
  #else
    static let shared: ScreenLog? = nil
  #endif

  private let path: String
  private var pendingWrite: Timeout?

  private init(path: String) { self.path = path }

  /// The delay lets GTK paint first, and keeps the log from slowing an animation down.
  func setNeedsWriting() {
    pendingWrite = pendingWrite ?? Timeout(after: 0.04) { [unowned self] in write() }
  }

  private func write() {
    pendingWrite = nil
    let scene: Scene = Desktop.shared.scene
    let drag: Drag? = scene.drags.current.map { drag in
      Drag(
        itemCount: drag.items.count, operation: "\(drag.operation)", isWithDesktop: drag.isWithDesktop,
        desktopAction: OutgoingDrag.selectedAction.map { "\($0)" },
        location: (drag.window?.host as? Host).map { drag.location.adding(origin(of: $0)) })
    }
    let screen = Screen(
      windows: Desktop.shared.hosts.compactMap(describe), isAnimating: scene.timeline.isAnimating,
      isDark: scene.environment.isDark, isMenuOpen: (scene.menus as? PopoverMenus)?.isOpen ?? false, drag: drag)
    let encoder = JSONEncoder()
    encoder.nonConformingFloatEncodingStrategy = .convertToString(positiveInfinity: "", negativeInfinity: "", nan: "")
    // Renaming keeps a reader from seeing half a file.
    guard (try? encoder.encode(screen).write(to: URL(fileURLWithPath: path + ".new"))) != nil else { return }
    rename(path + ".new", path)
  }

  private func origin(of host: Host) -> CGPoint {
    var origin: (x: Double, y: Double) = (0, 0)
    if let native = host.native { gtk_widget_translate_coordinates(host.widget, native, 0, 0, &origin.x, &origin.y) }
    return CGPoint(x: origin.x, y: origin.y)
  }

  private func describe(_ host: Host) -> Window? {
    guard gtk_widget_get_mapped(host.widget) != 0, let window = gtk_widget_get_root(host.widget),
      let root = describe(host.window, offset: origin(of: host))
    else { return nil }
    let inset: CGPoint = host.location(ofSurfacePoint: .zero).adding(origin(of: host)).multiplied(by: -1)
    return Window(
      title: window.stringProperty("title"), inset: inset, cursor: host.cursor.rawValue, toolTip: host.toolTip,
      root: root)
  }

  private func describe(_ view: UIView, offset: CGPoint) -> View? {
    guard let peer = view.peer as? Peer, !peer.placement.isHidden, peer.placement.opacity > 0 else { return nil }
    let text: String? =
      switch peer.content {
      case .text(let text): text.string
      case .editor(let state): if case .field(_, isSecure: true) = state.kind { nil } else { state.text.string }
      default: nil
      }
    // An entry leaves the focus to the text widget inside it.
    let focused: Widget = peer.control?.face.flatMap { gtk_widget_get_focus_child($0) } ?? peer.face
    return View(
      type: "\(type(of: view))", role: "\(peer.role)",
      frame: view.convert(view.bounds, to: nil).offsetBy(dx: offset.x, dy: offset.y),
      identifier: view.accessibilityIdentifier, label: peer.semantics.label, text: text,
      isSelected: peer.semantics.isSelected, hasFocus: gtk_widget_is_focus(focused) != 0,
      children: view.subviews.compactMap { describe($0, offset: offset) })
  }
}
