/// A button in a header bar.
@preconcurrency @MainActor open class UIBarButtonItem: NSObject {
  /// How much a button stands out.
  public enum Style: Int, Sendable {
    /// Ordinary; or emphasised, as the way to finish something.
    case plain = 0
    case done = 2
  }

  /// The buttons that come with a title, and with an icon where the desktop has a usual one.
  public enum SystemItem: CaseIterable, Sendable {
    /// Each is titled with its name, but for `trash` (Delete), `action` (Share) and `compose` (New).
    case done, cancel, edit, save, add, compose, action, search, refresh, trash, undo, redo, close
    /// More that are titled with their names.
    case reply, organize, bookmarks, camera, stop, play, pause, rewind, fastForward
    /// A gap in a toolbar that takes the spare room, or that is as wide as `width`.
    case flexibleSpace, fixedSpace

    fileprivate var title: String {
      switch self {
      case .trash: "Delete"
      case .action: "Share"
      case .compose: "New"
      case .fastForward: "Fast Forward"
      default: "\(self)".capitalized
      }
    }

    fileprivate var image: UIImage? { Self.symbols[self].flatMap { UIImage(systemName: $0) } }

    private static let symbols: [SystemItem: String] = [
      .add: "plus", .compose: "square.and.pencil", .action: "square.and.arrow.up", .search: "magnifyingglass",
      .refresh: "arrow.clockwise", .trash: "trash", .undo: "arrow.uturn.backward", .redo: "arrow.uturn.forward",
      .reply: "arrowshape.turn.up.left", .organize: "folder", .bookmarks: "bookmark", .camera: "camera",
      .stop: "xmark", .play: "play", .pause: "pause", .rewind: "backward", .fastForward: "forward",
    ]
  }

  /// The button that stands for it, unless it has a custom view.
  package let button: UIButton = UIButton(type: .system)

  /// The title, which a screen reader uses if there is an image.
  open var title: String? { didSet { refresh() } }
  /// The image, shown in place of the title.
  open var image: UIImage? { didSet { refresh() } }
  /// How much it stands out.
  open var style: Style = .plain { didSet { refresh() } }
  /// The colour of its title or icon.
  open var tintColor: UIColor? { didSet { refresh() } }
  /// Whether it can be clicked.
  open var isEnabled: Bool = true { didSet { refresh() } }
  /// What a screen reader calls it.
  open var accessibilityLabel: String? { didSet { refresh() } }
  /// The receiver of `action`. If nil, the responder chain supplies one.
  open weak var target: AnyObject?
  /// The method that a click calls.
  open var action: Selector?
  /// The action that a click runs.
  open var primaryAction: UIAction?
  /// The menu that a click opens or, if it has an action, a right click.
  open var menu: UIMenu? {
    get { button.menu }
    set { button.menu = newValue }
  }
  /// A number by which the app knows it.
  open var tag: Int = 0
  /// Its least width in a toolbar.
  open var width: CGFloat = 0
  /// Which kind of gap it is, if it is no button.
  private(set) var space: SystemItem?
  /// A view to show in place of the button.
  open var customView: UIView?

  /// Creates a blank button.
  public override init() {
    super.init()
    button.isFlat = false
    button.addAction(UIAction { [weak self] _ in self?.fire() }, for: .primaryActionTriggered)
  }

  /// Creates a button that runs `primaryAction`, and takes from it whichever of title and image is not given.
  public convenience init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    self.init()
    self.menu = menu
    self.title = title ?? primaryAction?.title
    self.image = image ?? primaryAction?.image
    self.primaryAction = primaryAction
    refresh()
  }

  /// Creates a button with a title.
  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(title: title)
    connect(style: style, target: target, action: action)
  }

  /// Creates a button with an image.
  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(image: image)
    connect(style: style, target: target, action: action)
  }

  /// Creates a standard button.
  public convenience init(barButtonSystemItem item: SystemItem, target: Any?, action: Selector?) {
    self.init(systemItem: item)
    connect(style: style, target: target, action: action)
  }

  /// Creates a standard button that runs `primaryAction`.
  public convenience init(systemItem item: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
    self.init(primaryAction: primaryAction, menu: menu)
    become(item)
  }

  /// A gap that takes the spare room of a toolbar.
  public static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

  /// A gap of a fixed width.
  public static func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
    let item = UIBarButtonItem(systemItem: .fixedSpace)
    item.width = width
    return item
  }

  func become(_ item: SystemItem) {
    guard item != .flexibleSpace, item != .fixedSpace else {
      space = item
      return
    }
    (title, image, style) = (item.title, item.image ?? image, item == .done || item == .save ? .done : .plain)
  }

  /// Creates an item that shows `customView`.
  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  static func back(_ goBack: @escaping () -> Void) -> UIBarButtonItem {
    let item = UIBarButtonItem(primaryAction: UIAction { _ in goBack() })
    item.accessibilityLabel = "Back"
    item.isSpringLoaded = true
    let arrow = GlyphView(.back, color: .label)
    arrow.frame = item.button.bounds
    arrow.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    item.button.addSubview(arrow)
    return item
  }

  /// What the bar shows for it.
  package var view: UIView { customView ?? button }

  private func connect(style: Style, target: Any?, action: Selector?) {
    self.style = style
    self.target = target.map { $0 as AnyObject }
    self.action = action
  }

  private func fire() {
    if primaryAction == nil, action == nil, let menu { button.show(menu, at: button.bounds, sender: self) }
    primaryAction?.perform(from: self)
    guard let action else { return }
    let screen: UIViewController? = button.responderChain.lazy.compactMap { $0 as? UIViewController }.first?.frontmost
    TargetAction(target: target, action: action).send(from: self, via: button.window?.firstResponder ?? screen)
  }

  private func refresh() {
    let margin: CGFloat = image == nil ? 14 : 6
    button.contentEdgeInsets = UIEdgeInsets(left: margin, right: margin)
    button.titleLabel?.font = .systemFont(ofSize: 15, weight: style == .done ? .bold : .regular)
    button.tintColor = tintColor ?? (style == .done ? .tintColor : .label)
    button.setTitle(image == nil ? title : nil, for: .normal)
    button.setImage(image, for: .normal)
    button.isEnabled = isEnabled
    button.accessibilityLabel = accessibilityLabel ?? title
  }
}
