import CGTK

extension UIApplicationDelegate where Self: NSObject {
  /// Runs the app until its last window closes. `@main` calls this.
  ///
  /// With no display, or no window three seconds after launch, it says so in one line and exits with status 1.
  @MainActor public static func main() {
    let name: String = ProcessInfo.processInfo.processName
    let isRunByCommand: Bool = InfoPlist.device != nil
    func quit(_ reason: String) -> Never {
      try? FileHandle.standardError.write(contentsOf: Data("\(name): \(reason)\n".utf8))
      exit(isRunByCommand ? 2 : 1)
    }
    g_set_prgname(name)
    guard gtk_init_check() != 0, gdk_display_get_default() != nil else {
      quit("cannot open a display. Run it on a desktop, or set DISPLAY or WAYLAND_DISPLAY.")
    }
    let desktop = Desktop.shared
    let loop: OpaquePointer = g_main_loop_new(nil, 0)
    desktop.didCloseLastWindow = { g_main_loop_quit(loop) }
    desktop.followDarkPreference()
    desktop.scene.run {
      if let delegate = instantiate(Self.self) as? Self { UIApplication.shared.launch(delegate: delegate) }
    }
    // An app may open its window a little later, once it has read its data.
    let patience = Timeout(after: 3) {
      let shown: [UIWindow] = desktop.scene.windows.filter {
        !isRunByCommand || $0.rootViewController != nil || !$0.subviews.isEmpty
      }
      if shown.isEmpty { quit("The app has launched without a window. \(InfoPlist.main.remedyForNoWindow)") }
    }
    withExtendedLifetime(patience) { g_main_loop_run(loop) }
    desktop.scene.drags.abandon()
    desktop.scene.run { UIApplication.shared.terminate() }
    if isRunByCommand { _ = UserDefaults.standard.synchronize() }
    gdk_display_flush(desktop.display)
  }
}
