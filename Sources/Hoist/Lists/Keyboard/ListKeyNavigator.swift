import HoistCore

/// Finds the way around a list from its frames alone, so that the keys work in any layout. All paths are presentation
/// positions.
///
/// The two arrows along the *flow*, the line that consecutive entries form, follow the order of the entries, which
/// lets them reach every one. The other two go to whatever lies that way on screen.
@MainActor struct ListKeyNavigator {
  /// How many neighbouring entries, and sections, are looked at to find the flow.
  private static let sample: Int = 8

  let list: ListEngine

  /// Whether `heading` leads to later entries or to earlier ones. Nil if it goes across the flow.
  func isForward(_ heading: Heading, at position: EntryPath) -> Bool? {
    let sections: [Int] =
      [position.section] + (1...Self.sample).flatMap { [position.section - $0, position.section + $0] }
    let found: Heading? = sections.lazy.compactMap {
      flow(near: EntryPath($0, $0 == position.section ? position.index : 0))
    }.first
    let isRow: Bool = list.geometry.frame(ofSlot: position).map { !fills($0, vertically: false) } ?? false
    let line: Heading = found ?? Heading(isVertical: !isRow, isPositive: !isRow || !list.view.isRightToLeft)
    return line.isVertical == heading.isVertical ? line == heading : nil
  }

  /// Whether `frame` leaves no room for another of its size beside it, or above and below it.
  func fills(_ frame: CGRect, vertically: Bool) -> Bool {
    vertically ? frame.height * 2 > extent.height : frame.width * 2 > extent.width
  }

  /// Whether there is, or could be, anything along the axis of `heading` from `frame`.
  func hasRoom(beside frame: CGRect, _ heading: Heading) -> Bool {
    let back = Heading(isVertical: heading.isVertical, isPositive: !heading.isPositive)
    return !fills(frame, vertically: heading.isVertical)
      || [heading, back].contains { neighbour(of: frame, $0) != nil }
  }

  /// The slots that one meets by going on from `frame`, nearest first.
  func slots(beyond frame: CGRect, _ heading: Heading) -> some Sequence<EntryPath> {
    sequence(state: frame) { (frame: inout CGRect) -> EntryPath? in
      guard let next = neighbour(of: frame, heading) else { return nil }
      frame = next.frame
      return next.position
    }
  }

  /// The slot a screenful away from `frame`. Nil if that is past the end.
  func slot(aPageFrom frame: CGRect, forward: Bool) -> EntryPath? {
    let view: ListView = list.view
    let isVertical: Bool = view.offsetRange.height > 0 || view.offsetRange.width == 0
    let length: CGFloat = isVertical ? frame.height : frame.width
    let page: CGFloat = max((isVertical ? view.bounds.height : view.bounds.width) - length, length)
    let distance: CGFloat = forward != (!isVertical && view.isRightToLeft) ? page : -page
    let goal: CGPoint = frame.center.adding(isVertical ? CGPoint(x: 0, y: distance) : CGPoint(x: distance, y: 0))
    guard CGRect(origin: .zero, size: list.geometry.contentSize).contains(goal) else { return nil }
    return slots(in: CGRect(center: goal, size: view.bounds.size)).filter { $0.frame != frame }.min {
      goal.distance(to: goal.clamped(to: $0.frame)) < goal.distance(to: goal.clamped(to: $1.frame))
    }?.position
  }

  private var extent: CGRect { CGRect(origin: .zero, size: list.geometry.contentSize).union(list.view.bounds) }

  private func slots(in rect: CGRect) -> [ListElement] {
    list.askingForViews { list.geometry.elements(in: rect) }.filter { $0.supplementaryKind == nil }
  }

  private func flow(near position: EntryPath) -> Heading? {
    let count: Int = list.presentation.slotCount(in: position.section)
    let start: Int = max(min(position.index - Self.sample / 2, count - Self.sample), 0)
    let frames: [CGRect] = (start..<min(start + Self.sample, count)).compactMap {
      list.geometry.frame(ofSlot: EntryPath(position.section, $0))
    }
    let steps: [Heading] = zip(frames, frames.dropFirst()).compactMap { first, second in
      let sharesRow: Bool = min(first.maxY, second.maxY) - max(first.minY, second.minY) > 1
      let sharesColumn: Bool = min(first.maxX, second.maxX) - max(first.minX, second.minX) > 1
      guard sharesRow != sharesColumn else { return nil }
      return Heading(
        isVertical: sharesColumn, isPositive: sharesRow ? second.midX > first.midX : second.midY > first.midY)
    }
    // Steps of both kinds are those within a line and those to the next, and lines lie across the scrolling.
    let scrollsSideways: Bool = list.view.offsetRange.width > 0 && list.view.offsetRange.height == 0
    let inLine: [Heading] = steps.filter { $0.isVertical == scrollsSideways }
    let chosen: [Heading] = inLine.isEmpty ? steps : inLine
    return chosen.first.map {
      Heading(isVertical: $0.isVertical, isPositive: chosen.count(where: \.isPositive) * 2 >= chosen.count)
    }
  }

  private func neighbour(of frame: CGRect, _ heading: Heading) -> ListElement? {
    let edge: CGFloat = heading.span(of: frame).upperBound
    let room: CGFloat = heading.span(of: extent).upperBound - edge
    let screen: CGSize = list.view.bounds.size
    func cost(_ element: ListElement) -> CGFloat {
      abs(heading.span(of: element.frame).lowerBound - edge) + heading.offset(from: frame, to: element.frame) / 20
    }
    // The search widens only until it finds something, so it does not cost more in a longer list.
    var reach: CGFloat = 100
    while room > 0 {
      let area: CGRect = frame.insetBy(
        dx: heading.isVertical ? -screen.width : -reach, dy: heading.isVertical ? -reach : -screen.height)
      let ahead: [ListElement] = slots(in: area).filter {
        heading.span(of: $0.frame).lowerBound > edge - 1 && !$0.frame.isEmpty && $0.frame != frame
      }
      if let nearest = ahead.min(by: { cost($0) < cost($1) }) { return nearest }
      guard reach < room else { break }
      reach *= 2
    }
    return nil
  }
}
