import HoistCore

extension PreviewStack {
  /// One card on its way down.
  @MainActor private struct Flight {
    let item: CarriedItem
    let card: PreviewCard
    let start: Pose
    /// Where the card's place was last seen, in the stack's coordinates.
    var end: CGRect?
  }

  /// Flies each card to its landing, starts what the app has added, and removes the stack.
  func land(_ drag: ActiveDrag, completion: @escaping () -> Void) {
    removeBadges()
    // Beyond this app's windows the desktop's icon was the preview, and there is nothing to fly from.
    isHidden = drag.window == nil
    let now: TimeInterval = drag.scene.clock.now
    for item in drag.carried { item.landing?.restyle?(item.card) }
    var flights: [Flight] = pictured.compactMap { item in
      guard let card = item.card else { return nil }
      defer { card.stopMotions() }
      return Flight(item: item, card: card, start: card.presentedPose(at: now))
    }
    for animator in drag.animators { animator.start() }
    for index in flights.indices { fly(&flights[index], to: 0) }
    drag.scene.timeline.animate(along: .settle) { [self] progress in
      for index in flights.indices { fly(&flights[index], to: progress) }
      guard progress == 1 else { return }
      removeFromSuperview()
      for item in drag.carried {
        item.landing?.completion?()
        item.landing = nil
      }
      completion()
    }
  }

  private func fly(_ flight: inout Flight, to progress: CGFloat) {
    let (card, landing): (PreviewCard, Landing?) = (flight.card, flight.item.landing)
    if flight.item.item.needsNewDropPreview {
      flight.item.item.needsNewDropPreview = false
      landing?.restyle?(card)
    }
    let place: CGRect? = landing?.frame()?.offsetBy(dx: -center.x, dy: -center.y)
    flight.end = place.flatMap { $0.isFinite ? $0 : nil } ?? flight.end
    var end: Pose = flight.start
    if let rect = flight.end {
      let scale: CGFloat = min(rect.width / max(card.bounds.width, 1), rect.height / max(card.bounds.height, 1))
      end.center = rect.center
      end.transform = CGAffineTransform(scaleX: scale, y: scale)
    } else {
      end.transform = end.transform.scaledBy(x: 0.9, y: 0.9)
    }
    end.alpha = place == nil || landing?.fades != false ? 0 : 1
    let pose: Pose = end.adding(1 - progress, from: flight.start, to: end)
    (card.center, card.transform, card.alpha) = (pose.center, pose.transform, pose.alpha)
    card.elevation = 1 - progress
  }
}
