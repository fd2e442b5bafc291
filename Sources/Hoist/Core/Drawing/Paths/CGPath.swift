/// The shape of the ends of a stroke.
public enum CGLineCap: Int32, Sendable {
  /// Cut off at the end point; a half circle beyond it; a half square beyond it.
  case butt, round, square
}

/// The shape of the corners of a stroke.
public enum CGLineJoin: Int32, Sendable {
  /// Pointed, rounded, or cut off.
  case miter, round, bevel
}

/// Which parts of an outline that crosses itself are inside.
public enum CGPathFillRule: Int, Sendable {
  /// Those that it winds around; those behind an odd number of edges.
  case winding, evenOdd
}

/// A fixed outline.
public class CGPath: Hashable, @unchecked Sendable {
  fileprivate(set) var outline: Outline

  init(_ outline: Outline) { self.outline = outline }

  convenience init(_ elements: [PathElement]) { self.init(Outline(elements)) }

  /// Creates a rectangle.
  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Outline(rect).applying(transform?.pointee ?? .identity))
  }

  /// Creates the ellipse that fills `rect`.
  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(Outline(ovalIn: rect).applying(transform?.pointee ?? .identity))
  }

  /// Creates a rectangle with round corners.
  public convenience init(
    roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: UnsafePointer<CGAffineTransform>?
  ) {
    let radii = CGSize(width: cornerWidth, height: cornerHeight)
    self.init(Outline(rect, radii: radii).applying(transform?.pointee ?? .identity))
  }

  var elements: [PathElement] { outline.elements }
  /// The outline as it is now, whatever happens to a mutable one later.
  var frozen: CGPath { self is CGMutablePath ? CGPath(outline) : self }

  /// Whether it has no segments.
  public var isEmpty: Bool { elements.isEmpty }
  /// Where the next segment would start.
  public var currentPoint: CGPoint { outline.currentPoint }
  /// The smallest rectangle that holds the path and its control points.
  public var boundingBox: CGRect { elements.hull }
  /// The smallest rectangle that holds the path.
  public var boundingBoxOfPath: CGRect { outline.bounds }

  /// Whether filling the path would cover `point`, once `transform` has moved the point.
  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
  ) -> Bool {
    outline.contains(point.applying(transform), isEvenOdd: rule == .evenOdd)
  }

  /// A fixed copy.
  public func copy() -> CGPath? { frozen }

  /// A fixed copy, moved by `transform`.
  public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
    CGPath(outline.applying(transform?.pointee ?? .identity))
  }

  /// A copy that can be added to.
  public func mutableCopy() -> CGMutablePath? { CGMutablePath(outline) }

  /// Paths are equal if their segments are.
  public static func == (left: CGPath, right: CGPath) -> Bool { left.elements == right.elements }

  /// A hash that agrees with `==`.
  public func hash(into hasher: inout Hasher) { hasher.combine(elements.count) }
}

/// An outline that can be added to.
public final class CGMutablePath: CGPath, @unchecked Sendable {
  /// Creates an empty path.
  public convenience init() { self.init(Outline()) }

  /// Starts a new subpath.
  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    outline.add(.move(point.applying(transform)))
  }

  /// Adds a straight segment.
  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    outline.addLine(to: point.applying(transform))
  }

  /// Adds a subpath of straight segments.
  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    outline.addLines(between: points.map { $0.applying(transform) })
  }

  /// Adds a cubic curve.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity)
  {
    outline.add(PathElement.curve(end, control1: control1, control2: control2).applying(transform))
  }

  /// Adds a quadratic curve.
  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    outline.addQuadCurve(to: end.applying(transform), control: control.applying(transform))
  }

  /// Adds an arc. `clockwise` is meant with y running up, so in a view it turns the other way.
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    outline.add(under: transform) {
      $0.addArc(center: center, radius: radius, from: startAngle, to: endAngle, isIncreasing: !clockwise)
    }
  }

  /// Rounds the corner that lines from the current point through both points would make.
  public func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    outline.add(under: transform) { $0.addArc(corner: tangent1End, next: tangent2End, radius: radius) }
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    outline.append(Outline(rect).applying(transform))
  }

  /// Adds several rectangles.
  public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  /// Adds a rectangle with round corners.
  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    outline.append(Outline(rect, radii: CGSize(width: cornerWidth, height: cornerHeight)).applying(transform))
  }

  /// Adds the ellipse that fills `rect`.
  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    outline.append(Outline(ovalIn: rect).applying(transform))
  }

  /// Adds all of another path.
  public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
    outline.append(path.outline.applying(transform))
  }

  /// Joins the current subpath to its start.
  public func closeSubpath() { outline.add(.close) }
}
