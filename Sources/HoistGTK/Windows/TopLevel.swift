import CGTK

/// A desktop window that holds one host.
@MainActor final class TopLevel {
  private static let minimumSize: CGSize = CGSize(width: 240, height: 120)

  private let gtkWindow: Widget = gtk_window_new()
  private let host: Host
  private var presentation: Timeout?

  init(_ window: UIWindow) {
    let size: CGSize = Self.fittingMonitor(window.bounds.size)
    window.frame.size = size
    host = Host(window)
    host.topLevel = self
    gtk_widget_set_size_request(
      host.widget, Int32(covering: min(size.width, Self.minimumSize.width)),
      Int32(covering: min(size.height, Self.minimumSize.height)))
    gtk_window_set_child(gtkWindow.cast(), host.widget)
    gtkWindow.on("close-request") { [weak self] emission in
      self?.close()
      emission.answer(true)
    }
    host.open()
  }

  func setTitle(_ title: String?) {
    gtk_window_set_title(gtkWindow.cast(), title ?? ProcessInfo.processInfo.processName)
    // A new root controller brings a new title, and perhaps a header bar.
    if gtk_widget_get_visible(gtkWindow) != 0, !hasRightTitleBar { present() }
  }

  /// This waits for the running callback to end, since apps often show a window before they fill it.
  func present() {
    presentation = Timeout(after: 0) { [unowned self] in
      if !hasRightTitleBar { replaceTitleBar() }
      if gtk_widget_get_visible(gtkWindow) == 0 { host.focus.holdItself() }
      gtk_window_present(gtkWindow.cast())
    }
  }

  func close() {
    guard host.isOpen else { return }
    presentation = nil
    host.tearDown()
    gtk_window_destroy(gtkWindow.cast())
    Desktop.shared.didClose(self)
  }

  private var hasRightTitleBar: Bool { host.window.drawsTitleBar == (gtk_window_get_titlebar(gtkWindow.cast()) != nil) }

  /// A hidden title bar leaves GTK drawing the window's frame, and the top of the window to Hoist's header bar.
  private func replaceTitleBar() {
    gtk_widget_set_visible(gtkWindow, 0)
    gtk_widget_unrealize(gtkWindow)
    let hidden: Widget? = host.window.drawsTitleBar ? gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0) : nil
    if let hidden { gtk_widget_set_visible(hidden, 0) }
    gtk_window_set_titlebar(gtkWindow.cast(), hidden)
  }

  /// The desktop chooses the monitor and does not say how much its panels take, so this allows for the worst.
  private static func fittingMonitor(_ size: CGSize) -> CGSize {
    let monitors: OpaquePointer = gdk_display_get_monitors(Desktop.shared.display)
    return (0..<g_list_model_get_n_items(monitors)).reduce(size) { size, index in
      guard let monitor = g_list_model_get_item(monitors, index) else { return size }
      defer { g_object_unref(monitor) }
      var area = GdkRectangle()
      gdk_monitor_get_geometry(monitor.cast(), &area)
      guard area.width > 0, area.height > 0 else { return size }
      return CGSize(
        width: min(size.width, CGFloat(area.width * 19 / 20)), height: min(size.height, CGFloat(area.height * 9 / 10)))
    }
  }
}
