import CGTK

/// Shows menus as GTK's own popover menus.
@MainActor final class PopoverMenus: MenuPresenter {
  private static let prefix: String = "hoist-menu"

  private var popover: Owned<Widget>? { didSet { ScreenLog.shared?.setNeedsWriting() } }
  private var pending: Timeout?
  private var chosen: (@MainActor () -> Void)?
  private var didClose: (@MainActor () -> Void)?

  var isOpen: Bool { popover != nil }

  /// This waits for the event that asked for the menu to be over, since the popover takes the rest of that press.
  func show(_ items: [MenuItem], at rect: CGRect, in window: UIWindow, didClose: @escaping @MainActor () -> Void) {
    self.didClose.take()?()
    self.didClose = didClose
    pending = Timeout(after: 0) { [unowned self] in
      if let host = window.host as? Host, host.isOpen { open(items, at: rect, in: host) } else { finish(in: nil) }
    }
  }

  func close() {
    guard let popover else {
      pending = Timeout(after: 0) { [unowned self] in finish(in: nil) }
      return
    }
    gtk_popover_popdown(popover.pointer.cast())
  }

  private func open(_ items: [MenuItem], at rect: CGRect, in host: Host) {
    discard()
    host.input.cancelPresses()
    host.window.sendHover(at: nil)
    let actions = Owned<UnsafeMutablePointer<GSimpleActionGroup>>(adopting: g_simple_action_group_new())
    var count: Int = 0
    let model: Owned<OpaquePointer> = makeModel(items, actions: actions.pointer.cast(), count: &count)
    let popover: Widget = gtk_popover_menu_new_from_model(model.pointer.cast())
    self.popover = Owned(popover)
    gtk_widget_insert_action_group(popover, Self.prefix, actions.pointer.cast())
    gtk_widget_set_parent(popover, host.widget)
    gtk_popover_set_pointing_to(popover.cast(), [GdkRectangle(covering: rect)])
    gtk_popover_set_has_arrow(popover.cast(), gboolean(!rect.isEmpty))
    if rect.isEmpty { gtk_widget_set_halign(popover, GTK_ALIGN_START) }
    // GTK closes the menu before it activates the item.
    popover.on("closed") { [unowned self, weak host] _ in
      pending = Timeout(after: 0) { [unowned self] in finish(in: host) }
    }
    gtk_popover_popup(popover.cast())
  }

  private func finish(in host: Host?) {
    discard()
    Desktop.shared.scene.run { didClose.take()?() }
    guard let host, host.isOpen else { return }
    host.focus.holdItself()
    if let view = host.window.firstResponder as? UIView { host.focus(view) }
    host.scene.modifiers = []
    host.scene.run { chosen.take()?() }
  }

  private func discard() {
    if let old = popover.take(), gtk_widget_get_parent(old.pointer) != nil { gtk_widget_unparent(old.pointer) }
  }

  private func makeModel(_ items: [MenuItem], actions: OpaquePointer, count: inout Int) -> Owned<OpaquePointer> {
    let model = Owned<OpaquePointer>(adopting: g_menu_new())
    for item in items {
      switch item {
      case .section(let title, let children):
        let section: Owned<OpaquePointer> = makeModel(children, actions: actions, count: &count)
        g_menu_append_section(model.pointer, title.isEmpty ? nil : title, section.pointer.cast())
      case .submenu(let title, let children):
        let submenu: Owned<OpaquePointer> = makeModel(children, actions: actions, count: &count)
        g_menu_append_submenu(model.pointer, title.withoutMnemonics, submenu.pointer.cast())
      case .command(let command):
        count += 1
        append(command, named: "item\(count)", to: model.pointer, actions: actions)
      }
    }
    return model
  }

  private func append(_ command: MenuItem.Command, named name: String, to model: OpaquePointer, actions: OpaquePointer)
  {
    let action: OpaquePointer =
      command.isChecked
      ? g_simple_action_new_stateful(name, nil, g_variant_new_boolean(1)) : g_simple_action_new(name, nil)
    g_simple_action_set_enabled(action, gboolean(command.isEnabled))
    action.on("activate") { [unowned self] _ in
      chosen = command.perform
      // GTK leaves a menu open after a check mark.
      if let popover { gtk_popover_popdown(popover.pointer.cast()) }
    }
    g_action_map_add_action(actions, action)
    let item: OpaquePointer = g_menu_item_new(command.title.withoutMnemonics, "\(Self.prefix).\(name)")
    if let accelerator = command.shortcut?.accelerator {
      g_menu_item_set_attribute_value(item, "accel", g_variant_new_string(accelerator))
    }
    g_menu_append_item(model, item)
    g_object_unref(item.raw)
    g_object_unref(action.raw)
  }
}

extension String {
  /// GTK takes an underscore to mark the next letter.
  fileprivate var withoutMnemonics: String { replacing("_", with: "__") }
}

extension KeyEvent {
  /// The combination as `gtk_accelerator_parse` spells it.
  fileprivate var accelerator: String? {
    let value: guint? =
      switch key {
      case .character(let character): character.unicodeScalars.first.map { gdk_unicode_to_keyval($0.value) }
      case .function(let number): guint(exactly: Int(GDK_KEY_F1) + number - 1)
      default: Event.namedKeys.filter { $0.value == key }.keys.map { guint($0) }.first(where: Self.isMainKey)
      }
    let held: [(UIKeyModifierFlags, String)] = [(.control, "<Control>"), (.shift, "<Shift>"), (.alternate, "<Alt>")]
    return value.flatMap { gdk_keyval_name($0) }.map { name in
      held.filter { modifiers.contains($0.0) }.map(\.1).joined() + String(cString: name)
    }
  }

  /// Whether a key is not the keypad's, or another layout's, twin of one that has the same meaning.
  private static func isMainKey(_ value: guint) -> Bool {
    gdk_keyval_name(value).map { !String(cString: $0).hasPrefix("KP_") && !String(cString: $0).hasPrefix("ISO_") }
      ?? false
  }
}
