import CGTK

// GSK has no nodes for paths before GTK 4.14, so they are recorded with cairo. A recording is replayed at the scale
// of the screen, and so stays sharp.
extension Node {
  /// `path` filled, or stroked with round ends if it has a line width.
  static func shape(_ path: [PathElement], color: RGBA, lineWidth: CGFloat?) -> Node? {
    let margin: CGFloat = (lineWidth ?? 0) / 2 + 1
    return cairoRecording(in: path.hull.insetBy(dx: -margin, dy: -margin).integral) { cairo in
      path.trace(in: cairo)
      cairo_set_source_rgba(cairo, color.red, color.green, color.blue, color.alpha)
      guard let lineWidth else { return cairo_fill(cairo) }
      cairo_set_line_width(cairo, lineWidth)
      cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
      cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
      cairo_stroke(cairo)
    }
  }

  /// The part of this drawing that lies inside `path`.
  func clipped(to path: [PathElement]) -> Node? {
    Self.cairoRecording(in: path.hull.intersection(bounds).integral) { cairo in
      // One mask over the finished group leaves no seam where several layers meet the edge.
      cairo_push_group(cairo)
      gsk_render_node_draw(pointer, cairo)
      cairo_pop_group_to_source(cairo)
      path.trace(in: cairo)
      cairo_fill(cairo)
    }
  }

  /// This drawing, as far as `mask` is opaque.
  @MainActor func masked(by mask: DisplayList, scale: CGFloat) -> Node? {
    Self.cairoRecording(in: mask.bounds.intersection(bounds).integral) { cairo in
      CairoReplay(cairo: cairo, scale: scale, painter: .current).paint(through: mask) {
        gsk_render_node_draw(pointer, cairo)
      }
    }
  }

  /// A display list. It is painted once, unless it is so large that only the part on screen should be.
  @MainActor static func drawing(_ list: DisplayList, scale: CGFloat) -> Node? {
    let area: CGRect = list.bounds.integral
    func replay(_ cairo: OpaquePointer) { CairoReplay(cairo: cairo, scale: scale, painter: .current).draw(list) }
    guard area.width * area.height * scale * scale < 16e6, let raster = Raster(area, scale: scale, draw: replay) else {
      return cairoRecording(in: area, replay)
    }
    return raster.node(in: area)
  }

  private static func cairoRecording(in rect: CGRect, _ draw: (OpaquePointer) -> Void) -> Node? {
    guard rect.isDrawable, let node = Node(adopting: gsk_cairo_node_new([graphene_rect_t(rect)])) else { return nil }
    let cairo: OpaquePointer = gsk_cairo_node_get_draw_context(node.pointer)
    draw(cairo)
    cairo_destroy(cairo)
    return node
  }
}
