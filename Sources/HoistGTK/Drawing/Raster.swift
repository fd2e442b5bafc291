import CGTK

/// Pixels in memory that cairo can draw into, in its premultiplied 32-bit format.
final class Raster {
  private static let mostPixels: CGFloat = 64e6

  let surface: OpaquePointer

  /// Draws the part `rect` of whatever `draw` paints, at `scale` pixels to the point.
  init?(_ rect: CGRect, scale: CGFloat, draw: (_ cairo: OpaquePointer) -> Void) {
    let size = CGSize(width: rect.width * scale, height: rect.height * scale)
    guard rect.isDrawable, size.width * size.height < Self.mostPixels, max(size.width, size.height) < 32_000 else {
      return nil
    }
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(covering: size.width), Int32(covering: size.height))
    guard cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS else { return nil }
    cairo_surface_set_device_scale(surface, CGFloat(width) / rect.width, CGFloat(height) / rect.height)
    let cairo: OpaquePointer = cairo_create(surface)
    cairo_translate(cairo, -rect.minX, -rect.minY)
    draw(cairo)
    cairo_destroy(cairo)
    cairo_surface_flush(surface)
  }

  convenience init?(of node: Node, in rect: CGRect, scale: CGFloat) {
    self.init(rect, scale: scale) { gsk_render_node_draw(node.pointer, $0) }
  }

  deinit { cairo_surface_destroy(surface) }

  var width: Int32 { cairo_image_surface_get_width(surface) }
  var height: Int32 { cairo_image_surface_get_height(surface) }

  /// A new `GdkPixbuf` of the pixels.
  func makePixbuf() -> OpaquePointer? { gdk_pixbuf_get_from_surface(surface, 0, 0, width, height) }
}
