import UIKit

/// A rounded card with a title, a coloured tag and an estimate.
final class CardCell: UITableViewCell {
  private static let colors: [Card.Kind: UIColor] = [
    .feature: .systemBlue, .bug: .systemRed, .design: .systemPurple, .chore: .systemGreen, .note: .systemOrange,
  ]

  private let card: UIView = UIView()
  private let shade: UIView = UIView()
  private let title: UILabel = UILabel()
  private let kind: UILabel = UILabel()
  private let points: UILabel = UILabel()

  override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    selectionStyle = .none
    card.backgroundColor = .secondarySystemGroupedBackground
    (card.layer.cornerRadius, shade.layer.cornerRadius, card.layer.borderWidth) = (8, 8, 1)
    title.font = .systemFont(ofSize: 14, weight: .medium)
    kind.font = .boldSystemFont(ofSize: 11)
    kind.textAlignment = .center
    kind.layer.cornerRadius = 9
    points.font = .systemFont(ofSize: 12)
    points.textColor = .secondaryLabel
    [shade, title, kind, points].forEach(card.addSubview)
    contentView.addSubview(card)
  }

  required init?(coder: NSCoder) { nil }

  /// Lifts the card alone, without the margin around it.
  var outline: UIDragPreviewParameters {
    let parameters = UIDragPreviewParameters()
    parameters.visiblePath = UIBezierPath(roundedRect: card.frame, cornerRadius: 8)
    return parameters
  }

  func show(_ content: Card) {
    title.text = content.title
    kind.text = content.kind.rawValue.capitalized
    kind.textColor = Self.colors[content.kind]
    kind.backgroundColor = Self.colors[content.kind]?.withAlphaComponent(0.15)
    points.text = content.points.map { $0 == 1 ? "1 point" : "\($0) points" }
    setNeedsLayout()
  }

  override func updateConfiguration(using state: UICellConfigurationState) {
    let accent: UIColor = state.isSelectionInactive ? .secondaryLabel : tintColor
    card.layer.borderColor = (state.isSelected ? accent : state.isHovered ? .tertiaryLabel : .separator).cgColor
    shade.backgroundColor = state.isSelected ? accent.withAlphaComponent(0.12) : nil
  }

  override func layoutSubviews() {
    card.frame = bounds.insetBy(dx: 8, dy: 4)
    shade.frame = card.bounds
    title.frame = CGRect(x: 12, y: 10, width: card.bounds.width - 24, height: 20)
    let isMirrored: Bool = effectiveUserInterfaceLayoutDirection == .rightToLeft
    let width: CGFloat = kind.intrinsicContentSize.width + 16
    kind.frame = CGRect(x: isMirrored ? card.bounds.width - 12 - width : 12, y: 39, width: width, height: 18)
    points.textAlignment = isMirrored ? .left : .right
    points.frame = CGRect(x: 12, y: 39, width: card.bounds.width - 24, height: 18)
  }
}
