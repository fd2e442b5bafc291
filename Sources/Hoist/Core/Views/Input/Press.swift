/// A view that reacts to being clicked or tapped. The deepest one under a press gets it.
@MainActor protocol PressTarget: UIView {
  /// Says whether it takes the press; if not, the views that hold it are asked.
  func pressBegan(_ press: Press) -> Bool
  /// The press was let go without having become a drag, a scroll or a gesture.
  func pressEnded(_ press: Press)
  func pressCancelled(_ press: Press)
}

/// One button or finger, from going down until it comes up.
@MainActor final class Press {
  /// What the press has turned into.
  enum Use {
    case undecided
    case drag(AnyObject)
    /// A recognizer has succeeded with it, which is how scrolling takes it too.
    case gesture
    /// It moved, but nothing wanted that.
    case slid
    /// Whatever it began is over, or is its `sweep`.
    case spent
  }

  let first: PointerEvent
  let window: UIWindow
  /// The view that was hit.
  let view: UIView
  var location: CGPoint
  var use: Use = .undecided
  var target: (any PressTarget)?
  var sweep: (any Sweep)?
  /// Whether it has gone further than a tap may.
  private(set) var hasMoved: Bool = false
  /// What views and recognizers see of it.
  private(set) lazy var touch: UITouch = UITouch(self)
  /// Whether `view` has heard that the touch began, and not yet that it is over.
  var isViewListening: Bool = false
  /// The wait after which a resting finger lifts.
  var liftAlarm: Timeline.Job? { didSet { oldValue?.cancel() } }
  private var samples: [(time: TimeInterval, location: CGPoint)] = []

  init(_ event: PointerEvent, on view: UIView, in window: UIWindow) {
    first = event
    location = event.location
    self.view = view
    self.window = window
  }

  var isTouch: Bool { first.device != .mouse }
  var isUndecided: Bool { if case .undecided = use { true } else { false } }
  var holdsDrag: Bool { if case .drag = use { true } else { false } }
  var travel: CGFloat { location.distance(to: first.location) }

  /// Points a second over the last moments.
  var velocity: CGPoint {
    guard let oldest = samples.first, let newest = samples.last, newest.time > oldest.time else { return .zero }
    return newest.location.subtracting(oldest.location).multiplied(by: 1 / (newest.time - oldest.time))
  }

  func move(to location: CGPoint, at time: TimeInterval, threshold: CGFloat) {
    self.location = location
    hasMoved = hasMoved || travel > threshold
    // A drag has no use for its velocity.
    guard !holdsDrag else { return }
    samples.removeAll { $0.time < time - 0.1 }
    if samples.last?.time == time { samples.removeLast() }
    samples.append((time, location))
  }

  /// Gives the press to one use, and takes it from the view that was waiting for a tap.
  func commit(to use: Use) {
    (self.use, liftAlarm) = (use, nil)
    releaseTarget()
    cancelInView()
  }

  /// A recognizer has succeeded with it. One that shares a finger with lifted items takes nothing from the drag.
  func yield(to recognizer: UIGestureRecognizer) {
    guard !holdsDrag else { return }
    if recognizer.cancelsTouchesInView { commit(to: .gesture) } else { (use, liftAlarm) = (.gesture, nil) }
  }

  func releaseTarget() {
    let loser: (any PressTarget)? = target
    target = nil
    loser?.pressCancelled(self)
  }

  /// Tells the view of the touch's latest phase.
  func tellView(with event: UIEvent) {
    guard isViewListening else { return }
    isViewListening = touch.isDown
    switch touch.phase {
    case .began: view.touchesBegan([touch], with: event)
    case .moved, .stationary: view.touchesMoved([touch], with: event)
    case .ended: view.touchesEnded([touch], with: event)
    case .cancelled: view.touchesCancelled([touch], with: event)
    }
  }

  /// To the recognizers, the touch goes on.
  private func cancelInView() {
    let (phase, event): (UITouch.Phase, UIEvent) = (touch.phase, UIEvent())
    (touch.phase, event.allTouches) = (.cancelled, [touch])
    tellView(with: event)
    touch.phase = phase
  }
}
