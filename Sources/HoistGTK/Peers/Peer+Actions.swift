import CGTK

extension Peer {
  /// Screen readers are offered the actions in a widget's own groups, by name.
  func offerActions(named names: [String]) {
    guard !names.isEmpty else { return gtk_widget_insert_action_group(face, "action", nil) }
    let group: UnsafeMutablePointer<GSimpleActionGroup> = g_simple_action_group_new()
    defer { g_object_unref(group) }
    for (index, name) in names.enumerated() {
      guard let action = g_simple_action_new(name, nil) else { continue }
      action.on("activate") { [weak view] _ in
        guard let view, let chosen = view.readerActions.dropFirst(index).first else { return }
        Desktop.shared.scene.run { chosen.perform(for: view) }
      }
      g_action_map_add_action(OpaquePointer(group), action)
      g_object_unref(action.raw)
    }
    gtk_widget_insert_action_group(face, "action", OpaquePointer(group))
  }
}
