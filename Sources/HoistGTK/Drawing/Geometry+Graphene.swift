import CGTK

extension graphene_point_t {
  init(_ point: CGPoint) { self.init(x: Float(point.x), y: Float(point.y)) }
}

extension graphene_rect_t {
  init(_ rect: CGRect) {
    self.init(
      origin: graphene_point_t(rect.origin), size: graphene_size_t(width: Float(rect.width), height: Float(rect.height))
    )
  }
}

extension CGRect {
  init(_ rect: graphene_rect_t) {
    self.init(
      x: CGFloat(rect.origin.x), y: CGFloat(rect.origin.y), width: CGFloat(rect.size.width),
      height: CGFloat(rect.size.height))
  }

  /// Whether it has an area, and lies where single precision can still tell pixels apart.
  var isDrawable: Bool { !isEmpty && abs(minX) + abs(minY) + width + height < 1e7 }
}

extension GskRoundedRect {
  init(_ rect: CGRect, radius: CGFloat, corners: CACornerMask) {
    func corner(_ corner: CACornerMask) -> graphene_size_t {
      let radius: Float = corners.contains(corner) ? Float(min(radius, rect.width / 2, rect.height / 2)) : 0
      return graphene_size_t(width: radius, height: radius)
    }
    self.init(
      bounds: graphene_rect_t(rect),
      corner: (
        corner(.layerMinXMinYCorner), corner(.layerMaxXMinYCorner), corner(.layerMaxXMaxYCorner),
        corner(.layerMinXMaxYCorner)
      ))
  }
}

extension [PathElement] {
  /// Makes this the current path of a cairo context.
  func trace(in cairo: OpaquePointer) {
    for element in self {
      switch element {
      case .move(let point): cairo_move_to(cairo, point.x, point.y)
      case .line(let point): cairo_line_to(cairo, point.x, point.y)
      case .curve(let end, let first, let second):
        cairo_curve_to(cairo, first.x, first.y, second.x, second.y, end.x, end.y)
      case .close: cairo_close_path(cairo)
      }
    }
  }
}
