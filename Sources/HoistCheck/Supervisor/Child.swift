import Foundation

/// A program to run to its end, with no input.
///
/// Foundation's `Process` opens a socket on the loopback interface, and never returns where there is none. A check
/// must run in a sandbox with no network at all.
struct Child: Sendable {
  /// A path or a name on the `PATH`, then its arguments.
  let command: [String]
  var environment: [String: String] = ProcessInfo.processInfo.environment
  var output: URL?
  var errors: URL?

  /// Returns the signal that ended it, if one did.
  @discardableResult func run() async throws -> Int32? {
    let process: pid_t = try start()
    return await withCheckedContinuation { continuation in
      Thread.detachNewThread {
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0, errno == EINTR {}
        continuation.resume(returning: status & 0x7F == 0 ? nil : status & 0x7F)
      }
    }
  }

  private func start() throws -> pid_t {
    var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
    let variables: [UnsafeMutablePointer<CChar>?] = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for text in words + variables { free(text) }
    }
    for (descriptor, file) in [(STDIN_FILENO, nil), (STDOUT_FILENO, output), (STDERR_FILENO, errors)] {
      posix_spawn_file_actions_addopen(&actions, descriptor, file?.path ?? "/dev/null", O_RDWR | O_CREAT, 0o600)
    }
    // Dispatch's threads block the signals that a worker times itself by, and a child would inherit that.
    var none = sigset_t()
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    var process: pid_t = 0
    let failure: Int32 = posix_spawnp(&process, command[0], &actions, &attributes, words, variables)
    guard failure == 0 else {
      throw Obstacle("\(command[0]) cannot be started: \(String(cString: strerror(failure))).")
    }
    return process
  }
}
