import CGTK

extension Xlib {
  /// GDK grabs Escape on the root window during a drag, and then drops the event because that is no window of its own.
  func watchEscape(_ handler: @escaping @MainActor () -> Void) -> Connection {
    watchEvents { event in
      guard let code = event.pressedKeyCode else { return }
      var key: guint = 0
      gdk_display_translate_key(Desktop.shared.display, code, GdkModifierType(rawValue: 0), 0, &key, nil, nil, nil)
      if key == GDK_KEY_Escape { handler() }
    }
  }

  /// GDK goes on following the actions of a source that has dropped, and fails an assertion when that begins its next
  /// drag.
  func stopFollowingSource(of drop: OpaquePointer) {
    let matchData = GSignalMatchType(rawValue: 1 << 4)
    g_signal_handlers_disconnect_matched(Desktop.shared.display.raw, matchData, 0, 0, nil, nil, drop.raw)
  }
}
