import CGTK

/// Shadows as textures. GSK's cairo renderer would blur a shadow node anew in every frame.
@MainActor enum ShadowDrawing {
  private struct Key: Equatable {
    let shadow: Decoration.Shadow
    let size: CGSize
    let cornerRadius: CGFloat
    let corners: CACornerMask
    let scale: CGFloat
  }

  /// A blur holds no detail, so it is made at a scale where its radius is this many pixels, and then enlarged.
  nonisolated private static let reach: Int = 2
  /// Newest last. The cells of a list all cast the same shadow.
  private static var recent: [(key: Key, node: Node?)] = []

  static func node(_ shadow: Decoration.Shadow, of decoration: Decoration, size: CGSize, scale: CGFloat) -> Node? {
    let key = Key(
      shadow: shadow, size: size, cornerRadius: decoration.cornerRadius, corners: decoration.corners, scale: scale)
    if let known = recent.last(where: { $0.key == key }) { return known.node }
    let node: Node? = make(key)
    recent = recent.suffix(7) + [(key, node)]
    return node
  }

  private static func make(_ key: Key) -> Node? {
    let shadow: Decoration.Shadow = key.shadow
    let outline = GskRoundedRect(
      CGRect(origin: .zero, size: key.size), radius: key.cornerRadius, corners: key.corners)
    guard
      let shape = shadow.path.map({ Node.shape($0, color: shadow.color, lineWidth: nil) })
        ?? Node.fill(outline, with: shadow.color)
    else { return nil }
    let spread: CGFloat = max(shadow.radius, 0) * 2.5
    let area: CGRect = shape.bounds.insetBy(dx: -spread, dy: -spread).integral
    guard let small = blurred(area, by: shadow.radius, scale: key.scale, { gsk_render_node_draw(shape.pointer, $0) })
    else { return nil }
    let full: Raster? = Raster(area, scale: key.scale) { cairo in
      cairo_set_source_surface(cairo, small.surface, area.minX, area.minY)
      cairo_paint(cairo)
    }
    return full?.node(in: area.offsetBy(dx: shadow.offset.width, dy: shadow.offset.height))
  }

  /// The part `area` of what `draw` paints, blurred. Only with no blur has it as many pixels as `scale` asks for.
  nonisolated static func blurred(_ area: CGRect, by radius: CGFloat, scale: CGFloat, _ draw: (OpaquePointer) -> Void)
    -> Raster?
  {
    let raster = Raster(area, scale: radius >= 0.5 ? CGFloat(reach) / radius : scale, draw: draw)
    if let raster, radius >= 0.5 { blur(raster) }
    return raster
  }

  /// Blurs across and then down, each time as a Gaussian sum of shifted copies.
  nonisolated private static func blur(_ raster: Raster) {
    var scale: (x: Double, y: Double) = (1, 1)
    cairo_surface_get_device_scale(raster.surface, &scale.x, &scale.y)
    cairo_surface_set_device_scale(raster.surface, 1, 1)
    defer { cairo_surface_set_device_scale(raster.surface, scale.x, scale.y) }
    let taps: ClosedRange<Int> = -2 * reach...2 * reach
    let weights: [Double] = taps.map { exp(-Double($0 * $0) / Double(2 * reach * reach)) }
    let total: Double = weights.reduce(0, +)
    let cairo: OpaquePointer = cairo_create(raster.surface)
    for isAcross in [true, false] {
      cairo_push_group(cairo)
      cairo_set_operator(cairo, CAIRO_OPERATOR_ADD)
      for (tap, weight) in zip(taps, weights) {
        cairo_set_source_surface(cairo, raster.surface, isAcross ? Double(tap) : 0, isAcross ? 0 : Double(tap))
        cairo_paint_with_alpha(cairo, weight / total)
      }
      cairo_pop_group_to_source(cairo)
      cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE)
      cairo_paint(cairo)
    }
    cairo_destroy(cairo)
  }
}
