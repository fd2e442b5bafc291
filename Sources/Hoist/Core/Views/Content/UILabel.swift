/// Where lines of text sit between the edges.
public enum NSTextAlignment: Int, Sendable {
  /// Natural alignment follows the layout direction.
  case left, center, right, justified, natural
}

/// What happens to text that is too long for its lines.
public enum NSLineBreakMode: Int, Sendable {
  /// It wraps at words or at characters, is cut off, or has a part replaced by an ellipsis.
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// Text that cannot be edited.
@preconcurrency @MainActor open class UILabel: UIView {
  private var plainText: String?
  private var richText: NSAttributedString?
  private var ownFont: UIFont?
  private var ownColor: UIColor?

  /// Creates an empty label.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    isUserInteractionEnabled = false
    coder.finish(self, as: UILabel.self)
  }

  /// The text.
  open var text: String? {
    get { plainText }
    set {
      guard newValue != plainText || richText != nil else { return }
      (plainText, richText) = (newValue, nil)
      textDidChange()
    }
  }

  /// The text with its fonts, colours and lines.
  open var attributedText: NSAttributedString? {
    get { richText ?? plainText.map { NSAttributedString(string: $0) } }
    set {
      (plainText, richText) = (newValue?.string, newValue.map { NSAttributedString(attributedString: $0) })
      textDidChange()
    }
  }

  /// The font. Nil restores the default.
  open var font: UIFont! {
    get { ownFont ?? Self.defaultFont }
    set {
      guard newValue != ownFont else { return }
      ownFont = newValue
      textDidChange()
    }
  }

  /// The colour of the text. Nil restores the default.
  open var textColor: UIColor! {
    get { ownColor ?? .label }
    set {
      ownColor = newValue
      setNeedsDisplay()
    }
  }

  /// Where the lines sit.
  open var textAlignment: NSTextAlignment = .natural { didSet { setNeedsDisplay() } }
  /// The most lines to show, or 0 for no limit.
  open var numberOfLines: Int = 1 { didSet { if numberOfLines != oldValue { textDidChange() } } }
  /// What happens to text that does not fit.
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail { didSet { setNeedsDisplay() } }
  /// The width at which `intrinsicContentSize` wraps the text, or 0 for none.
  open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { invalidateIntrinsicContentSize() } }
  /// Whether one line of plain text is drawn smaller when it is too wide.
  open var adjustsFontSizeToFitWidth: Bool = false { didSet { setNeedsDisplay() } }
  /// The least share of its size to which the text shrinks.
  open var minimumScaleFactor: CGFloat = 0 { didSet { setNeedsDisplay() } }
  /// A label that is not enabled is dimmed.
  open var isEnabled: Bool = true { didSet { setNeedsDisplay() } }

  /// The size of the text.
  open override var intrinsicContentSize: CGSize { textSize(wrappedTo: preferredMaxLayoutWidth) }

  /// The size of the text when wrapped to the width of `size`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { textSize(wrappedTo: size.width) }

  /// Draws the text in `rect`. Override it to pad the text, and pass a smaller rectangle on.
  open func drawText(in rect: CGRect) {
    guard drawsOwnText, let context = UIGraphicsGetCurrentContext() else { return }
    let environment: Environment = context.environment
    let text: StyledText = styledText(in: environment, font: fittedFont)
    context.add(.text(DisplayList.TextBox(text: text, frame: rect, isCentered: true, textScale: environment.textScale)))
  }

  /// Calls `draw(_:)`, and then `drawText(in:)`.
  open override func draw(_ layer: CALayer, in context: CGContext) {
    super.draw(layer, in: context)
    if drawsOwnText { context.asCurrent { drawText(in: bounds) } }
  }

  override var role: Semantics.Role { .label }

  override var semantics: Semantics {
    var semantics: Semantics = super.semantics
    if drawsOwnText { semantics.label = semantics.label ?? plainText }
    return semantics
  }

  override func content(in environment: Environment) -> ViewContent {
    plainText?.isEmpty == false && !drawsOwnText ? .text(styledText(in: environment, font: fittedFont)) : .none
  }

  private var fittedFont: UIFont {
    guard adjustsFontSizeToFitWidth, numberOfLines == 1, richText == nil else { return font }
    let width: CGFloat = textSize(wrappedTo: 0).width
    guard width > bounds.width else { return font }
    // Rounding down allows for glyphs whose widths do not shrink in proportion.
    let size: CGFloat = (font.pointSize * bounds.width / width - 0.25).rounded(.down)
    return font.withSize(min(max(size, font.pointSize * minimumScaleFactor, 1), font.pointSize))
  }

  private static let defaultFont: UIFont = .systemFont(ofSize: UIFont.labelFontSize)

  private func textSize(wrappedTo width: CGFloat) -> CGSize {
    guard plainText?.isEmpty == false else { return .zero }
    return ProcessServices.textMeasurer.size(
      of: styledText(in: Environment(), font: font), wrappedTo: width > 0 && width < 1e6 ? width : nil)
  }

  private func styledText(in environment: Environment, font: UIFont) -> StyledText {
    var text = StyledText(plainText ?? "", font: font)
    // Text is not filled with a pattern, which would otherwise count as clear.
    let color: UIColor = textColor.pattern == nil ? textColor : .label
    text.color = (isEnabled ? color : UIColor.tertiaryLabel).resolved(in: environment)
    text.alignment = textAlignment != .natural ? textAlignment : environment.isRightToLeft ? .right : .left
    text.lineLimit = max(numberOfLines, 0)
    text.lineBreakMode = lineBreakMode
    if let richText { text.runs = StyledText.Run.all(in: richText, environment: environment) }
    if let richText { text.adoptParagraphStyle(of: richText) }
    return text
  }

  private func textDidChange() {
    setNeedsDisplay()
    invalidateIntrinsicContentSize()
  }
}

extension UIView {
  /// The text of the first label inside it that shows any.
  package var firstText: String {
    if let text = (self as? UILabel)?.text { return text }
    return subviews.lazy.filter { !$0.isHidden }.map(\.firstText).first { !$0.isEmpty } ?? ""
  }
}
