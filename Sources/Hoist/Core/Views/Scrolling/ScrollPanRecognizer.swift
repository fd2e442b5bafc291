import HoistCore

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
    let canPull: Bool = view.shownRefreshControl != nil && travel.y > abs(travel.x)
    return (canPull || (abs(travel.x) > abs(travel.y) ? view.offsetRange.width : view.offsetRange.height) > 0)
      && super.mayBegin()
  }

  override func sendActions() {
    guard let view = view as? UIScrollView else { return }
    if storedState == .began {
      followed = .zero
      view.stopGliding()
      (view.isDragging, view.dragStart) = (true, view.boundsOrigin)
      view.scrollDelegate?.scrollViewWillBeginDragging(view)
    }
    view.scroll(by: followed.subtracting(translation(in: view)))
    if storedState == .ended {
      view.shownRefreshControl?.refresh(afterPull: translation(in: view).y + view.offsetRange.minY - view.dragStart.y)
    }
    if !storedState.isOngoing { coast(view) }
    super.sendActions()
    // Read only now, since an action may have set it.
    followed = translation(in: view)
  }

  private func coast(_ view: UIScrollView) {
    var velocity: CGPoint = velocity(in: view).multiplied(by: -1)
    view.isDragging = false
    let friction: TimeInterval = Self.friction * 0.002 / max(1 - view.decelerationRate.rawValue, 1e-4)
    let natural: CGPoint = view.boundsOrigin.adding(velocity.multiplied(by: friction)).clamped(to: view.offsetRange)
    var target: CGPoint = view.restingOffset(proposed: natural, velocity: velocity.multiplied(by: 0.001))
    view.scrollDelegate?.scrollViewWillEndDragging(
      view, withVelocity: velocity.multiplied(by: 0.001), targetContentOffset: &target)
    let isSteered: Bool = target != natural && view.accepts(target.x, target.y, as: "a target offset")
    view.isDecelerating = isSteered || velocity.distance(to: .zero) > 50
    view.scrollDelegate?.scrollViewDidEndDragging(view, willDecelerate: view.isDecelerating)
    guard view.isDecelerating else { return }
    view.scrollDelegate?.scrollViewWillBeginDecelerating(view)
    guard !isSteered else { return settle(view, at: target.clamped(to: view.offsetRange)) }
    view.glide = view.scene?.timeline.everyFrame { [weak view] elapsed in
      guard let view else { return false }
      velocity = velocity.multiplied(by: exp(-elapsed / friction))
      if elapsed == 0 || velocity.distance(to: .zero) > 10 && view.scroll(by: velocity.multiplied(by: elapsed)) {
        return true
      }
      view.isDecelerating = false
      view.scrollDelegate?.scrollViewDidEndDecelerating(view)
      return false
    }
  }

  private func settle(_ view: UIScrollView, at offset: CGPoint) {
    view.glide(along: TimingCurve(.easeOut, duration: 0.3)) {
      offset
    } completion: { [weak view] in
      guard let view else { return }
      view.isDecelerating = false
      view.scrollDelegate?.scrollViewDidEndDecelerating(view)
    }
    view.isDecelerating = true
  }
}
