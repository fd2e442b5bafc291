import HoistCore

extension ListEngine {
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
      let part: CGRect = becomesCell ? card.visibleRect.offsetBy(dx: frame.minX, dy: frame.minY) : frame
      return view.convert(part, to: nil)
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
