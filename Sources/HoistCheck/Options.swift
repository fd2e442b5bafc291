import Foundation

/// Why nothing could be judged, and what to do about it.
struct Obstacle: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

/// The command line of a check.
struct Options: Sendable {
  var report: URL = URL(filePath: "hoist-report")
  var sources: URL = .currentDirectory()
  /// The build's record of the code that it left out, as JSON.
  var omissions: URL?
  var seed: UInt64 = 1
  /// Whether a finding that rests on a rule of Hoist's own fails the run.
  var hasStrictRules: Bool = false
  /// The most taps that the walk tries.
  var taps: Int = 100
  /// The most taps in a row, from launch.
  var depth: Int = 6
  /// The seconds of processor time after which one step counts as a hang.
  var timeLimit: Int = 4

  init(_ arguments: some Sequence<String>) throws(Obstacle) {
    var rest: ArraySlice<String> = Array(arguments)[...]
    while let flag = rest.popFirst() {
      func value<Value>(_ wanted: String, _ read: (String) -> Value?) throws(Obstacle) -> Value {
        guard let text = rest.popFirst() else { throw Obstacle("\(flag) needs \(wanted).") }
        guard let value = read(text) else { throw Obstacle("\(flag) needs \(wanted), not \"\(text)\".") }
        return value
      }
      func number(in range: ClosedRange<Int>) throws(Obstacle) -> Int {
        try value("a number from \(range.lowerBound) to \(range.upperBound)") {
          Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
      }
      switch flag {
      case "--report": report = try value("a folder") { $0.isEmpty ? nil : URL(filePath: $0) }
      case "--sources": sources = try value("a folder") { $0.isEmpty ? nil : URL(filePath: $0) }
      case "--omissions": omissions = try value("a file") { URL(filePath: $0) }
      case "--seed": seed = try value("a whole number, 0 or more") { UInt64($0) }
      case "--strict-rules": hasStrictRules = true
      case "--taps": taps = try number(in: 0...100_000)
      case "--depth": depth = try number(in: 0...100)
      case "--time-limit": timeLimit = try number(in: 1...3600)
      default: throw Obstacle("A check has no option \(flag). See hoist --help.")
      }
    }
  }
}
