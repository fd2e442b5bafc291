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

/// A fixed outline.
public final class CGPath: Sendable {
  let elements: [PathElement]

  init(_ elements: [PathElement]) { self.elements = elements }
}

/// An outline of lines and curves.
open class UIBezierPath: NSObject, NSCopying {
  /// How far along its tangents a cubic curve's controls lie when it imitates a quarter circle.
  private static let roundness: CGFloat = 0.552_284_75

  package private(set) var elements: [PathElement] = []
  private var subpathStart: CGPoint = .zero
  /// Where the next segment starts.
  public private(set) var currentPoint: CGPoint = .zero

  /// Creates an empty path.
  public override init() { super.init() }

  /// Creates a path from a fixed outline.
  public convenience init(cgPath: CGPath) {
    self.init()
    for element in cgPath.elements { add(element) }
  }

  /// Creates a rectangle.
  public convenience init(rect: CGRect) { self.init(rect, radii: .zero, corners: []) }

  /// Creates the ellipse that fills `rect`.
  public convenience init(ovalIn rect: CGRect) { self.init(rect, radii: rect.size, corners: .allCorners) }

  /// Creates a rectangle with round corners.
  public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
    let radius: CGFloat = min(cornerRadius, rect.width / 2, rect.height / 2)
    self.init(rect, radii: CGSize(width: radius, height: radius), corners: .allCorners)
  }

  /// Creates a rectangle with some corners round.
  public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
    self.init(rect, radii: cornerRadii, corners: corners)
  }

  /// Creates an arc of a circle.
  public convenience init(arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool)
  {
    self.init()
    addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
  }

  private convenience init(_ rect: CGRect, radii: CGSize, corners rounded: UIRectCorner) {
    self.init()
    let (x, y): (CGFloat, CGFloat) = (min(radii.width, rect.width / 2), min(radii.height, rect.height / 2))
    let turns: [(corner: UIRectCorner, entry: CGPoint, exit: CGPoint)] = [
      (.topLeft, CGPoint(x: 0, y: y), CGPoint(x: x, y: 0)), (.topRight, CGPoint(x: -x, y: 0), CGPoint(x: 0, y: y)),
      (.bottomRight, CGPoint(x: 0, y: -y), CGPoint(x: -x, y: 0)),
      (.bottomLeft, CGPoint(x: x, y: 0), CGPoint(x: 0, y: -y)),
    ]
    for (point, turn) in zip(rect.corners, turns) {
      let isRound: Bool = rounded.contains(turn.corner)
      continuePath(to: isRound ? point.adding(turn.entry) : point)
      guard isRound else { continue }
      addCurve(
        to: point.adding(turn.exit), controlPoint1: point.adding(turn.entry.multiplied(by: 1 - Self.roundness)),
        controlPoint2: point.adding(turn.exit.multiplied(by: 1 - Self.roundness)))
    }
    close()
  }

  /// The outline as it is now.
  open var cgPath: CGPath { CGPath(elements) }

  /// Whether it has no segments.
  open var isEmpty: Bool { elements.isEmpty }

  /// The smallest rectangle that holds the path and its control points.
  open var bounds: CGRect { elements.hull }

  /// Starts a new subpath.
  open func move(to point: CGPoint) { add(.move(point)) }

  /// Adds a straight segment.
  open func addLine(to point: CGPoint) { add(.line(point)) }

  /// Adds a cubic curve.
  open func addCurve(to point: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    add(.curve(point, control1: controlPoint1, control2: controlPoint2))
  }

  /// Adds a quadratic curve.
  open func addQuadCurve(to point: CGPoint, controlPoint: CGPoint) {
    let pull: CGPoint = controlPoint.multiplied(by: 2 / 3)
    addCurve(
      to: point, controlPoint1: pull.adding(currentPoint.multiplied(by: 1 / 3)),
      controlPoint2: pull.adding(point.multiplied(by: 1 / 3)))
  }

  /// Adds an arc of a circle, joined to the current point by a line.
  open func addArc(withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool)
  {
    let direction: CGFloat = clockwise ? 1 : -1
    let span: CGFloat = (endAngle - startAngle) * direction
    let sweep: CGFloat = span >= 0 ? min(span, 2 * .pi) : span.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi
    let step: CGFloat = sweep * direction / 4
    let reach: CGFloat = 4 / 3 * tan(step / 4)
    func point(at angle: CGFloat, alongTangent share: CGFloat) -> CGPoint {
      center.adding(CGPoint(x: radius, y: radius * share).applying(CGAffineTransform(rotationAngle: angle)))
    }
    continuePath(to: point(at: startAngle, alongTangent: 0))
    for quarter in 0..<4 {
      let angle: CGFloat = startAngle + step * CGFloat(quarter)
      addCurve(
        to: point(at: angle + step, alongTangent: 0), controlPoint1: point(at: angle, alongTangent: reach),
        controlPoint2: point(at: angle + step, alongTangent: -reach))
    }
  }

  /// Joins the current subpath to its start.
  open func close() { add(.close) }

  /// Adds all of another path.
  open func append(_ path: UIBezierPath) { for element in path.elements { add(element) } }

  /// Empties the path.
  open func removeAllPoints() { elements = [] }

  /// Moves every point by `transform`.
  open func apply(_ transform: CGAffineTransform) {
    let old: [PathElement] = elements
    removeAllPoints()
    for element in old { add(element.applying(transform)) }
  }

  /// An independent copy.
  open func copy(with zone: NSZone? = nil) -> Any { UIBezierPath(cgPath: cgPath) }

  private func continuePath(to point: CGPoint) { add(isEmpty ? .move(point) : .line(point)) }

  private func add(_ element: PathElement) {
    elements.append(element)
    if case .move(let point) = element { subpathStart = point }
    currentPoint = element.points.first ?? subpathStart
  }
}
