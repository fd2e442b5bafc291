import CGTK

/// A `GdkEvent`, valid while it is being delivered.
struct Event {
  static let namedKeys: [Int32: Key] = [
    GDK_KEY_space: .space, GDK_KEY_KP_Space: .space, GDK_KEY_Return: .return, GDK_KEY_KP_Enter: .return,
    GDK_KEY_ISO_Enter: .return, GDK_KEY_Escape: .escape, GDK_KEY_Tab: .tab, GDK_KEY_ISO_Left_Tab: .tab,
    GDK_KEY_KP_Tab: .tab, GDK_KEY_Delete: .delete, GDK_KEY_KP_Delete: .delete, GDK_KEY_BackSpace: .backspace,
    GDK_KEY_Menu: .menu, GDK_KEY_Up: .up, GDK_KEY_KP_Up: .up, GDK_KEY_Down: .down, GDK_KEY_KP_Down: .down,
    GDK_KEY_Left: .left, GDK_KEY_KP_Left: .left, GDK_KEY_Right: .right, GDK_KEY_KP_Right: .right, GDK_KEY_Home: .home,
    GDK_KEY_KP_Home: .home, GDK_KEY_End: .end, GDK_KEY_KP_End: .end, GDK_KEY_Page_Up: .pageUp,
    GDK_KEY_KP_Page_Up: .pageUp, GDK_KEY_Page_Down: .pageDown, GDK_KEY_KP_Page_Down: .pageDown,
  ]
  private static let modifierKeys: [Int32: UIKeyModifierFlags] = [
    GDK_KEY_Shift_L: .shift, GDK_KEY_Shift_R: .shift, GDK_KEY_Control_L: .control, GDK_KEY_Control_R: .control,
    GDK_KEY_Alt_L: .alternate, GDK_KEY_Alt_R: .alternate,
  ]

  let pointer: OpaquePointer

  var type: GdkEventType { gdk_event_get_event_type(pointer) }
  var surface: OpaquePointer? { gdk_event_get_surface(pointer) }
  var isPrimaryButtonHeld: Bool { state & HOIST_BUTTON1_MASK != 0 }

  /// In the surface's coordinates. The wheel's events have none.
  var position: CGPoint? {
    var position: (x: Double, y: Double) = (0, 0)
    return gdk_event_get_position(pointer, &position.x, &position.y) != 0 ? CGPoint(x: position.x, y: position.y) : nil
  }

  /// The modifiers held after the event. GDK reports those held before it.
  var modifiers: UIKeyModifierFlags {
    let before = UIKeyModifierFlags(state: state)
    guard type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE, let changed = Self.modifierKeys[keyValue] else {
      return before
    }
    return type == GDK_KEY_PRESS ? before.union(changed) : before.subtracting(changed)
  }

  var device: PointerEvent.Device {
    gdk_event_get_event_sequence(pointer).map { .finger(Int(bitPattern: $0)) } ?? .mouse
  }

  var button: PointerEvent.Button {
    guard type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE else { return .primary }
    switch Int32(gdk_button_event_get_button(pointer)) {
    case GDK_BUTTON_PRIMARY: return .primary
    case GDK_BUTTON_SECONDARY: return .secondary
    default: return .other
    }
  }

  /// The key of a key event, unless it is one that Hoist has no name for.
  var key: Key? {
    if let key = Self.namedKeys[keyValue] { return key }
    if (GDK_KEY_F1...GDK_KEY_F35).contains(keyValue) { return .function(Int(keyValue - GDK_KEY_F1) + 1) }
    let plain: Unicode.Scalar? = character(inLayout: gdk_key_event_get_layout(pointer))
    // As in GTK, Ctrl+C is still copy under a Cyrillic or Greek layout.
    let latin: Unicode.Scalar? =
      plain?.isASCII == false && modifiers.contains(.control)
      ? (0..<4).lazy.compactMap(character).first(where: \.isASCII) : nil
    return (latin ?? plain).map { .character(Character($0)) }
  }

  /// How far a scroll event moves content that shows in `size`.
  func wheel(at location: CGPoint, over size: CGSize) -> WheelEvent {
    var delta: (x: Double, y: Double) = (0, 0)
    switch gdk_scroll_event_get_direction(pointer) {
    case GDK_SCROLL_UP: delta.y = -1
    case GDK_SCROLL_DOWN: delta.y = 1
    case GDK_SCROLL_LEFT: delta.x = -1
    case GDK_SCROLL_RIGHT: delta.x = 1
    default: gdk_scroll_event_get_deltas(pointer, &delta.x, &delta.y)
    }
    if modifiers.contains(.shift) { delta = (delta.y, delta.x) }
    let isInNotches: Bool = gdk_scroll_event_get_unit(pointer) == GDK_SCROLL_UNIT_WHEEL
    // The same speeds as a GtkScrolledWindow.
    let step: CGFloat = isInNotches ? pow(size.height, 2.0 / 3) : 2.5
    let isTouchpad: Bool = gdk_event_get_device(pointer).map { gdk_device_get_source($0) } == GDK_SOURCE_TOUCHPAD
    return WheelEvent(
      at: location, delta: CGPoint(x: delta.x * step, y: delta.y * step), isStepped: isInNotches && !isTouchpad)
  }

  private var state: guint { guint(gdk_event_get_modifier_state(pointer).rawValue) }
  private var keyValue: Int32 { Int32(truncatingIfNeeded: gdk_key_event_get_keyval(pointer)) }

  /// What the key types in a keyboard layout, with Shift and Caps Lock left out.
  private func character(inLayout layout: guint) -> Unicode.Scalar? {
    var value: guint = 0
    gdk_display_translate_key(
      gdk_event_get_display(pointer), gdk_key_event_get_keycode(pointer), GdkModifierType(rawValue: 0), Int32(layout),
      &value, nil, nil, nil)
    // The keypad's digits exist only with Num Lock.
    let code: UInt32? = [value, guint(keyValue)].lazy.map { gdk_keyval_to_unicode($0) }.first { $0 > 0x20 }
    return code.flatMap(Unicode.Scalar.init)
  }
}

extension UIKeyModifierFlags {
  /// The modifiers in a `GdkModifierType`.
  init(state: guint) {
    self = []
    if state & HOIST_SHIFT_MASK != 0 { insert(.shift) }
    if state & HOIST_CONTROL_MASK != 0 { insert(.control) }
    if state & HOIST_ALT_MASK != 0 { insert(.alternate) }
  }
}
