/// A rectangle of a window in which every hit test ends in one view or inside it, for as long as no view changes.
@MainActor struct HitRegion {
  /// Counts the changes, to any view, that could alter what a point hits.
  private(set) static var revision: Int = 0
  private static var isSparing: Bool = false

  /// In the window's coordinates.
  private(set) var area: CGRect
  /// What turns a point of the window into one of the view.
  let shift: CGPoint

  /// The region of `view` around a point of its window that hits it. Nil if a view on the way is turned or scaled, or has
  /// its own idea of what it holds.
  init?(of view: UIView, around point: CGPoint) {
    (area, shift) = (view.convert(view.bounds, to: nil), view.convert(CGPoint.zero, from: nil))
    for link in view.ancestry {
      guard link.pose.transform.isIdentity, !link.hasOwnHitTest, !link.hasOwnShape else { return nil }
      guard let parent = link.superview else { break }
      area = area.intersection(parent.convert(parent.bounds, to: nil))
      for sibling in parent.drawingOrder.reversed().prefix(while: { $0 !== link }) {
        if sibling.hasOwnHitTest || sibling.takesInput && sibling.hasOwnShape { return nil }
        if sibling.takesInput { exclude(sibling.convert(sibling.bounds, to: nil), keeping: point) }
      }
    }
  }

  static func viewsDidChange() { if !isSparing { revision &+= 1 } }

  /// Makes a change that is known to leave every region as it is.
  static func sparing(_ change: () -> Void) {
    let before: Bool = isSparing
    isSparing = true
    change()
    isSparing = before
  }

  /// Keeps the part on the side of `rect` that `point` is on.
  private mutating func exclude(_ rect: CGRect, keeping point: CGPoint) {
    guard rect.intersects(area) else { return }
    let sides: [CGRect] = [
      area.divided(atDistance: rect.minY - area.minY, from: .minYEdge).slice,
      area.divided(atDistance: area.maxY - rect.maxY, from: .maxYEdge).slice,
      area.divided(atDistance: rect.minX - area.minX, from: .minXEdge).slice,
      area.divided(atDistance: area.maxX - rect.maxX, from: .maxXEdge).slice,
    ]
    area = sides.first { $0.contains(point) && !$0.intersects(rect) } ?? .zero
  }
}

extension UIView {
  private static var lagging: UIView?

  var takesInput: Bool { isUserInteractionEnabled && !isHidden && alpha > 0.01 }
  fileprivate var hasOwnShape: Bool { OverrideProbe.pointInside.isOverridden(by: self) }

  /// Asks the app something while this view's layout may have been left for the frame.
  func askingWhileLagging<Answer>(_ ask: () -> Answer) -> Answer {
    guard needsLayout else { return ask() }
    Self.lagging = self
    defer { Self.lagging = nil }
    return ask()
  }

  /// Lays out first, if the app is about to read a place that is out of date.
  func catchUp() {
    guard let holder = Self.lagging, holder !== self, isDescendant(of: holder) else { return }
    Self.lagging = nil
    holder.layoutIfNeeded()
  }
}

// Each body must differ from the inherited one, or the optimiser merges the two.
extension OverrideProbe {
  private final class PlainView: UIView {}

  private final class HittingView: UIView {
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { superview }
  }

  private final class ShapedView: UIView {
    override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { point.x > point.y }
  }

  static let hitTest: OverrideProbe = OverrideProbe(
    base: UIView.self, plain: PlainView.self, overriding: HittingView.self)
  static let pointInside: OverrideProbe = OverrideProbe(
    base: UIView.self, plain: PlainView.self, overriding: ShapedView.self)
}
