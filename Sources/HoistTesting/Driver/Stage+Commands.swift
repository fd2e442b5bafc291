import Hoist

extension Stage {
  /// What can be chosen from the menu that is open, in order. An entry of a submenu reads "Add To > Favourites".
  public var menuTitles: [String] { menus.commands.filter(\.command.isEnabled).map(\.title) }

  /// Right-clicks an entry, and returns `menuTitles`. Throws if no menu opens.
  @discardableResult public func openMenu(at indexPath: IndexPath, in list: ListView) throws -> [String] {
    try run { try openMenu(at: locate(indexPath, in: list), of: "\(list.entryNoun) \(indexPath)") }
  }

  /// Right-clicks a view, and returns `menuTitles`. Throws if no menu opens.
  @discardableResult public func openMenu(of view: UIView) throws -> [String] {
    try run { try openMenu(at: locate(view), of: "the \(type(of: view))") }
  }

  /// Chooses from the menu that is open, however it was opened. Throws, listing the choices, if that is not one.
  public func choose(_ title: String) throws {
    guard menus.open != nil else { throw StageError("No menu is open, so \"\(title)\" cannot be chosen.") }
    guard let command = menus.commands.first(where: { $0.title == title && $0.command.isEnabled })?.command else {
      throw StageError("\"\(title)\" cannot be chosen. The menu offers \(menuTitles).")
    }
    closeMenu()
    run(command.perform)
  }

  /// Closes the menu without choosing.
  public func closeMenu() { if menus.open != nil { run(menus.close) } }

  /// Double-clicks an entry.
  public func doubleClick(at indexPath: IndexPath, in list: ListView) throws {
    try run {
      let place: Place = try locate(indexPath, in: list)
      click(place, with: .mouse)
      for phase in [PointerEvent.Phase.down, .up] {
        place.window.send(PointerEvent(phase, at: place.point, clickCount: 2))
      }
    }
  }

  /// Gives a search bar the focus and replaces its text, as typing would.
  public func search(for text: String, in searchBar: UISearchBar) throws {
    try run {
      keyWindow = try locate(searchBar).window
      searchBar.becomeFirstResponder()
      searchBar.peerDidReport(.searchChanged(text))
    }
  }

  private func openMenu(at place: Place, of name: String) throws -> [String] {
    closeMenu()
    keyWindow = place.window
    for phase in [PointerEvent.Phase.down, .up] {
      place.window.send(PointerEvent(phase, at: place.point, button: .secondary))
    }
    guard menus.open != nil else { throw StageError("No menu opened: \(name) has none, or it is empty.") }
    return menuTitles
  }
}
