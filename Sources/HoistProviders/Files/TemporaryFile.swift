import Foundation

/// A place for one file or folder, inside a folder of its own that only this user can enter.
///
/// It is deleted when the last reference goes, or at the latest when the process exits.
final class TemporaryFile: Sendable {
  /// Where the file belongs. Nothing is there until the owner writes it.
  let url: URL
  private let folder: URL
  private let isKept: Locked<Bool> = Locked(false)

  /// Reserves a place for a file. Whatever `name` holds, the file is directly inside its own folder.
  init(named name: String) throws {
    folder = try TemporaryRoot.makeFolder()
    url = folder.appendingPathComponent(FileName.sanitized(name), isDirectory: false)
  }

  deinit {
    if !isKept.value { remove() }
  }

  /// Lets the file stay until the process exits.
  func keep() -> URL {
    isKept.exchange(true)
    return url
  }

  func remove() { Self.remove(folder) }

  /// Removes anything that this process has made, read-only folders included.
  static func remove(_ url: URL) { TemporaryRoot.remove(url.path) }

  /// Creates the file, empty and readable by this user alone.
  func create() throws -> FileHandle {
    let descriptor: Int32 = open(url.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw NSError.lastSystemError("create \(url.path)") }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }
}

/// The folder that holds all of this process's temporary files.
private enum TemporaryRoot {
  private static let prefix: String = "hoist-items-"
  private static let current: Locked<URL?> = Locked(nil)

  static func makeFolder() throws -> URL {
    try current.withLock { root in
      // The system's cleaner may have removed the folder of an app that has run for days.
      let parent: URL = try root.flatMap { isOwnFolder($0.path) ? $0 : nil } ?? makeRoot()
      if root == nil {
        atexit { if let last: URL = TemporaryRoot.current.value { TemporaryRoot.remove(last.path) } }
        inBackground(removeAbandonedRoots)
      }
      root = parent
      return try makePrivateFolder(in: parent, prefix: "")
    }
  }

  static func remove(_ path: String) {
    guard (try? FileManager.default.removeItem(atPath: path)) == nil, isOwnFolder(path) else { return }
    // The copy of a read-only folder cannot be emptied until it is made writable.
    chmod(path, 0o700)
    for name in (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] { remove("\(path)/\(name)") }
    rmdir(path)
  }

  private static func makeRoot() throws -> URL {
    let root: URL = try makePrivateFolder(in: FileManager.default.temporaryDirectory, prefix: prefix)
    // Held until the process ends, however it ends. That is how other processes tell a live folder from litter.
    flock(open(root.path, O_RDONLY | O_CLOEXEC), LOCK_SH)
    return root
  }

  private static func makePrivateFolder(in parent: URL, prefix: String) throws -> URL {
    var template: [CChar] = Array("\(parent.path)/\(prefix)XXXXXX".utf8CString)
    guard mkdtemp(&template) != nil else { throw NSError.lastSystemError("create a folder in \(parent.path)") }
    return URL(fileURLWithFileSystemRepresentation: template, isDirectory: true, relativeTo: nil)
  }

  private static func isOwnFolder(_ path: String, untouchedFor seconds: Int? = nil) -> Bool {
    var status = stat()
    guard lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFDIR, status.st_uid == getuid() else { return false }
    return seconds.map { time(nil) - status.st_mtim.tv_sec >= $0 } ?? true
  }

  /// Removes what crashed processes left. A young folder is spared, because its owner may be about to lock it.
  @Sendable private static func removeAbandonedRoots() {
    let parent: String = FileManager.default.temporaryDirectory.path
    for name in (try? FileManager.default.contentsOfDirectory(atPath: parent)) ?? [] where name.hasPrefix(prefix) {
      let path: String = "\(parent)/\(name)"
      guard isOwnFolder(path, untouchedFor: 600) else { continue }
      let descriptor: Int32 = open(path, O_RDONLY | O_CLOEXEC)
      guard descriptor >= 0 else { continue }
      if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { remove(path) }
      close(descriptor)
    }
  }
}
