/// Shows menus for a scene.
@MainActor package protocol MenuPresenter: AnyObject {
  /// Opens a menu beside `rect` of `window`, in place of any other. An empty rectangle is the pointer's place.
  /// `didClose` is called once, before anything that was chosen.
  func show(_ items: [MenuItem], at rect: CGRect, in window: UIWindow, didClose: @escaping @MainActor () -> Void)
  func close()
}

/// One line or part of a menu, as it is to be shown.
package enum MenuItem {
  package struct Command {
    package let title: String
    package let isEnabled: Bool
    package let isChecked: Bool
    package var shortcut: KeyEvent?
    /// To be called once the menu has closed, as a callback of the scene.
    package let perform: @MainActor () -> Void
  }

  case command(Command)
  case section(String, [MenuItem])
  case submenu(String, [MenuItem])
}
