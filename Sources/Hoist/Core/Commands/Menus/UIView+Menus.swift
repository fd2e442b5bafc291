/// A menu that is about to open.
struct ContextMenu {
  let menu: UIMenu
  /// What it belongs beside.
  let rect: CGRect
  /// Hears that it has opened, and then that it has closed.
  var isOpen: @MainActor (Bool) -> Void = { _ in }
}

/// A view that has a context menu.
@MainActor protocol MenuSource: UIView {
  /// The menu for a point, or for the keyboard's place if that is nil.
  func contextMenu(at point: CGPoint?) -> ContextMenu?
}

/// An interaction that gives its view a context menu.
@MainActor protocol MenuInteraction: AnyObject {
  /// Opens the menu for a point of the view, or for the keyboard if that is nil, and says whether there was one.
  func showMenu(at point: CGPoint?, prepare: () -> Void) -> Bool
}

extension UIView {
  /// Opens the context menu of this view or of one around it, and says whether there was one. `location` is in the
  /// window, and nil for the keyboard. `prepare` runs just before a menu opens.
  func showContextMenu(at location: CGPoint?, prepare: () -> Void = {}) -> Bool {
    // A list's focus is on a cell, which may have a menu of its own.
    for view in (location == nil ? focusFace : self).ancestry {
      let point: CGPoint? = location.map { view.convert($0, from: nil) }
      for case let interaction as any MenuInteraction in view.storedInteractions {
        if interaction.showMenu(at: point, prepare: prepare) { return true }
      }
      guard let context = (view as? any MenuSource)?.contextMenu(at: point) else { continue }
      prepare()
      let rect: CGRect = point.map { CGRect(origin: $0, size: .zero) } ?? context.rect
      guard view.show(context.menu, at: rect, sender: view, didClose: { context.isOpen(false) }) else { return false }
      context.isOpen(true)
      return true
    }
    return false
  }

  /// Opens a menu beside `rect` of this view, unless it has nothing to show.
  @discardableResult func show(
    _ menu: UIMenu, at rect: CGRect, sender: Any, didClose: @escaping @MainActor () -> Void = {}
  ) -> Bool {
    guard let window, let presenter = scene?.menus else { return false }
    let start: UIResponder = window.firstResponder ?? window.rootViewController?.frontmost ?? self
    let items: [MenuItem] = menu.children.compactMap { $0.item(sender: sender, commander: start) }
    guard !items.isEmpty else { return false }
    presenter.show(
      menu.title.isEmpty ? items : [.section(menu.title, items)], at: convert(rect, to: nil), in: window,
      didClose: didClose)
    return true
  }
}

extension UIMenuElement {
  /// Nil for what is hidden or empty. A key command goes to the first responder from `commander` on that has its method.
  fileprivate func item(sender: Any, commander: UIResponder) -> MenuItem? {
    switch self {
    case let menu as UIMenu:
      let items: [MenuItem] = menu.children.compactMap { $0.item(sender: sender, commander: commander) }
      return items.isEmpty
        ? nil : menu.options.contains(.displayInline) ? .section(title, items) : .submenu(title, items)
    case let action as UIAction where !action.attributes.contains(.hidden):
      return .command(
        MenuItem.Command(
          title: title, isEnabled: !action.attributes.contains(.disabled), isChecked: action.state == .on
        ) {
          action.perform(from: sender)
        })
    case let command as UIKeyCommand where !command.attributes.contains(.hidden):
      let receiver: UIResponder? = command.receiver(from: commander)
      return .command(
        MenuItem.Command(title: title, isEnabled: receiver != nil, isChecked: false, shortcut: command.shortcut) {
          if let receiver { command.action?.send(to: receiver, from: command) }
        })
    default: return nil
    }
  }
}

extension UIResponder {
  /// Opens the context menu on the Menu key or Shift+F10.
  func showContextMenu(for event: KeyEvent) -> Bool {
    guard event.key == .menu || event.key == .function(10) && event.modifiers == .shift else { return false }
    return (self as? UIView)?.showContextMenu(at: nil) ?? false
  }
}

extension UIButton: MenuSource {
  func contextMenu(at point: CGPoint?) -> ContextMenu? {
    isEnabled ? menu.map { ContextMenu(menu: $0, rect: bounds) } : nil
  }
}
