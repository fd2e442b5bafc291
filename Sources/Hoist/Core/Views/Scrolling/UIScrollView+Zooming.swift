import HoistCore

extension UIScrollView {
  /// Scales the delegate's view, and keeps what is at `point` of the content where it is on screen.
  func zoom(to wanted: CGFloat, about point: CGPoint) {
    guard let view = scrollDelegate?.viewForZooming(in: self), accepts(wanted, as: "a zoom scale") else { return }
    let (old, scale): (CGFloat, CGFloat) = (view.transform.a, min(max(wanted, minimumZoomScale), maximumZoomScale))
    guard scale != old, scale > 0, old > 0 else { return }
    let corner: CGPoint = view.frame.origin
    view.transform = CGAffineTransform(scaleX: scale, y: scale)
    view.center = view.center.adding(corner.subtracting(view.frame.origin))
    contentSize = view.frame.size
    scroll(to: boundsOrigin.adding(point.subtracting(corner).multiplied(by: scale / old - 1)).clamped(to: offsetRange))
    scrollDelegate?.scrollViewDidZoom(self)
  }

  func zoom(toShow rect: CGRect) {
    guard let view = scrollDelegate?.viewForZooming(in: self), !rect.isEmpty else { return }
    zoomScale = min(bounds.width / rect.width, bounds.height / rect.height)
    contentOffset = CGRect(center: convert(rect.center, from: view), size: bounds.size).origin.clamped(to: offsetRange)
  }

  /// Runs a change of scale between the delegate's two calls.
  func zoom(animated: Bool, _ change: () -> Void) {
    guard let view = scrollDelegate?.viewForZooming(in: self) else { return }
    scrollDelegate?.scrollViewWillBeginZooming(self, with: view)
    AnimationBlock.run(animated ? .scroll : nil, change)
    scrollDelegate?.scrollViewDidEndZooming(self, with: view, atScale: zoomScale)
  }

  /// Zooms on the wheel with Ctrl, and says whether it can.
  func zoom(with event: WheelEvent) -> Bool {
    guard minimumZoomScale < maximumZoomScale, scene?.modifiers.contains(.control) == true else { return false }
    zoom(animated: false) { zoom(to: zoomScale * exp(-event.delta.y / 400), about: convert(event.location, from: nil)) }
    return true
  }
}

/// Zooms a view under two fingers.
final class ZoomPinchRecognizer: UIPinchGestureRecognizer {
  private var firstScale: CGFloat = 1

  convenience init(zooming view: UIScrollView) {
    self.init(target: nil, action: nil)
    self.view = view
  }

  override func sendActions() {
    guard let view = view as? UIScrollView, let zoomed = view.scrollDelegate?.viewForZooming(in: view) else { return }
    if storedState == .began {
      (firstScale, view.isZooming) = (view.zoomScale, true)
      view.scrollDelegate?.scrollViewWillBeginZooming(view, with: zoomed)
    }
    if storedState.isOngoing {
      view.zoom(to: firstScale * scale, about: location(in: view))
    } else {
      view.isZooming = false
      view.scrollDelegate?.scrollViewDidEndZooming(view, with: zoomed, atScale: view.zoomScale)
    }
    super.sendActions()
  }
}
