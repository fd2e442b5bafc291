import HoistCore

extension ListEngine {
  /// Has an item's card fly to the entry that it was dropped as, in the shape that the drop delegate gives it.
  func land(_ item: CarriedItem, droppedAt path: EntryPath, in drag: ActiveDrag) {
    let calls: (any ListDropCalls)? = adapter.dropCalls
    let name: String = "dropPreviewParametersFor\(rules.noun.capitalized)At"
    land(item, on: .entry(path), in: drag) { [unowned drag] slot in
      slot.path.flatMap { path in drag.call("\(name) \(path)") { calls?.previewParameters(at: path.indexPath) } }
    }
  }

  /// Has an item's card fly to a slot, whose cell stays hidden until the card is there.
  func land(
    _ item: CarriedItem, on slot: Presentation.Slot, in drag: ActiveDrag,
    parameters: ((Presentation.Slot) -> UIPreviewParameters?)? = nil
  ) {
    item.landing?.completion?()
    let tracker = Tracker(slot)
    let card: PreviewCard? = item.card
    let isOnScreen: Bool = card?.isHidden == false && drag.window != nil && drag.window === view.window
    // A card that pictures something else fades into the cell, which shows at once.
    let becomesCell: Bool =
      isOnScreen && card?.pictures(frame(of: slot)?.size) == true && slot.path != nil
    tracker.hidesCell = becomesCell
    if isOnScreen { trackers.append(tracker) }
    var landing = Landing(frame: { [weak view] in
      guard isOnScreen, let view, view.window != nil, let card, let frame = tracker.slot.flatMap(view.frame) else {
        return nil
      }
      guard becomesCell else { return view.convert(frame, to: nil) }
      let offCenter: CGPoint = card.visibleRect.center.subtracting(CGRect(origin: .zero, size: frame.size).center)
      let size: CGSize = CGRect(origin: .zero, size: card.visibleRect.size).applying(view.orientation).size
      return CGRect(
        center: view.convert(frame.center, to: nil).adding(offCenter.applying(card.pictureTransform)), size: size)
    })
    landing.fades = !becomesCell
    landing.restyle = parameters.map { parameters in
      { card in if let style = tracker.slot.flatMap(parameters) { card?.apply(style) } }
    }
    landing.completion = { [weak view] in
      guard isOnScreen else { return }
      view?.engine.trackers.removeAll { $0 === tracker }
      view?.engine.visible.refresh()
    }
    item.landing = landing
    if becomesCell { visible.refresh() }
  }
}
