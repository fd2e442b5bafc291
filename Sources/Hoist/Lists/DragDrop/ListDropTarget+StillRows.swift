import HoistCore

// Aiming in an outline, and in a list that shows a line. The dragged rows stay where they are, and each zone belongs to
// a row at rest. So nothing that the list shows can pull a place from under the pointer.
extension ListDropTarget {
  /// Where among rows at rest a drag is.
  struct RowSpot: Equatable {
    /// The entry under the drag.
    var entry: EntryPath?
    /// The data position at the nearest edge.
    var boundary: EntryPath
    /// Whether it is in the entry's middle, and not at an edge.
    var isMiddle: Bool = false
    /// The depth that it asks for.
    var level: Int = 0
  }

  /// How far around the pointer to look for a row.
  private static let reach: CGFloat = 80

  /// Whether a drag is aimed in this way. A reorder with no session always rides in a gap.
  func keepsRowsStill(for drag: ActiveDrag) -> Bool {
    drag.confinement == nil && (list.view.dropIndicator == .line || list.outline.source != nil)
  }

  /// Nil where the list's geometry has to decide.
  func rowSpot(of drag: ActiveDrag) -> RowSpot? {
    guard keepsRowsStill(for: drag) else { return nil }
    guard drag.keyboard != nil, let stop else { return rowSpot(at: list.view.convert(drag.location, from: nil)) }
    return stop.place.flatMap(rowSpot)
  }

  func rowSpot(at place: ListStop) -> RowSpot? {
    guard place.isInto ? list.presentation.contains(place.path) : list.presentation.containsBoundary(place.path) else {
      return nil
    }
    let level: Int = stop?.level ?? list.outline.grip?.level ?? 0
    return RowSpot(entry: place.isInto ? place.path : nil, boundary: place.path, isMiddle: place.isInto, level: level)
  }

  func rowSpot(at point: CGPoint) -> RowSpot? {
    let counts: [Int] = list.presentation.counts
    guard counts.contains(where: { $0 > 0 }) else { return nil }
    let (shown, level): (CGPoint, Int) = (skippingGap(point), level(at: point))
    let probe = CGRect(x: list.view.bounds.minX, y: shown.y - 0.5, width: list.view.bounds.width, height: 1)
    var near: [ListElement] = list.geometry.elements(in: probe)
    if !near.contains(where: { $0.supplementaryKind == nil }) {
      if let margin = near.first(where: { list.geometry.edge(of: $0) != nil }),
        case let section = margin.position.section
      {
        return RowSpot(
          boundary: EntryPath(section, list.geometry.edge(of: margin) == .header ? 0 : counts[section]), level: level)
      }
      near = list.geometry.elements(in: probe.insetBy(dx: 0, dy: -Self.reach))
    }
    let slots: [ListElement] = near.filter {
      $0.supplementaryKind == nil && $0.position != list.presentation.gapPosition
    }
    guard
      let nearest = slots.min(by: {
        shown.distance(to: shown.clamped(to: $0.frame)) < shown.distance(to: shown.clamped(to: $1.frame))
      })
    else {
      // The room below an outline belongs to its roots.
      let isBelow: Bool = list.outline.source != nil && shown.y >= list.geometry.contentSize.height
      return isBelow ? RowSpot(boundary: EntryPath(counts.count - 1, counts[counts.count - 1])) : nil
    }
    return rowSpot(at: shown, near: nearest, level: level)
  }

  /// Asks the delegate about a spot, and shows its answer.
  func takeAim(at spot: RowSpot, for drag: ActiveDrag) -> Aim {
    var proposal = ListProposal(operation: .cancel)
    guard !list.reentry.changes({ proposal = self.proposal(for: drag, at: spot) }) else {
      // The places mean something else now. The list stays as it is until the next frame, or the drop, asks again.
      drag.scene.drags.refreshSoon()
      return Aim(proposal: proposal, operation: operation(of: proposal, in: drag), isProvisional: true)
    }
    var aim = Aim(proposal: proposal, operation: operation(of: proposal, in: drag))
    if aim.operation.isAccepted { decide(&aim, at: spot, for: drag) }
    if aim.destination == nil { place = nil }
    let boundary: EntryPath? = aim.destination.flatMap {
      $0.intent == .insertAtDestinationIndexPath && !aim.isHome ? $0.gap.boundary : nil
    }
    list.setGap(list.view.dropIndicator == .gap ? boundary.map { Presentation.Gap(at: $0) } : nil)
    marks.show(before: boundary, beside: spot.entry, at: place)
    return aim
  }

  /// Asks the delegate about a spot, with `place` saying where in an outline that is.
  func proposal(for drag: ActiveDrag, at spot: RowSpot) -> ListProposal {
    let isMove: Bool = aim.map { $0.operation != .copy } ?? true
    if let known = resolved, known.spot == spot, known.isMove == isMove, known.revision == list.reentry.revision {
      place = known.place
    } else {
      place = outlinePlace(at: spot, isInto: goesInto(spot, intent: .automatic), isMove: isMove)
      resolved = (spot, isMove, list.reentry.revision, place)
    }
    self.spot = spot
    let rider: EntryPath? = list.rules.proposesFinalPosition && place == nil ? expectedRider(of: drag) : nil
    let asked: EntryPath? = rider.map { Presentation.Gap(before: spot.boundary, rider: $0).position } ?? spot.entry
    return proposal(for: drag, at: asked ?? spot.boundary)
  }

