import Foundation

// The flaws that stop an app.
extension Flaw {
  /// What each kind of misuse says, the rules behind it, and its usual cause.
  private static let misuses: [(phrase: String, rules: Set<Rule.Name>, mistake: Mistake?)] = [
    ("that has a diffable data source", [.f2], .batchOnDiffable), ("Invalid update of", [.b3, .b4], .invalidBatch),
    ("After the user moved", [.b3], nil), ("was given duplicate", [.f1], .duplicateIdentifier),
    ("identifiers that are not in the snapshot", [.b4], nil), ("next to itself", [.b4], nil),
    ("Cannot scroll to", [.b4], nil),
  ]

  /// Whether iOS answers this misuse with no more than a line in the log.
  static func isOnlyLogged(_ misuse: String) -> Bool { misuse.contains("which the snapshot already had") }

  /// Misuse that is not known to stop an app on iOS rests on a rule of Hoist's own.
  init(misuse: String, stack: [UInt]) {
    let kind: (phrase: String, rules: Set<Rule.Name>, mistake: Mistake?)? = Self.misuses.first {
      misuse.contains($0.phrase)
    }
    self.init(
      check: .misuse, message: misuse, mistake: kind?.mistake, rules: kind?.rules ?? [.b5],
      assertion: "#expect(stage.misuses.isEmpty)", stack: stack)
  }

  /// `errors` is the end of what the app wrote to standard error.
  init(signal: Int32?, errors: String, stack: [UInt]) {
    if let signal, Watchdog.hangSignals.contains(signal) {
      let how: String = signal == SIGALRM ? "waits for something that never comes" : "runs without end"
      self.init(check: .hang, message: "The app hung: it \(how).", stack: stack)
      return
    }
    let phrases: [String] = ["Fatal error", "Precondition failed", "Assertion failed", "Could not cast value"]
    let said: (place: Substring, words: Substring)? = errors.split(separator: "\n").reversed().lazy.compactMap { line in
      phrases.lazy.compactMap { line.range(of: $0)?.lowerBound }.first.map { (line[..<$0], line[$0...]) }
    }.first
    // Addresses differ from run to run, and the same check should give the same report.
    let reason: String? = said?.words.replacingOccurrences(
      of: #"^Fatal error: | \(0x[0-9a-f]+\)"#, with: "", options: .regularExpression)
    let fallback: String = signal.map { String(cString: strsignal($0)) } ?? "It exited"
    let sentence = String((reason ?? fallback).prefix(300))
    self.init(
      check: .crash, message: "The app stopped: \(sentence)\(sentence.hasSuffix(".") ? "" : ".")", stack: stack,
      blamed: said.map { String($0.place.dropLast(": ".count)) })
  }
}
