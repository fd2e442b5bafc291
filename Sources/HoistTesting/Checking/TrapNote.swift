import Glibc

/// Text that goes to standard error if the process traps while the note exists, and nowhere otherwise.
///
/// Writing each step out as it is taken would bury a passing run's output. A signal handler may not allocate or lock,
/// so the text is kept ready as bytes, in a chain of pages that are never freed.
@MainActor final class TrapNote {
  private let page: UnsafeMutablePointer<Page>

  init() {
    if previousActions == nil { Self.installHandlers() }
    var candidate: UnsafeMutablePointer<Page>? = firstPage
    while let taken = candidate, taken.pointee.isInUse { candidate = taken.pointee.next }
    page = candidate ?? .allocate(capacity: 1)
    if candidate == nil {
      page.initialize(to: Page(next: firstPage))
      firstPage = page
    }
    page.pointee.isInUse = true
  }

  isolated deinit {
    clear()
    page.pointee.isInUse = false
  }

  func clear() { page.pointee.count = 0 }

  func append(_ text: String) {
    let count: Int = page.pointee.count + text.utf8.count
    if count > page.pointee.bytes.count {
      let old: UnsafeMutableRawBufferPointer = page.pointee.bytes
      let larger: UnsafeMutableRawBufferPointer = .allocate(byteCount: 2 * count, alignment: 1)
      larger.copyBytes(from: old.prefix(page.pointee.count))
      page.pointee.bytes = larger
      old.deallocate()
    }
    UnsafeMutableRawBufferPointer(rebasing: page.pointee.bytes[page.pointee.count...]).copyBytes(from: text.utf8)
    page.pointee.count = count
    latestPage = page
  }

  private static func installHandlers() {
    let previous: UnsafeMutablePointer<sigaction> = .allocate(capacity: Int(NSIG))
    previous.initialize(repeating: sigaction(), count: Int(NSIG))
    previousActions = previous
    var action = sigaction()
    action.__sigaction_handler.sa_sigaction = writeNotes
    action.sa_flags = SA_SIGINFO | SA_ONSTACK
    for signal in [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE] {
      sigaction(signal, &action, previous + Int(signal))
    }
  }
}

private struct Page {
  var next: UnsafeMutablePointer<Page>?
  var bytes: UnsafeMutableRawBufferPointer = .allocate(byteCount: 4096, alignment: 1)
  var count: Int = 0
  var isInUse: Bool = false
}

// Only the main actor writes these, and only the signal handler reads them from elsewhere.
nonisolated(unsafe) private var firstPage: UnsafeMutablePointer<Page>?
nonisolated(unsafe) private var latestPage: UnsafeMutablePointer<Page>?
nonisolated(unsafe) private var previousActions: UnsafeMutablePointer<sigaction>?

/// Checks in parallel tests take turns, so any of them may be the cause. The one that acted last is written last.
private func writeNotes(_ signal: Int32, _ info: UnsafeMutablePointer<siginfo_t>?, _: UnsafeMutableRawPointer?) {
  func emit(_ page: UnsafeMutablePointer<Page>) {
    _ = write(STDERR_FILENO, page.pointee.bytes.baseAddress, page.pointee.count)
    page.pointee.count = 0
  }
  var next: UnsafeMutablePointer<Page>? = firstPage
  while let page = next {
    if page != latestPage { emit(page) }
    next = page.pointee.next
  }
  if let latestPage { emit(latestPage) }
  // A fault happens again on return, and then reaches Swift's own handler. A signal that was sent must be sent again.
  sigaction(signal, previousActions?.advanced(by: Int(signal)), nil)
  if info?.pointee.si_code ?? 0 <= 0 { raise(signal) }
}
