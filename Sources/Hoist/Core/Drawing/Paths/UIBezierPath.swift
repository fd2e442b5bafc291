/// The corners of a rectangle.
public struct UIRectCorner: OptionSet, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top left corner.
  public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
  /// The top right corner.
  public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
  /// The bottom left corner.
  public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
  /// The bottom right corner.
  public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
  /// All four.
  public static let allCorners: UIRectCorner = UIRectCorner(rawValue: 15)
}

/// An outline of lines and curves, with the pen that strokes it.
open class UIBezierPath: NSObject, NSCopying {
  private let typeID: TypeIDWord = TypeIDWord()

  private var outline: Outline = Outline()
  private var dashes: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

  /// The width of its stroke.
  open var lineWidth: CGFloat = 1
  /// The shape of the ends of its stroke.
  open var lineCapStyle: CGLineCap = .butt
  /// The shape of the corners of its stroke.
  open var lineJoinStyle: CGLineJoin = .miter
  /// How many line widths a pointed corner may reach before it is cut off.
  open var miterLimit: CGFloat = 10
  /// Whether a part that it encloses twice is outside.
  open var usesEvenOddFillRule: Bool = false

  /// Creates an empty path.
  public override init() { super.init() }

  private convenience init(_ outline: Outline) {
    self.init()
    self.outline = outline
  }

  /// Creates a path from a fixed outline.
  public convenience init(cgPath: CGPath) { self.init(cgPath.outline) }

  /// Creates a rectangle.
  public convenience init(rect: CGRect) { self.init(Outline(rect)) }

  /// Creates the ellipse that fills `rect`.
  public convenience init(ovalIn rect: CGRect) { self.init(Outline(ovalIn: rect)) }

  /// Creates a rectangle with round corners.
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    self.init(Outline(rect, radius: cornerRadius))
  }

  /// Creates a rectangle with some corners round.
  public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    self.init(Outline(rect, radii: cornerRadii, corners: corners))
  }

  /// Creates an arc of a circle.
  public convenience init(arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool)
  {
    self.init()
    addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  package var elements: [PathElement] { outline.elements }

  /// The outline as it is now.
  open var cgPath: CGPath {
    get { CGPath(outline) }
    set { outline = newValue.outline }
  }

  /// Where the next segment starts.
  open var currentPoint: CGPoint { outline.currentPoint }

  /// Whether it has no segments.
  open var isEmpty: Bool { elements.isEmpty }

  /// The smallest rectangle that holds the path and its control points.
  open var bounds: CGRect { elements.hull }

  /// Whether filling it would cover `point`.
  open func contains(_ point: CGPoint) -> Bool { outline.contains(point, isEvenOdd: usesEvenOddFillRule) }

  // MARK: Building

  /// Starts a new subpath.
  open func move(to point: CGPoint) { outline.add(.move(point)) }

  /// Adds a straight segment.
  open func addLine(to point: CGPoint) { outline.addLine(to: point) }

  /// Adds a cubic curve.
  open func addCurve(to point: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    outline.add(.curve(point, control1: controlPoint1, control2: controlPoint2))
  }

  /// Adds a quadratic curve.
  open func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) {
    outline.addQuadCurve(to: point, control: controlPoint)
  }

  /// Adds an arc of a circle, joined to the current point by a line.
  open func addArc(withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool)
  {
    outline.addArc(center: center, radius: radius, from: startAngle, to: endAngle, isIncreasing: clockwise)
  }

  /// Joins the current subpath to its start.
  open func close() { outline.add(.close) }

  /// Adds all of another path.
  open func append(_ path: UIBezierPath) { outline.append(path.outline) }

  /// Empties the path.
  open func removeAllPoints() { outline = Outline() }

  /// Moves every point by `transform`.
  open func apply(_ transform: CGAffineTransform) { outline = outline.applying(transform) }

  /// A copy that runs the other way, which cuts a hole in a path that it is appended to.
  open func reversing() -> UIBezierPath { restyled(outline.reversed) }

  /// An independent copy.
  open func copy(with zone: NSZone? = nil) -> Any { restyled(outline) }

  private func restyled(_ outline: Outline) -> UIBezierPath {
    let path = UIBezierPath(outline)
    (path.lineWidth, path.lineCapStyle, path.lineJoinStyle) = (lineWidth, lineCapStyle, lineJoinStyle)
    (path.miterLimit, path.usesEvenOddFillRule, path.dashes) = (miterLimit, usesEvenOddFillRule, dashes)
    return path
  }

  // MARK: Drawing

  /// Sets the lengths of its dashes and the gaps between them. None makes it solid.
  open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
    dashes = (Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : max(count, 0))), phase)
  }

  /// Fills it in the current context's fill colour.
  open func fill() { UIGraphicsGetCurrentContext()?.fill(region) }

  /// Fills it with a blend mode and an opacity.
  open func fill(with blendMode: CGBlendMode, alpha: CGFloat) {
    UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha) { fill() }
  }

  /// Strokes it in the current context's stroke colour.
  open func stroke() {
    let pen = DisplayList.Pen(
      width: lineWidth, cap: lineCapStyle, join: lineJoinStyle, miterLimit: miterLimit, dashes: dashes.lengths,
      dashPhase: dashes.phase)
    UIGraphicsGetCurrentContext()?.stroke(outline, with: pen)
  }

  /// Strokes it with a blend mode and an opacity.
  open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) {
    UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha) { stroke() }
  }

  /// Keeps later drawing in the current context inside it.
  open func addClip() { UIGraphicsGetCurrentContext()?.clip(to: region) }

  private var region: DisplayList.Region { outline.region(isEvenOdd: usesEvenOddFillRule) }
}
