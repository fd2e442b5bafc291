import HoistCore

extension UIScrollView {
  /// The offsets that keep the content in view.
  package var offsetRange: CGRect {
    CGRect(
      x: -contentInset.left, y: -contentInset.top,
      width: max(contentSize.width + contentInset.left + contentInset.right - bounds.width, 0),
      height: max(contentSize.height + contentInset.top + contentInset.bottom - bounds.height, 0))
  }

  /// The part of `bounds` that the insets leave free of bars. All of it, if they leave none.
  var unobscuredBounds: CGRect {
    let (inset, size): (UIEdgeInsets, CGSize) = (contentInset, bounds.size)
    return inset.left + inset.right < size.width && inset.top + inset.bottom < size.height
      ? bounds.inset(by: inset) : bounds
  }

  /// Moves the content without stopping whatever is moving it.
  func scroll(to offset: CGPoint) {
    guard offset != boundsOrigin else { return }
    setBoundsOrigin(offset)
    offsetDidChange()
    scrollDelegate?.scrollViewDidScroll(self)
    scene?.dragInput.refreshSoon()
  }

  /// Scrolls as far as the content allows, and says whether that was any distance.
  @discardableResult func scroll(by delta: CGPoint) -> Bool {
    guard canScroll(by: delta, from: boundsOrigin) else { return false }
    scroll(to: boundsOrigin.adding(delta).clamped(to: offsetRange))
    return true
  }

  func canScroll(by delta: CGPoint, from offset: CGPoint) -> Bool {
    isScrollEnabled && offset.adding(delta).clamped(to: offsetRange) != offset.clamped(to: offsetRange)
  }

  func scroll(with event: WheelEvent) -> Bool {
    guard !zoom(with: event) else { return true }
    var delta: CGPoint = event.delta
    // Most mice have one wheel, so it also drives a view that only goes sideways.
    if offsetRange.applying(orientation).height < 0.01, delta.x == 0, event.isStepped, followsAnyWheel {
      delta = CGPoint(x: delta.y, y: 0)
    }
    delta = convertVector(fromWindow: delta)
    if isPagingEnabled, event.isStepped {
      delta = CGPoint(
        x: delta.x == 0 ? 0 : copysign(bounds.width, delta.x), y: delta.y == 0 ? 0 : copysign(bounds.height, delta.y))
    }
    let start: CGPoint = wheelDestination ?? boundsOrigin
    guard canScroll(by: delta, from: start) else { return canScroll(by: delta, from: boundsOrigin) }
    let end: CGPoint = start.adding(delta).clamped(to: offsetRange)
    guard event.isStepped else {
      contentOffset = end
      return true
    }
    glide(along: TimingCurve(.easeOut, duration: 0.15), to: { [weak self] in self?.wheelDestination ?? end })
    wheelDestination = end
    return true
  }

  /// The nearest offset that shows `rect`, or its start if it is too large.
  package func offset(revealing rect: CGRect) -> CGPoint {
    let x: CGFloat = min(
      max(boundsOrigin.x, rect.maxX - bounds.width + contentInset.right), rect.minX - contentInset.left)
    let y: CGFloat = min(
      max(boundsOrigin.y, rect.maxY - bounds.height + contentInset.bottom), rect.minY - contentInset.top)
    return CGPoint(x: x, y: y).clamped(to: offsetRange)
  }

  /// The start of the page nearest to `offset`, but no further than one from where the swipe began.
  func pageOffset(near offset: CGPoint, page: CGSize) -> CGPoint {
    func snap(_ value: CGFloat, from start: CGFloat, by length: CGFloat) -> CGFloat {
      guard length > 0 else { return value }
      let first: CGFloat = (start / length).rounded()
      return min(max((value / length).rounded(), first - 1), first + 1) * length
    }
    return CGPoint(
      x: snap(offset.x, from: dragStart.x, by: page.width), y: snap(offset.y, from: dragStart.y, by: page.height))
  }

  func stopGliding() {
    glide = nil
    wheelDestination = nil
    isDecelerating = false
  }

  /// Animates the offset. The destination is asked for anew each frame, since the content may change on the way.
  func glide(along curve: TimingCurve, to destination: @escaping () -> CGPoint, completion: (() -> Void)? = nil) {
    stopGliding()
    var covered: Double = 0
    glide = scene?.timeline.animate(along: curve) { [weak self] progress in
      guard let self, covered < 1 else { return }
      let end: CGPoint = destination()
      let remainder: CGFloat = (1 - progress) / (1 - covered)
      covered = progress
      scroll(to: end.adding(boundsOrigin.subtracting(end).multiplied(by: remainder)))
      guard progress == 1 else { return }
      wheelDestination = nil
      completion?()
    }
  }

  /// Brings back an offset that the content has shrunk away from. If the content grows again on the way, as when a
  /// dropped item takes the place of its gap, the offset ends where it was.
  func returnToRange(animated: Bool) {
    let start: CGPoint = boundsOrigin
    guard start.clamped(to: offsetRange) != start, glide?.isPending != true else { return }
    guard animated, scene != nil else { return scroll(to: start.clamped(to: offsetRange)) }
    glide(along: .settle) { [weak self] in self.map { start.clamped(to: $0.offsetRange) } ?? start }
  }
}
