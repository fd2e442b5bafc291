extension UIWindow {
  /// Takes a pointer event. False means that the platform should pass it on to the peer under the pointer.
  @discardableResult package func send(_ event: PointerEvent) -> Bool {
    guard let scene else { return false }
    return scene.run {
      scene.modifiers = event.modifiers
      if event.phase == .down { scene.isKeyboardInUse = false }
      if scene.pointer.carryDrag(with: event) { return true }
      layoutIfNeeded()
      return scene.pointer.handle(event, in: self)
    }
  }

  /// Scrolls the deepest scroll view under the pointer that can go that way, and says whether there was one.
  @discardableResult package func send(_ event: WheelEvent) -> Bool {
    guard let scene else { return false }
    return scene.run {
      layoutIfNeeded()
      return hitTest(event.location, with: nil)?.ancestry.contains {
        $0.scroller?.scroll(with: event) == true
      }
        ?? false
    }
  }

  /// Offers a key to the drag, then along the responder chain. False leaves it to the platform, as for Tab.
  @discardableResult package func send(_ event: KeyEvent) -> Bool {
    guard let scene else { return false }
    return scene.run {
      scene.modifiers = event.modifiers
      scene.pointer.hover.keyWasPressed()
      layoutIfNeeded()
      if scene.dragInput.currentDrag == nil { scene.isKeyboardInUse = true }
      if scene.dragInput.handle(event) { return true }
      let start: UIResponder = firstResponder ?? rootViewController?.topmostPresented.frontmost ?? self

      // With the focus nowhere, commands still reach a list that fills the screen.
      let commander: UIResponder = firstResponder ?? rootViewController?.frontmost.viewIfLoaded ?? start
      if commander.performKeyCommand(for: event, withPriority: true) { return true }
      if start.responderChain.contains(where: { $0.handle(event) }) { return true }
      if commander.performKeyCommand(for: event, withPriority: false) { return true }
      if scene.dragInput.currentDrag == nil,
        commander.performEditAction(for: event) || commander.showContextMenu(for: event)
      {
        return true
      }
      return focusFirstList(for: event)
    }
  }
}
