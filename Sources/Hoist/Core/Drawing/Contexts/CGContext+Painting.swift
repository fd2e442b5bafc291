/// What `CGContext.drawPath(using:)` does with the current path.
public enum CGPathDrawingMode: Int32, Sendable {
  /// Those that start with "eo" fill by the even-odd rule.
  case fill, eoFill, stroke, fillStroke, eoFillStroke
}

extension CGContext {
  // MARK: The current path

  /// Empties the current path.
  public func beginPath() { outline = Outline() }
  /// Whether the current path has no segments.
  public var isPathEmpty: Bool { outline.elements.isEmpty }
  /// The current path, if it has segments.
  public var path: CGPath? { isPathEmpty ? nil : CGPath(localOutline) }
  /// Where the next segment starts.
  public var currentPointOfPath: CGPoint { outline.currentPoint.applying(state.style.transform.inverted()) }

  /// Starts a new subpath.
  public func move(to point: CGPoint) { build { $0.add(.move(point)) } }
  /// Adds a straight segment.
  public func addLine(to point: CGPoint) { build { $0.addLine(to: point) } }
  /// Adds a subpath of straight segments.
  public func addLines(between points: [CGPoint]) { build { $0.addLines(between: points) } }
  /// Adds a cubic curve.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    build { $0.add(.curve(end, control1: control1, control2: control2)) }
  }
  /// Adds a quadratic curve.
  public func addQuadCurve(to end: CGPoint, control: CGPoint) { build { $0.addQuadCurve(to: end, control: control) } }
  /// Adds an arc. `clockwise` is meant with y running up, so in a view it turns the other way.
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    build { $0.addArc(center: center, radius: radius, from: startAngle, to: endAngle, isIncreasing: !clockwise) }
  }
  /// Rounds the corner that lines from the current point through both points would make.
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    build { $0.addArc(corner: tangent1End, next: tangent2End, radius: radius) }
  }
  /// Adds a rectangle.
  public func addRect(_ rect: CGRect) { build { $0.append(Outline(rect)) } }
  /// Adds several rectangles.
  public func addRects(_ rects: [CGRect]) { for rect in rects { addRect(rect) } }
  /// Adds the ellipse that fills `rect`.
  public func addEllipse(in rect: CGRect) { build { $0.append(Outline(ovalIn: rect)) } }
  /// Adds all of a path.
  public func addPath(_ path: CGPath) { build { $0.append(path.outline) } }
  /// Joins the current subpath to its start.
  public func closePath() { outline.add(.close) }

  private var localOutline: Outline { outline.applying(state.style.transform.inverted()) }

  private func build(_ body: (inout Outline) -> Void) { outline.add(under: state.style.transform, body) }

  // MARK: Painting

  /// Fills or strokes the current path, or both, and empties it.
  public func drawPath(using mode: CGPathDrawingMode) {
    if mode != .stroke { fill(localOutline.region(isEvenOdd: mode == .eoFill || mode == .eoFillStroke)) }
    if mode != .fill, mode != .eoFill { stroke(localOutline, with: state.pen) }
    beginPath()
  }

  /// Fills the current path, and empties it.
  public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .evenOdd ? .eoFill : .fill) }
  /// Strokes the current path, and empties it.
  public func strokePath() { drawPath(using: .stroke) }
  /// Fills a rectangle.
  public func fill(_ rect: CGRect) { paint(.fill) { addRect(rect) } }
  /// Fills several rectangles.
  public func fill(_ rects: [CGRect]) { paint(.fill) { addRects(rects) } }
  /// Fills the ellipse inside `rect`.
  public func fillEllipse(in rect: CGRect) { paint(.fill) { addEllipse(in: rect) } }
  /// Strokes a rectangle.
  public func stroke(_ rect: CGRect) { paint(.stroke) { addRect(rect) } }
  /// Strokes the ellipse inside `rect`.
  public func strokeEllipse(in rect: CGRect) { paint(.stroke) { addEllipse(in: rect) } }

  /// Strokes a rectangle with a line of `width`.
  public func stroke(_ rect: CGRect, width: CGFloat) {
    keepingState {
      setLineWidth(width)
      stroke(rect)
    }
  }

  /// Strokes a line between each pair of points.
  public func strokeLineSegments(between points: [CGPoint]) {
    paint(.stroke) {
      for index in stride(from: 1, to: points.count, by: 2) { addLines(between: [points[index - 1], points[index]]) }
    }
  }

  /// Makes a rectangle transparent.
  public func clear(_ rect: CGRect) { blending(.clear) { add(.fill(Outline(rect).region(), RGBA(hex: 0))) } }

  private func paint(_ mode: CGPathDrawingMode, _ addShape: () -> Void) {
    beginPath()
    addShape()
    drawPath(using: mode)
  }

  // MARK: Gradients and images

  /// Paints a gradient along a line, over all that the clip leaves.
  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    add(.gradient(DisplayList.Gradient(stops: gradient.stops(options, in: environment), start: start, end: end)))
  }

  /// Paints a gradient from one circle to another, over all that the clip leaves.
  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
    options: CGGradientDrawingOptions
  ) {
    let radii = DisplayList.Radii(start: max(0, startRadius), end: max(0, endRadius))
    let stops: [DisplayList.Gradient.Stop] = gradient.stops(options, in: environment)
    add(.gradient(DisplayList.Gradient(stops: stops, start: startCenter, end: endCenter, radii: radii)))
  }

  /// Draws an image with its top at the greater y, which in a view is upside down, as on iOS.
  public func draw(_ image: CGImage, in rect: CGRect) {
    keepingState {
      concatenate(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: rect.minY + rect.maxY))
      draw(image.picture, in: rect)
    }
  }

  /// What has been drawn so far.
  public func makeImage() -> CGImage? { image?.cgImage }

  var image: UIImage? { UIImage(drawing: list, size: area.size, scale: scale) }

  func draw(_ image: UIImage, in rect: CGRect) {
    guard image.source != nil, rect.isFinite, !rect.isEmpty else { return }
    let tint: UIColor? = image.fixedTint ?? image.tint(given: state.fillColor)
    add(.image(image, rect: rect.standardized, tint: tint?.resolved(in: environment)))
  }
}
