/// The older form of a swipe action. Here it stands in the row's context menu.
@preconcurrency @MainActor open class UITableViewRowAction: NSObject {
  /// Whether an action destroys its row.
  public enum Style: Int, Sendable {
    /// It does, or it does not.
    case `default`, normal

    /// It does.
    public static let destructive: Style = .default
  }

  private let handler: (UITableViewRowAction, IndexPath) -> Void
  /// Whether it destroys its row.
  public let style: Style
  /// What it is called.
  open var title: String?
  /// No effect.
  open var backgroundColor: UIColor?

  /// Creates an action.
  public init(style: Style, title: String?, handler: @escaping (UITableViewRowAction, IndexPath) -> Void) {
    (self.style, self.title, self.handler) = (style, title, handler)
  }

  func swipeAction(forRowAt indexPath: IndexPath) -> UIContextualAction {
    UIContextualAction(style: style == .normal ? .normal : .destructive, title: title) { _, _, _ in
      self.handler(self, indexPath)
    }
  }
}