  /// In an outline, an answer that inserts leaves it to the pointer whether that is between rows or into a folder.
  func goesInto(_ spot: RowSpot, intent: InsertionIntent) -> Bool {
    guard intent != .insertIntoDestinationIndexPath else { return true }
    guard spot.isMiddle, let entry = spot.entry, intent != .unspecified else { return false }
    return list.outline.source == nil
      ? intent == .automatic : !list.source.carries(entry) && list.outline.node(at: entry).isFolder
  }

  /// The depth that a pointer asks for. The list's own drag keeps its level until it has gone a step sideways.
  func level(at point: CGPoint) -> Int {
    let (view, step): (ListView, CGFloat) = (list.view, ListOutline.step)
    let x: CGFloat = view.isRightToLeft ? view.bounds.maxX - point.x : point.x - view.bounds.minX
    let pointed: Int = x < ListOutline.indent(of: .max, in: view.bounds.width) ? Int(max(x, 0) / step) : .max
    guard let grip = list.outline.grip else { return pointed }
    return min(pointed, grip.level + Int((point.x - grip.x) / (view.isRightToLeft ? -step : step)))
  }

  private func decide(_ aim: inout Aim, at spot: RowSpot, for drag: ActiveDrag) {
    let intent: InsertionIntent = aim.proposal.intent
    var (spot, isInto): (RowSpot, Bool) = (spot, goesInto(spot, intent: intent))
    guard !isInto || spot.entry != nil else { return }
    let rider: EntryPath? = aim.proposal.isReorder ? soleEntry(of: drag) : nil
    let isAsAsked: Bool = place?.isInto == isInto && resolved?.isMove == (aim.operation != .copy)
    if !isAsAsked { place = outlinePlace(at: spot, isInto: isInto, isMove: aim.operation != .copy) }
    var gap = Presentation.Gap(before: place?.boundary ?? spot.boundary, rider: rider)
    if let rider, gap.position != rider {
      let current: EntryPath = self.aim?.reorder ?? rider
      let target: EntryPath? = list.reentry.unlessChanged {
        self.target(forMoveFrom: rider, at: current, to: gap.position)
      }
      guard list.presentation.containsBoundary(gap.boundary), soleEntry(of: drag) == rider else { return }
      if let allowed = target.flatMap({ list.presentation.clamped($0, rider: rider) }), allowed != gap.position {
        (gap.position, isInto) = (allowed, false)
        (spot.entry, spot.boundary) = (nil, gap.boundary)
        place = outlinePlace(at: spot, isInto: false, isMove: true)
      }
    }
    // The middle of a lifted folder means into itself, unless the drag has gone sideways to another depth.
    let isOnItself: Bool =
      spot.isMiddle
      && spot.entry.map { list.source.carries($0) && list.outline.node(at: $0).canExpand && keepsParent(of: $0) }
        == true
    if isOnItself || list.source.isActive && place?.parent.map(list.source.isWithinDrag) == true {
      aim.operation = .forbidden
      return
    }
    aim.destination =
      isInto
      ? spot.entry.map { DropDestination(.insertIntoDestinationIndexPath, at: $0) }
      : DropDestination(intent == .unspecified ? intent : .insertAtDestinationIndexPath, at: gap.position, rider: rider)
    aim.isHome = !isInto && rider.map { gap.position == $0 && keepsParent(of: $0) } ?? false
    if rider != nil, list.outline.source?.isBinding != true { aim.reorder = gap.position }
  }

  /// Whether a drop now would leave an entry in the folder that it is in.
  func keepsParent(of path: EntryPath) -> Bool {
    place.map { $0.parent == list.outline.source?.parent(of: path) && !$0.isInto } ?? true
  }

  func outlinePlace(at spot: RowSpot, isInto: Bool, isMove: Bool) -> OutlinePlace? {
    guard list.outline.source != nil else { return nil }
    let resolver: OutlineResolver = list.outline.resolver(isMove: isMove)
    return isInto ? spot.entry.map(resolver.place) : resolver.place(before: spot.boundary, level: spot.level)
  }

  private func rowSpot(at point: CGPoint, near slot: ListElement, level: Int) -> RowSpot? {
    let (frame, isRow): (CGRect, Bool) = (slot.frame, list.isRow(slot.frame))
    guard isRow || list.view.dropIndicator == .line else { return nil }
    guard let entry = list.presentation.slot(at: slot.position)?.path else {
      let before: EntryPath = list.presentation.dataPosition(ofGapAt: list.presentation.withoutGap(slot.position))
      return RowSpot(boundary: before, level: level)
    }
    let across: CGFloat = (list.view.isRightToLeft ? frame.maxX - point.x : point.x - frame.minX) / frame.width
    let share: CGFloat = isRow ? (point.y - frame.minY) / frame.height : across
    // A hand that trembles on the border of two zones stays in the one that it came from.
    let edge: CGFloat = targetedEntry == entry ? 0.22 : 0.25
    return RowSpot(
      entry: (0...1).contains(share) ? entry : nil, boundary: entry.advanced(by: share < 0.5 ? 0 : 1),
      isMiddle: (edge...1 - edge).contains(share), level: level)
  }

  /// Where the place that rests at `point` is while the gap is open.
  private func skippingGap(_ point: CGPoint) -> CGPoint {
    guard list.presentation.gap?.rider == nil, let position = list.presentation.gapPosition,
      let gap = list.geometry.frame(ofSlot: position), point.y >= gap.minY
    else { return point }
    let next: CGRect? = list.geometry.frame(ofSlot: position.advanced(by: 1))
    return CGPoint(x: point.x, y: point.y + (next?.minY ?? gap.maxY) - gap.minY)
  }
}
