import UIKit

/// An item in the grid: its icon over its name.
final class Tile: UICollectionViewCell {
  private let icon: UIImageView = UIImageView()
  private let name: UILabel = UILabel()

  static func makeLayout() -> UICollectionViewLayout {
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: 112, height: 108)
    layout.sectionInset = UIEdgeInsets(top: 12, left: 12, bottom: 12, right: 12)
    return layout
  }

  override init(frame: CGRect) {
    super.init(frame: frame)
    icon.contentMode = .scaleAspectFit
    (name.textAlignment, name.numberOfLines, name.font) = (.center, 2, .preferredFont(forTextStyle: .footnote))
    for part in [icon, name] { contentView.addSubview(part) }
    layer.cornerRadius = 8
    selectedBackgroundView = UIView()
    selectedBackgroundView?.backgroundColor = tintColor.withAlphaComponent(0.2)
    selectedBackgroundView?.layer.cornerRadius = 8
  }

  required init?(coder: NSCoder) { nil }

  func show(_ item: Item) { (icon.image, name.text) = (item.icon(side: 48), item.name) }

  override func layoutSubviews() {
    super.layoutSubviews()
    icon.frame = CGRect(x: bounds.midX - 24, y: 10, width: 48, height: 48)
    name.frame = CGRect(x: 4, y: 62, width: bounds.width - 8, height: bounds.height - 66)
  }
}

extension Item {
  @MainActor func icon(side: CGFloat) -> UIImage {
    url.isFileURL ? UIImage(iconForFileAt: url, side: side) : UIImage(iconFor: .html, side: side)
  }
}
