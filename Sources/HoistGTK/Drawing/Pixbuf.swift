import CGTK

/// A `GdkPixbuf` whose pixels never change, so that any thread may read them.
final class Pixbuf: @unchecked Sendable {
  let pointer: OpaquePointer

  init(adopting pointer: OpaquePointer) { self.pointer = pointer }

  deinit { g_object_unref(pointer.raw) }

  var size: CGSize { CGSize(width: Int(gdk_pixbuf_get_width(pointer)), height: Int(gdk_pixbuf_get_height(pointer))) }

  func scaled(width: Int32, height: Int32) -> Pixbuf? {
    guard width > 0, height > 0 else { return nil }
    return gdk_pixbuf_scale_simple(pointer, width, height, GDK_INTERP_BILINEAR).map(Pixbuf.init)
  }
}
