/// One tab of a tab bar.
@preconcurrency @MainActor open class UITabBarItem: NSObject, UISpringLoadedInteractionSupporting {
  /// The tabs that come with a title.
  public enum SystemItem: Int, Sendable {
    /// Each is titled with its name.
    case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads, mostRecent,
      mostViewed
  }

  weak var bar: UITabBar?

  /// The title.
  open var title: String? { didSet { bar?.refresh() } }
  /// The icon before the title.
  open var image: UIImage? { didSet { bar?.refresh() } }
  /// The icon while it is selected, in place of `image`.
  open var selectedImage: UIImage? { didSet { bar?.refresh() } }
  /// A count or a word, shown after the title.
  open var badgeValue: String? { didSet { bar?.refresh() } }
  /// Whether it can be chosen.
  open var isEnabled: Bool = true { didSet { bar?.refresh() } }
  /// Whether a drag that rests on it chooses it.
  open var isSpringLoaded: Bool = false { didSet { bar?.refresh() } }
  /// A number by which the app knows it.
  open var tag: Int = 0

  /// Creates a tab.
  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init()
    (self.title, self.image, self.tag) = (title, image, tag)
  }

  /// Creates a tab whose icon changes when it is selected.
  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init(title: title, image: image, tag: 0)
    self.selectedImage = selectedImage
  }

  /// Creates a standard tab.
  public convenience init(tabBarSystemItem systemItem: SystemItem, tag: Int) {
    self.init(
      title: "\(systemItem)".map { $0.isUppercase ? " \($0)" : "\($0)" }.joined().capitalized, image: nil, tag: tag)
  }
}
