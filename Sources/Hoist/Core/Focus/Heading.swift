/// The way that an arrow key points on screen.
struct Heading: Equatable {
  let isVertical: Bool
  /// Down or right.
  let isPositive: Bool

  init(isVertical: Bool, isPositive: Bool) { (self.isVertical, self.isPositive) = (isVertical, isPositive) }

  init?(_ key: Key) {
    guard [.up, .down, .left, .right].contains(key) else { return nil }
    self.init(isVertical: key == .up || key == .down, isPositive: key == .down || key == .right)
  }

  /// The way that this heading on screen leads in the coordinates of `view`, which may be turned or mirrored.
  @MainActor func converted(to view: UIView) -> Heading {
    let length: CGFloat = isPositive ? 1 : -1
    let way: CGPoint = view.convertVector(fromWindow: isVertical ? CGPoint(x: 0, y: length) : CGPoint(x: length, y: 0))
    return abs(way.y) > abs(way.x)
      ? Heading(isVertical: true, isPositive: way.y > 0) : Heading(isVertical: false, isPositive: way.x > 0)
  }

  /// Whether it points the way that one reads.
  func isForward(isRightToLeft: Bool) -> Bool { isVertical || !isRightToLeft ? isPositive : !isPositive }

  /// What `rect` covers of this heading's axis, counted so that greater is further ahead.
  func span(of rect: CGRect) -> ClosedRange<CGFloat> {
    let (low, high): (CGFloat, CGFloat) = isVertical ? (rect.minY, rect.maxY) : (rect.minX, rect.maxX)
    return isPositive ? low...high : -high ... -low
  }

  /// How far the middles of two rectangles are apart, across this heading.
  func offset(from rect: CGRect, to other: CGRect) -> CGFloat {
    abs(isVertical ? other.midX - rect.midX : other.midY - rect.midY)
  }
}

/// What a key that moves asks for.
enum KeyMove {
  case arrow(Heading)
  case page(forward: Bool)
  case edge(atEnd: Bool)

  init?(_ key: Key) {
    switch key {
    case .pageUp, .pageDown: self = .page(forward: key == .pageDown)
    case .home, .end: self = .edge(atEnd: key == .end)
    default:
      guard let heading = Heading(key) else { return nil }
      self = .arrow(heading)
    }
  }

  /// The same move on screen, in the coordinates of `view`. In a list that is upside down, End leads to its start.
  @MainActor func converted(to view: UIView) -> KeyMove {
    let isUpsideDown: Bool = view.orientation.d < -abs(view.orientation.c)
    return switch self {
    case .arrow(let heading): .arrow(heading.converted(to: view))
    case .page(let forward): .page(forward: forward != isUpsideDown)
    case .edge(let atEnd): .edge(atEnd: atEnd != isUpsideDown)
    }
  }
}
