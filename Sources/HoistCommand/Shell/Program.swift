import Foundation

/// Another program, with its arguments. No shell stands between, so paths stay as they are.
struct Program {
  /// A path, or a name to look for on the `PATH`.
  let name: String
  var arguments: [String]
  /// Variables to add to this process's own.
  var environment: [String: String] = [:]

  init(_ name: String, _ arguments: [String] = []) { (self.name, self.arguments) = (name, arguments) }

  /// Runs it to its end, and gives all that it printed.
  func output() throws -> (succeeded: Bool, text: String) {
    let pipe = Pipe()
    let child: pid_t = try spawn(printingTo: pipe.fileHandleForWriting)
    try pipe.fileHandleForWriting.close()
    let data: Data = try pipe.fileHandleForReading.readToEnd() ?? Data()
    return (Self.wait(for: child) == 0, String(decoding: data, as: UTF8.self))
  }

  /// Runs it to its end on this process's own streams. Nil means that a signal ended it.
  func status() throws -> Int32? { Self.wait(for: try spawn(printingTo: nil)) }

  /// Becomes that program, so that its streams, signals and status are the command's.
  func replaceThisProcess() throws -> Never {
    for (variable, value) in environment { setenv(variable, value, 1) }
    execv(try url().path, ([name] + arguments).map { strdup($0) } + [nil])
    throw Failure("\(name) cannot be started: \(String(cString: strerror(errno))).")
  }

  func url() throws -> URL {
    if name.contains("/") { return URL(fileURLWithPath: name) }
    let folders: [Substring] = (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
    guard let path = folders.map({ "\($0)/\(name)" }).first(where: FileManager.default.isExecutableFile) else {
      throw Failure("\(name) is not on the PATH. Install Swift 6.3 from https://www.swift.org/install/")
    }
    return URL(fileURLWithPath: path)
  }

  /// Foundation's `Process` needs a loopback socket, which a sandbox with no network lacks.
  private func spawn(printingTo handle: FileHandle?) throws -> pid_t {
    let variables: [String] = ProcessInfo.processInfo.environment.merging(environment) { _, new in new }.map {
      "\($0)=\($1)"
    }
    let lists: [[UnsafeMutablePointer<CChar>?]] = [[name] + arguments, variables].map { $0.map { strdup($0) } + [nil] }
    var (child, actions): (pid_t, posix_spawn_file_actions_t) = (0, posix_spawn_file_actions_t())
    posix_spawn_file_actions_init(&actions)
    defer {
      posix_spawn_file_actions_destroy(&actions)
      for text in lists.joined() { free(text) }
    }
    for stream in [STDOUT_FILENO, STDERR_FILENO] {
      if let handle { posix_spawn_file_actions_adddup2(&actions, handle.fileDescriptor, stream) }
    }
    let error: Int32 = posix_spawn(&child, try url().path, &actions, nil, lists[0], lists[1])
    guard error == 0 else { throw Failure("\(name) cannot be started: \(String(cString: strerror(error))).") }
    return child
  }

  private static func wait(for child: pid_t) -> Int32? {
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status & 0x7F == 0 ? status >> 8 & 0xFF : nil
  }
}
