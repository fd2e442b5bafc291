import HoistCore

// What a compositional section has besides its cells and margins: badges, backgrounds, and a lane to scroll in.
extension _SectionedLayout {
  func isBadge(_ kind: String) -> Bool { badgeKinds.contains(kind) }

  /// The badges of some slots, under the data positions of their entries.
  func badges(of items: Range<Int>, inSection section: Int, of stack: SectionStack)
    -> [UICollectionViewLayoutAttributes]
  {
    guard !stack.sections[section].pattern.isEmpty, let presentation = collectionView?.engine.presentation else {
      return []
    }
    return items.flatMap { index -> [UICollectionViewLayoutAttributes] in
      guard let path = presentation.slot(at: EntryPath(section, index))?.path, path != presentation.gap?.rider else {
        return []
      }
      return (stack.sections[section].cell(at: index)?.badges ?? []).map { badge, span in
        let frames: [CGRect] = (index..<index + span).compactMap { stack.frame(ofItem: EntryPath(section, $0)) }
        let attributes: UICollectionViewLayoutAttributes = makeAttributes(at: path, kind: badge.elementKind)
        attributes.frame = badge.frame(
          on: frames.reduce(.null) { $0.union($1) }, isRightToLeft: stack.axes.isRightToLeft)
        attributes.zIndex = badge.zIndex
        badgeKinds.insert(badge.elementKind)
        return attributes
      }
    }
  }

  func backgrounds(ofSection section: Int, of stack: SectionStack) -> [UICollectionViewLayoutAttributes] {
    stack.sections[section].backgrounds.map { item in
      let attributes: UICollectionViewLayoutAttributes = makeAttributes(
        at: EntryPath(section, 0), kind: item.elementKind, isDecoration: true)
      attributes.frame = stack.frame(ofSection: section).inset(
        by: item.contentInsets.resolved(isRightToLeft: stack.axes.isRightToLeft))
      attributes.zIndex = item.zIndex > 0 ? item.zIndex : item.zIndex - 2
      return attributes
    }
  }

  func lane(ofSection section: Int) -> Lane {
    if let known = lanes[section] { return known }
    let lane = Lane(frame: .zero)
    (lane.showsHorizontalScrollIndicator, lane.showsVerticalScrollIndicator) = (false, false)
    lane.layer.zPosition = -1
    lane.didScroll = { [weak self] in self?.collectionView?.setNeedsLayout() }
    lanes[section] = lane
    return lane
  }

  /// Brings a section's lane and its line into step, and returns the lane's attributes if there is one.
  func placeLane(ofSection section: Int, of stack: SectionStack) -> [UICollectionViewLayoutAttributes] {
    guard let (frame, length, pitch) = stack.lane(ofSection: section) else { return [] }
    let (lane, axes): (Lane, LayoutAxes) = (lane(ofSection: section), stack.axes)
    let (start, size): (CGFloat, CGSize) = (
      distance(of: lane, along: axes), CGSize(width: length, height: axes.turned(frame.size).height)
    )
    (lane.behavior, lane.pitch) = (stack.sections[section].scrolling, pitch)
    if lane.bounds.size != frame.size || lane.contentSize != axes.turned(size) {
      (lane.bounds.size, lane.contentSize) = (frame.size, axes.turned(size))
      let x: CGFloat = axes.isRightToLeft ? lane.offsetRange.maxX - start : start
      lane.scroll(to: CGPoint(x: x, y: start).clamped(to: lane.offsetRange))
    }
    stack.scrollLane(ofSection: section, to: distance(of: lane, along: axes))
    let attributes: UICollectionViewLayoutAttributes = makeAttributes(
      at: EntryPath(section, 0), kind: Lane.kind, isDecoration: true)
    attributes.frame = frame
    return [attributes]
  }

  func revealInLane(_ position: EntryPath) {
    guard let stack, stack.sections.indices.contains(position.section),
      let strip = placeLane(ofSection: position.section, of: stack).first?.frame,
      let frame = stack.frame(ofItem: position)
    else { return }
    let lane: Lane = lane(ofSection: position.section)
    let shift: CGPoint = lane.boundsOrigin.subtracting(strip.origin)
    lane.scrollRectToVisible(frame.offsetBy(dx: shift.x, dy: shift.y), animated: false)
  }

  /// Hands a section's cells to its handler, which expects frames that leave the scrolling of a lane out.
  func adjust(_ cells: [UICollectionViewLayoutAttributes], inSection section: Int, of stack: SectionStack) {
    guard let adjust = stack.sections[section].adjust, !cells.isEmpty else { return }
    let shift: CGPoint? = stack.sections[section].scrolling == .none ? nil : lane(ofSection: section).boundsOrigin
    for cell in cells { cell.center = cell.center.adding(shift ?? .zero) }
    adjust(cells, shift ?? collectionView?.boundsOrigin ?? .zero)
    for cell in cells { cell.center = cell.center.subtracting(shift ?? .zero) }
  }

  /// How far a lane has scrolled from the start of its line.
  private func distance(of lane: Lane, along axes: LayoutAxes) -> CGFloat {
    axes.isSideways
      ? lane.boundsOrigin.y : axes.isRightToLeft ? lane.offsetRange.maxX - lane.boundsOrigin.x : lane.boundsOrigin.x
  }
}
