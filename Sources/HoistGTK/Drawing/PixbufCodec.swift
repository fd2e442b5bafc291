import CGTK

/// Reads every image format for which gdk-pixbuf has a loader.
struct PixbufCodec: ImageCodec {
  private static let installedTypes: [String] = {
    let formats: UnsafeMutablePointer<GSList>? = gdk_pixbuf_get_formats()
    defer { g_slist_free(formats) }
    let found: [String] = (0..<g_slist_length(formats)).compactMap { g_slist_nth_data(formats, $0).flatMap(type) }
    let common: [String] = ["public.png", "public.jpeg"]
    return common.filter(found.contains) + Set(found).subtracting(common).sorted()
  }()

  var readableTypes: [String] { Self.installedTypes }
  let writableTypes: [String] = ["public.png", "public.jpeg"]

  func decode(_ data: Data) throws -> any Bitmap {
    let loader = Owned<UnsafeMutablePointer<GdkPixbufLoader>>(adopting: gdk_pixbuf_loader_new())
    let refusal = Locked<(any Error)?>(nil)
    // A size of zero stops the loader before it allocates any pixels.
    let checkSize: @convention(c) (UnsafeMutablePointer<GdkPixbufLoader>?, Int32, Int32, gpointer?) -> Void = {
      do {
        try TransferLimits.current.checkImage(width: Int($1), height: Int($2))
      } catch {
        UserData<Locked<(any Error)?>>.peek($3)?.exchange(error)
        gdk_pixbuf_loader_set_size($0, 0, 0)
      }
    }
    g_signal_connect_data(
      loader.pointer, "size-prepared", unsafeBitCast(checkSize, to: GCallback.self), UserData.retain(refusal),
      { data, _ in releaseUserData(data) }, GConnectFlags(rawValue: 0))
    let wasRead: Bool = data.withUnsafeBytes { bytes in
      bytes.baseAddress.map {
        gdk_pixbuf_loader_write(loader.pointer, $0.assumingMemoryBound(to: guchar.self), gsize(bytes.count), nil) != 0
      } ?? false
    }
    let isWhole: Bool = gdk_pixbuf_loader_close(loader.pointer, nil) != 0
    if let error = refusal.value { throw error }
    guard wasRead, isWhole, let stored = gdk_pixbuf_loader_get_pixbuf(loader.pointer),
      let upright = gdk_pixbuf_apply_embedded_orientation(stored)
    else { throw NSError.unreadableImage }
    let type: String? = gdk_pixbuf_loader_get_format(loader.pointer).flatMap { Self.type(of: $0.raw) }
    return PixbufBitmap(adopting: upright, typeIdentifier: type ?? UTType.image.identifier)
  }

  private static func type(of format: gpointer) -> String? {
    let names: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>? = gdk_pixbuf_format_get_mime_types(format.cast())
    defer { g_strfreev(names) }
    return [String](nullTerminated: names).first.flatMap { UTType(mimeType: $0) }?.identifier
  }
}
