import CGTK

/// Draws display lists into a cairo context.
struct CairoReplay {
  /// In the order of `CGBlendMode`. Cairo lacks the sum of the darks, which multiplying comes near.
  private static let operators: [cairo_operator_t] = [
    CAIRO_OPERATOR_OVER, CAIRO_OPERATOR_MULTIPLY, CAIRO_OPERATOR_SCREEN, CAIRO_OPERATOR_OVERLAY, CAIRO_OPERATOR_DARKEN,
    CAIRO_OPERATOR_LIGHTEN, CAIRO_OPERATOR_COLOR_DODGE, CAIRO_OPERATOR_COLOR_BURN, CAIRO_OPERATOR_SOFT_LIGHT,
    CAIRO_OPERATOR_HARD_LIGHT, CAIRO_OPERATOR_DIFFERENCE, CAIRO_OPERATOR_EXCLUSION, CAIRO_OPERATOR_HSL_HUE,
    CAIRO_OPERATOR_HSL_SATURATION, CAIRO_OPERATOR_HSL_COLOR, CAIRO_OPERATOR_HSL_LUMINOSITY, CAIRO_OPERATOR_DEST_OUT,
    CAIRO_OPERATOR_SOURCE, CAIRO_OPERATOR_IN, CAIRO_OPERATOR_OUT, CAIRO_OPERATOR_ATOP, CAIRO_OPERATOR_DEST_OVER,
    CAIRO_OPERATOR_DEST_IN, CAIRO_OPERATOR_DEST_OUT, CAIRO_OPERATOR_DEST_ATOP, CAIRO_OPERATOR_XOR,
    CAIRO_OPERATOR_MULTIPLY, CAIRO_OPERATOR_ADD,
  ]

  let cairo: OpaquePointer
  let scale: CGFloat
  let painter: CairoPainter

  func draw(_ list: DisplayList) {
    for item in list.items {
      keepingState {
        for region in item.style.clips { clip(to: region) }
        if let shadow = item.style.shadow { draw(shadow, of: item) }
        draw(item)
      }
    }
  }

  /// Shows what `body` draws as far as `mask` is opaque.
  func paint(through mask: DisplayList, _ body: () -> Void) {
    let shape: OpaquePointer = group { draw(mask) }
    let content: OpaquePointer = group(body)
    cairo_set_source(cairo, content)
    cairo_mask(cairo, shape)
    cairo_pattern_destroy(content)
    cairo_pattern_destroy(shape)
  }

  private func draw(_ item: DisplayList.Item) {
    let style: DisplayList.Style = item.style
    guard style.alpha < 1 || style.blendMode != .normal || item.needsIsolation else { return drawMark(of: item) }
    // Some of cairo's operators would otherwise wipe all that lies around the shape.
    keepingState {
      guard transform(by: style.transform) else { return }
      if case .fill(let region, _) = item.mark, style.blendMode != .normal { clip(to: region) }
      if case .image(_, let rect, _) = item.mark { clip(to: rect) }
      _ = transform(by: style.transform.inverted())
      clip(to: item.markBounds.integral)
      let isStrokeCopy: Bool = if case .stroke = item.mark { style.blendMode == .copy } else { false }
      let content: OpaquePointer = group { drawMark(of: item.opaqueIfClearing) }
      cairo_set_source(cairo, content)
      cairo_set_operator(cairo, Self.operators[isStrokeCopy ? 0 : Int(style.blendMode.rawValue)])
      cairo_paint_with_alpha(cairo, style.alpha)
      cairo_pattern_destroy(content)
    }
  }

