import HoistCore

/// Scrolls a list by as much as its content has shifted, so that what is in view stays still.
@MainActor final class ScrollAnchoring {
  /// An entry, and where it was.
  struct Anchor {
    var entry: EntryPath
    /// Counted from the start of the content, which is on the right for slots that run from there.
    fileprivate let frame: CGRect
  }

  private unowned let list: ListEngine
  /// The geometry's `startingOffset` as the scroll position last took it into account.
  private var startingOffset: CGFloat = 0

  init(list: ListEngine) { self.list = list }

  /// How far `followStart()` would scroll.
  var pendingShift: CGPoint { CGPoint(x: list.geometry.startingOffset - startingOffset, y: 0) }

  /// Slots that run from the right all move when the content's width changes. Scrolling as far keeps them still, and
  /// has such a list open at its first entry.
  func followStart() {
    guard list.batch == nil, case let shift = pendingShift, shift != .zero else { return }
    startingOffset = list.geometry.startingOffset
    view.contentSize = list.geometry.contentSize
    scrollWithViews(by: shift)
  }

  /// The first entry in view. Nil at the start of the list, where the list stays whatever its entries do.
  func anchor(ignoring ignored: Set<ElementKey> = []) -> Anchor? {
    guard !isAtStart else { return nil }
    let area: CGRect = view.unobscuredBounds
    let entries: some Sequence<EntryPath> = list.visible.all.lazy.compactMap { key, element in
      element.frame.intersects(area) && !ignored.contains(key) ? key.entry : nil
    }
    return entries.min().flatMap(anchor(at:))
  }

  /// Scrolls by as far as the anchor's entry has moved, and says whether that was any distance.
  @discardableResult func restore(_ anchor: Anchor) -> Bool {
    followStart()
    guard let now = self.anchor(at: anchor.entry)?.frame, now.origin.distance(to: anchor.frame.origin) > 0.01 else {
      return false
    }
    view.contentSize = list.geometry.contentSize
    let wanted: CGPoint = view.boundsOrigin.adding(now.origin.subtracting(anchor.frame.origin))
    let shift: CGPoint = wanted.clamped(to: view.offsetRange).subtracting(view.boundsOrigin)
    if shift != .zero { scrollWithViews(by: shift) }
    return shift != .zero
  }

  /// Runs a drop, and scrolls by as much as it adds or removes before the entries in view. Otherwise, taking the
  /// dragged entries from far above would pull the destination from under the pointer.
  func keepingEntriesStill(_ drop: () -> Void) {
    guard let gap = list.presentation.gap, var anchor = anchor(), anchor.entry < gap.boundary,
      list.source.dragState(of: anchor.entry) == .none
    else { return drop() }
    let (tracker, before): (ListEngine.Tracker, CGPoint) = (ListEngine.Tracker(.entry(anchor.entry)), offset)
    list.trackers.append(tracker)
    let didChange: Bool = list.reentry.changes(drop)
    list.trackers.removeAll { $0 === tracker }
    followStart()
    guard didChange, list.batch == nil, !hasScrolled(from: before), let path = tracker.path else { return }
    anchor.entry = path
    if restore(anchor) { list.visible.beginTransition() }
  }

  private var view: ListView { list.view }
  /// The scroll position, counted from the start of the content.
  private var offset: CGPoint { view.boundsOrigin.subtracting(CGPoint(x: startingOffset, y: 0)) }

  private var isAtStart: Bool {
    offset.y <= view.offsetRange.minY && abs(offset.x - view.offsetRange.minX) < 0.01
  }

  /// An app or a user that has scrolled the list knows better where it should be.
  private func hasScrolled(from before: CGPoint) -> Bool {
    offset.distance(to: before) >= 0.01 || view.glide?.isPending == true
  }

  private func anchor(at entry: EntryPath) -> Anchor? {
    list.frame(of: .entry(entry)).map { Anchor(entry: entry, frame: $0.offsetBy(dx: -startingOffset, dy: 0)) }
  }

  /// The views go along, so that each animates from where it is on screen.
  private func scrollWithViews(by shift: CGPoint) {
    view.scroll(to: view.boundsOrigin.adding(shift))
    AnimationBlock.run(nil) {
      for element in list.visible.all.values + view.subviews.filter({ $0 is SnapshotView }) {
        element.center = element.center.adding(shift)
      }
    }
  }
}
