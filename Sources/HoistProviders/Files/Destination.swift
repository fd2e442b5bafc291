import Foundation

/// A folder of the app's that files are put into. Nothing in it is ever replaced, and a file appears there only whole.
struct Destination {
  let folder: URL
  let progress: Progress?

  func copy(_ source: URL, named name: String, isDurable: Bool = false) throws -> URL {
    _ = try (source.fileStatus(), folder.fileStatus())
    let draft: URL = folder.appendingPathComponent(".hoist-\(UUID().uuidString)", isDirectory: false)
    defer { TemporaryFile.remove(draft) }
    try FileCopier(source: source, progress: progress, isDurable: isDurable).copy(to: draft)
    guard let placed: URL = try rename(draft, to: name) else { throw NSError.lastSystemError("rename \(draft.path)") }
    return placed
  }

  /// Between file systems, the original goes once its copy is on disk. One that cannot be removed stays.
  func move(_ source: URL) throws -> URL {
    let (home, here): (stat, stat) = try (source.deletingLastPathComponent().fileStatus(), folder.fileStatus())
    _ = try source.fileStatus()
    guard (home.st_dev, home.st_ino) != (here.st_dev, here.st_ino) else { return source }
    if let renamed: URL = try rename(source, to: source.lastPathComponent) { return renamed }
    let copied: URL = try copy(source, named: source.lastPathComponent, isDurable: true)
    try? FileManager.default.removeItem(at: source)
    return copied
  }

  /// Nil if the two are on different file systems.
  private func rename(_ source: URL, to name: String) throws -> URL? {
    var status = stat()
    guard lstat(source.path, &status) == 0 else { throw NSError.lastSystemError("open \(source.path)") }
    let place: URL = try reserve(name, isFolder: status.st_mode & S_IFMT == S_IFDIR)
    guard Glibc.rename(source.path, place.path) != 0 else { return place }
    let (isElsewhere, error): (Bool, NSError) = (errno == EXDEV, .lastSystemError("move \(source.path)"))
    remove(place.path)
    guard isElsewhere else { throw error }
    return nil
  }

  /// Takes a free name with an empty file or folder, since a rename would replace whatever it found.
  private func reserve(_ name: String, isFolder: Bool) throws -> URL {
    var number: Int = 1
    while true {
      let place: URL = folder.appendingPathComponent(FileName.numbered(name, number), isDirectory: isFolder)
      let result: Int32 =
        isFolder ? mkdir(place.path, 0o700) : open(place.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
      guard result < 0 else {
        if !isFolder { close(result) }
        return place
      }
      guard errno == EEXIST else { throw NSError.lastSystemError("create \(place.path)") }
      number += 1
    }
  }
}
