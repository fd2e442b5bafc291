/// A path being built. `CGMutablePath`, `UIBezierPath` and `CGContext` each spell its calls their own way.
struct Outline: Equatable, Sendable {
  /// How far along its tangents a cubic curve's controls lie when it imitates a quarter circle.
  private static let roundness: CGFloat = 0.552_284_75

  private(set) var elements: [PathElement] = []
  private(set) var currentPoint: CGPoint = .zero
  private var subpathStart: CGPoint = .zero

  init(_ elements: [PathElement] = []) { for element in elements { add(element) } }

  /// A rectangle, with the `rounded` corners cut along ellipses of `radii`.
  init(_ rect: CGRect, radii: CGSize = .zero, corners rounded: UIRectCorner = .allCorners) {
    guard rect.isFinite else { return }
    (currentPoint, subpathStart) = (rect.standardized.origin, rect.standardized.origin)
    guard radii.width > 0, radii.height > 0 else {
      // Every view in a picture has such an outline, so it is made in one step.
      let corners: [CGPoint] = rect.corners
      elements = [.move(corners[0]), .line(corners[1]), .line(corners[2]), .line(corners[3]), .close]
      return
    }
    let (x, y): (CGFloat, CGFloat) = (min(radii.width, rect.width / 2), min(radii.height, rect.height / 2))
    let turns: [(corner: UIRectCorner, entry: CGPoint, exit: CGPoint)] = [
      (.topLeft, CGPoint(x: 0, y: y), CGPoint(x: x, y: 0)), (.topRight, CGPoint(x: -x, y: 0), CGPoint(x: 0, y: y)),
      (.bottomRight, CGPoint(x: 0, y: -y), CGPoint(x: -x, y: 0)),
      (.bottomLeft, CGPoint(x: x, y: 0), CGPoint(x: 0, y: -y)),
    ]
    for (point, turn) in zip(rect.corners, turns) {
      let isRound: Bool = rounded.contains(turn.corner) && x > 0 && y > 0
      addLine(to: isRound ? point.adding(turn.entry) : point)
      guard isRound else { continue }
      add(
        .curve(
          point.adding(turn.exit), control1: point.adding(turn.entry.multiplied(by: 1 - Self.roundness)),
          control2: point.adding(turn.exit.multiplied(by: 1 - Self.roundness))))
    }
    add(.close)
  }

  init(_ rect: CGRect, radius: CGFloat, corners: UIRectCorner = .allCorners) {
    let radius: CGFloat = min(radius, rect.width / 2, rect.height / 2)
    self.init(rect, radii: CGSize(width: radius, height: radius), corners: corners)
  }

  /// The ellipse that fills `rect`. It starts on the right, which shows once its stroke is trimmed.
  init(ovalIn rect: CGRect) {
    guard !rect.isNull else { return }
    var circle = Outline()
    circle.addArc(center: .zero, radius: 0.5, from: 0, to: 2 * .pi, isIncreasing: true)
    circle.add(.close)
    self = circle.applying(CGAffineTransform(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.midX, ty: rect.midY))
  }

  /// Adds a step. One with a point that is not finite is left out, as is a close with nothing before it.
  mutating func add(_ element: PathElement) {
    guard element.points.allSatisfy({ $0.x.isFinite && $0.y.isFinite }) else { return }
    if elements.isEmpty {
      guard let end = element.points.first else { return }
      elements.append(.move(end))
    } else {
      elements.append(element)
    }
    if case .move(let point) = elements.last { subpathStart = point }
    currentPoint = element.points.first ?? subpathStart
  }

  mutating func addLine(to point: CGPoint) { add(.line(point)) }

  mutating func addLines(between points: [CGPoint]) {
    for (index, point) in points.enumerated() { add(index == 0 ? .move(point) : .line(point)) }
  }

  mutating func addQuadCurve(to point: CGPoint, control: CGPoint) {
    let pull: CGPoint = control.multiplied(by: 2 / 3)
    add(
      .curve(
        point, control1: pull.adding(currentPoint.multiplied(by: 1 / 3)),
        control2: pull.adding(point.multiplied(by: 1 / 3))))
  }

  /// Adds an arc of a circle, joined to the current point by a line.
  mutating func addArc(center: CGPoint, radius: CGFloat, from start: CGFloat, to end: CGFloat, isIncreasing: Bool) {
    let direction: CGFloat = isIncreasing ? 1 : -1
    let span: CGFloat = (end - start) * direction
    let sweep: CGFloat = span >= 0 ? min(span, 2 * .pi) : span.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi
    let step: CGFloat = sweep * direction / 4
    let reach: CGFloat = 4 / 3 * tan(step / 4)
    func point(at angle: CGFloat, alongTangent share: CGFloat) -> CGPoint {
      center.adding(CGPoint(x: radius, y: radius * share).applying(CGAffineTransform(rotationAngle: angle)))
    }
    addLine(to: point(at: start, alongTangent: 0))
    for quarter in 0..<4 {
      let angle: CGFloat = start + step * CGFloat(quarter)
      add(
        .curve(
          point(at: angle + step, alongTangent: 0), control1: point(at: angle, alongTangent: reach),
          control2: point(at: angle + step, alongTangent: -reach)))
    }
  }

  /// Rounds the corner that lines from the current point to `corner`, and on to `next`, would make.
  mutating func addArc(corner: CGPoint, next: CGPoint, radius: CGFloat) {
    let back: CGFloat = atan2(currentPoint.y - corner.y, currentPoint.x - corner.x)
    let opening: CGFloat = (atan2(next.y - corner.y, next.x - corner.x) - back).remainder(dividingBy: 2 * .pi)
    guard radius > 0, abs(sin(opening)) > 1e-6, currentPoint != corner else { return addLine(to: corner) }
    let toCenter = CGPoint(x: radius / abs(sin(opening / 2)), y: 0)
    let square: CGFloat = opening > 0 ? .pi / 2 : -.pi / 2
    addArc(
      center: corner.adding(toCenter.applying(CGAffineTransform(rotationAngle: back + opening / 2))), radius: radius,
      from: back - square, to: back + opening + square, isIncreasing: opening < 0)
  }

  mutating func append(_ other: Outline) { for element in other.elements { add(element) } }

  /// Adds what `build` adds, in coordinates that `transform` takes to this outline's.
  mutating func add(under transform: CGAffineTransform, _ build: (inout Outline) -> Void) {
    guard !transform.isIdentity else { return build(&self) }
    var local = Outline(elements.isEmpty ? [] : [.move(currentPoint.applying(transform.inverted()))])
    let known: Int = local.elements.count
    build(&local)
    for element in local.elements.dropFirst(known) { add(element.applying(transform)) }
  }

  func applying(_ transform: CGAffineTransform) -> Outline {
    transform.isIdentity ? self : Outline(elements.map { $0.applying(transform) })
  }

  func region(isEvenOdd: Bool = false) -> DisplayList.Region {
    DisplayList.Region(path: elements, isEvenOdd: isEvenOdd)
  }
}
