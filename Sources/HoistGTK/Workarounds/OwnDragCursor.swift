import CGTK

/// Keeps the cursor true while the app's own drag is over one of its windows.
///
/// GDK chooses the cursor from the actions that a drag offers to every program, and that must be a copy, since another
/// program's move would take data that the app has not given up. So the action that it settles on is overwritten.
@MainActor final class OwnDragCursor {
  private let drag: Owned<OpaquePointer>
  private var action: DropAction?
  private var watcher: Connection?

  init(_ drag: OpaquePointer) {
    self.drag = Owned(drag)
    watcher = Connection(to: "notify::selected-action", of: drag) { [weak self] _ in self?.correct() }
  }

  /// Nil leaves the cursor to GDK.
  func show(_ new: DropAction?) {
    // A compositor speaks only when its own choice changes, and that was a copy all along.
    if new == nil, action == .move, gdk_drag_get_selected_action(drag.pointer) == HOIST_ACTION_MOVE {
      action = .copy
      correct()
    }
    action = new
    correct()
  }

  private func correct() {
    let selected: GdkDragAction = gdk_drag_get_selected_action(drag.pointer)
    guard let wanted = action?.preferred, selected.rawValue != 0, selected != wanted else { return }
    drag.pointer.setProperty("selected-action", as: "GdkDragAction") { g_value_set_flags($0, guint(wanted.rawValue)) }
  }
}
