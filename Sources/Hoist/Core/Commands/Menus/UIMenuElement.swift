/// Something that stands in a menu: an action, a key command or another menu.
@preconcurrency @MainActor open class UIMenuElement: NSObject {
  private let typeID: TypeIDWord = TypeIDWord()

  /// How an element looks and behaves.
  public struct Attributes: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// It cannot be chosen.
    public static let disabled: Attributes = Attributes(rawValue: 1)
    /// It destroys something. The desktop's menus show it like any other.
    public static let destructive: Attributes = Attributes(rawValue: 2)
    /// It is left out.
    public static let hidden: Attributes = Attributes(rawValue: 4)
  }

  /// Whether an element has a check mark.
  public enum State: Int, Sendable {
    /// It has none, or it has one.
    case off, on
  }

  /// What it is called.
  open var title: String
  /// Its icon, which a button shows. The desktop's menus show text alone.
  open var image: UIImage?

  init(title: String, image: UIImage?) {
    self.title = title
    self.image = image
  }
}

/// A list of commands to choose from.
@preconcurrency @MainActor open class UIMenu: UIMenuElement {
  /// How a menu stands in another.
  public struct Options: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt
    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// As a section between lines, rather than as a submenu.
    public static let displayInline: Options = Options(rawValue: 1)
  }

  /// How it stands in another menu.
  public let options: Options
  /// Its elements.
  public let children: [UIMenuElement]

  /// Creates a menu.
  public init(title: String = "", image: UIImage? = nil, options: Options = [], children: [UIMenuElement] = []) {
    self.options = options
    self.children = children
    super.init(title: title, image: image)
  }

  /// The same menu with other elements.
  open func replacingChildren(_ newChildren: [UIMenuElement]) -> UIMenu {
    UIMenu(title: title, image: image, options: options, children: newChildren)
  }
}
