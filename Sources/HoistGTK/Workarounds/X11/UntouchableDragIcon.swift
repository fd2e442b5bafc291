import CGTK

extension OutgoingDrag {
  /// On X11 a refused drag's icon is a window that flies home for half a second, and would take a press meant for the
  /// entry that it lands on.
  static func letPressesThroughIcon(of drag: OpaquePointer) {
    guard Xlib.shared != nil, let surface = gdk_drag_get_drag_surface(drag) else { return }
    let nowhere: OpaquePointer = cairo_region_create()
    gdk_surface_set_input_region(surface, nowhere)
    cairo_region_destroy(nowhere)
  }
}
