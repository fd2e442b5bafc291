import Hoist

/// The menu that is open on a stage.
@MainActor final class HeadlessMenus: MenuPresenter {
  private(set) var open: [MenuItem]?
  private var didClose: (@MainActor () -> Void)?

  func show(_ items: [MenuItem], at rect: CGRect, in window: UIWindow, didClose: @escaping @MainActor () -> Void) {
    close()
    (open, self.didClose) = (items, didClose)
  }

  func close() {
    open = nil
    didClose.take()?()
  }

  /// The commands in order, each under the titles of its submenus and its own, joined by " > ".
  var commands: [(title: String, command: MenuItem.Command)] { Self.flatten(open ?? [], under: "") }

  private static func flatten(_ items: [MenuItem], under path: String) -> [(title: String, command: MenuItem.Command)] {
    items.flatMap { item in
      switch item {
      case .command(let command): [(path + command.title, command)]
      case .section(_, let children): flatten(children, under: path)
      case .submenu(let title, let children): flatten(children, under: "\(path)\(title) > ")
      }
    }
  }
}
