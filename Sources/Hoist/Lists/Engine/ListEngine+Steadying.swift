import HoistCore

extension ListEngine {
  /// Runs a drop, and scrolls by as much as it adds or removes before the visible entries. Otherwise, taking the dragged
  /// entries from far above would pull the destination from under the pointer.
  func keepingScreenSteady(_ drop: () -> Void) {
    func fromStart(_ point: CGPoint) -> CGPoint { CGPoint(x: point.x - startingOffset, y: point.y) }
    guard let path = firstEntryBeforeGap, let start = frame(of: .entry(path)).map({ fromStart($0.origin) }) else {
      return drop()
    }
    let (anchor, offset, before): (Tracker, CGPoint, Int) = (
      Tracker(.entry(path)), fromStart(view.boundsOrigin), revision
    )
    landings.append(anchor)
    drop()
    landings.removeAll { $0 === anchor }
    followStart()
    // An app that has scrolled the list itself knows better.
    guard revision != before, batch == nil, fromStart(view.boundsOrigin).distance(to: offset) < 0.01,
      view.glide?.isPending != true,
      let end = anchor.slot.flatMap(frame).map({ fromStart($0.origin) }), end != start
    else { return }
    view.contentSize = geometry.contentSize
    let shift: CGPoint = view.boundsOrigin.adding(end.subtracting(start)).clamped(to: view.offsetRange).subtracting(
      view.boundsOrigin)
    guard shift != .zero else { return }
    scrollWithViews(by: shift)
    beginTransition()
  }

  /// Slots that run from the right all move when the content's width changes. Scrolling as far keeps them still, and
  /// has such a list open at its first entry.
  func followStart() {
    guard batch == nil, case let offset = geometry.startingOffset, offset != startingOffset else { return }
    let shift: CGFloat = offset - startingOffset
    startingOffset = offset
    view.contentSize = geometry.contentSize
    scrollWithViews(by: CGPoint(x: shift, y: 0))
  }

  /// The views go along, so that each animates from where it is on screen.
  private func scrollWithViews(by shift: CGPoint) {
    view.scroll(to: view.boundsOrigin.adding(shift))
    AnimationBlock.run(nil) {
      for element in visible.values + view.subviews.filter({ $0 is SnapshotView }) {
        element.center = element.center.adding(shift)
      }
    }
  }

  /// The first entry on screen, unless it is being dragged or the drop goes before it.
  private var firstEntryBeforeGap: EntryPath? {
    guard view.boundsOrigin != view.offsetRange.origin, let gap = presentation.gap,
      let path = visible.keys.compactMap(\.entry).min(), path < gap.boundary, source.dragState(of: path) == .none
    else { return nil }
    return path
  }
}
