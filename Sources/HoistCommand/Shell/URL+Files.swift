import Foundation

extension URL {
  /// The file at `path`, which starts from `folder` unless it is absolute.
  init(fileURLWithPath path: String, in folder: URL) {
    self = URL(fileURLWithPath: path.hasPrefix("/") ? path : "\(folder.path)/\(path)").standardized
  }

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

  /// The path from `folder`, or the whole path of a file outside it.
  func path(from folder: URL) -> String { String(path.trimmingPrefix(folder.path + "/")) }

  func makeFolder() throws { try FileManager.default.createDirectory(at: self, withIntermediateDirectories: true) }
}
