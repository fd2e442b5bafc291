/// Lets the user ask a scroll view's app for fresh content, with F5, Ctrl+R or a pull from the top. It then sends
/// `.valueChanged`, and spins over the top of the content until the app ends it.
@preconcurrency @MainActor open class UIRefreshControl: UIControl {
  /// How far a finger pulls past the top to set it off.
  private static let pull: CGFloat = 80

  private let spinner: UIActivityIndicatorView = UIActivityIndicatorView(style: .medium)
  private let label: UILabel = UILabel()

  /// Whether it is spinning.
  open private(set) var isRefreshing: Bool = false { didSet { superview?.setNeedsLayout() } }
  /// The words beside the spinner.
  open var attributedTitle: NSAttributedString? { didSet { superview?.setNeedsLayout() } }

  /// Starts it spinning, without telling its targets.
  open func beginRefreshing() { isRefreshing = true }
  /// Puts it away.
  open func endRefreshing() { isRefreshing = false }

  /// Becomes the refresh control of its scroll view, since apps also add one as a plain subview.
  open override func willMove(toSuperview newSuperview: UIView?) {
    (superview as? UIScrollView)?.shownRefreshControl = nil
    (newSuperview as? UIScrollView)?.shownRefreshControl = self
    (isHidden, isUserInteractionEnabled) = (!isRefreshing, false)
    newSuperview?.setNeedsLayout()
  }

  func refresh(for event: KeyEvent) -> Bool {
    guard event.key == .function(5) || event.key == .character("r") && event.modifiers.hasShortcutKey else {
      return false
    }
    refresh()
    return true
  }

  func refresh(afterPull distance: CGFloat) { if distance >= Self.pull { refresh() } }

  func follow(_ owner: UIScrollView) {
    isHidden = !isRefreshing
    guard isRefreshing else { return spinner.stopAnimating() }
    if spinner.superview == nil {
      [spinner, label].forEach(addSubview)
      (layer.zPosition, layer.cornerRadius) = (1000, 18)
      backgroundColor = backgroundColor ?? .secondarySystemBackground
    }
    spinner.startAnimating()
    (spinner.color, label.text) = (ownTintColor ?? .secondaryLabel, attributedTitle?.string)
    let width: CGFloat = label.text?.isEmpty == false ? label.intrinsicContentSize.width + 12 : 0
    AnimationBlock.run(nil) {
      frame = CGRect(
        x: owner.bounds.midX - 18 - width / 2, y: owner.unobscuredBounds.minY + 8, width: 36 + width, height: 36)
      spinner.frame = CGRect(x: 8, y: 8, width: 20, height: 20)
      label.frame = CGRect(x: 36, y: 0, width: width, height: 36)
    }
  }

  private func refresh() {
    guard isEnabled, !isRefreshing else { return }
    beginRefreshing()
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }
}
