import HoistCore

// What a test driver or a tool needs to know of a list in order to point at it and to read it.
extension ListView {
  package var entryNoun: String { engine.rules.noun }

  package var presentation: Presentation {
    engine.loadIfNeeded()
    return engine.presentation
  }

  /// The entry that a drop would go into.
  package var targetedEntry: EntryPath? { engine.target.targetedEntry }

  package func frame(of slot: Presentation.Slot) -> CGRect? {
    engine.loadIfNeeded()
    return engine.frame(of: slot)
  }

  /// Where an entry is as far as aiming a drag at it goes. Under an automatic intent, the gap displaces nothing.
  package func aimingFrame(of path: EntryPath) -> CGRect? {
    guard engine.target.aimsAtRest else { return frame(of: .entry(path)) }
    var frame: CGRect?
    engine.withGapClosed { frame = engine.frame(of: .entry(path)) }
    return frame
  }

  /// A section's header, its footer and the room after its end.
  package func margins(ofSection section: Int) -> [CGRect] { engine.geometry.margins(ofSection: section) }

  /// The data position, with the dragged entries still in place, before which a drag at `point` would insert.
  package func dropBoundary(at point: CGPoint) -> EntryPath? { engine.target.boundary(at: point) }

  /// Scrolls as little as shows a slot whole, measuring what comes into view on the way.
  package func reveal(_ slot: Presentation.Slot) { scroll(toShow: slot, animated: false, by: offset(revealing:)) }

  /// Scrolls a slot to the middle.
  package func center(_ slot: Presentation.Slot) {
    scroll(toShow: slot, animated: false) { [unowned self] in CGRect(center: $0.center, size: bounds.size).origin }
  }

  /// Whether a header floats over the entries at `point`.
  package func isCovered(at point: CGPoint) -> Bool { engine.isCovered(at: point) }

  /// Whether a drag at `point` has no destination.
  package func isBlank(at point: CGPoint) -> Bool {
    guard engine.outline.source == nil else { return point.y >= engine.geometry.contentSize.height }
    return engine.geometry.dropZone(at: point, atRest: engine.target.aimsAtRest) == nil
  }

  /// The reorder control of an entry that is on screen and shows one.
  package func reorderHandle(at path: EntryPath) -> UIView? {
    engine.visible.cell(at: path)?.firstInTree { $0 is DragHandle && !$0.isHidden }
  }

  /// Scrolls to the offset that `placement` gives for a slot's frame, which may change as estimates are replaced.
  func scroll(toShow slot: Presentation.Slot, animated: Bool, by placement: @escaping (CGRect) -> CGPoint) {
    presentation.position(of: slot).map(engine.geometry.revealWithinSection)
    scroll(toShow: { [weak self] in self?.frame(of: slot) }, animated: animated, by: placement)
  }

  /// The same for anything whose frame `locate` gives.
  func scroll(toShow locate: @escaping () -> CGRect?, animated: Bool, by placement: @escaping (CGRect) -> CGPoint) {
    let destination: () -> CGPoint? = { [weak self] in
      guard let self, let frame = locate() else { return nil }
      engine.anchoring.followStart()
      contentSize = engine.geometry.contentSize
      return placement(frame).clamped(to: offsetRange)
    }
    guard !animated || scene == nil else {
      let fallback: CGPoint = contentOffset
      return glide(along: .scroll) {
        destination() ?? fallback
      } completion: { [weak self] in
        guard let self else { return }
        // The rows around the destination are measured only now that they show.
        layoutIfNeeded()
        scroll(toShow: locate, animated: false, by: placement)
        scrollDelegate?.scrollViewDidEndScrollingAnimation(self)
      }
    }
    for _ in 0..<4 {
      guard let offset = destination(), offset != contentOffset else { return }
      contentOffset = offset
      layoutIfNeeded()
    }
  }

  /// The first label text of the cell in a slot. One on screen is read as it stands, and any other is asked for.
  package func text(of slot: Presentation.Slot) -> String {
    if let cell = engine.visible[.slot(slot)] { return name(of: cell) }
    switch slot {
    case .entry(let path): return dataSourceText(at: path)
    case .placeholder(let id): return text(ofBorrowed: engine.askingForViews { engine.placeholders.makeCell(for: id) })
    case .gap: return ""
    }
  }

  /// The first label text of the cell that the data source gives for `path` now.
  package func dataSourceText(at path: EntryPath) -> String {
    text(ofBorrowed: engine.askingForViews { engine.adapter.cell(at: path) })
  }

  private func text(ofBorrowed cell: UIView?) -> String {
    guard let cell else { return "" }
    defer { engine.visible.returnBorrowed(cell) }
    cell.layoutIfNeeded()
    return name(of: cell)
  }

  private func name(of cell: UIView) -> String {
    scene?.recorder?.cellNamers[ObjectIdentifier(self)]?(cell) ?? cell.firstText
  }
}
