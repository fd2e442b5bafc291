import Foundation
import HoistXcode

extension URL {
  /// The file at `path`, which starts from `folder` unless it is absolute.
  init(fileURLWithPath path: String, in folder: URL) {
    self = URL(fileURLWithPath: path.hasPrefix("/") ? path : "\(folder.path)/\(path)").standardized
  }

  /// The file at a path from the command line.
  init(typed path: String) { self.init(fileURLWithPath: path, in: .currentDirectory()) }

  /// One of the user's base folders, such as that of `XDG_CACHE_HOME`.
  static func userFolder(_ variable: String, or usual: String) -> URL {
    let environment: [String: String] = ProcessInfo.processInfo.environment
    let home = URL(fileURLWithPath: environment["HOME"] ?? NSHomeDirectory())
    return URL(fileURLWithPath: environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil } ?? usual, in: home)
  }

  var exists: Bool { FileManager.default.fileExists(atPath: path) }
  var isLink: Bool { (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil }

  var isFolder: Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
  }

  /// What a folder holds, in order and without hidden files.
  var children: [URL] {
    let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map { appending(path: $0) }
  }

  /// The files in a folder at any depth, or a file itself.
  var files: [URL] {
    isFolder ? children.filter { !($0.isLink && $0.isFolder) }.flatMap(\.files) : exists ? [self] : []
  }

  /// The file that a Mac would find, whose disk tells neither case nor the forms of an accent apart.
  var ignoringCase: URL {
    guard !exists, pathComponents.count > 1 else { return self }
    let name: String = lastPathComponent.lowercased()
    return deletingLastPathComponent().ignoringCase.children.first { $0.lastPathComponent.lowercased() == name } ?? self
  }

  /// A line that changes whenever the file does.
  var stamp: String {
    var facts = stat()
    guard stat(path, &facts) == 0 else { return path }
    return "\(path) \(facts.st_size) \(facts.st_mtim.tv_sec).\(facts.st_mtim.tv_nsec)"
  }

  /// The runs of letters, digits and underscores in a file.
  var words: Set<String> {
    var (words, word): (Set<String>, [UInt8]) = ([], [])
    for byte in [UInt8]((try? Data(contentsOf: self)) ?? Data()) + [0] {
      if byte > 127 || byte == 95 || isalnum(Int32(byte)) != 0 {
        word.append(byte)
      } else if !word.isEmpty {
        words.insert(String(decoding: word, as: UTF8.self))
        word.removeAll(keepingCapacity: true)
      }
    }
    return words
  }

  /// The modules that a Swift file imports. Only lines with the word are matched, since an app may have 100,000.
  func importedModules() throws -> [String] {
    let (text, word): (Data, Data) = (Data([10]) + (try Data(xcodeFile: self)) + [10], Data("import ".utf8))
    var (modules, rest): ([String], Range<Int>) = ([], text.indices)
    while let found = text.range(of: word, in: rest), let start = text[..<found.lowerBound].lastIndex(of: 10),
      let end = text[found.upperBound...].firstIndex(of: 10)
    {
      rest = end..<text.endIndex
      let line = String(decoding: text[start..<end], as: UTF8.self)
      if let match = line.prefixMatch(of: Self.importLine) { modules.append(String(match.1)) }
    }
    return modules
  }

  nonisolated(unsafe) private static let importLine: Regex<(Substring, Substring)> =
    /[\s\u{FEFF}]*(?:[@\w]+ +)*?import +(?:(?:class|struct|enum|protocol|func) +)?(\w+)/.matchingSemantics(
      .unicodeScalar)

  /// The path from `folder`, or the whole path of a file outside it.
  func path(from folder: URL) -> String { String(path.trimmingPrefix(folder.path + "/")) }

  func makeFolder() throws { try FileManager.default.createDirectory(at: self, withIntermediateDirectories: true) }
}
