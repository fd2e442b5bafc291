/// Several screens, of which a bar of tabs shows one.
@preconcurrency @MainActor open class UITabBarController: UIViewController, UITabBarDelegate {
  private final class Container: UIView {
    override func arrangeContents() { (controller as? UITabBarController)?.arrange() }
  }

  private var tabs: [UIViewController] = []
  private weak var chosen: UIViewController?
  private weak var shownView: UIView?

  /// The bar.
  public let tabBar: UITabBar = UITabBar()
  /// The object that may refuse a tab, and hears of the choice.
  open weak var delegate: (any UITabBarControllerDelegate)?

  /// The screens, in the order of their tabs.
  open var viewControllers: [UIViewController]? {
    get { tabs.isEmpty ? nil : tabs }
    set { setViewControllers(newValue, animated: false) }
  }

  /// The screen that shows. Setting it tells no delegate.
  open var selectedViewController: UIViewController? {
    get { chosen }
    set {
      chosen = tabs.first { $0 === newValue } ?? tabs.first { $0 === chosen } ?? tabs.first
      refreshTabs()
      if isViewLoaded { showChosen() }
    }
  }

  /// The place of the screen that shows, or `NSNotFound`.
  open var selectedIndex: Int {
    get { tabs.firstIndex { $0 === chosen } ?? NSNotFound }
    set { if tabs.indices.contains(newValue) { selectedViewController = tabs[newValue] } }
  }

  /// Replaces the screens. The one that shows stays if it is among them.
  open func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) {
    exchangeChildren(tabs, for: controllers ?? []) {
      tabs = controllers ?? []
      selectedViewController = chosen
    }
  }

  /// Called when the user has chosen a tab, before its screen shows.
  open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

  /// Makes the container for the bar and the screen.
  open override func loadView() {
    view = Container(frame: UIScreen.main.bounds)
    view.backgroundColor = .systemBackground
    view.addSubview(tabBar)
    tabBar.delegate = self
    showChosen()
  }

  override var frontmost: UIViewController { chosen?.frontmost ?? self }
  override var providesTitleBar: Bool { !tabs.isEmpty && tabs.allSatisfy(\.providesTitleBar) }

  func refreshTabs() {
    tabBar.items = tabs.map(\.tabBarItem)
    tabBar.selectedItem = chosen?.tabBarItem
  }

  /// Choosing a stack again takes it back to its first screen.
  func userDidChoose(_ item: UITabBarItem) {
    guard let screen = tabs.first(where: { $0.tabBarItem === item }),
      delegate?.tabBarController(self, shouldSelect: screen) ?? true
    else { return }
    if screen === chosen { (screen as? UINavigationController)?.popToRootViewController(animated: true) }
    selectedViewController = screen
    delegate?.tabBarController(self, didSelect: screen)
  }

  private func showChosen() {
    guard chosen?.view !== shownView else { return }
    shownView?.removeFromSuperview()
    shownView = chosen?.view
    arrange()
    if let shownView { view.insertSubview(shownView, at: 0) }
    view.window?.updateTitle()
  }

  private func arrange() {
    let room: CGRect = tabBar.dock(in: view.bounds)
    shownView?.frame = room
  }
}

/// Has a say in the user's choice of a tab. Every method is optional.
@preconcurrency @MainActor public protocol UITabBarControllerDelegate: NSObjectProtocol {
  /// Whether the user may go to a screen.
  func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
  /// The user went to a screen.
  func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
}

extension UITabBarControllerDelegate {
  /// By default, true.
  public func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController)
    -> Bool
  { true }
  /// Optional.
  public func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController) {}
}

extension UIViewController {
  /// The nearest tab bar controller that holds it.
  public var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }

  /// Its tab. Unless it has been given one, that shows its title, or for a stack is its first screen's.
  public var tabBarItem: UITabBarItem! {
    get {
      if let item = ownTabBarItem as? UITabBarItem
        ?? (self as? UINavigationController)?.viewControllers.first?.tabBarItem
      {
        item.title = item.title ?? title
        return item
      }
      let item = UITabBarItem(title: title, image: nil, tag: 0)
      ownTabBarItem = item
      return item
    }
    set {
      ownTabBarItem = newValue
      tabBarController?.refreshTabs()
    }
  }
}
