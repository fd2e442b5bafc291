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
  var seed: UInt64 = 1
  /// Whether a finding that rests on a rule of Hoist's own fails the run.
  var hasStrictRules: Bool = false
  var size: CGSize = CGSize(width: 768, height: 1024)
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
      case "--seed": seed = try value("a whole number, 0 or more") { UInt64($0) }
      case "--strict-rules": hasStrictRules = true
      case "--size": size = try value("a size such as 390x844, each side from 200 to 4000", Self.size)
      case "--taps": taps = try number(in: 0...100_000)
      case "--depth": depth = try number(in: 0...100)
      case "--time-limit": timeLimit = try number(in: 1...3600)
      default:
        throw Obstacle(
          "There is no option \(flag). A check takes --report, --seed, --strict-rules, --size, --taps, --depth and "
            + "--time-limit.")
      }
    }
  }

  private static func size(from text: String) -> CGSize? {
    let sides: [Int] = text.split(separator: "x", omittingEmptySubsequences: false).map { Int($0) ?? 0 }
    guard sides.count == 2, sides.allSatisfy((200...4000).contains) else { return nil }
    return CGSize(width: sides[0], height: sides[1])
  }
}
