import CGTK

/// Reads every image format for which gdk-pixbuf has a loader.
struct PixbufCodec: ImageCodec {
  /// An image file's pixels, set upright, at some share of their size.
  struct Decoded {
    let pixbuf: Pixbuf
    let fullSize: CGSize
    let typeIdentifier: String
  }

  /// What the loader's callback and its caller share.
  private struct Plan {
    let divisor: (_ storedSize: CGSize) -> Int
    var storedSize: CGSize = .zero
    var refusal: (any Error)?
  }

  /// An image of more pixels than this is first decoded with no side over `previewSide`.
  private static let mostEagerPixels: CGFloat = 2.1e6
  private static let previewSide: CGFloat = 768

  private static let installedTypes: [String] = {
    let formats: UnsafeMutablePointer<GSList>? = gdk_pixbuf_get_formats()
    defer { g_slist_free(formats) }
    let found: [String] = (0..<g_slist_length(formats)).compactMap { g_slist_nth_data(formats, $0).flatMap(type) }
    let common: [String] = ["public.png", "public.jpeg"]
    return common.filter(found.contains) + Set(found).subtracting(common).sorted()
  }()

  var readableTypes: [String] { Self.installedTypes }
  let writableTypes: [String] = ["public.png", "public.jpeg"]

  /// A large image is decoded small, which is quick for a JPEG and still shows that the whole file is sound.
  func decode(_ data: Data) throws -> any Bitmap {
    let decoded: Decoded = try Self.decode(data) { size in
      guard size.width * size.height > Self.mostEagerPixels else { return 1 }
      return 1 << Int(log2(max(size.width, size.height) / Self.previewSide).rounded(.up))
    }
    return PixbufBitmap(decoded, of: data)
  }

  /// `divisor` says by how much to shrink an image of a size. A power of two is what a JPEG decoder can do for free.
  static func decode(_ data: Data, divisor: @escaping (_ storedSize: CGSize) -> Int) throws -> Decoded {
    // Not `Owned`, which would keep the pixels until the main thread got round to them.
    let loader: UnsafeMutablePointer<GdkPixbufLoader> = gdk_pixbuf_loader_new()
    defer { g_object_unref(loader) }
    let plan = Locked(Plan(divisor: divisor))
    let chooseSize: @convention(c) (UnsafeMutablePointer<GdkPixbufLoader>?, Int32, Int32, gpointer?) -> Void = {
      loader, width, height, data in
      UserData<Locked<Plan>>.peek(data)?.withLock { plan in
        do {
          try TransferLimits.current.checkImage(width: Int(width), height: Int(height))
          plan.storedSize = CGSize(width: Int(width), height: Int(height))
          let divisor = Int32(plan.divisor(plan.storedSize))
          guard divisor > 1 else { return }
          gdk_pixbuf_loader_set_size(loader, (width + divisor - 1) / divisor, (height + divisor - 1) / divisor)
        } catch {
          // A size of zero stops the loader before it allocates any pixels.
          plan.refusal = error
          gdk_pixbuf_loader_set_size(loader, 0, 0)
        }
      }
    }
    g_signal_connect_data(
      loader, "size-prepared", unsafeBitCast(chooseSize, to: GCallback.self), UserData.retain(plan),
      { data, _ in releaseUserData(data) }, GConnectFlags(rawValue: 0))
    let wasRead: Bool = data.withUnsafeBytes { bytes in
      bytes.baseAddress.map {
        gdk_pixbuf_loader_write(loader, $0.assumingMemoryBound(to: guchar.self), gsize(bytes.count), nil) != 0
      } ?? false
    }
    let isWhole: Bool = gdk_pixbuf_loader_close(loader, nil) != 0
    if let error = plan.value.refusal { throw error }
    guard wasRead, isWhole, let stored = gdk_pixbuf_loader_get_pixbuf(loader),
      let upright = gdk_pixbuf_apply_embedded_orientation(stored).map(Pixbuf.init)
    else { throw NSError.unreadableImage }
    // Orientations from 5 on lie on their side.
    let isTurned: Bool = gdk_pixbuf_get_option(stored, "orientation").map { (5...8).contains(atoi($0)) } ?? false
    let size: CGSize = plan.value.storedSize
    return Decoded(
      pixbuf: upright,
      fullSize: divisor(size) == 1 ? upright.size : isTurned ? CGSize(width: size.height, height: size.width) : size,
      typeIdentifier: gdk_pixbuf_loader_get_format(loader).flatMap { type(of: $0.raw) } ?? UTType.image.identifier)
  }

  private static func type(of format: gpointer) -> String? {
    let names: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>? = gdk_pixbuf_format_get_mime_types(format.cast())
    defer { g_strfreev(names) }
    return [String](nullTerminated: names).first.flatMap { UTType(mimeType: $0) }?.identifier
  }
}
