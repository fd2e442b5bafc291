/// Scrolls a view under a finger. A mouse has its wheel for that.
final class ScrollPanRecognizer: UIPanGestureRecognizer {
  /// The seconds in which coasting loses all but a third of its speed.
  private static let friction: TimeInterval = 0.35

  private var followed: CGPoint = .zero

  convenience init(scrolling view: UIScrollView) {
    self.init(target: nil, action: nil)
    self.view = view
    allowedTouchTypes = [NSNumber(value: UITouch.TouchType.direct.rawValue)]
  }

  /// It begins only if the view scrolls along the axis on which the finger set off.
  override func mayBegin() -> Bool {
    guard let view = view as? UIScrollView, view.isScrollEnabled else { return false }
    let travel: CGPoint = translation(in: view)
    return (abs(travel.x) > abs(travel.y) ? view.offsetRange.width : view.offsetRange.height) > 0 && super.mayBegin()
  }

  override func sendActions() {
    guard let view = view as? UIScrollView else { return }
    if storedState == .began {
      followed = .zero
      view.stopGliding()
      view.isDragging = true
      view.scrollDelegate?.scrollViewWillBeginDragging(view)
    }
    view.scroll(by: followed.subtracting(translation(in: view)))
    if !storedState.isOngoing { coast(view) }
    super.sendActions()
    // Read only now, since an action may have set it.
    followed = translation(in: view)
  }

  private func coast(_ view: UIScrollView) {
    var velocity: CGPoint = velocity(in: view).multiplied(by: -1)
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
