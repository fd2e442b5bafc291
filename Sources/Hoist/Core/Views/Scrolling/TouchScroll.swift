/// A finger that is scrolling a view.
@MainActor final class TouchScroll {
  /// The seconds in which coasting loses all but a third of its speed.
  private static let friction: TimeInterval = 0.35

  private let view: UIScrollView
  private var last: CGPoint

  /// Nil unless `view` scrolls along the axis on which the finger set off.
  init?(_ view: UIView, _ press: Press) {
    let travel: CGPoint = view.convertVector(fromWindow: press.location.subtracting(press.first.location))
    guard let view = view as? UIScrollView, view.isScrollEnabled,
      (abs(travel.x) > abs(travel.y) ? view.offsetRange.width : view.offsetRange.height) > 0
    else { return nil }
    self.view = view
    last = press.first.location
    view.stopGliding()
    view.isDragging = true
    view.scrollDelegate?.scrollViewWillBeginDragging(view)
  }

  func follow(_ press: Press) {
    view.scroll(by: view.convertVector(fromWindow: last.subtracting(press.location)))
    last = press.location
  }

  func release(_ press: Press) {
    var velocity: CGPoint = view.convertVector(fromWindow: press.velocity.multiplied(by: -1))
    view.isDragging = false
    view.isDecelerating = velocity.distance(to: .zero) > 50
    view.scrollDelegate?.scrollViewDidEndDragging(view, willDecelerate: view.isDecelerating)
    guard view.isDecelerating else { return }
    view.glide = view.scene?.timeline.everyFrame { [weak view] elapsed in
      guard let view else { return false }
      velocity = velocity.multiplied(by: exp(-elapsed / Self.friction))
      if elapsed == 0 || velocity.distance(to: .zero) > 10 && view.scroll(by: velocity.multiplied(by: elapsed)) {
        return true
      }
      view.isDecelerating = false
      view.scrollDelegate?.scrollViewDidEndDecelerating(view)
      return false
    }
  }
}
