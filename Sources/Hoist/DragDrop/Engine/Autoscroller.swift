import HoistCore

/// Scrolls the views that a drag is held near the edges of.
@MainActor final class Autoscroller {
  /// How far toward an edge something lifted near it must move before that counts as pushing.
  private static let armingDistance: CGFloat = 16
  /// How long the pointer pushes before anything moves, so that crossing an edge scrolls nothing.
  private static let delay: TimeInterval = 0.1

  /// One of the two directions of scrolling, as each view counts them, since a view may be turned.
  private struct Axis {
    let isVertical: Bool
    /// Where in the window the lift was, until the pointer has shown that it means to scroll.
    var liftPosition: CGPoint?
    var pushTime: TimeInterval = 0

    func coordinate(of point: CGPoint) -> CGFloat { isVertical ? point.y : point.x }
    func vector(_ length: CGFloat) -> CGPoint { isVertical ? CGPoint(x: 0, y: length) : CGPoint(x: length, y: 0) }
  }

  private unowned let drag: ActiveDrag
  private var axes: [Axis]
  /// The scroll views that the pointer is in or has just overshot, innermost first.
  private var views: [UIScrollView] = []
  private var job: Timeline.Job?
  /// Whether the pointer is at an edge of a view that scrolls that way, even if it has got to the end.
  private(set) var isPushing: Bool = false

  init(drag: ActiveDrag, liftedAt point: CGPoint?) {
    self.drag = drag
    axes = [Axis(isVertical: false, liftPosition: point), Axis(isVertical: true, liftPosition: point)]
  }

  func pointerIsOver(_ hit: UIView?) {
    guard drag.keyboard == nil else { return }
    findViews(around: hit)
    isPushing = false
    for index in axes.indices {
      let (view, pressure): (UIScrollView?, CGFloat) = views.reduce((nil, 0)) {
        $0.1 != 0 ? $0 : ($1, self.pressure(on: $1, along: axes[index]))
      }
      if let start = axes[index].liftPosition {
        let travel: CGPoint = view?.convertVector(fromWindow: drag.location.subtracting(start)) ?? .zero
        let isArmed: Bool = axes[index].coordinate(of: travel) * (pressure < 0 ? -1 : 1) >= Self.armingDistance
        if pressure == 0 || isArmed { axes[index].liftPosition = nil }
      }
      if pressure == 0 { axes[index].pushTime = 0 } else if axes[index].liftPosition == nil { isPushing = true }
    }
    guard isPushing else { return stop() }
    guard job?.isPending != true else { return }
    job = drag.scene.timeline.everyFrame { [weak self] elapsed in self?.step(min(elapsed, 0.1)) ?? false }
  }

  /// The part of a view, in its window, in which a drag pushes at no edge. The view must not be turned.
  static func stillArea(of view: UIScrollView) -> CGRect {
    let (range, zone): (CGRect, CGFloat) = (view.offsetRange, AutoscrollCurve.zone)
    return view.visibleRectInWindow.intersection(view.convert(view.unobscuredBounds, to: nil))
      .insetBy(dx: range.width > 0 ? zone : 0, dy: range.height > 0 ? zone : 0)
  }

  func stop() { job?.cancel() }

  private func findViews(around hit: UIView?) {
    let target: UIView? = drag.targetView
    // A list that refuses the drag has no reason to show more of itself.
    let under: [UIScrollView] =
      hit?.ancestry.compactMap { view in
        view.scroller.flatMap { target?.isDescendant(of: $0) == true || $0.dropTargets.isEmpty ? $0 : nil }
      } ?? []
    guard !under.elementsEqual(views, by: ===) else { return }
    let overshot: [UIScrollView] = views.filter { view in
      view.window === drag.window && !under.contains(view) && under.allSatisfy(view.isDescendant)
        && (target.map(view.isDescendant) ?? true)
    }
    views = overshot + under
  }

  private func pressure(on view: UIScrollView, along axis: Axis) -> CGFloat {
    let isVertical: Bool = axis.isVertical
    guard view.isScrollEnabled, (isVertical ? view.offsetRange.height : view.offsetRange.width) > 0 else { return 0 }
    let seen: CGRect = view.visibleRectInWindow.offsetBy(dx: -drag.location.x, dy: -drag.location.y)
    guard !seen.isEmpty else { return 0 }
    // Both rectangles are in the view's own directions, counted from the pointer.
    let point: CGPoint = view.convert(drag.location, from: nil)
    let rect: CGRect = seen.applying(view.orientation.inverted())
    let free: CGRect = rect.intersection(view.unobscuredBounds.offsetBy(dx: -point.x, dy: -point.y))
    let isAbreast: Bool = isVertical ? rect.minX <= 0 && rect.maxX >= 0 : rect.minY <= 0 && rect.maxY >= 0
    guard isAbreast || drag.confinement != nil else { return 0 }
    let area: CGRect = free.isEmpty ? rect : free
    return AutoscrollCurve.pressure(
      at: -axis.coordinate(of: area.origin), length: isVertical ? area.height : area.width)
  }

  /// Scrolls the innermost view that can still go the way that it is pushed, and says whether there was one.
  private func step(_ elapsed: TimeInterval) -> Bool {
    var isScrolling: Bool = false
    var didMove: Bool = false
    for index in axes.indices where axes[index].liftPosition == nil {
      for view in views {
        let pressure: CGFloat = pressure(on: view, along: axes[index])
        guard view.canScroll(by: axes[index].vector(pressure), from: view.contentOffset) else { continue }
        isScrolling = true
        axes[index].pushTime += elapsed
        let duration: TimeInterval = axes[index].pushTime - Self.delay
        guard duration > 0 else { break }
        let distance: CGFloat = AutoscrollCurve.speed(pressure: pressure, duration: duration) * elapsed
        view.stopGliding()
        didMove = view.scroll(by: axes[index].vector(distance)) || didMove
        break
      }
    }
    if didMove { drag.scene.drags.refresh() }
    return isScrolling
  }
}
