/// A control with a title or an image, operated by a click.
@preconcurrency @MainActor open class UIButton: UIControl {
  /// The looks of a button.
  public enum ButtonType: Int, Sendable {
    /// Only what the app gives it; or the desktop's own face.
    case custom, system

    /// The same as `system`.
    public static var roundedRect: ButtonType { .system }
  }

  private let label: UILabel = UILabel()
  private let picture: UIImageView = UIImageView()
  private var titles: [State: String] = [:]
  private var titleColors: [State: UIColor] = [:]
  private var images: [State: UIImage] = [:]
  private var backgroundImages: [State: UIImage] = [:]
  private var backdrop: UIImageView?
  /// Whether the face shows only under the pointer.
  var isFlat: Bool = true { didSet { setNeedsDisplay() } }

  /// Its look.
  open internal(set) var buttonType: ButtonType = .custom
  /// The space around the title and image.
  open var contentEdgeInsets: UIEdgeInsets = UIEdgeInsets(top: 6, left: 8, bottom: 6, right: 8) {
    didSet { stateDidChange() }
  }

  /// Where the title and the image stand.
  open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
  /// A description of its look. What is set for a state wins over it.
  open var configuration: Configuration? { didSet { applyConfiguration() } }

  /// The menu that a right click opens.
  open var menu: UIMenu?
  /// Whether an ordinary click opens `menu` too, in place of the button's actions.
  open var showsMenuAsPrimaryAction: Bool = false

  /// Creates a custom button.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    assemble()
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    assemble()
    coder.finish(self, as: UIButton.self)
  }

  /// Creates a button, which takes the title and image of `primaryAction` and runs it.
  public convenience init(type: ButtonType = .system, primaryAction: UIAction?) {
    self.init(type: type)
    guard let primaryAction else { return }
    setTitle(primaryAction.title, for: .normal)
    setImage(primaryAction.image, for: .normal)
    addAction(primaryAction, for: .primaryActionTriggered)
  }

  /// Creates a button with the given look.
  public convenience init(type: ButtonType) {
    self.init(frame: .zero)
    buttonType = type
  }

  /// The label that shows the title.
  open var titleLabel: UILabel? { label }
  /// The view that shows the image.
  open var imageView: UIImageView? { picture }
  /// The title now showing.
  open var currentTitle: String? { title(for: state) ?? configuration?.title }
  /// The image now showing.
  open var currentImage: UIImage? { image(for: state) ?? configuration?.image }

  /// The title for a state, or else the normal one.
  open func title(for state: State) -> String? { value(in: titles, for: state) }
  /// The image for a state, or else the normal one.
  open func image(for state: State) -> UIImage? { value(in: images, for: state) }

  /// Sets the title for a state.
  open func setTitle(_ title: String?, for state: State) {
    titles[state] = title
    stateDidChange()
  }

  /// Sets the title's colour for a state.
  open func setTitleColor(_ color: UIColor?, for state: State) {
    titleColors[state] = color
    stateDidChange()
  }

  /// Sets the image for a state.
  open func setImage(_ image: UIImage?, for state: State) {
    images[state] = image
    stateDidChange()
  }

  /// Sets a picture that fills the button behind its title, for a state.
  open func setBackgroundImage(_ image: UIImage?, for state: State) {
    backgroundImages[state] = image
    if backdrop == nil, image != nil {
      let view = UIImageView(frame: bounds)
      insertSubview(view, at: 0)
      backdrop = view
    }
    stateDidChange()
  }

  /// The size of the title and image, with their insets.
  open override var intrinsicContentSize: CGSize {
    let (text, image): (CGSize, CGSize) = (label.intrinsicContentSize, picture.image?.size ?? .zero)
    let width: CGFloat = text.width + image.width + (text.width > 0 && image.width > 0 ? spacing : 0)
    return CGSize(
      width: width + contentEdgeInsets.left + contentEdgeInsets.right,
      height: max(text.height, image.height) + contentEdgeInsets.top + contentEdgeInsets.bottom)
  }

  /// The same as `intrinsicContentSize`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Recolours the title.
  open override func tintColorDidChange() { stateDidChange() }

  override var role: Semantics.Role { .button }

  override var semantics: Semantics {
    var semantics: Semantics = super.semantics
    semantics.label = accessibilityLabel ?? currentTitle
    return semantics
  }

  override func content(in environment: Environment) -> ViewContent {
    .button(isFlat: isFlat, isPressed: isHighlighted, isEnabled: isEnabled)
  }

  override func activate() {
    guard showsMenuAsPrimaryAction, isEnabled, let menu else { return super.activate() }
    show(menu, at: bounds, sender: self)
  }

  override func stateDidChange() {
    super.stateDidChange()
    label.text = currentTitle
    label.textColor = value(in: titleColors, for: state) ?? configuration?.foreground ?? tintColor
    if let color = configuration?.foreground { picture.tintColor = color }
    backdrop?.image = value(in: backgroundImages, for: state)
    label.isEnabled = isEnabled || titleColors[.disabled] != nil
    picture.image = currentImage
    picture.alpha = isEnabled ? 1 : 0.4
    setNeedsLayout()
    invalidateIntrinsicContentSize()
  }

  override func arrangeContents() {
    let wanted: CGFloat = intrinsicContentSize.width - contentEdgeInsets.left - contentEdgeInsets.right
    let width: CGFloat = min(wanted, bounds.width)
    let area: CGRect = bounds.inset(by: contentEdgeInsets)
    let shares: [ContentHorizontalAlignment: CGFloat] = [
      .leading: 0, .trailing: 1, .left: isRightToLeft ? 1 : 0, .right: isRightToLeft ? 0 : 1,
    ]
    let x: CGFloat = max(area.minX + (area.width - width) * (shares[contentHorizontalAlignment] ?? 0.5), 0)
    backdrop?.frame = bounds
    let imageWidth: CGFloat = min(picture.image?.size.width ?? 0, width)
    let imageHeight: CGFloat = min(picture.image?.size.height ?? 0, bounds.height)
    let textStart: CGFloat = imageWidth > 0 ? imageWidth + spacing : 0
    picture.frame = mirroredIfNeeded(
      CGRect(x: x, y: bounds.midY - imageHeight / 2, width: imageWidth, height: imageHeight))
    label.frame = mirroredIfNeeded(
      CGRect(x: x + textStart, y: 0, width: max(width - textStart, 0), height: bounds.height))
  }

  private var spacing: CGFloat { configuration?.imagePadding ?? 6 }

  private func assemble() {
    label.font = .systemFont(ofSize: 15)
    label.textAlignment = .center
    picture.contentMode = .scaleAspectFit
    addSubview(picture)
    addSubview(label)
  }

  private func value<Value>(in table: [State: Value], for state: State) -> Value? {
    table[state] ?? table[state.subtracting(.highlighted)] ?? table[.normal]
  }
}
