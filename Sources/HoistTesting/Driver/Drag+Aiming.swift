import Hoist
import HoistCore

// Entries move as a drag passes them, so the driver does as a person does: it points, looks, and points again.
extension Drag {
  private static let attempts: Int = 8

  func aim(at spot: Spot) throws {
    switch spot {
    case .before(let indexPath, let list): try aim(beside: indexPath, offset: 0, in: list)
    case .after(let indexPath, let list): try aim(beside: indexPath, offset: 1, in: list)
    case .on(let indexPath, let list): try aim(on: list.shown(indexPath), in: list)
    case .start(let section, let list):
      guard list.presentation.counts.indices.contains(section) else {
        throw StageError("There is no section \(section): the list has \(list.presentation.counts.count).")
      }
      try aim(before: EntryPath(section, 0), in: list)
    case .blank(let list): try aimAtBlank(in: list)
    case .view(let view): travel(to: try stage.locate(view))
    case .point(let point, let view): travel(to: try stage.place(of: point, in: view))
    case .outside: jump(to: nil)
    }
  }

  private func aim(beside indexPath: IndexPath, offset: Int, in list: ListView) throws {
    let path: EntryPath = try stage.entry(list.shown(indexPath.withoutLevel), in: list)
    try aim(before: path.advanced(by: offset), in: list)
    guard isActive else { return }
    guard let outline = list.outlineSource else {
      if indexPath.level ?? 0 != 0 { throw StageError("The list is flat, so its only level is 0.") }
      return
    }
    // A row of the list keeps its depth where it can, and anything else becomes a sibling.
    let model: EntryPath = list.draggedEntries.compactMap { $0 }.first ?? path
    let level: Int = indexPath.level ?? outline.node(at: model)?.level ?? 0
    guard var point = point(in: list) else { return }
    // The middle of a lifted folder takes nothing.
    if let frame = list.draggedEntries.lazy.compactMap({ $0.flatMap(list.aimingFrame) }).first(where: {
      $0.contains(point)
    }) {
      point.y = frame.minY + frame.height * (point.y < frame.midY ? 0.1 : 0.9)
    }
    jump(to: try stage.place(of: CGPoint(x: list.dropX(forLevel: level), y: point.y), in: list))
    guard indexPath.level != nil, let levels = list.aimedPlace?.levels, !levels.contains(level) else { return }
    let possible: String =
      levels.count == 1 ? "only \(levels.lowerBound)" : "\(levels.lowerBound) to \(levels.upperBound)"
    throw StageError(
      "A drop \(offset == 0 ? "before" : "after") \(path) cannot be at level \(level): it can be at \(possible).")
  }

  private func aim(on indexPath: IndexPath, in list: ListView) throws {
    let path: EntryPath = try stage.entry(indexPath, in: list)
    // A reorder's own entry travels with the gap, so being on it means being back where it began.
    if list.presentation.gap?.rider == path { return try aim(before: path, in: list) }
    travel(to: try stage.locate(indexPath, in: list))
    // A reorder has now traded places with the entry. Any other gap may have pushed it from under the pointer.
    for _ in 0..<2 where isActive && list.presentation.gap?.rider == nil && list.presentation.contains(path) {
      guard list.presentation.gap?.position != path, let point = point(in: list),
        list.aimingFrame(of: path)?.contains(point) == false
      else { return }
      jump(to: try stage.locate(indexPath, in: list))
    }
  }

  private func aim(before boundary: EntryPath, in list: ListView) throws {
    guard list.presentation.counts.contains(where: { $0 > 0 }) else { return travel(to: try stage.locate(list)) }
    func leadsThere(_ point: CGPoint) -> Bool {
      guard let found = list.dropBoundary(at: point) else { return false }
      // Before and after the entry that is being reordered are one place.
      let rider: EntryPath? = list.presentation.gap?.rider
      return Presentation.Gap(before: found, rider: rider) == Presentation.Gap(before: boundary, rider: rider)
    }
    for attempt in 0..<Self.attempts where isActive {
      let rects: [CGRect] = try landmarks(around: boundary, in: list)
      let visible: CGRect = list.convert(list.visibleRectInWindow, from: nil)
      let coarse: [CGPoint] = rects.flatMap(Self.points(within:)).filter(visible.contains)
      var fine: [CGPoint] { rects.flatMap(Self.points(atEdgesOf:)).filter(visible.contains) }
      guard
        let point = coarse.first(where: leadsThere) ?? fine.first(where: leadsThere)
          ?? coarse.dropFirst(attempt % max(coarse.count, 1)).first
      else {
        break
      }
      let destination: Place = try stage.place(of: point, in: list)
      if attempt == 0 { travel(to: destination) } else { jump(to: destination) }
      guard leadsThere(list.convert(destination.point, from: nil)) else { continue }
      // A section with no room of its own is reached through the gap's edge, so the gap must arrive before it can enter.
      let (now, section): (Presentation, Int) = (list.presentation, boundary.section)
      if now.gap != nil, now.slotCount(in: section) == 0, list.margins(ofSection: section).first?.isEmpty == true {
        jump(to: destination)
      }
      return
    }
    guard isActive else { return }
    throw StageError(
      "No point of the list leads to position \(boundary). A section needs a header or an entry to be aimed at.")
  }

