import HoistCore

extension ListFocus {
  /// Acts on the lift key and on Alt with an arrow. False if the key is neither, or the entry does not lift.
  func handleLiftKeys(_ event: KeyEvent, at path: EntryPath) -> Bool {
    if list.view.dragKey.matches(event) {
      guard let keyboard = lift(path) else { return false }
      keyboard.announceLift(from: self.path.map(list.spokenPlace))
      return true
    }
    guard event.modifiers == .alternate, let heading = Heading(event.key),
      leadsAnywhere(heading.converted(to: list.view), from: path),
      let keyboard = lift(path)
    else { return false }
    // The drag owns the keyboard's hold on it, and is over before this returns.
    withExtendedLifetime(keyboard.drag) { keyboard.nudge(heading) }
    return true
  }

  /// Lifts the focused entry with a session if it can, and else as its reorder control would.
  func liftEntry(into drag: ActiveDrag) throws(LiftRefusal) -> DragReach {
    guard let path else { throw LiftRefusal("no \(list.rules.noun) has the focus") }
    let hasSession: Bool = list.adapter.dragCalls != nil && list.view.dragInteractionEnabled
    return try list.source.lift(
      path, into: drag, withoutSession: !hasSession && list.view.reordersWithoutDragDelegate(path))
  }

  /// Alt+Left in a table is left to the app, where it usually means going back.
  private func leadsAnywhere(_ heading: Heading, from path: EntryPath) -> Bool {
    guard let position = list.presentation.position(of: .entry(path)), let frame = list.frame(of: .entry(path)) else {
      return false
    }
    let navigator = ListKeyNavigator(list: list)
    return list.outline.source != nil || navigator.isForward(heading, at: position) != nil
      || navigator.hasRoom(beside: frame, heading)
  }

  private func lift(_ path: EntryPath) -> KeyboardDrag? {
    reveal()
    guard let frame = list.frame(of: .entry(path)),
      let keyboard = KeyboardDrag.lift(list.spokenName(of: path), from: list.source, at: frame.center, focus: list.view)
    else { return nil }
    keyboard.station = DropStation(list.target)
    list.target.startKeyboardDrag(at: self.path ?? path)
    return keyboard
  }
}
