import HoistCore

// How the keys take a drag from stop to stop. Each candidate is put to the delegate, and the first that it takes wins.
extension ListDropTarget {
  /// After this many refusals in a row only the ends of sections are tried, so that no key asks about a million rows.
  private static let patience: Int = 4000

  func go(_ move: KeyMove, entersEntries: Bool, by step: KeyboardStep) -> Bool {
    list.loadIfNeeded()
    guard let place = stop?.place, let boundary = list.presentation.clamped(place.path) else { return false }
    let current: ListStop = place.isInto && list.presentation.contains(boundary) ? place : .before(boundary)
    if let known = self.place, let isInward = list.outline.isInward(move),
      slot(showing: current).flatMap(list.frame).map(list.isRow) == true
    {
      return changeDepth(from: known, at: current, isInward: isInward, by: step)
    }
    let options: some Sequence<ListStop> = candidates(for: move, from: current, step.drag).lazy.filter {
      $0 != current && (entersEntries || !$0.isInto)
    }
    return goToFirst(of: options, by: step)
  }

  /// Starts from what is in view.
  func enter(by step: KeyboardStep) -> Bool {
    list.loadIfNeeded()
    let isHome: Bool = step.drag.sources.first === list.source
    let shown: EntryPath? = list.visible.entriesInView.min()
    let near: EntryPath? =
      isHome ? list.focus.path : list.view.contentOffset == list.view.offsetRange.origin ? nil : shown
    stop = Stop()
    if let start = list.presentation.clamped(near ?? EntryPath(0, 0)).map({
      ListStop.before(firstOfRun(endingBefore: $0))
    }),
      goToFirst(of: onward(from: start, forward: true), by: step)
        || goToFirst(of: onward(from: start, forward: false).dropFirst(), by: step)
    {
      return true
    }
    step.hover(at: point(of: nil), in: list.view)
    return step.drag.operation.isAccepted
  }

  /// Between rows, goes a level in or out. Further in than the row above allows leads into that row, if it is a closed
  /// folder. On a folder, inward opens it and goes to its first place, and outward goes to the place after it.
  private func changeDepth(from known: OutlinePlace, at current: ListStop, isInward: Bool, by step: KeyboardStep)
    -> Bool
  {
    let old: Stop? = stop
    var (next, level): (ListStop, Int) = (current, known.level + (isInward ? 1 : -1))
    if current.isInto {
      if isInward { list.outline.open(current.path) }
      (next, level) = (.before(current.path.advanced(by: 1)), known.level - (isInward ? 0 : 1))
    } else if known.levels?.contains(level) != true {
      let above: EntryPath = firstOfRun(endingBefore: current.path).advanced(by: -1)
      guard isInward, list.presentation.contains(above) else { return false }
      next = .into(above)
    }
    stop?.level = level
    guard !goToFirst(of: [next], by: step) else { return true }
    stop = old
    step.hover(at: point(of: current), in: list.view)
    return false
  }

  private func candidates(for move: KeyMove, from current: ListStop, _ drag: ActiveDrag) -> AnySequence<ListStop> {
    let counts: [Int] = list.presentation.counts
    let navigator = ListKeyNavigator(list: list)
    let slot: Presentation.Slot? = slot(showing: current)
    let frame: CGRect =
      slot.flatMap(list.frame) ?? CGRect(center: point(of: current), size: CGSize(width: 1, height: 1))
    /// From a stop that is too far, back toward the current one.
    func returning(from far: ListStop?, forward: Bool) -> AnySequence<ListStop> {
      let start: ListStop = far ?? .edge(of: forward ? counts.count - 1 : 0, atEnd: forward, counts: counts) ?? current
      return AnySequence(onward(from: start, forward: !forward).lazy.prefix { forward ? $0 > current : $0 < current })
    }
    switch move.converted(to: list.view) {
    case .edge(let atEnd): return returning(from: nil, forward: atEnd)
    case .page(let forward):
      let far: ListStop? = navigator.slot(aPageFrom: frame, forward: forward).flatMap { stops(at: $0, drag).first }
      let beyond = AnySequence<ListStop>(
        far.map { onward(from: $0, forward: forward).dropFirst() }.map(AnySequence.init) ?? AnySequence([]))
      return AnySequence([returning(from: far, forward: forward), beyond].joined())
    case .arrow(let heading):
      if let forward = navigator.isForward(heading, at: slot.flatMap(list.presentation.position) ?? current.path) {
        return AnySequence(onward(from: current, forward: forward))
      }
      return navigator.hasRoom(beside: frame, heading)
        ? across(heading, from: current, frame: frame, drag) : AnySequence([])
    }
  }