  /// The frames near a boundary, likeliest first, with the list scrolled to show them.
  private func landmarks(around boundary: EntryPath, in list: ListView) throws -> [CGRect] {
    let presentation: Presentation = list.presentation
    guard presentation.containsBoundary(boundary) else { return [] }
    let neighbours: [EntryPath] = [boundary, boundary.advanced(by: -1)].filter(presentation.contains)
    let isOrigin: Bool = neighbours.contains { $0 == presentation.gap?.rider }
    // The rider is wherever the gap is, so the entries on either side of its old place mark that.
    let marks: [EntryPath] = (isOrigin ? (-2...1).map(boundary.advanced) : neighbours)
      .filter { presentation.contains($0) && $0 != presentation.gap?.rider }
    if marks.isEmpty, let margin = list.margins(ofSection: boundary.section).first {
      list.scrollRectToVisible(margin.insetBy(dx: 0, dy: -Self.stepLength), animated: false)
      stage.reveal(margin, of: list)
    }
    for mark in marks.reversed() { try stage.reveal(.entry(mark), in: list) }
    let margins: [CGRect] = list.margins(ofSection: boundary.section)
    return marks.compactMap(list.aimingFrame) + [list.frame(of: .gap)].compactMap { $0 } + margins
  }

  nonisolated private static func points(within rect: CGRect) -> [CGPoint] {
    func point(_ across: CGFloat, _ down: CGFloat) -> CGPoint {
      CGPoint(x: rect.minX + rect.width * across, y: rect.minY + rect.height * down)
    }
    return [point(0.5, 0.5), point(0.5, 0.2), point(0.5, 0.8), point(0.2, 0.5), point(0.8, 0.5)]
  }

  nonisolated private static func points(atEdgesOf rect: CGRect) -> [CGPoint] {
    stride(from: -5.5, through: 5.5, by: 1).flatMap {
      [CGPoint(x: rect.midX, y: rect.minY + $0), CGPoint(x: rect.midX, y: rect.maxY + $0)]
    }
  }

  private func aimAtBlank(in list: ListView) throws {
    _ = try stage.locate(list)
    for attempt in 0..<Self.attempts where isActive {
      let visible: CGRect = list.convert(list.visibleRectInWindow, from: nil).insetBy(dx: 2, dy: 2)
      let points: [CGPoint] = [0.85, 1, 0.7, 0.5].flatMap { down in
        [0.5, 0.85, 1, 0.15].map {
          CGPoint(x: visible.minX + visible.width * $0, y: visible.minY + visible.height * down)
        }
      }
      guard let point = points.first(where: list.isBlank) else {
        let end = CGPoint(x: list.offsetRange.maxX, y: list.offsetRange.maxY)
        guard list.contentOffset != end else { break }
        stage.run { list.contentOffset = end }
        continue
      }
      let destination: Place = try stage.place(of: point, in: list)
      if attempt == 0 { travel(to: destination) } else { jump(to: destination) }
      if list.isBlank(at: point) { return }
    }
    guard isActive else { return }
    throw StageError("The list has no blank space: its entries fill it. Use fewer, or a larger stage.")
  }

  private func point(in list: ListView) -> CGPoint? { place.map { list.convert($0.point, from: nil) } }
}

extension ListView {
  /// Where the row that a `Spot` names shows now.
  func shown(_ indexPath: IndexPath) -> IndexPath {
    indexPath.count == 2 ? shownPath(of: EntryPath(indexPath)).indexPath : indexPath
  }
}
