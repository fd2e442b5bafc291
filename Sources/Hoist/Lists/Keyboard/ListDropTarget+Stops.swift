import HoistCore

// What a keyboard drag aims at, in place of the zone under a pointer.
extension ListDropTarget: KeyboardStops {
  /// Where the keyboard has put a drag.
  struct Stop {
    /// Nil for the list as a whole, which is what blank space is to a pointer.
    var place: ListStop?
    /// Whether the delegate last treated an insertion as a reorder, which decides how its position is counted.
    var isReorder: Bool = true
    /// The depth that the sideways keys have chosen in an outline.
    var level: Int?
  }

  func startKeyboardDrag(at path: EntryPath) { stop = Stop(place: .before(firstOfRun(endingBefore: path))) }

  func leaveStops() { stop = nil }

  func bookmarkStop() -> () -> Void { { [weak self, stop] in if let stop { self?.stop = stop } } }

  /// Keeps the stop among its neighbours over an update.
  func remapStop(entries: (EntryPath) -> EntryPath?, boundaries: (EntryPath) -> EntryPath?) {
    guard let place = stop?.place else { return }
    let entry: EntryPath? = place.isInto ? entries(place.path) : nil
    stop?.place =
      entry.map(ListStop.into) ?? .before(list.presentation.gap?.boundary ?? boundaries(place.path) ?? place.path)
  }

  /// The first of the dragged entries that stand together before `boundary`. Wherever among them a drop goes, the
  /// result is the same, so they make one stop.
  func firstOfRun(endingBefore boundary: EntryPath) -> EntryPath {
    var first: EntryPath = boundary
    while list.source.carries(first.advanced(by: -1)) { first.index -= 1 }
    return first
  }

  /// The slot that shows a stop: its gap, its entry, or an entry next to it. An empty section has none.
  func slot(showing place: ListStop) -> Presentation.Slot? {
    let gap: Presentation.Gap? = list.presentation.gap
    if !place.isInto, let gap, gap == Presentation.Gap(before: place.path, rider: gap.rider) { return .gap }
    return [0, 1, -1].map(place.path.advanced).first { list.presentation.contains($0) && $0 != gap?.rider }
      .map(Presentation.Slot.entry)
  }

  /// What `location(in:)` gives at a stop: the middle of its entry or gap, or just inside the edge that it lies at.
  func point(of place: ListStop?) -> CGPoint {
    guard let place else { return list.view.bounds.center }
    guard let slot = slot(showing: place), let frame = list.frame(of: slot) else {
      let isKnown: Bool = list.presentation.counts.indices.contains(place.path.section)
      let margins: [CGRect] = isKnown ? list.geometry.margins(ofSection: place.path.section) : []
      return (margins.first { !$0.isEmpty } ?? list.view.bounds).center
    }
    guard case .entry(let path) = slot, !place.isInto else { return frame.center }
    let inner: CGRect = frame.insetBy(dx: min(2, frame.width / 2), dy: min(2, frame.height / 2))
    let isAfter: Bool = path < place.path
    let side: CGFloat = isAfter != list.view.isRightToLeft ? inner.maxX : inner.minX
    let isRow: Bool = ListKeyNavigator(list: list).fills(frame, vertically: false)
    return CGPoint(x: isRow ? inner.midX : side, y: isAfter ? inner.maxY : inner.minY)
  }

  var gapSize: CGSize? { list.frame(of: .gap)?.size }
  var targetedSize: CGSize? { targetedEntry.flatMap { list.frame(of: .entry($0)) }?.size }

  /// Over an entry, the cards keep to its far corner, so that its name can be read.
  var cardCenter: CGPoint {
    guard let frame = targetedEntry.flatMap({ list.frame(of: .entry($0)) }) else {
      let steps: Int = place.map { $0.level - (list.outline.grip?.level ?? 0) } ?? 0
      return point(of: stop?.place).adding(
        CGPoint(x: CGFloat(steps) * ListOutline.step * (list.view.isRightToLeft ? -1 : 1), y: 0))
    }
    return frame.center.adding(CGPoint(x: frame.width / (list.view.isRightToLeft ? -6 : 6), y: frame.height / 4))
  }

  func bringFocus(to drag: ActiveDrag, _ drop: () -> Void) {
    guard let aim, let destination = aim.destination?.position else { return drop() }
    list.view.becomeFirstResponder()
    if aim.destination?.isInto == true {
      list.focus.move(to: destination)
      drop()
    } else {
      let isOwnMove: Bool = aim.operation == .move && drag.sources.first === list.source
      list.focus.follow(dropAt: outcome(of: drag)?.position ?? destination, isOwnMove: isOwnMove, drop)
    }
    list.view.layoutIfNeeded()
    list.selection.anchor = list.focus.path
    list.focus.reveal()
  }

  /// Where the first item would be after an insertion, and how many entries its section would have.
  func outcome(of drag: ActiveDrag) -> (position: EntryPath, count: Int)? {
    guard let boundary = aim?.destination?.gap.boundary, list.presentation.containsBoundary(boundary) else {
      return nil
    }
    let own = Set<EntryPath>(drag.carried.compactMap(list.source.path))
    let leaving: [EntryPath] = aim?.operation == .move ? own.filter { $0.section == boundary.section } : []
    let count: Int = list.presentation.counts[boundary.section] + (own.isEmpty ? drag.items.count : own.count)
    return (boundary.advanced(by: -leaving.count { $0 < boundary }), count - leaving.count)
  }
}
