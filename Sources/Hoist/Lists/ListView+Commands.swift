import HoistCore

/// How one kind of list asks its delegate about commands.
@MainActor protocol CommandDelegating {
  /// Nil if there is no menu. The closure is called once the selection is what the menu should act on.
  func menuMaker(for path: EntryPath?, at point: CGPoint) -> (
    configuration: UIContextMenuConfiguration?, make: () -> UIMenu?
  )?
  func menu(of configuration: UIContextMenuConfiguration, isOpen: Bool)
  /// Nil if the delegate has no primary action at all.
  func performPrimaryAction(at indexPath: IndexPath) -> Void?
  /// Whether the delegate has its own `didSelect…`. Nil unless it is a list controller, of which that can be told.
  var controllerHearsSelection: Bool? { get }
}

extension ListView: MenuSource {
  func contextMenu(at point: CGPoint?) -> ContextMenu? {
    if point == nil { engine.focus.reveal() }
    let path: EntryPath? = point.map(engine.pressableEntry) ?? engine.focus.path
    let rect: CGRect = path.flatMap { frame(of: .entry($0)) } ?? CGRect(origin: bounds.center, size: .zero)
    guard
      let (configuration, make) = engine.reentry.unlessChanged({
        commands?.menuMaker(for: path, at: point ?? rect.center)
      })
    else {
      return nil
    }
    becomeFirstResponder()
    let selection: ListSelection = engine.selection
    if let path {
      engine.focus.move(to: path)
      // Where one entry is selected at a time, selecting usually opens it, which is not what was asked for.
      if selection.allowsMultiple, !selection.contains(path) {
        selection.passing { selection.chooseIfSelectable(path, .replace) }
      }
      selection.pointed = engine.focus.path.flatMap { selection.contains($0) ? nil : $0 }
    }
    defer { selection.pointed = nil }
    return make().map { menu in
      ContextMenu(menu: menu, rect: rect) { [weak self] isOpen in
        if let configuration { self?.commands?.menu(of: configuration, isOpen: isOpen) }
      }
    }
  }

  /// Runs the primary action after a double click or, where a tap does not build a selection, after a tap.
  func performPrimaryAction(after press: Press, on path: EntryPath?) {
    let isDouble: Bool = press.first.clickCount.isMultiple(of: 2)
    guard let path, engine.presentation.contains(path), press.first.modifiers.isEmpty, !isEditing,
      scene?.drags.current == nil, press.isTouch && !allowsMultipleSelection ? !isDouble : isDouble
    else { return }
    commands?.performPrimaryAction(at: path.indexPath)
  }

  /// Return runs the primary action. Most iOS screens have none and act on selection, so there it selects.
  func performPrimaryAction(for event: KeyEvent) -> Bool {
    guard event.key == .return, event.modifiers.isEmpty, isFirstResponder, let path = engine.focus.path else {
      return false
    }
    if commands?.performPrimaryAction(at: path.indexPath) == nil { engine.selection.chooseIfSelectable(path, .replace) }
    return true
  }

  private var commands: (any CommandDelegating)? { self as? any CommandDelegating }
}
