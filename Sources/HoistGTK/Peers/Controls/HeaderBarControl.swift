import CGTK

/// A header bar with no title. It moves the window when dragged, and holds the window's own buttons.
@MainActor final class HeaderBarControl: NativeControl {
  let owned: Owned<Widget> = Owned(gtk_header_bar_new())
  let face: Widget? = nil
  private weak var peer: Peer?
  private var sides: (left: Bool, right: Bool) = (false, false)
  private var layoutSetting: Connection?

  init(_ peer: Peer) {
    self.peer = peer
    gtk_header_bar_set_title_widget(widget.cast(), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))
    layoutSetting = Connection(to: "notify::gtk-decoration-layout", of: Desktop.shared.settings) { [weak self] _ in
      self?.chooseButtons()
    }
  }

  func show(_ content: ViewContent) -> Bool {
    guard case .headerBar(let left, let right) = content else { return false }
    sides = (left, right)
    chooseButtons()
    return true
  }

  func allocate(in size: CGSize) {
    fill(CGRect(origin: .zero, size: size))
    guard let host = Host.containing(widget) else { return }
    var widths: (left: CGFloat, right: CGFloat) = (0, 0)
    for rect in buttonGroups(in: widget) {
      if rect.midX < size.width / 2 { widths.left = rect.maxX } else { widths.right = size.width - rect.minX }
    }
    if !sides.left { widths.left = host.windowControlWidths.left }
    if !sides.right { widths.right = host.windowControlWidths.right }
    guard widths != host.windowControlWidths else { return }
    host.windowControlWidths = widths
    peer?.view?.setNeedsLayout()
  }

  /// The desktop's layout names the buttons at the start, then a colon, then those at the end.
  private func chooseButtons() {
    let layout: String = Desktop.shared.settings.stringProperty("gtk-decoration-layout") ?? ":close"
    let halves: [Substring] = layout.split(separator: ":", omittingEmptySubsequences: false) + [""]
    let isRightToLeft: Bool = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL
    let (start, end): (Bool, Bool) = isRightToLeft ? (sides.right, sides.left) : sides
    gtk_header_bar_set_decoration_layout(widget.cast(), "\(start ? halves[0] : ""):\(end ? halves[1] : "")")
  }

  private func buttonGroups(in part: Widget) -> [CGRect] {
    guard part.isInstance(of: gtk_window_controls_get_type()) else { return part.children.flatMap(buttonGroups) }
    var bounds = graphene_rect_t()
    guard gtk_window_controls_get_empty(part.cast()) == 0, gtk_widget_compute_bounds(part, widget, &bounds) != 0 else {
      return []
    }
    return [CGRect(bounds)]
  }
}