  private func drawMark(of item: DisplayList.Item) {
    guard transform(by: item.style.transform) else { return }
    switch item.mark {
    case .fill(let region, let color):
      setSource(color)
      trace(region)
      cairo_fill(cairo)
    case .stroke(let path, let color, let pen):
      setSource(color)
      path.trace(in: cairo)
      cairo_set_line_width(cairo, pen.width)
      cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(pen.cap.rawValue)))
      cairo_set_line_join(cairo, cairo_line_join_t(UInt32(pen.join.rawValue)))
      cairo_set_miter_limit(cairo, pen.miterLimit)
      cairo_set_dash(cairo, pen.dashes.map(\.native), Int32(pen.dashes.count), pen.dashPhase)
      cairo_stroke(cairo)
    case .gradient(let gradient): draw(gradient)
    case .text(let box): draw(box)
    case .image(let image, let rect, let tint): draw(image, in: rect, tint: tint, extend: CAIRO_EXTEND_PAD)
    case .tiles(let image):
      draw(image, in: CGRect(origin: .zero, size: image.size), tint: nil, extend: CAIRO_EXTEND_REPEAT)
    case .group(let list, let mask): if let mask { paint(through: mask) { draw(list) } } else { draw(list) }
    }
  }

  private func draw(_ shadow: Decoration.Shadow, of item: DisplayList.Item) {
    var (left, top, right, bottom): (Double, Double, Double, Double) = (0, 0, 0, 0)
    cairo_clip_extents(cairo, &left, &top, &right, &bottom)
    let (offset, spread): (CGSize, CGFloat) = (shadow.offset, shadow.radius * 2.5)
    let open = CGRect(x: left - offset.width, y: top - offset.height, width: right - left, height: bottom - top)
    let area: CGRect = item.markBounds.outset(by: spread).intersection(open.outset(by: spread)).integral
    let raster: Raster? = ShadowDrawing.blurred(area, by: shadow.radius, scale: scale) {
      CairoReplay(cairo: $0, scale: scale, painter: painter).drawMark(of: item)
    }
    guard let raster else { return }
    setSource(shadow.color.withAlpha(shadow.color.alpha * item.style.alpha))
    cairo_mask_surface(cairo, raster.surface, area.minX + offset.width, area.minY + offset.height)
  }

  private func draw(_ gradient: DisplayList.Gradient) {
    let (start, end): (CGPoint, CGPoint) = (gradient.start, gradient.end)
    let pattern: OpaquePointer =
      gradient.radii.map { cairo_pattern_create_radial(start.x, start.y, $0.start, end.x, end.y, $0.end) }
      ?? cairo_pattern_create_linear(start.x, start.y, end.x, end.y)
    for stop in gradient.stops {
      let color: RGBA = stop.color
      cairo_pattern_add_color_stop_rgba(pattern, stop.location, color.red, color.green, color.blue, color.alpha)
    }
    cairo_set_source(cairo, pattern)
    cairo_paint(cairo)
    cairo_pattern_destroy(pattern)
  }

  private func draw(_ box: DisplayList.TextBox) {
    let (text, room): (StyledText, CGSize) = (box.text, box.frame.size)
    func make(_ width: CGFloat?, _ lineLimit: Int) -> TextLayout {
      painter.layout(text, width: width, lineLimit: lineLimit, textScale: box.textScale)
    }
    var layout: TextLayout = make(nil, text.lineLimit)
    // A label was measured with the screen's hinting, which may have left its text a little narrower.
    if layout.lineCount > 1 || box.isBounded && layout.size.width > room.width + (box.isCentered ? 2 : 0) {
      let width: CGFloat = box.isBounded ? room.width : layout.size.width
      layout = TextLayout(fitting: room, lineLimit: text.lineLimit) { make(width, $0) }
    }
    let origin: CGPoint = layout.origin(in: room, alignment: text.alignment, isCentered: box.isCentered)
    cairo_translate(cairo, box.frame.minX + origin.x, box.frame.minY + origin.y)
    if box.isBounded, layout.overflows(room.width + 2) || !box.isCentered && layout.size.height > room.height + 1 {
      clip(to: CGRect(x: -origin.x, y: 0, width: room.width, height: min(layout.size.height, room.height)))
    }
    setSource(text.color)
    cairo_move_to(cairo, 0, 0)
    if box.isFilled { pango_cairo_show_layout(cairo, layout.pango.pointer) }
    if box.outlineWidth > 0 {
      pango_cairo_layout_path(cairo, layout.pango.pointer)
      setSource(box.outlineColor)
      cairo_set_line_width(cairo, box.outlineWidth)
      cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
      cairo_stroke(cairo)
    }
    cairo_new_path(cairo)
  }

  private func draw(_ image: UIImage, in rect: CGRect, tint: RGBA?, extend: cairo_extend_t) {
    switch image.source {
    case .file(_, let bitmap as PixbufBitmap):
      if extend != CAIRO_EXTEND_REPEAT { clip(to: rect) }
      guard transform(by: CGAffineTransform(from: CGRect(origin: .zero, size: bitmap.pixelSize), to: rect)) else {
        return
      }
      bitmap.setAsSource(of: cairo, scale: scale)
      let pixels: OpaquePointer = cairo_pattern_reference(cairo_get_source(cairo))
      defer { cairo_pattern_destroy(pixels) }
      cairo_pattern_set_extend(pixels, extend)
      guard let tint else { return cairo_paint(cairo) }
      setSource(tint)
      cairo_mask(cairo, pixels)
    case .icon(let names):
      let side: CGFloat = min(rect.width, rect.height)
      let pixels: Int32 = Int32(covering: min(side * scale, 1024))
      let square = CGRect(center: rect.center, size: CGSize(width: side, height: side))
      guard let node = Node.icon(names, size: pixels, scale: 1, tint: tint, from: painter.icons),
        transform(by: CGAffineTransform(from: CGRect(x: 0, y: 0, width: Int(pixels), height: Int(pixels)), to: square))
      else { return }
      gsk_render_node_draw(node.pointer, cairo)
    case .file, nil: break
    }
  }

  // MARK: Cairo's state

  private func keepingState(_ body: () -> Void) {
    cairo_save(cairo)
    body()
    cairo_restore(cairo)
  }

  /// A new pattern of what `body` draws.
  private func group(_ body: () -> Void) -> OpaquePointer {
    cairo_push_group(cairo)
    body()
    return cairo_pop_group(cairo)
  }

  /// Applies `change`, unless that would leave nothing to see, after which cairo would draw nothing more.
  private func transform(by change: CGAffineTransform) -> Bool {
    var old = cairo_matrix_t()
    cairo_get_matrix(cairo, &old)
    let total: CGAffineTransform = change.concatenating(
      CGAffineTransform(a: old.xx, b: old.yx, c: old.xy, d: old.yy, tx: old.x0, ty: old.y0))
    guard total.isInvertible else { return false }
    cairo_set_matrix(
      cairo, [cairo_matrix_t(xx: total.a, yx: total.b, xy: total.c, yy: total.d, x0: total.tx, y0: total.ty)])
    return true
  }

  private func setSource(_ color: RGBA) {
    cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
  }

  private func trace(_ region: DisplayList.Region) {
    region.path.trace(in: cairo)
    cairo_set_fill_rule(cairo, region.isEvenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
  }

  private func clip(to region: DisplayList.Region) {
    trace(region)
    cairo_clip(cairo)
  }

  private func clip(to rect: CGRect) {
    // Cairo's coordinates have 24 bits before the point.
    let safe: CGRect = rect.intersection(CGRect(x: -1e5, y: -1e5, width: 2e5, height: 2e5))
    if !safe.isNull { cairo_rectangle(cairo, safe.minX, safe.minY, safe.width, safe.height) }
    cairo_clip(cairo)
  }
}

extension DisplayList.Item {
  /// Whether it is a group whose blend modes must not reach what lies behind it.
  fileprivate var needsIsolation: Bool {
    guard case .group(let list, nil) = mark else { return false }
    return list.items.contains { $0.style.blendMode != .normal }
  }

  /// To clear takes no notice of the colour, whereas cairo's operator takes away only as much as its opacity.
  fileprivate var opaqueIfClearing: DisplayList.Item {
    guard style.blendMode == .clear else { return self }
    var item: DisplayList.Item = self
    if case .fill(let region, _) = mark { item.mark = .fill(region, RGBA(hex: 0)) }
    if case .stroke(let path, _, let pen) = mark { item.mark = .stroke(path, RGBA(hex: 0), pen) }
    return item
  }
}
