import Foundation
import Testing

/// One run of `hoist check` on the fixture app, with one of its bugs planted or none.
struct CheckRun {
  struct Report: Decodable {
    struct Screen: Decodable {
      let controller: String
      let drops: Int
    }

    struct Finding: Decodable {
      let check: String?
      let message: String
      let location: String?
      let method: String?
      let mistake: [String: String]?
      let rules: [[String: String]]
      let test: String?
    }

    struct Unvisited: Decodable {
      let path: [String]
    }

    let version: Int
    let screens: [Screen]
    let findings: [Finding]
    let advisories: [Finding]
    let warnings: [Finding]
    let unvisited: [Unvisited]
  }

  static let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().appending(path: "../../..").standardized
  static let project = root.appending(path: "Tests/Fixtures/Planted")

  let status: Int32
  let output: String
  /// The report's files, by name.
  let files: [String: String]

  init(_ bug: String?, _ options: String...) throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: "check-\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    (status, output) = try Self.hoist(["check", Self.project.path, "--report", folder.path] + options, planting: bug)
    files = ["report.json", "junit.xml", "index.html"].reduce(into: [:]) {
      $0[$1] = try? String(contentsOf: folder.appending(path: $1), encoding: .utf8)
    }
  }

  var report: Report {
    get throws {
      try JSONDecoder().decode(Report.self, from: Data(try #require(files["report.json"], "\(output)").utf8))
    }
  }

  static func hoist(_ arguments: [String], planting bug: String?) throws -> (status: Int32, output: String) {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = root.appending(path: "scripts/hoist")
    process.arguments = arguments
    process.environment = ProcessInfo.processInfo.environment.merging(["PLANTED_BUG": bug ?? ""]) { $1 }
    (process.standardOutput, process.standardError) = (pipe, pipe)
    try process.run()
    let output = String(decoding: try pipe.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    process.waitUntilExit()
    return (process.terminationStatus, output)
  }

  /// The line that a comment marks with the bug's name. A comment that ends with a colon marks the next line.
  static func location(of bug: String) throws -> String? {
    for file in try FileManager.default.contentsOfDirectory(atPath: project.appending(path: "Planted").path) {
      let lines = try String(contentsOf: project.appending(path: "Planted/\(file)"), encoding: .utf8)
        .components(separatedBy: "\n")
      let index = lines.firstIndex { line in
        line.components(separatedBy: " // ").dropFirst().contains { $0.split { " :".contains($0) }.contains(bug[...]) }
      }
      if let index { return "Planted/\(file):\(index + (lines[index].hasSuffix(":") ? 2 : 1))" }
    }
    return nil
  }
}
