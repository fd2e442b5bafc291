import CGTK

/// A decoded image. Its pixels never change, so any thread may read them.
final class PixbufBitmap: Bitmap, @unchecked Sendable {
  let typeIdentifier: String
  private let pixbuf: OpaquePointer
  /// Newest last. An image is often shown in a cell and in its preview at once.
  @MainActor private var textures: [Owned<OpaquePointer>] = []

  init(adopting pixbuf: OpaquePointer, typeIdentifier: String) {
    self.pixbuf = pixbuf
    self.typeIdentifier = typeIdentifier
  }

  deinit { g_object_unref(pixbuf.raw) }

  var pixelSize: CGSize { CGSize(width: Int(gdk_pixbuf_get_width(pixbuf)), height: Int(gdk_pixbuf_get_height(pixbuf))) }

  func encoded(as typeIdentifier: String, quality: CGFloat) -> Data? {
    switch typeIdentifier {
    case "public.png": return Self.save(pixbuf, as: "png", options: [:])
    case "public.jpeg":
      // JPEG has no transparency, so what would show through is white.
      guard
        let opaque = gdk_pixbuf_composite_color_simple(
          pixbuf, Int32(pixelSize.width), Int32(pixelSize.height), GDK_INTERP_NEAREST, 255, 8, .max, .max)
      else { return nil }
      defer { g_object_unref(opaque.raw) }
      return Self.save(opaque, as: "jpeg", options: ["quality": String(min(Int32(covering: quality * 100), 100))])
    default: return nil
    }
  }

  /// Makes it the source of a cairo context, at the origin and one unit to the pixel.
  func setAsSource(of cairo: OpaquePointer) { gdk_cairo_set_source_pixbuf(cairo, pixbuf, 0, 0) }

  /// A texture for showing at this size in pixels. One that is a little larger will do, so that an image which is
  /// shrinking is not resampled in every frame.
  @MainActor func texture(width: CGFloat, height: CGFloat) -> Owned<OpaquePointer> {
    let width = Int32(covering: min(width, pixelSize.width))
    let height = Int32(covering: min(height, pixelSize.height))
    let known: Owned<OpaquePointer>? = textures.last {
      (width...width + width / 4).contains(gdk_texture_get_width($0.pointer))
        && (height...height + height / 4).contains(gdk_texture_get_height($0.pointer))
    }
    if let known { return known }
    let scaled: Owned<OpaquePointer>? = gdk_pixbuf_scale_simple(pixbuf, width, height, GDK_INTERP_BILINEAR).map {
      Owned(adopting: $0)
    }
    let texture = Owned<OpaquePointer>(adopting: gdk_texture_new_for_pixbuf(scaled?.pointer ?? pixbuf))
    textures = textures.suffix(1) + [texture]
    return texture
  }

  private static func save(_ pixbuf: OpaquePointer, as format: String, options: [String: String]) -> Data? {
    var buffer: UnsafeMutablePointer<CChar>?
    var count: gsize = 0
    let isSaved: gboolean = Array(options.keys).withCArray { keys in
      Array(options.values).withCArray { values in
        gdk_pixbuf_save_to_bufferv(pixbuf, &buffer, &count, format, keys.cast(), values.cast(), nil)
      }
    }
    defer { g_free(buffer) }
    return isSaved != 0 ? buffer.map { Data(bytes: $0, count: Int(count)) } : nil
  }
}
