/// The view that shows a `UIListContentConfiguration`.
@preconcurrency @MainActor public final class UIListContentView: UIView, UIContentView {
  private var style: UIListContentConfiguration
  // Each is made on first use, since most rows have only a title.
  private var storedTitle: UILabel?
  private var storedDetail: UILabel?
  private var storedPicture: UIImageView?

  /// Creates a view that shows `configuration`.
  public init(configuration: UIListContentConfiguration) {
    style = configuration
    super.init(frame: .zero)
    isUserInteractionEnabled = false
    showStyle()
  }

  /// Creates an empty view. Nothing is read from `coder`.
  public required convenience init?(coder: NSCoder) { self.init(configuration: .cell()) }

  /// What it shows, which must be a `UIListContentConfiguration`.
  public var configuration: any UIContentConfiguration {
    get { style }
    set {
      guard let newStyle = newValue as? UIListContentConfiguration else {
        return Misuse.report("A UIListContentView cannot show a \(type(of: newValue)).", in: scene)
      }
      style = newStyle
      showStyle()
    }
  }

  /// The height that the content needs at the width of `size`.
  public override func sizeThatFits(_ size: CGSize) -> CGSize {
    let frames: Frames = frames(width: size.width)
    let margins: NSDirectionalEdgeInsets = style.directionalLayoutMargins
    return CGSize(width: size.width, height: max(frames.textHeight, frames.pictureRoom) + margins.top + margins.bottom)
  }

  var title: UILabel { label(&storedTitle, style.textProperties, at: 0) }
  var detail: UILabel { label(&storedDetail, style.secondaryTextProperties, at: subviews.count) }

  var picture: UIImageView {
    if let storedPicture { return storedPicture }
    let picture = UIImageView(image: nil)
    picture.contentMode = .scaleAspectFit
    addSubview(picture)
    storedPicture = picture
    return picture
  }

  override func arrangeContents() {
    let frames: Frames = frames(width: bounds.width, height: bounds.height)
    let margins: NSDirectionalEdgeInsets = style.directionalLayoutMargins
    let middle: CGFloat = (bounds.height + margins.top - margins.bottom) / 2
    let top: CGFloat = max(middle - frames.textHeight / 2, 0)
    let area = CGRect(origin: .zero, size: bounds.size)
    for (label, frame) in [(storedTitle, frames.title), (storedDetail, frames.detail)] {
      let shown: CGRect = frame.offsetBy(dx: 0, dy: top).intersection(area)
      label?.frame = shown.isNull ? .zero : mirroredIfNeeded(shown)
    }
    storedPicture?.frame = mirroredIfNeeded(frames.picture.offsetBy(dx: 0, dy: middle - frames.picture.height / 2))
  }

  /// Where the parts go across the view, with the texts starting at the top.
  private struct Frames {
    var picture: CGRect = .zero
    var pictureRoom: CGFloat = 0
    var title: CGRect = .zero
    var detail: CGRect = .zero

    var textHeight: CGFloat { max(title.maxY, detail.maxY) }
  }

  private func frames(width: CGFloat, height: CGFloat = .infinity) -> Frames {
    var frames = Frames()
    var x: CGFloat = style.directionalLayoutMargins.leading
    if let image = storedPicture?.image, image.size.width > 0, image.size.height > 0 {
      let (limit, reserved): (CGSize, CGSize) = (
        style.imageProperties.maximumSize, style.imageProperties.reservedLayoutSize
      )
      let across: CGFloat = (limit.width > 0 ? limit.width : width / 2) / image.size.width
      let down: CGFloat = min(limit.height > 0 ? limit.height : .infinity, max(height - 4, 0)) / image.size.height
      let size: CGSize = image.size.applying(CGAffineTransform(scaleX: min(across, down, 1), y: min(across, down, 1)))
      let room: CGFloat = reserved.width > 0 ? reserved.width : size.width
      frames.picture = CGRect(origin: CGPoint(x: x + (room - size.width) / 2, y: 0), size: size)
      frames.pictureRoom = reserved.height > 0 ? reserved.height : size.height
      x += room + style.imageToTextPadding
    }
    let room: CGFloat = max(width - x - style.directionalLayoutMargins.trailing, 1)
    func size(of label: UILabel?, in width: CGFloat) -> CGSize {
      label?.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude)) ?? .zero
    }
    if style.prefersSideBySideTextAndSecondaryText {
      let detailWidth: CGFloat = min(size(of: storedDetail, in: room).width, room / 2)
      let titleWidth: CGFloat = max(room - (detailWidth > 0 ? detailWidth + 8 : 0), 1)
      let height: CGFloat = max(
        size(of: storedTitle, in: titleWidth).height, size(of: storedDetail, in: detailWidth).height)
      frames.title = CGRect(x: x, y: 0, width: titleWidth, height: height)
      frames.detail = CGRect(x: x + room - detailWidth, y: 0, width: detailWidth, height: height)
    } else {
      frames.title = CGRect(x: x, y: 0, width: room, height: size(of: storedTitle, in: room).height)
      let height: CGFloat = size(of: storedDetail, in: room).height
      let padding: CGFloat = height > 0 && frames.title.height > 0 ? style.textToSecondaryTextVerticalPadding : 0
      frames.detail = CGRect(x: x, y: frames.title.maxY + padding, width: room, height: height)
    }
    return frames
  }

  private func showStyle() {
    let margins: UIEdgeInsets = style.directionalLayoutMargins.resolved(isRightToLeft: false)
    if !accepts(margins, as: "a margin") { style.directionalLayoutMargins = .zero }
    if !accepts(style.imageToTextPadding, style.textToSecondaryTextVerticalPadding, as: "a padding") {
      (style.imageToTextPadding, style.textToSecondaryTextVerticalPadding) = (0, 0)
    }
    let reserved: CGSize = style.imageProperties.reservedLayoutSize
    if !accepts(reserved.width, reserved.height, as: "an image size") {
      style.imageProperties.reservedLayoutSize = .zero
    }
    if storedTitle != nil || style.text != nil || style.attributedText != nil {
      Self.show(style.text, style.attributedText, as: style.textProperties, in: title)
    }
    if storedDetail != nil || style.secondaryText != nil || style.secondaryAttributedText != nil {
      Self.show(style.secondaryText, style.secondaryAttributedText, as: style.secondaryTextProperties, in: detail)
    }
    if storedPicture != nil || style.image != nil {
      picture.image = style.image
      picture.tintColor = style.imageProperties.tintColor
      picture.layer.cornerRadius = style.imageProperties.cornerRadius
      picture.clipsToBounds = style.imageProperties.cornerRadius > 0
    }
    setNeedsLayout()
  }

  private func label(_ stored: inout UILabel?, _ properties: UIListContentConfiguration.TextProperties, at index: Int)
    -> UILabel
  {
    if let stored { return stored }
    let label = UILabel()
    Self.show(nil, nil, as: properties, in: label)
    insertSubview(label, at: index)
    stored = label
    return label
  }

  private static func show(
    _ text: String?, _ attributed: NSAttributedString?, as properties: UIListContentConfiguration.TextProperties,
    in label: UILabel
  ) {
    if let attributed { label.attributedText = attributed } else { label.text = text }
    label.font = properties.font
    label.textColor = properties.color
    label.numberOfLines = properties.numberOfLines
    label.lineBreakMode = properties.lineBreakMode
    label.textAlignment =
      properties.alignment == .center ? .center : properties.alignment == .justified ? .justified : .natural
  }
}
