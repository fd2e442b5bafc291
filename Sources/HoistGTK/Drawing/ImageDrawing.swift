import CGTK

/// Draws images as textures of just the size that shows, which every renderer paints with one plain copy.
@MainActor enum ImageDrawing {
  private struct Icon: Hashable {
    let names: [String]
    let size: Int32
    let scale: CGFloat
    let tint: RGBA?
  }

  private static var icons: RecentCache<Icon, Owned<OpaquePointer>?> = RecentCache(capacity: 128)

  static func forgetIcons() { icons.removeAll() }

  static func node(_ image: UIImage, in rect: CGRect, tint: RGBA?, scale: CGFloat) -> Node? {
    let rect: CGRect = rect.snapped(to: scale)
    guard rect.isDrawable else { return nil }
    switch image.source {
    case .file(_, let bitmap as PixbufBitmap):
      let plain: Node? = Node.texture(bitmap.texture(width: rect.width * scale, height: rect.height * scale), in: rect)
      guard let tint, let tinted = plain?.tinted(tint) else { return plain }
      return Raster(of: tinted, in: rect, scale: scale)?.makeTexture().flatMap { Node.texture($0, in: rect) }
    case .icon(let names):
      let side: CGFloat = min(rect.width, rect.height).rounded()
      let icon = Icon(names: names, size: Int32(covering: side), scale: scale, tint: tint)
      let square = CGRect(center: rect.center, size: CGSize(width: side, height: side)).snapped(to: scale)
      return icons.value(for: icon) { texture(of: icon) }.flatMap { Node.texture($0, in: square) }
    case .file, nil: return nil
    }
  }

  private static func texture(of icon: Icon) -> Owned<OpaquePointer>? {
    let side = Double(icon.size)
    let node: Node? = Node.icon(icon.names, size: icon.size, scale: icon.scale, tint: icon.tint, from: .current)
    return node.flatMap { Raster(of: $0, in: CGRect(x: 0, y: 0, width: side, height: side), scale: icon.scale) }?
      .makeTexture()
  }
}

/// A `GtkIconTheme`. Only the main thread may find it, but any may look icons up in it.
struct IconTheme: @unchecked Sendable {
  fileprivate let pointer: OpaquePointer

  @MainActor static var current: IconTheme {
    IconTheme(pointer: gtk_icon_theme_get_for_display(gdk_display_get_default()))
  }
}

extension Node {
  /// The first of `names` that `theme` has, in a square at the origin.
  static func icon(_ names: [String], size: Int32, scale: CGFloat, tint: RGBA?, from theme: IconTheme) -> Node? {
    guard let best = names.first, size > 0 else { return nil }
    let paintable: Owned<OpaquePointer> = Array(names.dropFirst()).withCArray { fallbacks in
      Owned(
        adopting: gtk_icon_theme_lookup_icon(
          theme.pointer, best, fallbacks, size, Int32(scale), gtk_widget_get_default_direction(),
          GtkIconLookupFlags(rawValue: 0)))
    }
    let colors: [GdkRGBA] = Array(repeating: (tint ?? RGBA(hex: 0x808080)).gdk, count: 4)
    return recording {
      gtk_symbolic_paintable_snapshot_symbolic(
        paintable.pointer, $0, Double(size), Double(size), colors, gsize(colors.count))
    }
  }
}

extension CGRect {
  fileprivate func snapped(to scale: CGFloat) -> CGRect {
    func snap(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }
    return CGRect(x: snap(minX), y: snap(minY), width: snap(width), height: snap(height))
  }
}
