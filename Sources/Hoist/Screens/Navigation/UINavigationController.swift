/// A stack of screens under a header bar.
@preconcurrency @MainActor open class UINavigationController: UIViewController {
  private final class Container: UIView {
    override func arrangeContents() { (controller as? UINavigationController)?.arrange() }
  }

  private var stack: [UIViewController] = []
  private weak var shownView: UIView?

  /// The header bar.
  open private(set) var navigationBar: UINavigationBar = UINavigationBar()
  /// Whether the header bar is left out.
  open var isNavigationBarHidden: Bool = false { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// The bar along the bottom, which shows the top screen's `toolbarItems`.
  open private(set) lazy var toolbar: UIToolbar! = UIToolbar()
  /// Whether the toolbar is left out.
  open var isToolbarHidden: Bool = true {
    didSet {
      toolbar.isHidden = isToolbarHidden
      viewIfLoaded?.setNeedsLayout()
    }
  }
  /// The object that hears which screen shows.
  open weak var delegate: (any UINavigationControllerDelegate)?

  /// Creates a stack of one screen.
  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    setViewControllers([rootViewController], animated: false)
  }

  /// Creates an empty stack.
  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  /// Creates a stack from its scene in a storyboard.
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// The screens, bottom first.
  open var viewControllers: [UIViewController] {
    get { stack }
    set { setViewControllers(newValue, animated: false) }
  }

  /// The screen on top.
  open var topViewController: UIViewController? { stack.last }
  /// The screen that shows.
  open var visibleViewController: UIViewController? { presentedViewController ?? stack.last }

  /// Puts a screen on top.
  open func pushViewController(_ controller: UIViewController, animated: Bool) {
    guard !stack.contains(controller) else {
      return Misuse.report(
        "This \(type(of: controller)) is already on the stack. Pop back to it, or push a new one.",
        in: viewIfLoaded?.scene)
    }
    setViewControllers(stack + [controller], animated: animated)
  }

  /// Removes the top screen, unless it is the only one.
  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    stack.dropLast().last.flatMap { popToViewController($0, animated: animated)?.last }
  }

  /// Removes all screens but the first.
  @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    stack.first.flatMap { popToViewController($0, animated: animated) }
  }

  /// Removes the screens above `controller`.
  @discardableResult open func popToViewController(_ controller: UIViewController, animated: Bool)
    -> [UIViewController]?
  {
    guard let index = stack.firstIndex(of: controller), index < stack.count - 1 else { return nil }
    let removed: [UIViewController] = Array(stack[(index + 1)...])
    setViewControllers(Array(stack[...index]), animated: animated)
    return removed
  }

  /// Replaces the stack.
  open func setViewControllers(_ controllers: [UIViewController], animated: Bool) {
    let (old, side): ([UIViewController], CGFloat) = (stack, controllers.allSatisfy(stack.contains) ? -1 : 1)
    stack = controllers
    exchangeChildren(old, for: controllers) { if isViewLoaded { showTop(slidingFrom: animated ? side : 0) } }
  }

  /// Hides or shows the toolbar.
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

  /// Hides or shows the header bar.
  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }

  /// Makes the container for the bar and the top screen.
  open override func loadView() {
    view = Container(frame: UIScreen.main.bounds)
    view.backgroundColor = .systemBackground
    view.clipsToBounds = true
    view.addSubview(navigationBar)
    showTop(slidingFrom: 0)
  }

  override var frontmost: UIViewController { stack.last?.frontmost ?? self }
  override var providesTitleBar: Bool { !isNavigationBarHidden }

  private func showTop(slidingFrom side: CGFloat) {
    let back: UIBarButtonItem? =
      stack.count > 1 ? .back { [weak self] in self?.popViewController(animated: true) } : nil
    let next: UIView? = stack.last?.view
    navigationBar.show(stack.last?.navigationItem, back: back)
    guard next !== shownView else { return }
    shownView?.removeFromSuperview()
    shownView = next
    guard let next, let top = stack.last else { return }
    delegate?.navigationController(self, willShow: top, animated: side != 0)
    arrange()
    view.insertSubview(next, at: 0)
    delegate?.navigationController(self, didShow: top, animated: side != 0)
    view.window?.updateTitle()
    guard side != 0 else { return }
    var start: Pose = next.pose
    start.center.x += side * (view.isRightToLeft ? -40 : 40)
    start.alpha = 0
    next.playEntrance(from: start)
  }

  private func arrange() {
    let parts: (slice: CGRect, remainder: CGRect) = view.bounds.divided(
      atDistance: isNavigationBarHidden ? 0 : navigationBar.intrinsicContentSize.height, from: .minYEdge)
    navigationBar.isHidden = isNavigationBarHidden
    navigationBar.frame = parts.slice
    let room: CGRect = isToolbarHidden ? parts.remainder : dockToolbar(in: parts.remainder)
    shownView?.frame = room
  }

  private func dockToolbar(in area: CGRect) -> CGRect {
    if toolbar.superview == nil { view.addSubview(toolbar) }
    if toolbar.items != stack.last?.toolbarItems { toolbar.items = stack.last?.toolbarItems }
    return toolbar.dock(in: area)
  }
}
