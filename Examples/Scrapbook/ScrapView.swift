import UIKit

/// A card that shows a scrap, and can be dragged anywhere.
final class ScrapView: UIView, UIDragInteractionDelegate {
  private var scrap: Scrap = .note("")
  /// Where its middle belongs on the board, from the side at which reading starts.
  var place: CGPoint = .zero
  /// From its middle to where it was picked up.
  private(set) var grip: CGPoint = .zero

  convenience init(_ scrap: Scrap) {
    self.init(frame: .zero)
    self.scrap = scrap
    backgroundColor = .secondarySystemGroupedBackground
    layer.cornerRadius = 10
    layer.shadowOpacity = 0.22
    layer.shadowRadius = 3
    layer.shadowOffset = CGSize(width: 0, height: 1)
    let margin: CGFloat = if case .note = scrap { 14 } else { 6 }
    let content: UIView = makeContent()
    content.frame.origin = CGPoint(x: margin, y: margin)
    frame.size = CGSize(width: content.frame.maxX + margin, height: content.frame.maxY + margin)
    addSubview(content)
    addInteraction(UIDragInteraction(delegate: self))
    addInteraction(UIPointerInteraction())
    addInteraction(UIContextMenuInteraction(delegate: self))
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    let point: CGPoint = session.location(in: self)
    grip = CGPoint(x: point.x - bounds.midX, y: point.y - bounds.midY)
    let item = UIDragItem(itemProvider: scrap.provider)
    item.localObject = self
    return [item]
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) { alpha = 0.35 }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    UIView.animate(withDuration: 0.25) { self.alpha = 1 }
  }

  private func makeContent() -> UIView {
    switch scrap {
    case .note(let text):
      let label = UILabel()
      label.text = text.trimmingCharacters(in: .newlines)
      label.font = .systemFont(ofSize: 15)
      label.numberOfLines = 8
      label.frame.size = CGSize(width: 150, height: label.sizeThatFits(CGSize(width: 150, height: 0)).height)
      backgroundColor = UIColor { traits in
        traits.userInterfaceStyle == .dark
          ? UIColor(red: 0.36, green: 0.31, blue: 0.16, alpha: 1) : UIColor(red: 1, green: 0.95, blue: 0.7, alpha: 1)
      }
      accessibilityLabel = text
      return label
    case .picture(let image):
      let picture = UIImageView(image: image)
      let scale: CGFloat = min(180 / max(image.size.width, image.size.height, 1), 1)
      picture.frame.size = CGSize(width: image.size.width * scale, height: image.size.height * scale)
      picture.layer.cornerRadius = 5
      picture.clipsToBounds = true
      accessibilityLabel = "Picture"
      return picture
    case .color(let color):
      let swatch = UIView(frame: CGRect(x: 0, y: 0, width: 84, height: 84))
      swatch.backgroundColor = color
      swatch.layer.cornerRadius = 5
      accessibilityLabel = "Colour"
      return swatch
    }
  }
}

extension ScrapView: UIContextMenuInteractionDelegate {
  func contextMenuInteraction(_ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint)
    -> UIContextMenuConfiguration?
  {
    let copy = UIAction(title: "Copy") { [scrap] _ in UIPasteboard.general.itemProviders = [scrap.provider] }
    let remove = UIAction(title: "Remove") { [weak self] _ in self?.removeFromSuperview() }
    return UIContextMenuConfiguration { _ in UIMenu(children: [copy, remove]) }
  }
}
