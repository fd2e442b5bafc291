import HoistCore

// A zone depends only on the pointer and the gap, and the gap that it leads to gives the same zone again. That is why
// nothing shakes under a resting pointer.
extension TableGeometry {
  /// The strip at a row's edge that leads to positions which have no room of their own.
  private static let seam: CGFloat = 6

  func dropZone(at point: CGPoint, atRest: Bool) -> DropZone? {
    guard presentation.counts.contains(where: { $0 > 0 }) else { return nil }
    let gap: CGRect? = presentation.gapPosition.flatMap(frame(ofSlot:))
    let y: CGFloat = point.y + (gap.map { atRest && point.y >= $0.minY ? $0.height : 0 } ?? 0)
    switch part(at: y) {
    case .above: return nil
    case .header(let section):
      return DropZone(insertion: insertion(inHeaderOf: section, at: y, gap: atRest ? nil : gap))
    case .footer(let section): return DropZone(insertion: end(of: section))
    case .below:
      let last: EntryPath = end(of: sections.count - 1)
      let isFilled: Bool = presentation.gap?.rider == nil && presentation.gapPosition == last && !atRest
      guard !isFilled, y < bottom + sizer.typicalHeight else { return nil }
      return DropZone(
        insertion: pick(from: positions(sharingSpotWith: last), share: (y - bottom) / sizer.typicalHeight) ?? last)
    case .slot(let position):
      guard let row = frame(ofSlot: position) else { return nil }
      let fraction: CGFloat = (y - row.minY) / row.height
      if position == presentation.gapPosition {
        return DropZone(insertion: insertion(inGap: row, at: y) ?? position, slot: position, fraction: fraction)
      }
      let before: EntryPath = presentation.withoutGap(position)
      guard let gap, !atRest else {
        let seam: EntryPath? = insertion(atSeamOf: row, before: before, at: y)
        return DropZone(insertion: seam ?? before, slot: seam == nil ? position : nil, fraction: fraction)
      }
      return DropZone(
        insertion: before.advanced(by: isAfter(row, at: y, gap: gap) ? 1 : 0), slot: position, fraction: fraction)
    }
  }

  func steadyArea(ofGapAt position: EntryPath) -> CGRect? {
    let isAtEdge: Bool = position.index == 0 || position == end(of: position.section)
    return frame(ofSlot: position)?.insetBy(dx: 0, dy: isAtEdge ? Self.seam + 0.5 : 0)
  }

  func margins(ofSection section: Int) -> [CGRect] {
    let (header, footer): (CGRect, CGRect) = frames(ofSection: section)
    return [header, footer, band(at: footer.maxY, height: sizer.typicalHeight)]
  }

  /// Whether the gap belongs after `row`. It passes a taller row only from the middle of their joint height on.
  private func isAfter(_ row: CGRect, at y: CGFloat, gap: CGRect) -> Bool {
    let reach: CGFloat = max(gap.height, (row.height + gap.height) / 2)
    guard gap.minY < row.minY else { return y - row.minY >= reach }
    // Without a rider, the destination is the row under the pointer, for the first half of it.
    return presentation.gap?.rider == nil ? y > row.midY : row.maxY - y <= reach
  }

  /// On the way up, the top of a header stands in for the footer that the section before it lacks.
  private func insertion(inHeaderOf section: Int, at y: CGFloat, gap: CGRect?) -> EntryPath {
    let header: CGRect = frames(ofSection: section).header
    guard let gap, section > 0, gap.minY > y, sections[section - 1].footer == 0, end(of: section).index > 0,
      y - header.minY < min(gap.height, header.height / 2)
    else { return EntryPath(section, 0) }
    return end(of: section - 1)
  }

  /// Where sections meet with no header or footer, the gap's edges choose between them.
  private func insertion(inGap gap: CGRect, at y: CGFloat) -> EntryPath? {
    guard let position = presentation.gapPosition, y < gap.minY + Self.seam || y > gap.maxY - Self.seam else {
      return nil
    }
    let shared: [EntryPath] = positions(sharingSpotWith: position)
    if y < gap.midY { return pick(from: shared.dropLast(), share: (y - gap.minY) / Self.seam) }
    return pick(from: shared.dropFirst(), share: 1 - (gap.maxY - y) / Self.seam)
  }

  /// With no gap, a row's edges lead to the end of a section that has no room after it, and to hidden empty sections.
  private func insertion(atSeamOf row: CGRect, before: EntryPath, at y: CGFloat) -> EntryPath? {
    if y < row.minY + Self.seam, before.index == 0 {
      let shared: [EntryPath] = positions(sharingSpotWith: before)
      return shared[0].index == 0 ? pick(from: shared.dropLast(), share: (y - row.minY) / Self.seam) : nil
    }
    let after: EntryPath = before.advanced(by: 1)
    guard y > row.maxY - Self.seam, after == end(of: after.section), sections[after.section].footer == 0,
      row.maxY < bottom || bottom + Self.seam > table.bounds.maxY
    else { return nil }
    let ends: [EntryPath] = positions(sharingSpotWith: after).filter { $0 == end(of: $0.section) }
    return pick(from: ends, share: 1 - (row.maxY - y) / Self.seam)
  }

  /// The positions, in order, whose gap would be where that of `position` is. There is always `position` itself.
  private func positions(sharingSpotWith position: EntryPath) -> [EntryPath] {
    func touchesNext(_ section: Int) -> Bool {
      section >= 0 && section + 1 < sections.count && sections[section].footer == 0 && sections[section + 1].header == 0
    }
    var (shared, first, last): ([EntryPath], EntryPath, EntryPath) = ([position], position, position)
    // More than a few could not be told apart in a seam.
    while first.index == 0, touchesNext(first.section - 1), shared.count < 6 {
      first = end(of: first.section - 1)
      shared.insert(first, at: 0)
    }
    while last == end(of: last.section), touchesNext(last.section), shared.count < 7 {
      last = EntryPath(last.section + 1, 0)
      shared.append(last)
    }
    return shared
  }

  private func end(of section: Int) -> EntryPath { presentation.end(of: section) }

  private func pick(from choices: some Sequence<EntryPath>, share: CGFloat) -> EntryPath? {
    let all: [EntryPath] = Array(choices)
    return all.isEmpty ? nil : all[min(max(Int(share * CGFloat(all.count)), 0), all.count - 1)]
  }
}
