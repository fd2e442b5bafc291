/// Which parts of a shape that crosses itself are inside.
public enum CAShapeLayerFillRule: Sendable {
  /// Those that it winds around; those behind an odd number of edges.
  case nonZero, evenOdd
}

/// The shape of the ends of a shape's stroke.
public typealias CAShapeLayerLineCap = CGLineCap

/// The shape of the corners of a shape's stroke.
public typealias CAShapeLayerLineJoin = CGLineJoin

/// A layer that fills and strokes a path.
@preconcurrency @MainActor open class CAShapeLayer: CALayer {
  /// The shape, in the layer's coordinates. It may reach beyond the bounds.
  open var path: CGPath? {
    didSet {
      path = path?.frozen
      lookDidChange()
    }
  }
  /// The colour of the inside.
  open var fillColor: CGColor? = UIColor.black.cgColor { didSet { lookDidChange() } }
  /// What counts as the inside.
  open var fillRule: CAShapeLayerFillRule = .nonZero { didSet { lookDidChange() } }
  /// The colour of the stroke.
  open var strokeColor: CGColor? { didSet { lookDidChange() } }
  /// Where the stroke starts, as a share of the path's length.
  open var strokeStart: CGFloat = 0 { didSet { lookDidChange() } }
  /// Where the stroke ends, as a share of the path's length.
  open var strokeEnd: CGFloat = 1 { didSet { lookDidChange() } }
  /// The width of the stroke.
  open var lineWidth: CGFloat = 1 { didSet { lookDidChange() } }
  /// How many line widths a pointed corner may reach.
  open var miterLimit: CGFloat = 10 { didSet { lookDidChange() } }
  /// The shape of the stroke's ends.
  open var lineCap: CAShapeLayerLineCap = .butt { didSet { lookDidChange() } }
  /// The shape of the stroke's corners.
  open var lineJoin: CAShapeLayerLineJoin = .miter { didSet { lookDidChange() } }
  /// The lengths of the dashes and the gaps between them.
  open var lineDashPattern: [NSNumber]? { didSet { lookDidChange() } }
  /// How far into the pattern the stroke starts.
  open var lineDashPhase: CGFloat = 0 { didSet { lookDidChange() } }

  override func paint(into list: inout DisplayList, at moment: Moment) {
    guard let outline = (path?.outline).map({ moment.outline("path", $0) }) else { return }
    let context = CGContext(area: moment.bounds, scale: moment.environment.scale, environment: moment.environment)
    context.state.fillColor = UIColor(moment.color("fillColor", fillColor))
    context.state.strokeColor = UIColor(moment.color("strokeColor", strokeColor))
    if fillColor != nil { context.fill(outline.region(isEvenOdd: fillRule == .evenOdd)) }
    let pen = DisplayList.Pen(
      width: moment.number("lineWidth", lineWidth), cap: lineCap, join: lineJoin, miterLimit: miterLimit,
      dashes: lineDashPattern?.map { CGFloat($0.doubleValue) } ?? [],
      dashPhase: moment.number("lineDashPhase", lineDashPhase))
    let (start, end): (CGFloat, CGFloat) = (
      moment.number("strokeStart", strokeStart), moment.number("strokeEnd", strokeEnd)
    )
    if strokeColor != nil, pen.width > 0 { context.stroke(outline.trimmed(from: start, to: end), with: pen) }
    list.items += context.list.items
  }
}
