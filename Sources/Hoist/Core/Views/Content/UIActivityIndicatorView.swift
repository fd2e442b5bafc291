/// A spinner.
@preconcurrency @MainActor open class UIActivityIndicatorView: UIView {
  /// The sizes of spinner.
  public enum Style: Int, Sendable {
    /// 20 points, and 37.
    case medium = 100
    case large
  }

  /// Its size.
  open var style: Style = .medium { didSet { invalidateIntrinsicContentSize() } }
  /// Its colour. Nil restores the default.
  open var color: UIColor! = .secondaryLabel { didSet { setNeedsDisplay() } }
  /// Whether it is hidden while stopped.
  open var hidesWhenStopped: Bool = true { didSet { isHidden = hidesWhenStopped && !isAnimating } }
  /// Whether it is turning.
  open private(set) var isAnimating: Bool = false {
    didSet {
      isHidden = hidesWhenStopped && !isAnimating
      setNeedsDisplay()
    }
  }

  /// Creates a stopped spinner of its natural size.
  public init(style: Style) {
    self.style = style
    super.init(frame: .zero)
    sizeToFit()
    stopAnimating()
  }

  /// Creates a stopped spinner.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    stopAnimating()
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    stopAnimating()
    coder.finish(self, as: UIActivityIndicatorView.self)
  }

  /// Starts it turning.
  open func startAnimating() { isAnimating = true }

  /// Stops it.
  open func stopAnimating() { isAnimating = false }

  /// The size of its style.
  open override var intrinsicContentSize: CGSize {
    style == .large ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
  }

  /// The size of its style.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func content(in environment: Environment) -> ViewContent {
    let color: RGBA = (color ?? .secondaryLabel).resolved(in: environment)
    let diameter: CGFloat = intrinsicContentSize.width
    guard !isAnimating else { return .spinner(color, diameter: diameter) }
    let ring = CGRect(center: bounds.center, size: intrinsicContentSize).insetBy(dx: 2, dy: 2)
    return .shape(UIBezierPath(ovalIn: ring).elements, color: color.withAlpha(color.alpha / 3), lineWidth: 2)
  }
}
