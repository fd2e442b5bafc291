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
    guard let best = icon.names.first, icon.size > 0 else { return nil }
    let paintable: Owned<OpaquePointer> = Array(icon.names.dropFirst()).withCArray { fallbacks in
      Owned(
        adopting: gtk_icon_theme_lookup_icon(
          gtk_icon_theme_get_for_display(Desktop.shared.display), best, fallbacks, icon.size, Int32(icon.scale),
          gtk_widget_get_default_direction(), GtkIconLookupFlags(rawValue: 0)))
    }
    let side = Double(icon.size)
    let colors: [GdkRGBA] = Array(repeating: (icon.tint ?? RGBA(hex: 0x808080)).gdk, count: 4)
    let node: Node? = Node.recording {
      gtk_symbolic_paintable_snapshot_symbolic(paintable.pointer, $0, side, side, colors, gsize(colors.count))
    }
    return node.flatMap { Raster(of: $0, in: CGRect(x: 0, y: 0, width: side, height: side), scale: icon.scale) }?
      .makeTexture()
  }
}

extension CGRect {
  fileprivate func snapped(to scale: CGFloat) -> CGRect {
    func snap(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }
    return CGRect(x: snap(minX), y: snap(minY), width: snap(width), height: snap(height))
  }
}
