import Foundation

/// Something wrong in one of an app's files, with the remedy.
package struct FileProblem: Error, CustomStringConvertible, Sendable {
  package let file: URL
  package let line: Int?
  package let message: String

  package init(_ file: URL, line: Int? = nil, _ message: String) {
    (self.file, self.line, self.message) = (file, line, message)
  }

  package var description: String { "\(file.path)\(line.map { ":\($0)" } ?? ""): \(message)" }
}

extension Data {
  /// The most that a project, a property list, a storyboard or a nib may hold.
  package static let xcodeFileLimit: Int = 32 << 20

  /// Reads a file that Xcode wrote, unless it is too large or still holds a merge conflict.
  package init(xcodeFile file: URL) throws(FileProblem) {
    let facts: [FileAttributeKey: Any]? = try? FileManager.default.attributesOfItem(
      atPath: file.resolvingSymlinksInPath().path)
    guard facts?[.type] as? FileAttributeType == .typeRegular, let size = facts?[.size] as? UInt64 else {
      throw FileProblem(file, "There is no such file. Restore it, or remove it from the project in Xcode.")
    }
    guard size <= Self.xcodeFileLimit else {
      throw FileProblem(file, "The file is larger than the limit of \(Self.xcodeFileLimit >> 20) MB. Split it.")
    }
    do {
      try self.init(contentsOf: file)
    } catch {
      throw FileProblem(file, "The file cannot be read: \(error.localizedDescription)")
    }
    guard let mark = (Data([10]) + self).range(of: Data("\n<<<<<<< ".utf8)) else { return }
    throw FileProblem(
      file, line: prefix(mark.lowerBound).count { $0 == 10 } + 1,
      "The file holds a merge conflict. Resolve it, and try again.")
  }
}
