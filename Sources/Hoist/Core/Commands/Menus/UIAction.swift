/// A command with a title, and the closure that carries it out.
@preconcurrency @MainActor open class UIAction: UIMenuElement {
  private let handler: (UIAction) -> Void
  /// How it looks and behaves in a menu.
  open var attributes: Attributes
  /// Whether it has a check mark in a menu.
  open var state: State
  /// What set it off, while its handler runs.
  public private(set) var sender: Any?

  /// Creates an action.
  public init(
    title: String = "", image: UIImage? = nil, attributes: Attributes = [], state: State = .off,
    handler: @escaping (UIAction) -> Void
  ) {
    self.attributes = attributes
    self.state = state
    self.handler = handler
    super.init(title: title, image: image)
  }

  func perform(from sender: Any?) {
    self.sender = sender
    handler(self)
    self.sender = nil
  }
}
