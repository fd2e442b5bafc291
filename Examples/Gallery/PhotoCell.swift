import UIKit

/// A picture over its name, or a spinner while one is loading.
final class PhotoCell: UICollectionViewCell {
  static let captionHeight: CGFloat = 28

  private let picture: UIImageView = UIImageView()
  private let caption: UILabel = UILabel()
  private let spinner: UIActivityIndicatorView = UIActivityIndicatorView(style: .medium)

  override init(frame: CGRect) {
    super.init(frame: frame)
    layer.cornerRadius = 10
    picture.contentMode = .scaleAspectFill
    picture.clipsToBounds = true
    picture.layer.cornerRadius = 6
    picture.backgroundColor = .tertiarySystemFill
    caption.font = .preferredFont(forTextStyle: .footnote)
    caption.textAlignment = .center
    for part in [picture, caption, spinner] { contentView.addSubview(part) }
  }

  required init?(coder: NSCoder) { nil }

  func show(_ photo: Photo?) {
    picture.image = photo?.thumbnail
    caption.text = photo?.name ?? "Loading…"
    if photo == nil { spinner.startAnimating() } else { spinner.stopAnimating() }
  }

  override func updateConfiguration(using state: UICellConfigurationState) {
    var background: UIBackgroundConfiguration = .listPlainCell()
    background.cornerRadius = 10
    backgroundConfiguration = background
  }

  override func layoutSubviews() {
    let parts: (slice: CGRect, remainder: CGRect) = bounds.insetBy(dx: 5, dy: 5).divided(
      atDistance: Self.captionHeight - 5, from: .maxYEdge)
    picture.frame = parts.remainder
    caption.frame = parts.slice.offsetBy(dx: 0, dy: 3)
    spinner.center = picture.center
  }
}
