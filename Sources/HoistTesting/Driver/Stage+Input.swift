import Hoist

extension Stage {
  /// Taps an entry. In a list that allows several, that adds it to the selection or takes it out.
  public func tap(at indexPath: IndexPath, in list: ListView) throws {
    try run { click(try locate(indexPath, in: list), with: .finger(1)) }
  }

  /// Taps a view.
  public func tap(_ view: UIView) throws { try run { click(try locate(view), with: .finger(1)) } }

  /// Clicks a button of a header bar.
  public func tap(_ item: UIBarButtonItem) throws { try tap(item.view) }

  /// Clicks an entry with the mouse, which replaces the selection unless Ctrl or Shift is held.
  public func click(at indexPath: IndexPath, in list: ListView, modifiers: UIKeyModifierFlags = []) throws {
    try run { try holding(modifiers) { try click(locate(indexPath, in: list), with: .mouse) } }
  }

  /// Presses a key.
  public func press(_ key: Key, modifiers: UIKeyModifierFlags = []) {
    run {
      holding(modifiers) {
        let window: UIWindow = scene.drags.current?.window ?? keyWindow ?? window
        desktop.presented = nil
        focus(of: window)?.send(KeyEvent(key, modifiers: scene.modifiers), to: window)
        keyWindow = desktop.presented ?? keyWindow
      }
    }
  }

  /// The modifier keys that are held down, as Ctrl is to ask for a copy.
  public var heldModifiers: UIKeyModifierFlags {
    get { scene.modifiers }
    set { run { scene.modifiers = newValue } }
  }

  /// Turns the wheel over a view, by a distance in points.
  public func scroll(_ view: UIView, by distance: CGPoint) throws {
    try run {
      let place: Place = try locate(view)
      place.window.send(WheelEvent(at: place.point, delta: distance, isStepped: false))
    }
  }

  /// Slides a finger from the middle of a view by `distance`, and lets go. Content that it scrolls goes on coasting
  /// as time advances.
  public func swipe(_ view: UIView, by distance: CGPoint, over duration: Duration = .milliseconds(200)) throws {
    let finger: Pointer = try press(on: .view(view))
    defer { finger.release() }
    try finger.move(by: distance, over: duration)
  }

  func send(_ phase: PointerEvent.Phase, _ device: PointerEvent.Device, at place: Place, tapCount: Int = 1) {
    place.window.send(
      PointerEvent(phase, at: place.point, device: device, modifiers: scene.modifiers, clickCount: tapCount))
  }

  func click(_ place: Place, with device: PointerEvent.Device) {
    if scene.drags.current == nil { keyWindow = place.window }
    send(.down, device, at: place)
    send(.up, device, at: place)
  }

  private func holding(_ modifiers: UIKeyModifierFlags, _ body: () throws -> Void) rethrows {
    let held: UIKeyModifierFlags = scene.modifiers
    scene.modifiers.formUnion(modifiers)
    defer { scene.modifiers = held }
    try body()
  }
}
