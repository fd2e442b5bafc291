import Foundation

/// The reason that nothing could be judged, and what to do about it.
struct Failure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// Standard error, which takes all that the command says for itself.
enum Terminal {
  private static let isInteractive: Bool = isatty(STDERR_FILENO) == 1

  /// An app's own names and texts may hold control characters, which must not steer the terminal.
  static func say(_ message: String) {
    let scalars = message.unicodeScalars.map { $0.properties.generalCategory == .control && $0 != "\n" ? " " : $0 }
    write(String(String.UnicodeScalarView(scalars)) + "\n")
  }

  /// Runs a long step. A terminal shows its seconds going by, and a log gets one line.
  static func step<Result>(_ title: String, _ work: () throws -> Result) rethrows -> Result {
    guard isInteractive else {
      say(title)
      return try work()
    }
    let (start, queue): (Date, DispatchQueue) = (Date(), DispatchQueue(label: "progress"))
    let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: queue)
    timer.setEventHandler { write("\r\(title), \(Int(Date().timeIntervalSince(start))) s\u{1B}[K") }
    timer.schedule(deadline: .now(), repeating: 1)
    timer.resume()
    defer {
      timer.cancel()
      queue.sync { write("\r\u{1B}[K") }
    }
    return try work()
  }

  private static func write(_ text: String) { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }
}
