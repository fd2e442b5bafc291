import CGTK

/// What the desktop is told that a drop would do.
enum DropAction {
  case refuse, copy, move
  /// A copy, unless the compositor finds from the user's keys that it should be a move.
  case copyOrMove
  /// A copy, though the source lists only a move because Shift is held.
  case copyDespiteShift

  /// The answer to another program's drag, should the view under it accept.
  @MainActor init(for drop: OpaquePointer, takesMoves: Bool) {
    let offered: GdkDragAction = gdk_drop_get_actions(drop)
    let (canCopy, canMove): (Bool, Bool) = (offered.includes(HOIST_ACTION_COPY), offered.includes(HOIST_ACTION_MOVE))
    // On Wayland the compositor reads the keys, and GDK then lists only the action that it chose.
    let isShifted: Bool = Xlib.shared != nil && UIKeyModifierFlags(during: drop).contains(.shift)
    if canMove, takesMoves, isShifted || !canCopy {
      self = .move
    } else if canCopy {
      self = takesMoves ? .copyOrMove : .copy
    } else {
      self = canMove && isShifted ? .copyDespiteShift : .refuse
    }
  }

  /// Says it unasked.
  func send(to drop: OpaquePointer) { gdk_drop_status(drop, allowed, preferred) }

  var preferred: GdkDragAction {
    switch self {
    case .refuse: GdkDragAction(rawValue: 0)
    case .copy, .copyOrMove: HOIST_ACTION_COPY
    case .move, .copyDespiteShift: HOIST_ACTION_MOVE
    }
  }

  var allowed: GdkDragAction {
    self == .copyOrMove || self == .move
      ? GdkDragAction(rawValue: HOIST_ACTION_COPY.rawValue | HOIST_ACTION_MOVE.rawValue) : preferred
  }
}

extension GdkDragAction {
  fileprivate func includes(_ action: GdkDragAction) -> Bool { rawValue & action.rawValue != 0 }
}

extension UIKeyModifierFlags {
  /// The desktop has the keyboard during its drags, so no key events come.
  @MainActor init(during drop: OpaquePointer) {
    let keyboard: OpaquePointer? = gdk_seat_get_keyboard(gdk_device_get_seat(gdk_drop_get_device(drop)))
    self = keyboard.map { UIKeyModifierFlags(state: guint(gdk_device_get_modifier_state($0).rawValue)) } ?? []
  }
}
