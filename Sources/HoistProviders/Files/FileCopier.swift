import Foundation

/// Copies a file or a folder with its modes and dates. Links inside a folder stay links.
///
/// `FileManager` cannot be stopped, reads a pipe as if it were a file, and does not list names that are not UTF-8.
struct FileCopier {
  private typealias Name = UnsafePointer<CChar>

  let source: URL
  let progress: Progress?
  /// Whether to wait until the copy is on disk, because the original is about to go.
  var isDurable: Bool = false

  /// Nothing may be at `destination` yet. After an error, the caller removes what is there.
  func copy(to destination: URL) throws {
    let parent: URL = destination.deletingLastPathComponent().resolvingSymlinksInPath()
    guard !parent.pathComponents.starts(with: source.resolvingSymlinksInPath().pathComponents) else {
      throw NSError.itemUnavailable("\(source.path) cannot be copied into itself, at \(parent.path).")
    }
    try copy(source.path, in: AT_FDCWD, to: destination.path, in: AT_FDCWD)
  }

  private func copy(_ name: Name, in parent: Int32, to newName: Name, in newParent: Int32) throws {
    if progress?.isCancelled == true { throw NSError.loadCancelled }
    @discardableResult func check<Value: SignedInteger>(_ result: Value) throws -> Value {
      guard result >= 0 else { throw NSError.lastSystemError("copy \(String(cString: name)) from \(source.path)") }
      return result
    }
    func open(_ name: Name, in parent: Int32, _ flags: Int32) throws -> FileHandle {
      FileHandle(fileDescriptor: try check(openat(parent, name, flags | O_CLOEXEC, 0o600)), closeOnDealloc: true)
    }
    var status = stat()
    try check(fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW))
    let output: FileHandle
    switch status.st_mode & S_IFMT {
    case S_IFLNK:
      var target: [CChar] = Array(repeating: 0, count: Int(PATH_MAX) + 1)
      try check(readlinkat(parent, name, &target, Int(PATH_MAX)))
      try check(symlinkat(target, newParent, newName))
      return
    case S_IFREG:
      let input: FileHandle = try open(name, in: parent, O_RDONLY | O_NONBLOCK)
      output = try open(newName, in: newParent, O_WRONLY | O_CREAT | O_EXCL)
      while let chunk: Data = try input.read(upToCount: OpenFile.chunkSize), !chunk.isEmpty {
        if progress?.isCancelled == true { throw NSError.loadCancelled }
        try output.write(contentsOf: chunk)
      }
    case S_IFDIR:
      try check(mkdirat(newParent, newName, 0o700))
      output = try open(newName, in: newParent, O_RDONLY | O_DIRECTORY)
      guard let listing = fdopendir(try check(openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC))) else {
        throw NSError.lastSystemError("list \(source.path)")
      }
      defer { closedir(listing) }
      while let child: Name = try next(in: listing) {
        guard strcmp(child, ".") != 0, strcmp(child, "..") != 0 else { continue }
        try copy(child, in: dirfd(listing), to: child, in: output.fileDescriptor)
      }
    default:
      throw NSError.itemUnavailable("\(source.path) is or holds a pipe, a socket or a device, so it cannot be copied.")
    }
    // Some file systems have no modes, and a copy is whole without them.
    fchmod(output.fileDescriptor, status.st_mode & 0o777)
    futimens(output.fileDescriptor, [status.st_atim, status.st_mtim])
    if isDurable { try check(fsync(output.fileDescriptor)) }
  }

  private func next(in listing: OpaquePointer) throws -> Name? {
    errno = 0
    let entry = UnsafeRawPointer(readdir(listing)?.pointer(to: \.d_name))
    guard entry != nil || errno == 0 else { throw NSError.lastSystemError("list \(source.path)") }
    return entry?.assumingMemoryBound(to: CChar.self)
  }
}