  /// The stops that lie one way on screen. Empty sections have no slots, so they are put in by their order.
  private func across(_ heading: Heading, from current: ListStop, frame: CGRect, _ drag: ActiveDrag) -> AnySequence<
    ListStop
  > {
    let counts: [Int] = list.presentation.counts
    let forward: Bool = heading.isForward(isRightToLeft: list.view.isRightToLeft)
    var section: Int = current.path.section
    func emptySections(until end: Int) -> [ListStop] {
      defer { section = end }
      return stride(from: section, to: end, by: forward ? 1 : -1).dropFirst()
        .filter { list.presentation.slotCount(in: $0) == 0 }.map { .before(EntryPath($0, 0)) }
    }
    var slots: AnyIterator<EntryPath>? = AnyIterator(
      ListKeyNavigator(list: list).slots(beyond: frame, heading).prefix(Self.patience).makeIterator())
    let groups = AnyIterator<[ListStop]> { [self] in
      guard slots != nil else { return nil }
      guard let position = slots?.next() else {
        slots = nil
        return emptySections(until: forward ? counts.count : -1)
      }
      let found: [ListStop] = stops(at: position, drag)
      return emptySections(until: position.section) + (current.isInto ? found.reversed() : found)
    }
    return AnySequence(groups.joined())
  }

  /// The stop whose gap would take a slot, and then the one that goes into the slot's entry.
  private func stops(at position: EntryPath, _ drag: ActiveDrag) -> [ListStop] {
    let presentation: Presentation = list.presentation
    let rider: EntryPath? = presentation.gap.map(\.rider) ?? (stop?.isReorder == true ? soleEntry(of: drag) : nil)
    let boundary: EntryPath = Presentation.Gap(at: presentation.dataPosition(ofGapAt: position), rider: rider).boundary
    let entry: EntryPath? = presentation.slot(at: position)?.path
    return [.before(firstOfRun(endingBefore: boundary))] + (entry.map { [.into($0)] } ?? [])
  }

  private func onward(from start: ListStop, forward: Bool) -> some Sequence<ListStop> {
    let counts: [Int] = list.presentation.counts
    var tried: Int = 0
    return sequence(first: start) { [list] last in
      if !list.source.carries(last.path) { tried += 1 }
      let end: ListStop? = .edge(of: last.path.section, atEnd: forward, counts: counts)
      return tried > Self.patience && last != end ? end : last.next(forward: forward, counts: counts)
    }
  }

  private func goToFirst(of options: some Sequence<ListStop>, by step: KeyboardStep) -> Bool {
    for place in options where !list.source.carries(place.path.advanced(by: place.isInto ? 0 : -1)) {
      let isTaken: Bool? = list.reentry.unlessChanged {
        step.probe(at: point(of: place), in: list.view) { takes(place, step.drag) }
      }
      // A delegate that changed the list has made nonsense of the other candidates.
      guard let isTaken else { break }
      guard isTaken else { continue }
      stop?.place = place
      step.hover(at: point(of: place), in: list.view)
      list.view.layoutIfNeeded()
      if let slot = slot(showing: place) {
        list.view.revealWhole(slot)
      } else {
        list.view.scrollRectToVisible(
          CGRect(center: point(of: place), size: CGSize(width: 44, height: 44)), animated: false)
      }
      step.place(at: point(of: place), in: list.view)
      return true
    }
    return false
  }

  /// Asks the delegate about a stop, and shows nothing.
  private func takes(_ place: ListStop, _ drag: ActiveDrag) -> Bool {
    let spot: RowSpot? = keepsRowsStill(for: drag) ? rowSpot(at: place) : nil
    let held: (RowSpot?, OutlinePlace?) = (self.spot, self.place)
    defer { (self.spot, self.place) = held }
    let proposal: ListProposal =
      spot.map { self.proposal(for: drag, at: $0) }
      ?? self.proposal(for: drag, at: proposedPath(at: .stop(place), drag))
    guard operation(of: proposal, in: drag).isAccepted else { return false }
    guard !place.isInto else {
      return spot.map { goesInto($0, intent: proposal.intent) }
        ?? [.insertIntoDestinationIndexPath, .automatic].contains(proposal.intent)
    }
    guard proposal.intent != .insertIntoDestinationIndexPath else { return false }
    stop?.isReorder = proposal.isReorder
    guard proposal.isReorder, let rider = soleEntry(of: drag), let position = proposedPath(at: .stop(place), drag)
    else { return true }
    let now: EntryPath = (spot == nil ? list.presentation.gap?.position : aim?.reorder) ?? rider
    return position == now || (list.adapter.target(forMoveFrom: rider, at: now, to: position) ?? position) == position
  }
}
