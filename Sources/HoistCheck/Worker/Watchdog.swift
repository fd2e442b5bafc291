import Foundation

/// Ends a worker that traps or hangs, after writing down the stack.
///
/// Swift's own backtracer takes seconds over each crash. This writes bare addresses, and the supervisor looks up only
/// those of the cases that it reports.
enum Watchdog {
  /// The signals that stand for a hang: one for a loop, and one for a wait.
  static let hangSignals: [Int32] = [SIGPROF, SIGALRM]

  /// The return addresses of the calling thread, each moved back into its call.
  static var stack: [UInt] { Thread.callStackReturnAddresses.map { $0.uintValue &- 1 } }

  /// Whether the app is at work in the background. A thread that waits or sleeps is not.
  static var isAnotherThreadRunning: Bool {
    let threads: [String] = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/task")) ?? []
    return threads.contains { thread in
      guard thread != "\(getpid())", let status = try? firstBytes(of: "/proc/self/task/\(thread)/stat") else {
        return false
      }
      // The state follows the thread's name, which is in parentheses and may hold any.
      return status.lastIndex(of: UInt8(ascii: ")")).map { status[$0...].starts(with: ") R".utf8) } ?? false
    }
  }

  /// The executable is the first thing that is mapped.
  static func executableBase() throws -> UInt {
    let address: Data = try firstBytes(of: "/proc/self/maps").prefix { $0 != UInt8(ascii: "-") }
    return UInt(String(decoding: address, as: UTF8.self), radix: 16) ?? 0
  }

  static func install(writingTo file: URL, timeLimit: Int) {
    limit = timeLimit
    descriptor = open(file.path, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
    words = .allocate(capacity: 2 * capacity)
    // Glibc's module leaves this function out. Its first call loads the unwinder, which a handler could not.
    unwind = unsafeBitCast(dlsym(nil, "backtrace"), to: Unwind?.self)
    _ = unwind?(words, 1)
    // A stack that has overflowed has no room for a handler.
    let size: Int = 1 << 17
    var spare = stack_t(ss_sp: .allocate(byteCount: size, alignment: 16), ss_flags: 0, ss_size: size)
    sigaltstack(&spare, nil)
    var action = sigaction()
    action.__sigaction_handler.sa_handler = writeStack
    action.sa_flags = SA_ONSTACK | SA_NODEFER
    for signal in [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE] + hangSignals { sigaction(signal, &action, nil) }
  }

  /// A loop is timed by the processor, so that a busy machine makes no hang. Only a wait needs the wall's clock.
  static func rearm() {
    guard sampleCount == 0 else { return }
    startTimer(timeval(tv_sec: limit, tv_usec: 0))
    alarm(UInt32(limit * 4))
  }

  private static func firstBytes(of path: String) throws -> Data {
    try FileHandle(forReadingFrom: URL(filePath: path, directoryHint: .notDirectory)).read(upToCount: 64) ?? Data()
  }
}

private typealias Unwind = @convention(c) (UnsafeMutablePointer<UInt>?, Int32) -> Int32

// These are set once, before the app runs, since a signal handler may not allocate or lock.
private let capacity: Int = 256
nonisolated(unsafe) private var limit: Int = 0
nonisolated(unsafe) private var descriptor: Int32 = -1
nonisolated(unsafe) private var words: UnsafeMutablePointer<UInt>?
nonisolated(unsafe) private var unwind: Unwind?
// Only the handler writes these.
nonisolated(unsafe) private var sampleCount: Int = 0
nonisolated(unsafe) private var depth: Int = 0
nonisolated(unsafe) private var innermost: Int = 0

private func writeStack(_ number: Int32) {
  guard let words, let unwind else { _exit(128 + number) }
  // Should the unwinder wait for a lock that the interrupted code holds, the alarm ends the process.
  signal(SIGALRM, SIG_DFL)
  alarm(UInt32(limit) + 2)
  if sampleCount == 0 {
    words.pointee = UInt(number)
    _ = write(descriptor, words, MemoryLayout<UInt>.size)
  }
  // The unwinder gets no further than a linker's stub, so a sample taken in one is cut short, and is passed over.
  if depth <= 3 {
    depth = Int(unwind(words, Int32(capacity)))
    // The first two frames are this handler and the kernel's way back.
    innermost = 2
  } else {
    // The frames that come and go are the loop's calls. The loop is in the first that does not.
    var (old, new): (Int, Int) = (depth - 1, Int(unwind(words + capacity, Int32(capacity))) - 1)
    while old > innermost, new > 2, words[old] == words[capacity + new] { (old, new) = (old - 1, new - 1) }
    if depth < capacity, old < depth - 1 { innermost = max(innermost, old) }
  }
  sampleCount += 1
  if number == SIGPROF, sampleCount < 40 { return startTimer(timeval(tv_sec: 0, tv_usec: 1000)) }
  // The third frame is the very instruction that stopped, and the rest are return addresses.
  var index: Int = 3
  while index < depth {
    words[index] &-= 1
    index += 1
  }
  if depth > innermost { _ = write(descriptor, words + innermost, (depth - innermost) * MemoryLayout<UInt>.size) }
  _exit(128 + number)
}

private func startTimer(_ processorTime: timeval) {
  var timer = itimerval(it_interval: timeval(), it_value: processorTime)
  setitimer(__itimer_which_t(ITIMER_PROF.rawValue), &timer, nil)
}
