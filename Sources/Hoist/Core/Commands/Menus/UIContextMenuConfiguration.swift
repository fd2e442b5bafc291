/// Makes a context menu, given the system's suggestions, of which there are none here.
public typealias UIContextMenuActionProvider = ([UIMenuElement]) -> UIMenu?

/// The promise of a context menu.
@preconcurrency @MainActor open class UIContextMenuConfiguration: NSObject {
  private let actionProvider: UIContextMenuActionProvider?

  /// Anything by which the app knows the menu.
  public let identifier: any NSCopying

  /// Creates a configuration. The desktop's menus have no preview, so `previewProvider` is never called.
  public init(
    identifier: (any NSCopying)? = nil, previewProvider: (() -> UIViewController?)? = nil,
    actionProvider: UIContextMenuActionProvider? = nil
  ) {
    self.identifier = identifier ?? NSUUID()
    self.actionProvider = actionProvider
  }

  /// Creates a configuration with no identifier.
  public convenience init(actionProvider: @escaping UIContextMenuActionProvider) {
    self.init(identifier: nil, previewProvider: nil, actionProvider: actionProvider)
  }

  var menu: UIMenu? { actionProvider?([]) }
}
