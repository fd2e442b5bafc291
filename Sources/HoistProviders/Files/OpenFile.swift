import Foundation

/// A regular file opened for one pass of reading. It stays readable if its name is deleted meanwhile.
final class OpenFile: Sendable {
  /// How much is read or written at a time.
  static let chunkSize: Int = 1 << 18

  let url: URL
  let size: Int
  private let handle: FileHandle

  /// Opens a file. Folders, pipes and devices are refused, since reading those could block or never end.
  init(_ url: URL) throws {
    let status: stat = try url.fileStatus()
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw NSError.itemUnavailable("\(url.path) is not a regular file, so it cannot be loaded as data.")
    }
    let descriptor: Int32 = open(url.path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)
    guard descriptor >= 0 else { throw NSError.lastSystemError("open \(url.path)") }
    self.url = url
    size = status.st_size
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  /// The next piece of the file, or nil at its end.
  func nextChunk() throws -> Data? {
    try handle.read(upToCount: Self.chunkSize).flatMap { $0.isEmpty ? nil : $0 }
  }

  func contents(limits: TransferLimits, progress: Progress?) throws -> Data {
    try limits.checkBytes(size)
    var data = Data(capacity: size)
    try forEachChunk(progress: progress) { chunk in
      // The file may be growing, or be of a kind that reports no size.
      try limits.checkBytes(data.count + chunk.count)
      data.append(chunk)
    }
    return data
  }

  func copy(to file: TemporaryFile, progress: Progress?) throws {
    let output: FileHandle = try file.create()
    try forEachChunk(progress: progress) { try output.write(contentsOf: $0) }
    try output.close()
  }

  private func forEachChunk(progress: Progress?, _ body: (Data) throws -> Void) throws {
    while let chunk: Data = try nextChunk() {
      if progress?.isCancelled == true { throw NSError.loadCancelled }
      try body(chunk)
    }
  }
}

extension URL {
  /// Whether this names a file on this computer. The path of one on another host must not be opened here.
  var isLocalFile: Bool { isFileURL && ["", "localhost"].contains(host ?? "") }

  /// The last part of the path. One that is not UTF-8 keeps its escapes.
  var fileName: String {
    path.isEmpty ? path(percentEncoded: true).split(separator: "/").last.map(String.init) ?? "" : lastPathComponent
  }

  /// What the file system knows of the file. Throws an error that names it if it cannot be reached.
  func fileStatus() throws -> stat {
    guard isLocalFile else { throw NSError.itemUnavailable("\(self) is not a file on this computer.") }
    // Foundation gives an empty path for one that it cannot decode.
    guard !path.isEmpty else {
      throw NSError.itemUnavailable("Cannot open \(path(percentEncoded: true)): its name is not UTF-8. Rename it.")
    }
    var status = stat()
    guard stat(path, &status) == 0 else { throw NSError.lastSystemError("open \(path)") }
    return status
  }

  /// Whether a directory, or a link to one, is at this address now.
  var isExistingDirectory: Bool { (try? fileStatus()).map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }
}
