import Foundation

/// One source file, and the copies by which it gets to the compiler.
struct ModuleFile {
  /// What has been left out of the working copy.
  struct Record: Codable {
    /// All that the cuts were made for, and the working copy as they left it.
    let stamp: String
    let omissions: [Omission]
  }

  let source: URL
  /// A stand-in is the user's answer to what was left out, so it has to compile whole.
  let isStandIn: Bool
  /// What the compiler reads. It keeps its name, which is what `#fileID` gives inside a macro.
  let adapted: URL

  /// The part of the source that is wanted.
  var draft: URL { adapted.appendingPathExtension("draft") }
  /// The draft, less what does not compile.
  var workingCopy: URL { adapted.appendingPathExtension("txt") }
  var record: Record? { try? JSONDecoder().decode(Record.self, from: Data(contentsOf: recordFile)) }

  private var recordFile: URL { adapted.appendingPathExtension("json") }

  func stamp(with settings: String) -> String { "version 1\n\(settings)\n\(draft.stamp)\n\(workingCopy.stamp)" }

  func resetWorkingCopy(from file: URL) throws { try Data(contentsOf: file).write(to: workingCopy) }

  func save(_ omissions: [Omission], with settings: String) throws {
    try JSONEncoder().encode(Record(stamp: stamp(with: settings), omissions: omissions)).write(to: recordFile)
  }
}
