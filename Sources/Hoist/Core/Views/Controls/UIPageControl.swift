/// A row of dots that shows which of some pages is in view. A click on either half turns a page.
@preconcurrency @MainActor open class UIPageControl: UIControl {
  private static let pitch: CGFloat = 16

  private var dots: [UIView] = []

  /// How many pages there are.
  open var numberOfPages: Int = 0 {
    didSet {
      invalidateIntrinsicContentSize()
      setNeedsLayout()
    }
  }
  /// The page that is in view. Setting it sends no action.
  open var currentPage: Int = 0 { didSet { setNeedsLayout() } }
  /// Whether it shows nothing for one page.
  open var hidesForSinglePage: Bool = false { didSet { setNeedsLayout() } }
  /// The colour of the other pages' dots.
  open var pageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the current page's dot.
  open var currentPageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }

  /// The size of the dots, with their margins.
  open override var intrinsicContentSize: CGSize { CGSize(width: CGFloat(numberOfPages + 2) * Self.pitch, height: 26) }
  /// The same as `intrinsicContentSize`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func arrangeContents() {
    let count: Int = hidesForSinglePage && numberOfPages == 1 ? 0 : min(max(numberOfPages, 0), 100)
    while dots.count > count { dots.removeLast().removeFromSuperview() }
    dots += (dots.count..<count).map { _ in UIView() }
    for (page, dot) in dots.enumerated() {
      let x: CGFloat = bounds.midX + (CGFloat(page) - CGFloat(count - 1) / 2) * Self.pitch
      dot.frame = mirroredIfNeeded(CGRect(center: CGPoint(x: x, y: bounds.midY), size: CGSize(width: 8, height: 8)))
      (dot.layer.cornerRadius, dot.isUserInteractionEnabled) = (4, false)
      dot.backgroundColor =
        page == currentPage ? currentPageIndicatorTintColor ?? .label : pageIndicatorTintColor ?? .tertiaryLabel
      if dot.superview == nil { addSubview(dot) }
    }
  }

  override func pressEnded(_ press: Press) {
    isHighlighted = false
    let page: Int = currentPage + ((convert(press.location, from: nil).x > bounds.midX) != isRightToLeft ? 1 : -1)
    guard isEnabled, page >= 0, page < numberOfPages else { return }
    currentPage = page
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }
}
