import UIKit

/// Takes text, pictures and colours from anywhere, and lets its own scraps be moved about.
final class BoardView: UIView, UIDropInteractionDelegate {
  private let hint: UILabel = UILabel()

  convenience init() {
    self.init(frame: .zero)
    backgroundColor = .systemGroupedBackground
    clipsToBounds = true
    accessibilityLabel = "Board"
    hint.text = "Drop text, pictures or colours here"
    hint.font = .systemFont(ofSize: 13)
    hint.textColor = .secondaryLabel
    hint.textAlignment = .center
    hint.numberOfLines = 0
    addSubview(hint)
    addInteraction(UIDropInteraction(delegate: self))
  }

  /// A scrap that a small window has pushed aside goes back to its place when there is room again.
  override func layoutSubviews() {
    let room: CGRect = bounds.insetBy(dx: 12, dy: 12)
    hint.frame = room.divided(atDistance: hint.sizeThatFits(room.size).height, from: .maxYEdge).slice
    for case let card as ScrapView in subviews { card.center = keepOnBoard(card, at: mirrored(card.place)) }
  }

  /// `place` is measured from the side at which reading starts.
  func pin(_ scrap: Scrap, at place: CGPoint) {
    let card = ScrapView(scrap)
    card.place = place
    addSubview(card)
    setNeedsLayout()
  }

  /// Lines the scraps up in rows.
  func tidy() {
    var next = CGPoint(x: 20, y: 20)
    var bottom: CGFloat = 0
    UIView.animate(withDuration: 0.3) { [self] in
      for case let card as ScrapView in subviews {
        if next.x > 20, next.x + card.bounds.width > bounds.width - 20 { next = CGPoint(x: 20, y: bottom + 16) }
        put(card, at: mirrored(CGPoint(x: next.x + card.bounds.midX, y: next.y + card.bounds.midY)))
        next.x += card.bounds.width + 16
        bottom = max(bottom, card.frame.maxY)
      }
    }
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    Scrap.classes.contains { session.canLoadObjects(ofClass: $0) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal
  {
    UIDropProposal(operation: isMove(session) ? .move : .copy)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let pointer: CGPoint = session.location(in: self)
    for (index, item) in session.items.enumerated() {
      let point = CGPoint(x: pointer.x + CGFloat(index % 8) * 18, y: pointer.y + CGFloat(index % 8) * 18)
      if isMove(session), let card = item.localObject as? ScrapView {
        put(card, at: CGPoint(x: point.x - card.grip.x, y: point.y - card.grip.y))
        bringSubviewToFront(card)
      } else {
        let place: CGPoint = mirrored(point)
        Scrap.load(from: item.itemProvider) { [weak self] scrap in self?.pin(scrap, at: place) }
      }
    }
  }

  func dropInteraction(
    _ interaction: UIDropInteraction, previewForDropping item: UIDragItem,
    withDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    guard let card = item.localObject as? ScrapView, card.frame.intersects(defaultFrame(defaultPreview)) else {
      return nil
    }
    return defaultPreview.retargetedPreview(with: UIDragPreviewTarget(container: self, center: card.center))
  }

  /// Holding Ctrl takes `allowsMoveOperation` away, and so makes a copy.
  private func isMove(_ session: any UIDropSession) -> Bool {
    session.allowsMoveOperation && session.items.allSatisfy { $0.localObject is ScrapView }
  }

  private func defaultFrame(_ preview: UITargetedDragPreview) -> CGRect {
    CGRect(origin: preview.target.center, size: .zero).insetBy(
      dx: -preview.size.width / 2, dy: -preview.size.height / 2)
  }

  private func put(_ card: ScrapView, at point: CGPoint) {
    card.center = keepOnBoard(card, at: point)
    card.place = mirrored(card.center)
  }

  private func mirrored(_ point: CGPoint) -> CGPoint {
    effectiveUserInterfaceLayoutDirection == .rightToLeft ? CGPoint(x: bounds.width - point.x, y: point.y) : point
  }

  private func keepOnBoard(_ card: UIView, at point: CGPoint) -> CGPoint {
    let (across, down): (CGFloat, CGFloat) = (card.bounds.width / 2 + 8, card.bounds.height / 2 + 8)
    return CGPoint(
      x: max(min(point.x, bounds.width - across), across), y: max(min(point.y, hint.frame.minY - down), down))
  }
}
