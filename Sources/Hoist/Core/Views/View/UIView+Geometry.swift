extension UIView {
  func converted(_ point: CGPoint, to view: UIView?) -> CGPoint {
    guard view !== self else { return point }
    let global: CGPoint = convertToRoot(point)
    return view?.convertFromRoot(global) ?? global
  }

  func convertFromSuperview(_ point: CGPoint) -> CGPoint {
    let fromCenter: CGPoint = point.subtracting(pose.center)
    return (pose.transform.isIdentity ? fromCenter : fromCenter.applying(pose.centeredTransform.inverted())).adding(
      ownCenter)
  }

  func setGeometry(center: CGPoint, size: CGSize) {
    guard CGRect(origin: center, size: size).isFinite else {
      return Misuse.report("A \(type(of: self)) was given a frame that is not finite: \(center), \(size).", in: scene)
    }
    guard let controller, size != pose.size else { return takeGeometry(center: center, size: size) }
    controller.resize(to: size) { takeGeometry(center: center, size: size) }
  }

  private func takeGeometry(center: CGPoint, size: CGSize) {
    let oldSize: CGSize = pose.size
    if center != pose.center || size != oldSize { constraintState?.frameWillChange() }
    changePose { ($0.center, $0.size) = (center, size) }
    guard size != oldSize else { return }
    if autoresizesSubviews { for child in subviews { child.autoresize(from: oldSize, to: size) } }
    setNeedsLayout()
    if contentMode == .redraw { setNeedsDisplay() } else { setNeedsRendering(.appearance) }
    scheduleDisplay()
  }

  func setBoundsOrigin(_ origin: CGPoint) {
    guard origin != boundsOrigin, accepts(origin.x, origin.y, as: "an offset") else { return }
    boundsOrigin = origin
    constraintState?.boundsOriginDidChange()
    for child in drawingOrder { child.setNeedsRendering(.placement) }
    if ownLayer?.followsScrolling == true { setNeedsRendering(.appearance) }
    let isSolved: Bool = !needsLayout || constraintState?.isSolved == true
    setNeedsLayout()
    constraintState?.isSolved = isSolved
  }

  /// The part of the view that its clipping ancestors leave showing, in the window's coordinates.
  package var visibleRectInWindow: CGRect {
    var (view, rect): (UIView, CGRect) = (self, bounds)
    while let parent = view.superview, !rect.isNull {
      rect = view.convertToSuperview(rect)
      if parent.clipsToBounds || parent is UIWindow { rect = rect.intersection(parent.bounds) }
      view = parent
    }
    return rect
  }

  private var ownCenter: CGPoint {
    CGPoint(x: boundsOrigin.x + pose.size.width / 2, y: boundsOrigin.y + pose.size.height / 2)
  }

  private func convertToSuperview(_ rect: CGRect) -> CGRect {
    let fromCenter: CGRect = rect.offsetBy(dx: -ownCenter.x, dy: -ownCenter.y)
    return (pose.transform.isIdentity ? fromCenter : fromCenter.applying(pose.centeredTransform))
      .offsetBy(dx: pose.center.x, dy: pose.center.y)
  }

  private func convertToRoot(_ point: CGPoint) -> CGPoint {
    guard let superview else { return point }
    catchUp()
    return superview.convertToRoot(point.subtracting(ownCenter).applying(pose.centeredTransform).adding(pose.center))
  }

  func convertFromRoot(_ point: CGPoint) -> CGPoint {
    catchUp()
    return superview.map { convertFromSuperview($0.convertFromRoot(point)) } ?? point
  }
}
