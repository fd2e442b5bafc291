/// What a header bar shows for one screen.
@preconcurrency @MainActor open class UINavigationItem: NSObject, SettingKeeper {
  var keptSettings: KeptSettings = KeptSettings()
  weak var bar: UINavigationBar?
  private weak var owner: UIViewController?

  /// Creates an item with a title.
  public init(title: String) { self.title = title }

  init(owner: UIViewController) { self.owner = owner }

  /// The title.
  open var title: String? {
    didSet {
      bar?.refresh()
      owner?.viewIfLoaded?.window?.updateTitle()
    }
  }
  /// A view to show in place of the title.
  open var titleView: UIView? { didSet { bar?.refresh() } }
  /// The buttons at the leading end, outermost first.
  open var leftBarButtonItems: [UIBarButtonItem]? { didSet { bar?.refresh() } }
  /// The buttons at the trailing end, outermost first.
  open var rightBarButtonItems: [UIBarButtonItem]? { didSet { bar?.refresh() } }
  /// Whether the back button is left out.
  open var hidesBackButton: Bool = false { didSet { bar?.refresh() } }
  /// Whether the leading buttons join the back button rather than replace it.
  open var leftItemsSupplementBackButton: Bool = false { didSet { bar?.refresh() } }

  /// Sets `leftBarButtonItem`.
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  /// Sets `rightBarButtonItem`.
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
  /// Sets `leftBarButtonItems`.
  open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
  /// Sets `rightBarButtonItems`.
  open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }
  /// Sets `hidesBackButton`.
  open func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }

  /// The outermost button at the leading end.
  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  /// The outermost button at the trailing end.
  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }
}
