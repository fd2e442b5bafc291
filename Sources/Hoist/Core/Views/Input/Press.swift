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
    case gesture(UIGestureRecognizer)
    case scroll(TouchScroll)
    /// It moved, but nothing wanted that.
    case slid
    /// Whatever it began is over.
    case spent
  }

  let first: PointerEvent
  let window: UIWindow
  /// The view that was hit.
  let view: UIView
  var location: CGPoint
  var use: Use = .undecided
  var target: (any PressTarget)?
  /// A long press that was recognized while the finger held lifted items.
  var companion: UIGestureRecognizer?
  /// The pans that have joined its gesture.
  var partners: [UIGestureRecognizer] = []
  /// What each recognizer's delegate said to watching it.
  var watchers: [ObjectIdentifier: Bool] = [:]
  var alarms: [Timeline.Job] = []
  private var samples: [(time: TimeInterval, location: CGPoint)] = []

  init(_ event: PointerEvent, on view: UIView, in window: UIWindow) {
    first = event
    location = event.location
    self.view = view
    self.window = window
  }

  var isTouch: Bool { first.device != .mouse }
  var travel: CGFloat { location.distance(to: first.location) }

  /// Points a second over the last moments.
  var velocity: CGPoint {
    guard let oldest = samples.first, let newest = samples.last, newest.time > oldest.time else { return .zero }
    return newest.location.subtracting(oldest.location).multiplied(by: 1 / (newest.time - oldest.time))
  }

  func move(to location: CGPoint, at time: TimeInterval) {
    self.location = location
    // A drag has no use for its velocity.
    if case .drag = use, companion == nil { return }
    samples.removeAll { $0.time < time - 0.1 }
    if samples.last?.time == time { samples.removeLast() }
    samples.append((time, location))
  }

  /// Gives the press to one use, and takes it from the view that was waiting for a tap.
  func commit(to use: Use) {
    self.use = use
    cancelAlarms()
    let loser: (any PressTarget)? = target
    target = nil
    loser?.pressCancelled(self)
  }

  /// Ends whatever was waiting for the press to rest.
  func dismissCompanion(as state: UIGestureRecognizer.State) {
    cancelAlarms()
    companion?.advance(to: state, with: self)
    companion = nil
    for partner in partners { partner.advance(to: state, with: self) }
    partners = []
  }

  func cancelAlarms() {
    for alarm in alarms { alarm.cancel() }
    alarms = []
  }
}
