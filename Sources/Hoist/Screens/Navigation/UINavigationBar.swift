/// The header bar of a navigation controller. Along the top of a window, it is the title bar as well.
@preconcurrency @MainActor open class UINavigationBar: UIView {
  private static let spacing: CGFloat = 6

  private let titleLabel: UILabel = UILabel()
  private var back: UIBarButtonItem?
  /// Stands before all other buttons while a split view has put its sidebar away.
  var sidebarButton: UIBarButtonItem? { didSet { refresh() } }
  private var leading: [UIView] = []
  private var trailing: [UIView] = []

  /// The item that it shows.
  open private(set) var topItem: UINavigationItem?

  /// For a bar that stands alone, the items of which it shows the last.
  open var items: [UINavigationItem]? { didSet { show(items?.last, back: nil) } }
  /// The font of the title. Its colour stays the theme's, as the bar's does.
  open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { refresh() } }

  /// Sets `items`.
  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }

  /// The height of a header bar.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 47) }

  override var leavesPressesToPeer: Bool { true }

  override func content(in environment: Environment) -> ViewContent {
    .headerBar(leftControls: controlSides.left, rightControls: controlSides.right)
  }

  func show(_ item: UINavigationItem?, back: UIBarButtonItem?) {
    topItem?.bar = nil
    topItem = item
    item?.bar = self
    self.back = back
    refresh()
  }

  func refresh() {
    var leadingItems: [UIBarButtonItem] = topItem?.leftBarButtonItems ?? []
    if let back, let topItem, !topItem.hidesBackButton, leadingItems.isEmpty || topItem.leftItemsSupplementBackButton {
      leadingItems.insert(back, at: 0)
    }
    // The app may show the split view's own button, which does the same.
    let splitView: UISplitViewController? = superview?.controller?.splitViewController
    let sidebarButton: UIBarButtonItem? =
      leadingItems.contains { $0 === splitView?.displayModeButtonItem } ? nil : sidebarButton
    leading = ([sidebarButton].compactMap { $0 } + leadingItems).filter { $0.space == nil }.map(\.view)
    trailing = (topItem?.rightBarButtonItems ?? []).filter { $0.space == nil }.map(\.view)
    titleLabel.text = topItem?.title
    titleLabel.font = titleTextAttributes?[.font] as? UIFont ?? .boldSystemFont(ofSize: 15)
    titleLabel.textAlignment = .center
    let wanted: [UIView] = leading + [titleView] + trailing.reversed()
    for view in subviews where !wanted.contains(view) { view.removeFromSuperview() }
    for view in wanted { addSubview(view) }
    setNeedsLayout()
  }

  override func arrangeContents() {
    setNeedsDisplay()
    let controls: (left: CGFloat, right: CGFloat) = window?.host?.windowControlWidths ?? (0, 0)
    let left: CGFloat = controlSides.left ? controls.left : 0
    let right: CGFloat = controlSides.right ? controls.right : 0
    var free: CGRect = bounds.inset(
      by: UIEdgeInsets(top: 6, left: left + Self.spacing, bottom: 7, right: right + Self.spacing))
    for (views, atLeft) in [(leading, !isRightToLeft), (trailing, isRightToLeft)] {
      for view in views {
        let size: CGSize = view.sizeThatFits(free.size)
        let edge: CGRectEdge = atLeft ? .minXEdge : .maxXEdge
        let width: CGFloat = view is UIButton ? max(size.width, free.height) : size.width
        let slot: CGRect = free.divided(atDistance: width, from: edge).slice
        view.frame = view is UIButton ? slot : CGRect(center: slot.center, size: size)
        free = free.divided(atDistance: width + Self.spacing, from: edge).remainder
      }
    }
    // The title is centred on the bar, unless the buttons push it aside.
    let wanted: CGSize = titleView.sizeThatFits(free.size)
    let size = CGSize(width: min(wanted.width, free.width), height: min(wanted.height, bounds.height))
    let x: CGFloat = min(max(bounds.midX, free.minX + size.width / 2), free.maxX - size.width / 2)
    // Less than this would show a scrap of an ellipsis.
    titleLabel.isHidden = size.width < min(wanted.width, 30)
    titleView.frame = CGRect(center: CGPoint(x: x, y: free.midY), size: size)
  }

  private var titleView: UIView { topItem?.titleView ?? titleLabel }

  /// The window's own buttons belong to whichever bar is in each top corner.
  private var controlSides: (left: Bool, right: Bool) {
    guard let window, window.drawsTitleBar else { return (false, false) }
    let rect: CGRect = convert(bounds, to: nil)
    return (rect.minY < 1 && rect.minX < 1, rect.minY < 1 && rect.maxX > window.bounds.width - 1)
  }
}
