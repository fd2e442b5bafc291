/// A sidebar beside the screen that it chooses, each under a header bar. The user can drag the line between them.
///
/// In a narrow window the sidebar is put away, and a button slides it over the screen.
@preconcurrency @MainActor open class UISplitViewController: UIViewController {
  /// How many columns there are.
  public enum Style: Int, Sendable {
    /// A sidebar and a screen.
    case doubleColumn = 1
  }

  /// The columns.
  public enum Column: Int, Sendable {
    /// The sidebar, and the screen beside it.
    case primary = 0
    case secondary = 2
  }

  /// Which columns show.
  public enum DisplayMode: Int, Sendable {
    /// Whichever suits the width; the screen alone; both side by side; the sidebar over the screen.
    case automatic, secondaryOnly, oneBesideSecondary, oneOverSecondary
  }

  private final class Container: UIView {
    override func arrangeContents() { (controller as? UISplitViewController)?.arrange() }
  }

  /// The least width that is left for the screen before the sidebar is put away.
  private static let minimumSecondaryWidth: CGFloat = 300

  /// For each column, the app's controller and the navigation controller that shows it, which may be the same.
  private var columns: [Column: (content: UIViewController, stack: UINavigationController)] = [:]
  private let line: UIView = UIView()
  /// A strip over the line that is wide enough to grab.
  private let grip: UIView = UIView()
  private lazy var drawer: SidebarDrawer = SidebarDrawer(in: view)

