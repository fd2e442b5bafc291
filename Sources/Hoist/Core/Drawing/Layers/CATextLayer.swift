/// Where the lines of a text layer sit.
public typealias CATextLayerAlignmentMode = NSTextAlignment

/// A layer that shows text, from its top.
@preconcurrency @MainActor open class CATextLayer: CALayer {
  /// A `String`, or an `NSAttributedString` with a font and colour of its own.
  open var string: Any? { didSet { lookDidChange() } }
  /// A `UIFont`, whose size does not count, or the name of one.
  open var font: Any? { didSet { lookDidChange() } }
  /// The size of the font.
  open var fontSize: CGFloat = 36 { didSet { lookDidChange() } }
  /// The colour of the text.
  open var foregroundColor: CGColor? = UIColor.white.cgColor { didSet { lookDidChange() } }
  /// Where the lines sit.
  open var alignmentMode: CATextLayerAlignmentMode = .natural { didSet { lookDidChange() } }
  /// Whether the text wraps at the layer's width.
  open var isWrapped: Bool = false { didSet { lookDidChange() } }

  override func paint(into list: inout DisplayList, at moment: Moment) {
    let rich: NSAttributedString? = string as? NSAttributedString
    guard let words = rich?.string ?? string as? String else { return }
    let face: UIFont? =
      (font as? UIFont)?.withSize(fontSize) ?? (font as? String).flatMap { UIFont(name: $0, size: fontSize) }
    var text = StyledText(words, font: face ?? .systemFont(ofSize: fontSize))
    (text.color, text.lineLimit) = (moment.color("foregroundColor", foregroundColor), 0)
    (text.alignment, text.lineBreakMode) = (alignmentMode == .natural ? .left : alignmentMode, .byWordWrapping)
    text.runs = rich.map { StyledText.Run.all(in: $0, environment: moment.environment) } ?? []
    let box = DisplayList.TextBox(text: text, frame: moment.bounds, isBounded: isWrapped)
    list.add(.text(box), DisplayList.Style(clips: [Outline(moment.bounds).region()]))
  }
}
