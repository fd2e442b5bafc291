/// A press, move or release of the mouse or of a finger.
package struct PointerEvent {
  package enum Phase { case down, move, up, cancel }
  package enum Device: Hashable {
    case mouse
    case finger(Int)
  }
  package enum Button { case primary, secondary, other }

  package var phase: Phase
  /// In the window's coordinates. It lies outside them while a pressed pointer has left the window.
  package var location: CGPoint
  package var device: Device
  package var button: Button
  package var modifiers: UIKeyModifierFlags
  /// Two for the second press of a double click.
  package var clickCount: Int

  package init(
    _ phase: Phase, at location: CGPoint, device: Device = .mouse, button: Button = .primary,
    modifiers: UIKeyModifierFlags = [], clickCount: Int = 1
  ) {
    self.phase = phase
    self.location = location
    self.device = device
    self.button = button
    self.modifiers = modifiers
    self.clickCount = clickCount
  }
}

/// A turn of the wheel or a slide on a touchpad.
package struct WheelEvent {
  package var location: CGPoint
  /// In points. Positive values reveal content further right and down.
  package var delta: CGPoint
  /// Whether it comes in notches, which are smoothed over a few frames.
  package var isStepped: Bool

  package init(at location: CGPoint, delta: CGPoint, isStepped: Bool) {
    self.location = location
    self.delta = delta
    self.isStepped = isStepped
  }
}

/// A key going down.
package struct KeyEvent {
  package var key: Key
  package var modifiers: UIKeyModifierFlags

  package init(_ key: Key, modifiers: UIKeyModifierFlags = []) {
    self.key = key
    self.modifiers = modifiers
  }
}
