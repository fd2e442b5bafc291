/// A reusable header or footer of a table's section.
@preconcurrency @MainActor open class UITableViewHeaderFooterView: _ReusableView, _ConfigurableView {
  private var style: UIListContentConfiguration = .plainHeader()
  private var storedLabels: UIListContentView?

  /// Creates a header or footer.
  public init(reuseIdentifier: String?) {
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 28))
    reuseKey = reuseIdentifier.map(ReusePool.Key.headerFooter)
  }

  /// Creates a header or footer that is not reused.
  public override convenience init(frame: CGRect) { self.init(reuseIdentifier: nil) }

  /// Creates a header or footer. Nothing is read from `coder`.
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// The label for the title.
  open var textLabel: UILabel? {
    let labels: UIListContentView = storedLabels ?? UIListContentView(configuration: style)
    if storedLabels == nil { contentView.insertSubview(labels, at: 0) }
    storedLabels = labels
    return labels.title
  }

  /// A content configuration that suits its place.
  open func defaultContentConfiguration() -> UIListContentConfiguration { style }

  /// The height that its content needs at the width of `size`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let height: CGFloat? = parts.fittingHeight(width: size.width, atLeast: 0) ?? storedLabels?.sizeThatFits(size).height
    return CGSize(width: size.width, height: height ?? bounds.height)
  }

  /// The same as `sizeThatFits(_:)`, which takes the content view's constraints into account.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    sizeThatFits(targetSize)
  }

  override var role: Semantics.Role { .heading }

  override func arrangeContents() {
    storedLabels?.frame = contentView.bounds
    storedLabels?.isHidden = contentConfiguration != nil
    parts.arrange()
  }

  /// Takes the look of its place in a table, and the data source's title if there is one.
  func adopt(_ edge: SectionEdge, in tableStyle: UITableView.Style, title: String?) {
    let isPlain: Bool = tableStyle == .plain
    style =
      edge == .header ? (isPlain ? .plainHeader() : .groupedHeader()) : (isPlain ? .plainFooter() : .groupedFooter())
    // Rows scroll under a plain header, so it must be opaque.
    if isPlain, backgroundColor == nil { backgroundColor = .secondarySystemBackground }
    if let title { textLabel?.text = title }
    setNeedsLayout()
  }
}
