import HoistCore

extension ListFocus {
  /// Acts on a key that is pressed while the list is the first responder, and says whether it was used up.
  func handle(_ event: KeyEvent) -> Bool {
    list.loadIfNeeded()
    stopAwaitingDrop()
    guard let path else { return false }
    let modifiers: UIKeyModifierFlags = event.modifiers
    if list.selection.habits.contains(.typeAhead), list.selection.typeAhead.take(event) {
      if let match = list.selection.typeAhead.match(from: path) { arrive(at: match, from: path, modifiers: []) }
      return true
    }
    if event.key == .escape { return list.selection.handleEscape() }
    if handleLiftKeys(event, at: path) { return true }
    guard !modifiers.contains(.alternate) else { return false }
    if let move = KeyMove(event.key) { return go(move, from: path, modifiers: modifiers) }
    // An app that has chosen another lift key wants plain Space for itself.
    if event.key == .space, !modifiers.isEmpty || list.view.dragKey.matches(event) {
      return select(path, modifiers: modifiers)
    }
    guard event.key == .character("a"), modifiers.hasShortcutKey, list.selection.allowsMultiple else { return false }
    if modifiers.contains(.shift) {
      list.selection.userSets(list.selection.paths, selected: false)
    } else {
      list.selection.selectAllForUser()
    }
    return true
  }

  /// Scrolls the focused entry into view.
  func reveal() { if let path { list.view.revealWhole(.entry(path)) } }

  private func go(_ move: KeyMove, from path: EntryPath, modifiers: UIKeyModifierFlags) -> Bool {
    guard let position = list.presentation.position(of: .entry(path)), let frame = list.frame(of: .entry(path)) else {
      return false
    }
    let navigator = ListKeyNavigator(list: list)
    let destination: EntryPath?
    switch move.converted(to: list.view) {
    case .edge(let atEnd): destination = outermost(atEnd: atEnd)
    case .page(let forward):
      destination = navigator.slot(aPageFrom: frame, forward: forward).flatMap(entry) ?? outermost(atEnd: forward)
    case .arrow(let heading):
      if let forward = navigator.isForward(heading, at: position) {
        destination = entries(from: .before(path.advanced(by: forward ? 1 : 0)), forward: forward).first(
          where: canFocus)
      } else {
        // A table has no use for Left and Right, so the app may have them.
        guard navigator.hasRoom(beside: frame, heading) else { return false }
        destination = navigator.slots(beyond: frame, heading).lazy.compactMap(entry).first(where: list.adapter.canFocus)
      }
    }
    arrive(at: destination ?? path, from: path, modifiers: modifiers)
    return true
  }

  func arrive(at destination: EntryPath, from path: EntryPath, modifiers: UIKeyModifierFlags) {
    list.view.window?.isFocusElsewhere = false
    let isMove: Bool = destination != path
    guard !isMove || list.reentry.unlessChanged({ list.adapter.shouldMoveFocus(from: path, to: destination) }) == true
    else { return }
    move(to: destination)
    if isMove, list.reentry.changes({ list.adapter.didMoveFocus(from: path, to: destination) }) { return }
    if modifiers.contains(.shift), list.selection.isAllowed {
      if list.selection.anchor == nil { list.selection.anchor = path }
      list.selection.chooseIfSelectable(destination, modifiers.hasShortcutKey ? .add : .extend)
    } else if modifiers.hasShortcutKey {
      list.selection.isBehindFocus = false
    } else {
      // Only its cell can tell whether selecting an entry performs a segue.
      reveal()
      if let arrival = self.path { list.selection.focusDidArrive(at: arrival) }
    }
    reveal()
  }

  private func select(_ path: EntryPath, modifiers: UIKeyModifierFlags) -> Bool {
    guard list.selection.isAllowed else { return false }
    reveal()
    list.selection.chooseIfSelectable(path, modifiers.contains(.shift) ? .extend : .toggle)
    return true
  }

  private func outermost(atEnd: Bool) -> EntryPath? {
    let counts: [Int] = list.presentation.counts
    return ListStop.edge(of: atEnd ? counts.count - 1 : 0, atEnd: atEnd, counts: counts).flatMap {
      entries(from: $0, forward: !atEnd).first(where: canFocus)
    }
  }

  private func entry(at position: EntryPath) -> EntryPath? {
    list.presentation.slot(at: position)?.path
  }

  /// Apps hide a row by giving it no height.
  private func canFocus(_ path: EntryPath) -> Bool {
    list.frame(of: .entry(path))?.isEmpty == false && list.adapter.canFocus(path)
  }
}
