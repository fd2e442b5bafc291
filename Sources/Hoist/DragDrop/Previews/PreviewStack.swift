import HoistCore

/// The cards of a drag. It has no size, and sits where the pointer is, above everything else in the window.
final class PreviewStack: UIView {
  /// How many cards show. The rest hide behind them.
  private static let depth: Int = 3
  /// The size to which a card shrinks away from its source, so that it does not hide where it is going.
  private static let compactSize: CGSize = CGSize(width: 320, height: 200)

  /// Everything that decides where the cards and badges are.
  private struct Arrangement: Equatable {
    var itemCount: Int
    var descendantCount: Int
    var badge: UIDropOperation
    var isCompact: Bool
    var isPrecise: Bool
    var standsAside: Bool
    /// The size that a keyboard drag's cards must fit, so that they point at one place.
    var room: CGSize?
  }

  /// The items that have cards, the top one first.
  private(set) var pictured: [CarriedItem] = []
  /// From the pointer to the middle of the top card, as it was picked up.
  private var grip: CGPoint = .zero
  private var arrangement: Arrangement?
  private var badges: [UIView] = []

  func show(at location: CGPoint, in window: UIWindow) {
    if superview !== window {
      isUserInteractionEnabled = false
      layer.zPosition = 10_000
      window.addSubview(self)
    }
    AnimationBlock.run(nil) { center = location }
    alignBadges()
  }

  /// Gives `item` a card that starts at `center` in the window. The first card stays on top.
  func add(_ card: PreviewCard, for item: CarriedItem, centeredAt center: CGPoint) {
    AnimationBlock.run(nil) {
      card.center = center.subtracting(self.center)
      card.elevation = 0
    }
    if pictured.isEmpty { grip = card.center }
    item.card = card
    pictured.append(item)
    insertSubview(card, at: 0)
    arrangement = nil
  }

  func remove(_ item: CarriedItem) {
    item.card.take()?.removeFromSuperview()
    pictured.removeAll { $0 === item }
    arrangement = nil
  }

  /// Gathers the cards under the pointer, with the badges that the drag calls for.
  func arrange(for drag: ActiveDrag) {
    if drag.phase == .moving { adoptCustomPreviews(of: drag) }
    let isAtHome: Bool = drag.phase == .lifted || isOverSource(drag) || drag.confinement != nil
    let wanted = Arrangement(
      itemCount: drag.items.count, descendantCount: drag.descendantCount,
      badge: drag.operation == .move ? .cancel : drag.operation,
      isCompact: !isAtHome && !drag.terms.prefersFullSize && !drag.answer.prefersFullSize,
      isPrecise: drag.answer.isPrecise, standsAside: drag.answer.standsAside, room: drag.keyboard?.room)
    guard wanted != arrangement else { return }
    arrangement = wanted
    AnimationBlock.run(.settle) { placeCards(wanted) }
    placeBadges(wanted)
  }

  /// A still picture of the stack for the desktop to carry, and the point of it that is under the pointer.
  func makeIcon() -> (icon: UIView, hotspot: CGPoint) {
    let area: CGRect = subviews.filter { !$0.isHidden }.reduce(CGRect(x: 0, y: 0, width: 1, height: 1)) {
      $0.union($1.frame)
    }
    .insetBy(dx: -20, dy: -20).integral
    let icon = UIView(frame: CGRect(origin: .zero, size: area.size))
    let picture: UIView = SnapshotView(of: self)
    picture.center = area.origin.multiplied(by: -1)
    icon.addSubview(picture)
    return (icon, picture.center)
  }

  func removeBadges() {
    for badge in badges { badge.removeFromSuperview() }
    badges = []
  }

  private func isOverSource(_ drag: ActiveDrag) -> Bool {
    guard let view = drag.sources.first?.view, view.window === drag.window else { return false }
    return view.bounds.contains(view.convert(drag.location, from: nil))
  }

  private func adoptCustomPreviews(of drag: ActiveDrag) {
    guard drag.dragSession != nil else { return }
    for carried in pictured.prefix(Self.depth) + drag.carried.prefix(1) where carried.item.needsNewPreview {
      carried.item.needsNewPreview = false
      guard let provider = carried.item.previewProvider else { continue }
      let preview: UIDragPreview? = provider()
      if let preview, carried.card == nil {
        add(PreviewCard(of: preview.view, parameters: preview.parameters), for: carried, centeredAt: center)
      }
      carried.card?.isHidden = preview == nil
      if let preview { carried.card?.show(preview) }
      arrangement = nil
    }
  }

