import Foundation

extension Desktop {
  /// Makes a folder with a file of each name, which holds that name.
  func folder(_ name: String, holding files: String...) throws -> URL {
    let url = folder.appending(path: name)
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    for file in files { try Data(file.utf8).write(to: url.appending(path: file)) }
    return url
  }

  /// Waits until a folder holds exactly these files, whole.
  func wait(for folder: URL, toHold names: String...) async throws {
    try await waitUntil("\(folder.lastPathComponent) to hold \(names)") {
      try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted() == names
        && names.allSatisfy { (try? Data(contentsOf: folder.appending(path: $0))) == Data($0.utf8) }
    }
  }

  /// Starts a session bus, which programs launched from now on use. Nothing is started on demand.
  func startBus() async throws {
    let settings = """
      <busconfig><type>session</type><listen>unix:path=\(folder.path)/session</listen><policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>
      """
    let path = try file("bus.conf", Data(settings.utf8)).path
    let bus = try start(["dbus-daemon", "--config-file", path, "--nofork", "--print-address"])
    environment["DBUS_SESSION_BUS_ADDRESS"] = try await waitFor("the bus") { bus.lines.first }
  }

  /// Opens Thunar on a folder at `Desktop.right`.
  func launchThunar(showing url: URL) async throws -> Thunar {
    try await startBus()
    let thunar = try start(["thunar", url.path])
    try await place(windowOf: thunar, titled: "\(url.lastPathComponent) - Thunar", at: Self.right)
    return Thunar(origin: Self.right)
  }
}

/// Places in Thunar's window at its default size, with or without the warning that root is shown.
struct Thunar {
  let origin: CGPoint

  var firstIcon: CGPoint { CGPoint(x: origin.x + 210, y: origin.y + 132) }
  var blank: CGPoint { CGPoint(x: origin.x + 450, y: origin.y + 330) }
}
