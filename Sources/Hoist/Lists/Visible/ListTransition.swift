import HoistCore

/// How the changes since a list's last layout come on screen.
@MainActor struct ListTransition {
  /// The elements that are new to the list, and not merely to the screen.
  var entrances: [ElementKey: ListAnimation] = [:]
  var sectionEntrances: [Int: ListAnimation] = [:]
  /// The rows of branches, which fade in.
  var arrivals: EntrySet = []

  /// Nil for an element that the list had before.
  func entrance(of key: ElementKey) -> ListAnimation? {
    entrances[key] ?? key.section.flatMap { sectionEntrances[$0] }
      ?? key.entry.flatMap { arrivals.contains($0) ? .fade : nil }
  }

  /// Starts the animation of a view that was not on screen. `drift` is how far its neighbour has come, and `chosen`
  /// the pose that its layout wants it to come from.
  func bringOn(_ view: UIView, key: ElementKey, drift: CGPoint, from chosen: Pose?) {
    var start: Pose = view.pose
    if let chosen {
      start = chosen
    } else if let animation = entrance(of: key) {
      guard animation != .none else { return }
      animation.displace(&start)
    } else {
      start.center = start.center.adding(drift)
    }
    if start != view.pose { view.playEntrance(from: start) }
  }
}

/// How an entry or a section comes or goes.
enum ListAnimation {
  case none, fade, left, right, top, bottom, middle

  /// Changes a view's pose to the one that it enters from or leaves for.
  func displace(_ pose: inout Pose) {
    pose.alpha = 0
    switch self {
    case .left: pose.center.x -= pose.size.width
    case .right: pose.center.x += pose.size.width
    case .top: pose.center.y -= pose.size.height
    case .bottom: pose.center.y += pose.size.height
    case .middle: pose.transform = pose.transform.scaledBy(x: 1, y: 0.2)
    case .fade, .none: break
    }
  }
}

extension VisibleViews {
  /// Has the next layout animate, unless animations are switched off.
  func beginTransition() {
    if transition == nil, UIView.areAnimationsEnabled { transition = ListTransition() }
    view.setNeedsLayout()
  }

  /// Animates a view that is no longer one of the list's to the pose that `change` gives, and then retires it.
  func seeOff(_ element: UIView, key: ElementKey, _ change: (inout Pose) -> Void) {
    guard transition != nil || list.reentry.isAsking, !element.isConcealed, view.scene != nil,
      let ghost = element.snapshotView(afterScreenUpdates: false)
    else { return retire(element, key: key) }
    // A picture leaves in its place, so that the view itself is free for reuse at once.
    ghost.pose = element.presentedPose(at: view.scene?.clock.now ?? 0)
    view.insertSubview(ghost, belowSubview: element)
    retire(element, key: key)
    AnimationBlock.run(.settle) {
      ghost.changePose(change)
    } completion: {
      ghost.removeFromSuperview()
    }
  }
}
