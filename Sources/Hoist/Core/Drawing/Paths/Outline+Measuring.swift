extension Outline {
  private static let stepsPerCurve: Int = 24

  /// Each subpath as points with straight lines between them.
  private var polylines: [[CGPoint]] {
    var lines: [[CGPoint]] = []
    for element in elements {
      let (first, last): (CGPoint, CGPoint) = (lines.last?.first ?? .zero, lines.last?.last ?? .zero)
      switch element {
      case .move(let point): lines.append([point])
      case .line(let point): lines[lines.count - 1].append(point)
      case .close: lines[lines.count - 1].append(first)
      case .curve(let end, let control1, let control2):
        lines[lines.count - 1] += (1...Self.stepsPerCurve).map { step in
          let share = CGFloat(step) / CGFloat(Self.stepsPerCurve)
          var points: [CGPoint] = [last, control1, control2, end]
          while points.count > 1 { points = zip(points, points.dropFirst()).map { $0.moved(toward: $1, by: share) } }
          return points[0]
        }
      }
    }
    return lines
  }

  /// The smallest rectangle that holds the path itself. Null if it is empty.
  var bounds: CGRect { elements.isEmpty ? .null : CGRect(enclosing: Array(polylines.joined())) }

  /// Whether filling it would cover `point`.
  func contains(_ point: CGPoint, isEvenOdd: Bool) -> Bool {
    var winding: Int = 0
    for line in polylines {
      for (from, to) in zip(line, line.dropFirst() + line.prefix(1)) where (from.y <= point.y) != (to.y <= point.y) {
        let crossing: CGPoint = from.moved(toward: to, by: (point.y - from.y) / (to.y - from.y))
        if crossing.x > point.x { winding += to.y > from.y ? 1 : -1 }
      }
    }
    return isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
  }

  /// The part between two shares of its length.
  func trimmed(from start: CGFloat, to end: CGFloat) -> Outline {
    guard start > 0 || end < 1 else { return self }
    let lines: [[CGPoint]] = polylines
    let total: CGFloat = lines.reduce(0) { $0 + zip($1, $1.dropFirst()).map { $0.distance(to: $1) }.reduce(0, +) }
    var (result, covered): (Outline, CGFloat) = (Outline(), 0)
    for line in lines {
      var kept: [CGPoint] = []
      for (from, to) in zip(line, line.dropFirst()) where from != to {
        let length: CGFloat = from.distance(to: to)
        let (entry, exit): (CGFloat, CGFloat) = ((start * total - covered) / length, (end * total - covered) / length)
        covered += length
        guard max(entry, 0) < min(exit, 1) else { continue }
        if kept.isEmpty { kept.append(from.moved(toward: to, by: max(entry, 0))) }
        kept.append(from.moved(toward: to, by: min(exit, 1)))
      }
      result.addLines(between: kept)
    }
    return result
  }

  /// The same shape, with each subpath running the other way.
  var reversed: Outline {
    var (result, backward): (Outline, [PathElement]) = (Outline(), [])
    var (position, isClosed): (CGPoint?, Bool) = (nil, false)
    func finishSubpath() {
      if let position { result.append(Outline([.move(position)] + backward.reversed() + (isClosed ? [.close] : []))) }
      (backward, isClosed) = ([], false)
    }
    for element in elements {
      switch element {
      case .move: finishSubpath()
      case .line: backward.append(.line(position ?? .zero))
      case .curve(_, let first, let second):
        backward.append(.curve(position ?? .zero, control1: second, control2: first))
      case .close: isClosed = true
      }
      position = element.points.first ?? position
    }
    finishSubpath()
    return result
  }
}

extension CGPoint {
  fileprivate func moved(toward other: CGPoint, by share: CGFloat) -> CGPoint {
    adding(other.subtracting(self).multiplied(by: share))
  }
}
