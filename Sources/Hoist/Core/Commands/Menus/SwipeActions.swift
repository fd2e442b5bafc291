/// An action that iOS shows when a row is swiped. Here it stands in the row's context menu.
@preconcurrency @MainActor open class UIContextualAction: NSObject, SettingKeeper {
  /// Whether an action destroys its row.
  public enum Style: Int, Sendable {
    /// It does not, or it does.
    case normal, destructive
  }

  /// Carries an action out, given the row's cell and a closure to call when it is done.
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  var keptSettings: KeptSettings = KeptSettings()

  /// Whether it destroys its row.
  public let style: Style
  /// What carries it out.
  public let handler: Handler
  /// What it is called. Without a title, a destructive action is called Delete and any other is left out.
  open var title: String?

  /// Creates an action.
  public init(style: Style, title: String?, handler: @escaping Handler) {
    self.style = style
    self.title = title
    self.handler = handler
  }
}

/// The actions at one end of a row.
@preconcurrency @MainActor open class UISwipeActionsConfiguration: NSObject, SettingKeeper {
  var keptSettings: KeptSettings = KeptSettings()

  /// The actions, outermost first.
  public let actions: [UIContextualAction]

  /// Creates a configuration.
  public init(actions: [UIContextualAction]) { self.actions = actions }

  func menuElements(for view: UIView) -> [UIMenuElement] {
    actions.compactMap { action in
      guard let title = action.title ?? (action.style == .destructive ? "Delete" : nil) else { return nil }
      return UIAction(title: title) { _ in action.handler(action, view) { _ in } }
    }
  }
}
