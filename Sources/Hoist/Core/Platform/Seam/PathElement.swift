/// A step of an outline.
package enum PathElement: Equatable, Sendable {
  case move(CGPoint)
  case line(CGPoint)
  case curve(CGPoint, control1: CGPoint, control2: CGPoint)
  case close
}

extension PathElement {
  /// The end point, then any control points.
  var points: [CGPoint] {
    switch self {
    case .move(let point), .line(let point): [point]
    case .curve(let point, let first, let second): [point, first, second]
    case .close: []
    }
  }

  func applying(_ transform: CGAffineTransform) -> PathElement {
    switch self {
    case .move(let point): .move(point.applying(transform))
    case .line(let point): .line(point.applying(transform))
    case .curve(let point, let first, let second):
      .curve(point.applying(transform), control1: first.applying(transform), control2: second.applying(transform))
    case .close: .close
    }
  }
}

extension [PathElement] {
  /// The smallest rectangle that holds every point and control point. Null if there are none.
  package var hull: CGRect { isEmpty ? .null : CGRect(enclosing: flatMap(\.points)) }
}