  /// The object that may show a screen in its place.
  open weak var delegate: (any UISplitViewControllerDelegate)?
  /// Always false: in a narrow window the sidebar slides over the screen, and the two never share a stack.
  open var isCollapsed: Bool { false }
  /// A button that hides the sidebar, or brings it back.
  open private(set) lazy var displayModeButtonItem: UIBarButtonItem = UIBarButtonItem(
    title: "Sidebar", image: UIImage(systemName: "sidebar.left"),
    primaryAction: UIAction { [weak self] _ in
      if self?.displayMode == .secondaryOnly { self?.show(.primary) } else { self?.hide(.primary) }
    })
  /// The width of the sidebar. Dragging the line changes it.
  open var preferredPrimaryColumnWidth: CGFloat = 220 { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// The least width of the sidebar.
  open var minimumPrimaryColumnWidth: CGFloat = 140 { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// The greatest width of the sidebar. Beside the screen, it never takes more than half of the whole.
  open var maximumPrimaryColumnWidth: CGFloat = 400 { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// Which columns show. With `oneOverSecondary`, or in a narrow window, the sidebar shows only when it is asked for.
  open var preferredDisplayMode: DisplayMode = .automatic { didSet { viewIfLoaded?.setNeedsLayout() } }

  /// Creates a controller with empty columns.
  public init(style: Style) { super.init(nibName: nil, bundle: nil) }

  /// Creates a controller with empty columns.
  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  /// Creates a controller from its scene in a storyboard.
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// The sidebar's controller, then the screen's.
  open var viewControllers: [UIViewController] {
    get { [.primary, .secondary].compactMap(viewController) }
    set {
      setViewController(newValue.first, for: .primary)
      setViewController(newValue.dropFirst().first, for: .secondary)
    }
  }

  /// Which columns show now. It is never `automatic`.
  open var displayMode: DisplayMode {
    guard preferredDisplayMode != .secondaryOnly else { return .secondaryOnly }
    return !usesDrawer ? .oneBesideSecondary : drawer.isOpen ? .oneOverSecondary : .secondaryOnly
  }

  /// The width that the sidebar has now.
  open var primaryColumnWidth: CGFloat { displayMode == .secondaryOnly ? 0 : sidebarWidth }

  /// The controller in a column.
  open func viewController(for column: Column) -> UIViewController? { columns[column]?.content }

  /// Fills a column. A controller that is not a navigation controller is put in one.
  open func setViewController(_ controller: UIViewController?, for column: Column) {
    guard controller !== columns[column]?.content else { return }
    if let (content, stack) = columns.removeValue(forKey: column) {
      stack.willMove(toParent: nil)
      stack.viewIfLoaded?.removeFromSuperview()
      stack.removeFromParent()
      if content !== stack { stack.viewControllers = [] }
    }
    guard let controller else { return }
    let stack: UINavigationController =
      controller as? UINavigationController ?? UINavigationController(rootViewController: controller)
    columns[column] = (controller, stack)
    addChild(stack)
    if isViewLoaded { install(stack) }
    stack.didMove(toParent: self)
    viewIfLoaded?.window?.updateTitle()
  }

  /// Brings the sidebar back, or takes it from over the screen.
  open func show(_ column: Column) {
    if column == .primary, preferredDisplayMode == .secondaryOnly { preferredDisplayMode = .oneBesideSecondary }
    viewIfLoaded?.layoutIfNeeded()
    if isViewLoaded { drawer.setOpen(column == .primary) }
  }

  /// Puts the sidebar away, if that is the column.
  open func hide(_ column: Column) {
    guard column == .primary else { return }
    if isViewLoaded, usesDrawer { drawer.setOpen(false) } else { preferredDisplayMode = .secondaryOnly }
  }

  /// Makes the container for the columns.
  open override func loadView() {
    view = Container(frame: UIScreen.main.bounds)
    line.backgroundColor = .separator
    grip.addGestureRecognizer(UIPanGestureRecognizer(target: self, action: Selector(UISplitViewController.resize)))
    grip.addInteraction(UIPointerInteraction(cursor: .columnResize))
    view.addSubview(line)
    view.addSubview(grip)
    for column in [Column.secondary, .primary] { if let stack = columns[column]?.stack { install(stack) } }
  }

  override var frontmost: UIViewController { (columns[.secondary] ?? columns[.primary])?.stack.frontmost ?? self }
  override var providesTitleBar: Bool { !columns.isEmpty && columns.values.allSatisfy(\.stack.providesTitleBar) }

  override func handle(_ event: KeyEvent) -> Bool {
    guard event.key == .escape, displayMode == .oneOverSecondary else { return false }
    drawer.setOpen(false)
    return true
  }

  private var usesDrawer: Bool {
    guard columns.count == 2, preferredDisplayMode != .secondaryOnly else { return false }
    return preferredDisplayMode == .oneOverSecondary
      || view.bounds.width < minimumPrimaryColumnWidth + Self.minimumSecondaryWidth
  }

  /// A sidebar that is put away keeps its width, so that its list stays as it was laid out and scrolled.
  private var sidebarWidth: CGFloat {
    let wanted: CGFloat = min(max(preferredPrimaryColumnWidth, minimumPrimaryColumnWidth), maximumPrimaryColumnWidth)
    return min(wanted, view.bounds.width * (usesDrawer ? 0.8 : 0.5)).rounded()
  }

  private func install(_ stack: UINavigationController) {
    stack.loadViewIfNeeded()
    arrange()
    // Tab goes through the sidebar first.
    if stack === columns[.primary]?.stack {
      view.insertSubview(stack.view, at: 0)
    } else {
      view.insertSubview(stack.view, belowSubview: line)
    }
  }

  private func arrange() {
    drawer.serve(usesDrawer ? columns[.primary]?.stack : nil, over: columns[.secondary]?.stack)
    let (width, size): (CGFloat, CGSize) = (sidebarWidth, view.bounds.size)
    let isBeside: Bool = displayMode == .oneBesideSecondary
    func place(_ part: UIView?, from start: CGFloat, to end: CGFloat, shows: Bool) {
      part?.frame = view.mirroredIfNeeded(CGRect(x: start, y: 0, width: end - start, height: size.height))
      part?.isHidden = !shows
    }
    place(columns[.primary]?.stack.viewIfLoaded, from: 0, to: width, shows: displayMode != .secondaryOnly)
    place(columns[.secondary]?.stack.viewIfLoaded, from: isBeside ? width : 0, to: size.width, shows: true)
    place(line, from: width - 1, to: width, shows: isBeside)
    place(grip, from: width - 1, to: width + 5, shows: isBeside)
  }

  private func resize(_ pan: UIPanGestureRecognizer) {
    let x: CGFloat = pan.location(in: view).x
    preferredPrimaryColumnWidth = view.isRightToLeft ? view.bounds.width - x : x
  }
}

extension UIViewController {
  func showBesideSidebar(_ controller: UIViewController, sender: Any?) {
    guard let split = self as? UISplitViewController ?? splitViewController else {
      return show(controller, sender: sender)
    }
    guard split.delegate?.splitViewController(split, showDetail: controller, sender: sender) != true else { return }
    split.setViewController(controller, for: .secondary)
    split.show(.secondary)
  }
}
