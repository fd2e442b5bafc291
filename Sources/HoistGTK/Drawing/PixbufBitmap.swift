import CGTK

/// A decoded image. A large one holds only as many pixels as it has been shown with, and its file's bytes for more.
final class PixbufBitmap: Bitmap, @unchecked Sendable {
  let typeIdentifier: String
  let pixelSize: CGSize
  private let file: Data
  private let held: Locked<Pixbuf>
  /// Newest last. An image is often shown in a cell and in its preview at once.
  @MainActor private var textures: [Owned<OpaquePointer>] = []

  init(_ decoded: PixbufCodec.Decoded, of file: Data) {
    (typeIdentifier, pixelSize, held) = (decoded.typeIdentifier, decoded.fullSize, Locked(decoded.pixbuf))
    self.file = file
  }

  convenience init(_ pixbuf: Pixbuf) {
    self.init(PixbufCodec.Decoded(pixbuf: pixbuf, fullSize: pixbuf.size, typeIdentifier: "public.png"), of: Data())
  }

  func scaled(to size: CGSize) -> (any Bitmap)? {
    pixels(covering: size, keeping: false)
      .scaled(width: Int32(covering: size.width), height: Int32(covering: size.height)).map { PixbufBitmap($0) }
  }

  func encoded(as typeIdentifier: String, quality: CGFloat) -> Data? {
    guard typeIdentifier == "public.png" || typeIdentifier == "public.jpeg" else { return nil }
    let whole: Pixbuf = pixels(covering: pixelSize, keeping: false)
    defer { withExtendedLifetime(whole) {} }
    if typeIdentifier == "public.png" { return Self.save(whole.pointer, as: "png", options: [:]) }
    // JPEG has no transparency, so what would show through is white.
    guard
      let opaque = gdk_pixbuf_composite_color_simple(
        whole.pointer, Int32(whole.size.width), Int32(whole.size.height), GDK_INTERP_NEAREST, 255, 8, .max, .max)
    else { return nil }
    defer { g_object_unref(opaque.raw) }
    return Self.save(opaque, as: "jpeg", options: ["quality": String(min(Int32(covering: quality * 100), 100))])
  }

  /// Makes it the source of a cairo context, at the origin and one unit to the pixel. `scale` is the device's.
  func setAsSource(of cairo: OpaquePointer, scale: CGFloat) {
    var matrix = cairo_matrix_t()
    cairo_get_matrix(cairo, &matrix)
    let share: CGFloat = max(hypot(matrix.xx, matrix.yx), hypot(matrix.xy, matrix.yy)) * scale
    let pixbuf: Pixbuf = pixels(covering: CGSize(width: pixelSize.width * share, height: pixelSize.height * share))
    gdk_cairo_set_source_pixbuf(cairo, pixbuf.pointer, 0, 0)
    cairo_matrix_init_scale(&matrix, pixbuf.size.width / pixelSize.width, pixbuf.size.height / pixelSize.height)
    cairo_pattern_set_matrix(cairo_get_source(cairo), &matrix)
  }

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
    let source: Pixbuf = pixels(covering: CGSize(width: Int(width), height: Int(height)))
    let scaled: Pixbuf = source.scaled(width: width, height: height) ?? source
    let texture: Owned<OpaquePointer> = withExtendedLifetime(scaled) {
      Owned(adopting: gdk_texture_new_for_pixbuf(scaled.pointer))
    }
    textures = textures.suffix(1) + [texture]
    return texture
  }

  /// Pixels that are enough for `size`, decoded anew if those that it holds are too few.
  private func pixels(covering size: CGSize, keeping: Bool = true) -> Pixbuf {
    let current: Pixbuf = held.value
    guard current.size != pixelSize, current.size.width < size.width || current.size.height < size.height else {
      return current
    }
    let spare: CGFloat = min(pixelSize.width / max(size.width, 1), pixelSize.height / max(size.height, 1))
    let divisor: Int = spare >= 2 ? 1 << Int(log2(spare)) : 1
    guard let finer = try? PixbufCodec.decode(file, divisor: { _ in divisor }).pixbuf else { return current }
    if keeping { held.exchange(finer) }
    return finer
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
