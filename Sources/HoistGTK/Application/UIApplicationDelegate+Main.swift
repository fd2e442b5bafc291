import CGTK

extension UIApplicationDelegate where Self: NSObject {
  /// Runs the app until its last window closes. `@main` calls this.
  ///
  /// With no display to open, it says so in one line and exits with status 1.
  @MainActor public static func main() {
    let name: String = ProcessInfo.processInfo.processName
    g_set_prgname(name)
    guard gtk_init_check() != 0, gdk_display_get_default() != nil else {
      let line: String = "\(name): cannot open a display. Run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY.\n"
      try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
      exit(1)
    }
    let desktop = Desktop.shared
    let loop: OpaquePointer = g_main_loop_new(nil, 0)
    desktop.didCloseLastWindow = { g_main_loop_quit(loop) }
    desktop.followDarkPreference()
    desktop.scene.run {
      if let delegate = instantiate(Self.self) as? Self { UIApplication.shared.launch(delegate: delegate) }
    }
    g_main_loop_run(loop)
    desktop.scene.drags.cancel()
    desktop.scene.run { UIApplication.shared.terminate() }
    gdk_display_flush(desktop.display)
  }
}
