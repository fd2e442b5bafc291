extension UIPreviewTarget {
  /// Nil if the container is in no window.
  var centerInWindow: CGPoint? { container.window == nil ? nil : container.convert(center, to: nil) }
  var orientation: CGAffineTransform? { container.previewOrientation(forSubviewWith: transform) }
}

extension PreviewStack {
  /// Cards are copies of whole view trees, and only the first few can be told apart in flight.
  private static let mostCards: Int = 24

  /// Gives `item` a card that shows `preview`, unless there are plenty already.
  func add(_ preview: UITargetedPreview, for item: CarriedItem, centeredAt center: CGPoint) {
    guard pictured.count < Self.mostCards else { return }
    let orientation: CGAffineTransform? = preview.target.orientation
    let card = PreviewCard(of: preview.view, parameters: preview.parameters, orientation: orientation)
    if orientation == nil { AnimationBlock.run(nil) { card.transform = preview.target.transform } }
    add(card, for: item, centeredAt: center)
  }
}

extension CarriedItem {
  /// Has the card fly to where `preview` is targeted.
  func land(as preview: UITargetedPreview, fades: Bool) {
    landing = Landing(at: preview.target, size: preview.size)
    landing?.fades = fades
  }

  /// The card where it is. An item from another program has none, and gets a blank of the size that it asks for.
  func previewInPlace(in drag: ActiveDrag, container: UIView) -> UITargetedDragPreview {
    let center: CGPoint =
      card.map { container.convert($0.center, from: drag.previews) }
      ?? container.convert(drag.location, from: nil)
    let wanted: CGSize = item.itemProvider.preferredPresentationSize
    let size: CGSize = wanted.width > 0 && wanted.height > 0 ? wanted : CGSize(width: 64, height: 64)
    return UITargetedDragPreview(
      view: card ?? UIView(frame: CGRect(origin: .zero, size: size)), parameters: UIDragPreviewParameters(),
      target: UIDragPreviewTarget(container: container, center: center))
  }
}
