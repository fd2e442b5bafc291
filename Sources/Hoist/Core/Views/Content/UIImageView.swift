/// A view that shows an image.
@preconcurrency @MainActor open class UIImageView: UIView {
  /// The image.
  open var image: UIImage? {
    didSet {
      guard image !== oldValue else { return }
      setNeedsDisplay()
      invalidateIntrinsicContentSize()
    }
  }

  /// Creates a view the size of `image`.
  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
  }

  /// Creates a view with no image.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    isUserInteractionEnabled = false
    coder.finish(self, as: UIImageView.self)
  }

  /// The size of the image.
  open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

  /// The size of the image.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }

  override var role: Semantics.Role { .image }

  override func content(in environment: Environment) -> ViewContent {
    guard let image, image.source != nil else { return .none }
    // An icon is never distorted.
    let mode: ContentMode = image.isSymbolImage && contentMode == .scaleToFill ? .scaleAspectFit : contentMode
    return .image(
      image, rect: mode.rect(for: image.size, in: bounds.size),
      tint: image.tint(given: tintColor)?.resolved(in: environment))
  }
}
