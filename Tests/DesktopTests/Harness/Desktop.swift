import Foundation
import Testing

/// A private desktop for one test: an X server, a window manager, and the programs started on it.
///
///     try await Desktop.run { desktop in
///       let app = try await desktop.launch("Places")
///       try await desktop.drag(from: app.view("Oslo").center, to: app.view("Lima").center, in: app)
///       try await app.wait("the new order") { $0.rows.first == "Lima" }
///     }
///
/// A test fails if a Hoist app crashes or writes to standard error, which is where GTK's warnings go. After a failure
/// the programs' logs and a screenshot stay in the folder that the message names.
final class Desktop {
  enum Kind { case x11, wayland }

  /// Where a window may be put without overlapping another of the default size.
  static let left = CGPoint(x: 20, y: 20)
  static let right = CGPoint(x: 800, y: 20)
  /// A place with no window.
  static let nowhere = CGPoint(x: 1590, y: 990)

  private static let seats = Seats(count: max(ProcessInfo.processInfo.activeProcessorCount / 2, 2))
  private static let sources = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()

  let kind: Kind
  /// For the test's own files.
  let folder: URL
  /// What programs are started with.
  var environment: [String: String]
  var pointer = Desktop.nowhere
  private var programs: [Program] = []
  private var logCount = 0

  #if DEBUG
    private static let hasScreenLog = true
  #else
    private static let hasScreenLog = false
  #endif

  static func run(
    _ kind: Kind = .x11, sourceLocation: SourceLocation = #_sourceLocation, _ body: (Desktop) async throws -> Void
  ) async throws {
    if !hasScreenLog { try Test.cancel("Desktop tests read the screen log, which only a debug build writes.") }
    let desktop = try Desktop(kind)
    await seats.take()
    do {
      try await desktop.start()
      try await body(desktop)
      try desktop.checkApps()
      await desktop.stop()
      try? FileManager.default.removeItem(at: desktop.folder)
    } catch {
      try? await desktop.screenshot(to: desktop.folder.path + "/failure.png")
      let logs = desktop.programs.filter { $0 is App || $0 is Peer }.map {
        "\($0.name): \($0.lines.suffix(12).joined(separator: " | ").suffix(900))\n\($0.errors.suffix(1500))"
      }
      Issue.record(
        "\(error) See \(desktop.folder.path)\n\(logs.joined(separator: "\n"))", sourceLocation: sourceLocation)
      await desktop.stop()
    }
    await seats.give()
  }

  private init(_ kind: Kind) throws {
    self.kind = kind
    folder = FileManager.default.temporaryDirectory.appending(path: "hoist-desktop-\(UUID().uuidString.prefix(8))")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let inherited = ProcessInfo.processInfo.environment.filter { ["PATH", "LD_LIBRARY_PATH"].contains($0.key) }
    environment = inherited.merging([
      "HOME": folder.path, "TMPDIR": folder.path, "XDG_RUNTIME_DIR": folder.path, "LANG": "C.UTF-8",
      "GTK_A11Y": "none", "NO_AT_BRIDGE": "1", "GSK_RENDERER": "cairo", "GDK_GL": "disable",
      "GSETTINGS_BACKEND": "memory", "QT_XCB_GL_INTEGRATION": "none", "PYTHONDONTWRITEBYTECODE": "1",
    ]) { $1 }
  }

  // MARK: Programs

  /// Starts one of the package's executables, or one at a path, and waits until its window is at `origin`.
  func launch(_ product: String, _ arguments: [String] = [], at origin: CGPoint = left) async throws -> App {
    let app = try App(
      [product.hasPrefix("/") ? product : Self.path(of: product)] + arguments, on: self,
      logPrefix: nextLog(URL(fileURLWithPath: product).lastPathComponent))
    programs.append(app)
    let title = try await app.wait("a window") { !$0.windows.isEmpty }.windows[0].title
    try await app.moveWindow(title, to: origin)
    try await app.waitUntilStill()
    return app
  }

  /// Starts a program that does not use Hoist. `Peers/options.py` lists the arguments.
  func launch(_ toolkit: Peer.Toolkit, _ arguments: [String] = [], at origin: CGPoint = right) async throws -> Peer {
    let script = Self.script("\(toolkit)_peer.py")
    let peer = try Peer(
      ["/usr/bin/python3", script] + arguments, environment: environment, logPrefix: nextLog("\(toolkit)"))
    programs.append(peer)
    try await peer.waitForLine("ready")
    try await place(windowOf: peer, titled: "Peer", at: origin)
    peer.center = CGPoint(x: origin.x + 100, y: origin.y + 100)
    return peer
  }

  /// Starts any program, which is stopped with the desktop.
  @discardableResult func start(_ command: [String]) throws -> Program {
    let log = nextLog(URL(fileURLWithPath: command[0]).lastPathComponent)
    let program = try Program(command, environment: environment, logPrefix: log)
    programs.append(program)
    return program
  }

  /// Runs a command to its end, and returns what it printed, or nil if it failed.
  @discardableResult func run(_ command: [String]) async throws -> [String]? {
    let program = try Program(command, environment: environment, logPrefix: folder.path + "/command")
    return try await program.waitForExit() == 0 ? program.lines : nil
  }

  static func script(_ name: String) -> String { sources.appending(path: "Peers/" + name).path }

  static func path(of product: String) -> String {
    URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path + "/" + product
  }

  /// Writes a file into the test's folder.
  func file(_ name: String, _ contents: Data) throws -> URL {
    let url = folder.appending(path: name)
    try contents.write(to: url)
    return url
  }

  func screenshot(to path: String) async throws { try await run(["import", "-window", "root", path]) }

  private func nextLog(_ name: String) -> String {
    logCount += 1
    return "\(folder.path)/\(logCount)-\(name)"
  }

  private func checkApps() throws {
    for app in programs where app is App && (!app.errors.isEmpty || (app.exitStatus ?? 0) != 0) {
      throw DesktopError(description: "\(app.name) crashed or wrote to standard error.")
    }
  }

  private func stop() async {
    for program in programs.reversed() {
      // Only a clean exit removes the X server's socket.
      program.send(program === programs.first ? SIGTERM : SIGKILL)
      _ = try? await program.waitForExit()
    }
  }
}

/// Limits how many desktops run at once.
private actor Seats {
  private var free: Int
  private var waiting: [CheckedContinuation<Void, Never>] = []

  init(count: Int) { free = count }

  func take() async {
    if free > 0 { free -= 1 } else { await withCheckedContinuation { waiting.append($0) } }
  }

  func give() {
    if waiting.isEmpty { free += 1 } else { waiting.removeFirst().resume() }
  }
}
