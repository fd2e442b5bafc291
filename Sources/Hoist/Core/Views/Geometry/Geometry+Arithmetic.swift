// Named methods rather than operators, which apps often define for these types themselves.
extension CGPoint {
  package func adding(_ other: CGPoint) -> CGPoint { CGPoint(x: x + other.x, y: y + other.y) }
  package func subtracting(_ other: CGPoint) -> CGPoint { CGPoint(x: x - other.x, y: y - other.y) }
  package func multiplied(by factor: CGFloat) -> CGPoint { CGPoint(x: x * factor, y: y * factor) }
  package func distance(to other: CGPoint) -> CGFloat { hypot(x - other.x, y - other.y) }

  /// The nearest point of `rect`.
  package func clamped(to rect: CGRect) -> CGPoint {
    CGPoint(x: min(max(x, rect.minX), rect.maxX), y: min(max(y, rect.minY), rect.maxY))
  }
}

extension CGRect {
  package init(center: CGPoint, size: CGSize) {
    self.init(x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
  }

  init(enclosing points: [CGPoint]) {
    let (xs, ys): ([CGFloat], [CGFloat]) = (points.map(\.x), points.map(\.y))
    let (left, top): (CGFloat, CGFloat) = (xs.min() ?? 0, ys.min() ?? 0)
    self.init(x: left, y: top, width: (xs.max() ?? 0) - left, height: (ys.max() ?? 0) - top)
  }

  package var center: CGPoint { CGPoint(x: midX, y: midY) }

  var corners: [CGPoint] {
    [CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: maxX, y: maxY), CGPoint(x: minX, y: maxY)]
  }

  /// The smallest rectangle around the images of its corners. It makes no array, since each pointer move needs many.
  func mapCorners(_ map: (CGPoint) -> CGPoint) -> CGRect {
    let (a, b): (CGPoint, CGPoint) = (map(CGPoint(x: minX, y: minY)), map(CGPoint(x: maxX, y: minY)))
    let (c, d): (CGPoint, CGPoint) = (map(CGPoint(x: maxX, y: maxY)), map(CGPoint(x: minX, y: maxY)))
    let (left, right): (CGFloat, CGFloat) = (fmin(fmin(a.x, b.x), fmin(c.x, d.x)), fmax(fmax(a.x, b.x), fmax(c.x, d.x)))
    let (top, bottom): (CGFloat, CGFloat) = (fmin(fmin(a.y, b.y), fmin(c.y, d.y)), fmax(fmax(a.y, b.y), fmax(c.y, d.y)))
    return CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }

  var isFinite: Bool { origin.x.isFinite && origin.y.isFinite && size.width.isFinite && size.height.isFinite }
}