  private func placeCards(_ arrangement: Arrangement) {
    let cards: [PreviewCard] = pictured.compactMap(\.card)
    guard let top = cards.first else { return }
    let size: CGSize = top.bounds.size
    let room: CGSize = arrangement.room ?? Self.compactSize
    let fit: CGFloat = min(room.width / size.width, room.height / size.height, 1)
    let compactScale: CGFloat = arrangement.isPrecise ? 0.6 : max(fit, 0.6)
    let scale: CGFloat =
      arrangement.room != nil ? max(fit, 0.3) : arrangement.standsAside ? 0.6 : arrangement.isCompact ? compactScale : 1
    var middle: CGPoint = top.isCustom ? .zero : grip.multiplied(by: scale)
    if arrangement.isPrecise { middle.y = size.height * scale / 2 + 24 }
    if arrangement.standsAside {
      // Rows have their names at the start, so the far side of the pointer hides least.
      middle = CGPoint(x: (size.width * scale / 2 + 16) * (isRightToLeft ? -1 : 1), y: size.height * scale / 2 + 24)
    }
    for (index, card) in cards.enumerated() {
      let step = CGFloat(min(index, Self.depth - 1))
      let narrowing: CGFloat = index == 0 ? 1 : min(size.width / max(card.bounds.width, 1), 1) * (1 - 0.035 * step)
      card.transform = CGAffineTransform(scaleX: scale * narrowing, y: scale * narrowing)
      // The cards behind line up with the top one's lower edge, each peeping out a little further.
      card.center = CGPoint(x: middle.x, y: middle.y + (size.height * scale - card.frame.height) / 2 + 6 * step)
      card.alpha = index < Self.depth ? 1 : 0
      card.elevation = 1
      card.isCovered = index > 0
    }
  }

  private func placeBadges(_ arrangement: Arrangement) {
    removeBadges()
    guard let top = pictured.first?.card, !top.isHidden else { return }
    if arrangement.itemCount > 1 { badges.append(Self.countBadge("\(arrangement.itemCount)")) }
    if arrangement.descendantCount > 0 { badges.append(Self.countBadge("+\(arrangement.descendantCount)")) }
    if arrangement.badge == .copy { badges.append(GlyphView(.plus, color: .white, disc: .systemGreen)) }
    if arrangement.badge == .forbidden { badges.append(GlyphView(.slash, color: .white, disc: .systemRed)) }
    badges.forEach(addSubview)
    alignBadges()
  }

  /// Lines the badges up on the top card's upper corner, or as near to that as is inside the window.
  private func alignBadges() {
    guard !badges.isEmpty, let top = pictured.first?.card?.frame, let window else { return }
    let room: CGRect = window.bounds.offsetBy(dx: -center.x, dy: -center.y).insetBy(dx: 2, dy: 12)
    let width: CGFloat = badges.reduce(0) { $0 + $1.bounds.width + 4 }
    // The corner of a row as wide as the window is too far from the pointer to be noticed.
    let corner: CGFloat = top.width > Self.compactSize.width ? min(top.maxX - 14, 28) : top.maxX + 10 - width
    // Beyond the window, the desktop is about to take a picture of the whole stack.
    let isInside: Bool = window.bounds.contains(center)
    var x: CGFloat = isInside ? min(corner, room.maxX - width) : corner
    for badge in badges {
      let middle = CGPoint(x: x + badge.bounds.width / 2, y: isInside ? max(top.minY, room.minY) : top.minY)
      AnimationBlock.run(nil) { badge.center = middle }
      x += badge.bounds.width + 4
    }
  }

  private static func countBadge(_ count: String) -> UIView {
    let label = UILabel()
    label.text = count
    label.font = .boldSystemFont(ofSize: 13)
    label.textColor = .white
    label.textAlignment = .center
    label.backgroundColor = .tintColor
    let size: CGSize = label.intrinsicContentSize
    label.frame.size = CGSize(width: max(size.width + 12, size.height, 20), height: max(size.height, 20))
    label.layer.cornerRadius = label.bounds.height / 2
    return label
  }
}
