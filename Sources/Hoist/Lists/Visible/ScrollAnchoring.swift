import HoistCore

/// Scrolls a list by as much as its content has shifted, so that what is in view stays still.
@MainActor final class ScrollAnchoring {
  /// A point of an entry, and where it was.
  struct Anchor {
    var entry: EntryPath
    /// How far across and down the entry's frame the point is, from 0 to 1.
    fileprivate var share: CGPoint = .zero
    /// Counted from the start of the content, which is on the right for slots that run from there.
    fileprivate var point: CGPoint = .zero
  }

  /// How the latest layout left the list.
  private struct Rest {
    let anchor: Anchor
    let offset: CGPoint
    let size: CGSize
    let textScale: CGFloat?
    let counts: [Int]
  }

  private unowned let list: ListEngine
  /// The geometry's `startingOffset` as the scroll position last took it into account.
  private var startingOffset: CGFloat = 0
  private var rest: Rest?
  private var expectsNewLayout: Bool = false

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
    firstEntry(ignoring: ignored).flatMap { renewed(Anchor(entry: $0)) }
  }

  /// The same point of the same entry, where it is now.
  func renewed(_ anchor: Anchor) -> Anchor? { list.frame(of: .entry(anchor.entry)).map { placed(anchor, in: $0) } }

  /// Scrolls by as far as the anchor's entry has moved, and says whether that was any distance.
  @discardableResult func restore(_ anchor: Anchor) -> Bool {
    followStart()
    guard let now = renewed(anchor)?.point, now.distance(to: anchor.point) > 0.01 else { return false }
    view.contentSize = list.geometry.contentSize
    let wanted: CGPoint = view.boundsOrigin.adding(now.subtracting(anchor.point))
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

  // MARK: A new layout of the same entries

  /// The app has changed how the entries are laid out. A new size or text size needs no such notice.
  func expectNewLayout() { expectsNewLayout = true }

  /// Brings back the entry that was in view before the layout changed, if it has, and returns its anchor.
  func restoreAfterNewLayout() -> Anchor? {
    defer { expectsNewLayout = false }
    guard let rest, expectsNewLayout || rest.size != view.bounds.size || rest.textScale != textScale,
      !hasScrolled(from: rest.offset), rest.counts == list.presentation.counts
    else { return nil }
    restore(rest.anchor)
    return renewed(rest.anchor)
  }

  /// Ends a layout. The anchor stays the same until it moves, or each new width of a grid would round down to the start
  /// of a line, and a window that is being resized would creep backward.
  func noteRest(keeping kept: Anchor?) {
    let previous: Anchor? = kept ?? rest.flatMap { $0.offset == offset ? $0.anchor : nil }
    let isUnmoved: Bool =
      previous.flatMap { anchor in
        shownFrame(of: anchor.entry).map { placed(anchor, in: $0).point.distance(to: anchor.point) < 0.01 }
      } ?? false
    rest = (isUnmoved ? previous : visibleCorner()).map {
      Rest(anchor: $0, offset: offset, size: view.bounds.size, textScale: textScale, counts: list.presentation.counts)
    }
  }

  // MARK: Reading the list

  private var textScale: CGFloat? { view.scene?.environment.textScale }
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

  private func firstEntry(ignoring ignored: Set<ElementKey> = []) -> EntryPath? {
    guard !isAtStart else { return nil }
    let area: CGRect = view.unobscuredBounds
    return list.visible.all.lazy.compactMap { key, element in
      element.frame.intersects(area) && !ignored.contains(key) ? key.entry : nil
    }.min()
  }

  private func placed(_ anchor: Anchor, in frame: CGRect) -> Anchor {
    let point = CGPoint(
      x: frame.minX + frame.width * anchor.share.x - startingOffset, y: frame.minY + frame.height * anchor.share.y)
    return Anchor(entry: anchor.entry, share: anchor.share, point: point)
  }

  /// Where an entry's cell is, as its layout gave it.
  private func shownFrame(of entry: EntryPath) -> CGRect? {
    list.visible.cell(at: entry).map { CGRect(center: $0.center, size: $0.bounds.size) }
  }

  /// The first corner of what shows of the first entry, so that some of it still shows at any other size.
  private func visibleCorner() -> Anchor? {
    guard let entry = firstEntry(), let frame = shownFrame(of: entry), !frame.isEmpty else { return nil }
    let hidden: CGPoint = view.unobscuredBounds.origin.clamped(to: frame).subtracting(frame.origin)
    return placed(
      Anchor(entry: entry, share: CGPoint(x: hidden.x / frame.width, y: hidden.y / frame.height)), in: frame)
  }

  /// The views go along, so that each animates from where it is on screen.
  func scrollWithViews(by shift: CGPoint) {
    view.scroll(to: view.boundsOrigin.adding(shift))
    AnimationBlock.run(nil) {
      for element in list.visible.all.values + view.subviews.filter({ $0 is SnapshotView }) {
        element.center = element.center.adding(shift)
      }
    }
  }
}
