import Foundation

extension Desktop {
  /// Windows have no frame, so that each is exactly where it is put.
  private static let openboxSettings = """
    <openbox_config xmlns="http://openbox.org/3.4/rc">
      <theme><keepBorder>no</keepBorder></theme>
      <applications><application class="*"><decor>no</decor></application></applications>
      <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
      <mouse><context name="Client">
        <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
      </context></mouse>
    </openbox_config>
    """
  private static let swaySettings = """
    xwayland disable
    swaybg_command -
    default_floating_border none
    for_window [title=".*"] floating enable, border none
    output * resolution 1600x1000
    """

  func start() async throws {
    // Should the tests be killed, the server still ends, and every client with it.
    let server = try start(
      ["timeout", "900", "Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"])
    environment["DISPLAY"] = ":" + (try await waitFor("Xvfb") { server.lines.first })
    let settings = try file("openbox.xml", Data(Self.openboxSettings.utf8))
    let manager = try start(["openbox", "--config-file", settings.path, "--startup", "echo ready"])
    try await manager.waitForLine("ready")
    try await xdotool("mousemove", pointer.x, pointer.y)
    if kind == .wayland { try await startSway() }
  }

  /// Moves a window, raises it, and gives it the keyboard.
  func place(windowOf program: Program, titled title: String, at origin: CGPoint) async throws {
    let pattern = "^" + NSRegularExpression.escapedPattern(for: title) + "$"
    guard kind == .x11 else {
      let command = "[pid=\(program.pid) title=\"\(pattern)\"] move position \(Int(origin.x)) \(Int(origin.y)), focus"
      return try await waitUntil("sway to place \(title)") { try await run(["swaymsg", command]) != nil }
    }
    let search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", "\(program.pid)", "--name", pattern]
    try await placeX11Window(waitFor("the window '\(title)'") { try await run(search)?.first }, at: origin)
  }

  private func placeX11Window(_ window: String, at origin: CGPoint) async throws {
    try await waitUntil("the window to move") {
      try await xdotool("windowmove", window, origin.x, origin.y, "windowactivate", window)
      let geometry = try await run(["xdotool", "getwindowgeometry", "--shell", window]) ?? []
      let active = try await run(["xdotool", "getactivewindow"])
      return geometry.contains("X=\(Int(origin.x))") && geometry.contains("Y=\(Int(origin.y))") && active == [window]
    }
  }

  /// Sway runs in a window of the X server, and so takes the same input. It refuses to run as root.
  /// Without `noatomic` it moves a window some time after it is told to, and a press before then goes astray.
  private func startSway() async throws {
    let runtime = folder.appending(path: "wayland")
    try FileManager.default.createDirectory(
      at: runtime, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    let isRoot = getuid() == 0
    if isRoot { chown(runtime.path, 65534, 65534) }
    environment["XDG_RUNTIME_DIR"] = runtime.path
    let settings = try file("sway.conf", Data(Self.swaySettings.utf8))
    try start(
      (isRoot ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [])
        + ["env", "WLR_BACKENDS=x11", "WLR_RENDERER=pixman", "sway", "-Dnoatomic", "--config", settings.path])
    for (variable, prefix) in [("WAYLAND_DISPLAY", "wayland-"), ("SWAYSOCK", "sway-ipc")] {
      environment[variable] = try await waitFor("sway's socket") {
        try FileManager.default.contentsOfDirectory(atPath: runtime.path)
          .first { $0.hasPrefix(prefix) && !$0.hasSuffix(".lock") }.map { runtime.path + "/" + $0 }
      }
    }
    (environment["GDK_BACKEND"], environment["QT_QPA_PLATFORM"]) = ("wayland", "wayland")
    environment["QT_WAYLAND_DISABLE_WINDOWDECORATION"] = "1"
    let window = try await waitFor("sway's window") { try await run(["xdotool", "getactivewindow"])?.first }
    try await placeX11Window(window, at: .zero)
  }
}
