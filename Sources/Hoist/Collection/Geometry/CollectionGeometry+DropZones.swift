import HoistCore

/// Holds the gap after a move that did not bring it under the pointer, as happens among items of mixed sizes. Without
/// it, the item that slid under the pointer would send the gap straight back.
struct GapPin {
  /// How far the pointer must go to show that it means something new.
  static let slack: CGFloat = 12

  let origin: CGPoint
  /// What was under the pointer once the items had made way.
  let slot: EntryPath?
  let gapCenter: CGPoint
  var nearestToGap: CGFloat

  func holds(at point: CGPoint, over slot: EntryPath?) -> Bool {
    point.distance(to: origin) < Self.slack
      || slot == self.slot && point.distance(to: gapCenter) < nearestToGap + Self.slack
  }
}

extension CollectionGeometry {
  /// How far around the pointer to look for the items that it is between.
  private static let reach: CGFloat = 80

  func dropZone(at point: CGPoint, atRest: Bool) -> DropZone? {
    guard collection.engine.source.confinedPath != nil, let gap = presentation.gapPosition else {
      return standardZone(at: point)
    }
    guard
      let answer = ask({ $0.targetIndexPath(forInteractivelyMovingItem: gap.indexPath, withPosition: mirrored(point)) })
    else { return nil }
    let target = EntryPath(answer)
    guard presentation.counts.indices.contains(target.section) else { return DropZone(insertion: gap, slot: gap) }
    let index: Int = min(max(target.index, 0), presentation.end(of: target.section).index)
    return DropZone(insertion: EntryPath(target.section, index), slot: slot(at: point))
  }

  func standardZone(at point: CGPoint) -> DropZone? {
    guard presentation.counts.contains(where: { $0 > 0 }) else { return nil }
    let gap: EntryPath? = presentation.gapPosition
    let hit: ListElement? = topmost(at: point) { $0.supplementaryKind == nil }
    if let gap, hit?.position == gap || pin?.holds(at: point, over: hit?.position) == true {
      return DropZone(insertion: gap, slot: hit?.position ?? gap)
    }
    if let hit { return DropZone(insertion: insertion(over: hit, at: point), slot: hit.position) }
    if let edge = topmost(at: point, where: { self.edge(of: $0) != nil }) {
      let end: EntryPath = presentation.end(of: edge.position.section)
      return self.edge(of: edge) == .footer || end.index == 0 ? DropZone(insertion: end) : nil
    }
    let near: [ListElement] = elements(
      in: CGRect(center: point, size: CGSize(width: 2 * Self.reach, height: 2 * Self.reach)))
    if let section = sections(around: near).first(where: { endZone(of: $0)?.contains(point) == true }) {
      return DropZone(insertion: presentation.end(of: section))
    }
    // The spacing between items is no blank space: an open gap stays the destination while the pointer crosses it.
    let spread: CGRect = near.filter { $0.supplementaryKind == nil }.reduce(CGRect.null) { $0.union($1.frame) }
    return gap.flatMap { spread.contains(point) ? DropZone(insertion: $0, slot: $0) : nil }
  }

  /// An app's layout may lay items over one another, and so may a custom group.
  func steadyArea(ofGapAt position: EntryPath) -> CGRect? {
    guard pin == nil, let frame = frame(ofSlot: position) else { return nil }
    let others: [ListElement] = elements(in: frame.insetBy(dx: 0.5, dy: 0.5))
    return others.contains { $0.supplementaryKind == nil && $0.position != position } ? nil : frame
  }

  func dragDidHover(at point: CGPoint, didMoveGap: Bool) {
    guard didMoveGap || pin != nil, let gap = presentation.gapPosition, let frame = frame(ofSlot: gap),
      !frame.contains(point)
    else {
      pin = nil
      return
    }
    let distance: CGFloat = point.distance(to: frame.center)
    let slot: EntryPath? = slot(at: point)
    if didMoveGap {
      pin = GapPin(origin: point, slot: slot, gapCenter: frame.center, nearestToGap: distance)
    } else if let held = pin, held.holds(at: point, over: slot) {
      pin?.nearestToGap = min(held.nearestToGap, distance)
    } else {
      pin = nil
    }
  }

  func margins(ofSection section: Int) -> [CGRect] {
    let path = IndexPath(item: 0, section: section)
    let edges: [CGRect] =
      ask { layout in
        layout.marginKinds(inSection: section)?.compactMap {
          layout.layoutAttributesForSupplementaryView(ofKind: $0.kind, at: path)?.frame
        }
      }
      // An app's layout may trap when it is asked for a view that it does not have.
      ?? elements(in: CGRect(origin: .zero, size: contentSize)).filter {
        $0.position.section == section && edge(of: $0) != nil
      }
      .map(\.frame).sorted { $0.minY < $1.minY }
    return (edges + [endZone(of: section)].compactMap { $0 }).filter { $0.isFinite && !$0.isEmpty }
  }

  /// Of an app's layout, a view that stands clear of its section's first and last items is a header or a footer.
  func edge(of element: ListElement) -> SectionEdge? {
    guard let kind = element.supplementaryKind, DecorationKind.decode(kind) == nil else { return nil }
    let section: Int = element.position.section
    if let known = ask({ $0.marginKinds(inSection: section) }) { return known.first { $0.kind == kind }?.edge }
    if let named = [SectionEdge.header, .footer].first(where: { kind.lowercased().contains($0.rawValue) }) {
      return named
    }
    guard let first = frame(ofSlot: EntryPath(section, 0)),
      let last = frame(ofSlot: EntryPath(section, presentation.slotCount(in: section) - 1))
    else { return .header }
    return element.frame.maxY <= first.minY ? .header : element.frame.minY >= last.maxY ? .footer : nil
  }

  private func insertion(over cell: ListElement, at point: CGPoint) -> EntryPath {
    // A reorder takes the cell's slot: its far side within a section, and before it in another.
    guard presentation.gap?.rider == nil else { return cell.position }
    let before: EntryPath = presentation.withoutGap(cell.position)
    // The cell after the gap already has the gap before it, so its far half means after it.
    guard let gap = presentation.gapPosition, before == gap, let start = frame(ofSlot: gap)?.center else {
      return before
    }
    let (way, beyond): (CGPoint, CGPoint) = (cell.frame.center.subtracting(start), point.subtracting(cell.frame.center))
    let isSameLine: Bool = abs(way.x) < cell.frame.width / 2 || abs(way.y) < cell.frame.height / 2
    return before.advanced(by: (isSameLine ? way.x * beyond.x + way.y * beyond.y : beyond.x + beyond.y) > 0.5 ? 1 : 0)
  }

  /// The sections whose ends may be near some elements. With none in sight, only the last section's can be.
  private func sections(around elements: [ListElement]) -> Range<Int> {
    let seen: [Int] = (elements.isEmpty ? self.elements(in: collection.bounds) : elements).map(\.position.section)
    let last: Int = presentation.counts.count - 1
    return max((seen.min() ?? last) - 1, 0)..<min((seen.max() ?? last) + 3, last + 1)
  }

  /// The slot that a further entry would fill. There is none if a gap for a new entry fills it already.
  private func endZone(of section: Int) -> CGRect? {
    guard presentation.gap?.rider != nil || presentation.gapPosition != presentation.end(of: section) else {
      return nil
    }
    return ask { $0.frameForAppending(inSection: section, of: self) }
  }
}
