import CGTK

extension Xlib {
  /// GDK grabs Escape on the root window during a drag, and then drops the event because that is no window of its own.
  func watchEscape(_ handler: @escaping @MainActor () -> Void) -> Connection {
    watchEvents { if $0.pressedKey == GDK_KEY_Escape { handler() } }
  }

  /// GDK takes Shift to mean a move or nothing, so a drag that can only be copied would be refused everywhere.
  func hideShiftFromDrag() -> Connection {
    filterEvents { event in
      event.motionModifiers?.pointee &= ~HOIST_SHIFT_MASK
      return event.pressedKey == GDK_KEY_Shift_L || event.pressedKey == GDK_KEY_Shift_R
    }
  }

  /// Tells the source that the drop would be a copy. XDND always allows that answer, but GDK gives only those that the
  /// source has listed, and under Shift that is a move alone.
  func answerCopy(to drop: OpaquePointer) {
    let acceptsAndWantsPositions: UInt = 3
    let target: Window = window(of: gdk_drop_get_surface(drop))
    send("XdndStatus", [target, acceptsAndWantsPositions, 0, 0, atom("XdndActionCopy")], to: lastDragSource)
  }

  /// GDK goes on following the actions of a source that has dropped, and fails an assertion when that begins its next
  /// drag.
  func stopFollowingSource(of drop: OpaquePointer) {
    let matchData = GSignalMatchType(rawValue: 1 << 4)
    g_signal_handlers_disconnect_matched(Desktop.shared.display.raw, matchData, 0, 0, nil, nil, drop.raw)
  }
}

extension Xlib.Event {
  @MainActor fileprivate var pressedKey: Int32? {
    pressedKeyCode.map { code in
      var key: guint = 0
      gdk_display_translate_key(Desktop.shared.display, code, GdkModifierType(rawValue: 0), 0, &key, nil, nil, nil)
      return Int32(truncatingIfNeeded: key)
    }
  }
}
