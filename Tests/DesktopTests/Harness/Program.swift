import Foundation

/// A failure of the harness, or a condition that never came about.
struct DesktopError: Error, CustomStringConvertible {
  let description: String
}

/// Polls until `probe` gives a value. The limit is only there to end a test that has failed.
func waitFor<Value>(_ what: @autoclosure () -> String, _ probe: () async throws -> Value?) async throws -> Value {
  let deadline = ContinuousClock.now + .seconds(Int(ProcessInfo.processInfo.environment["HOIST_PATIENCE"] ?? "") ?? 90)
  var pause = Duration.milliseconds(2)
  while true {
    let isLastTry = ContinuousClock.now > deadline
    if let value = try await probe() { return value }
    if isLastTry { throw DesktopError(description: "Gave up waiting for \(what()).") }
    try await Task.sleep(for: pause)
    pause = min(pause * 2, .milliseconds(30))
  }
}

func waitUntil(_ what: @autoclosure () -> String, _ condition: () async throws -> Bool) async throws {
  try await waitFor(what()) { try await condition() ? () : nil }
}

/// A child process, in a group of its own, whose output is kept in files.
class Program {
  let name: String
  let pid: pid_t
  private let outputPath: String
  private let errorPath: String
  private var status: Int32?

  init(_ command: [String], environment: [String: String], logPrefix: String) throws {
    name = command.map { URL(fileURLWithPath: $0).lastPathComponent }.prefix(2).joined(separator: " ")
    (outputPath, errorPath) = (logPrefix + ".out", logPrefix + ".err")
    var files = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
    posix_spawn_file_actions_init(&files)
    posix_spawnattr_init(&attributes)
    posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&files, 1, outputPath, O_WRONLY | O_CREAT | O_TRUNC, 0o644)
    posix_spawn_file_actions_addopen(&files, 2, errorPath, O_WRONLY | O_CREAT | O_TRUNC, 0o644)
    // Dispatch's threads block every signal, and a child would inherit that.
    var noSignals = sigset_t()
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK))
    let arguments = command.map { strdup($0) } + [nil]
    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer {
      for string in arguments + variables { free(string) }
      posix_spawn_file_actions_destroy(&files)
      posix_spawnattr_destroy(&attributes)
    }
    var pid: pid_t = 0
    let failure = posix_spawnp(&pid, command[0], &files, &attributes, arguments, variables)
    guard failure == 0 else {
      throw DesktopError(
        description: "Cannot start \(command[0]): \(String(cString: strerror(failure))). scripts/test installs it.")
    }
    self.pid = pid
  }

  /// The whole lines that it has printed so far.
  var lines: [String] { Self.text(at: outputPath).components(separatedBy: "\n").dropLast() }
  var errors: String { Self.text(at: errorPath) }

  /// Nil while it runs. As in a shell, death by a signal is 128 and more.
  var exitStatus: Int32? {
    var raw: Int32 = 0
    if status == nil, waitpid(pid, &raw, WNOHANG) == pid { status = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F }
    return status
  }

  /// How often its main thread has gone to sleep.
  var sleepCount: Int {
    let line = Self.text(at: "/proc/\(pid)/status").split(separator: "\n").first { $0.hasPrefix("voluntary_ctxt") }
    return line.flatMap { Int($0.filter(\.isNumber)) } ?? 0
  }

  /// The most memory that it has had resident, in megabytes.
  var peakMemory: Int {
    let line = Self.text(at: "/proc/\(pid)/status").split(separator: "\n").first { $0.hasPrefix("VmHWM") }
    return (line.flatMap { Int($0.filter(\.isNumber)) } ?? 0) * 1024 / 1_000_000
  }

  var isAsleep: Bool { Self.text(at: "/proc/\(pid)/status").contains("S (sleeping)") }

  /// What follows `prefix` and a space on each line that starts so.
  func printed(_ prefix: String) -> [String] {
    lines.filter { $0 == prefix || $0.hasPrefix(prefix + " ") }.map { String($0.dropFirst(prefix.count + 1)) }
  }

  /// Waits until `count` lines start with `prefix`, and returns the rest of the last of them.
  @discardableResult func waitForLine(_ prefix: String, count: Int = 1) async throws -> String {
    try await waitFor("\(name) to print '\(prefix)'") {
      let hasExited = exitStatus != nil
      if let line = printed(prefix).dropFirst(count - 1).first { return line }
      if hasExited { throw DesktopError(description: "\(name) exited without printing '\(prefix)'.") }
      return nil
    }
  }

  @discardableResult func waitForExit() async throws -> Int32 { try await waitFor("\(name) to exit") { exitStatus } }

  /// Ends it with no warning, which is then no crash.
  func terminate() async throws {
    send(SIGKILL)
    try await waitForExit()
    status = 0
  }

  func send(_ signal: Int32) { if exitStatus == nil { kill(-pid, signal) } }

  private static func text(at path: String) -> String {
    String(decoding: (try? FileHandle(forReadingAtPath: path)?.readToEnd()) ?? Data(), as: UTF8.self)
  }
}
