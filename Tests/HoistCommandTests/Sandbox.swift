import Foundation
import Testing

/// A copy of the Meals example to spoil, under a name that a shell would trip over.
final class Sandbox {
  static let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().appending(path: "../../..").standardized

  private let top = FileManager.default.temporaryDirectory.appending(path: "hoist-command-\(UUID())")
  var folder: URL { top.appending(path: "Tom & Zoë's $(app)") }

  init() throws {
    try FileManager.default.createDirectory(at: top, withIntermediateDirectories: true)
    try FileManager.default.copyItem(at: Self.root.appending(path: "Examples/Meals"), to: folder)
  }

  deinit { try? FileManager.default.removeItem(at: top) }

  var files: [String] { ((try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []).sorted() }

  func write(_ text: String, to path: String) throws {
    let file = folder.appending(path: path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: file)
  }

  func read(_ path: String) throws -> String { try String(contentsOf: folder.appending(path: path), encoding: .utf8) }

  func edit(_ path: String, _ old: String, _ new: String) throws {
    let text = try read(path)
    try #require(text.contains(old))
    try write(text.replacing(old, with: new, maxReplacements: 1), to: path)
  }

  /// Runs the command in the copy's folder.
  func hoist(_ arguments: String...) throws -> (status: Int32, output: String) {
    let (process, pipe) = (Process(), Pipe())
    process.executableURL = Self.root.appending(path: "scripts/hoist")
    (process.arguments, process.currentDirectoryURL) = (arguments, folder)
    (process.standardOutput, process.standardError) = (pipe, pipe)
    try process.run()
    let output = String(decoding: try pipe.fileHandleForReading.readToEnd() ?? Data(), as: UTF8.self)
    process.waitUntilExit()
    return (process.terminationStatus, output)
  }
}
