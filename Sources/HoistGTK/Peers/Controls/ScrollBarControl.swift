import CGTK

/// An overlay scroll bar, which is thin until the pointer is on it.
@MainActor final class ScrollBarControl: NativeControl {
  let owned: Owned<Widget> = Owned(gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, nil))
  private var isUpdating: Bool = false
  private var isVertical: Bool = true

  init(_ peer: Peer) {
    widget.setStyleClass("overlay-indicator", true)
    gtk_scrollbar_get_adjustment(widget.cast()).on("value-changed") { [weak self, weak peer] _ in
      guard let self, !isUpdating else { return }
      peer?.report(.valueChanged(gtk_adjustment_get_value(gtk_scrollbar_get_adjustment(widget.cast()))))
    }
    let hover: OpaquePointer = gtk_event_controller_motion_new()
    hover.on("enter") { [weak self] _ in self?.widget.setStyleClass("hovering", true) }
    hover.on("leave") { [weak self] _ in self?.widget.setStyleClass("hovering", false) }
    gtk_widget_add_controller(widget, hover)
  }

  func show(_ content: ViewContent) -> Bool {
    guard case .scrollBar(let isVertical, let offset, let page, let length) = content else { return false }
    self.isVertical = isVertical
    gtk_orientable_set_orientation(widget.cast(), isVertical ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL)
    // Offsets count from the left in every language.
    if !isVertical { for part in widget.children { gtk_widget_set_direction(part, GTK_TEXT_DIR_LTR) } }
    isUpdating = true
    gtk_adjustment_configure(
      gtk_scrollbar_get_adjustment(widget.cast()), offset, 0, length, page / 10, page * 0.9, page)
    isUpdating = false
    return true
  }

  func allocate(in size: CGSize) {
    let across: GtkOrientation = isVertical ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL
    let thickness = CGFloat(widget.extent(across).minimum)
    let isAtLeft: Bool = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL
    fill(
      isVertical
        ? CGRect(x: isAtLeft ? 0 : size.width - thickness, y: 0, width: thickness, height: size.height)
        : CGRect(x: 0, y: size.height - thickness, width: size.width, height: thickness))
  }
}
