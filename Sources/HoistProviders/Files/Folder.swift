import Foundation

/// Copies folders for loads of files.
enum Folder {
  /// Copies a folder, or the one that a link leads to. Links inside it stay links.
  static func copy(_ url: URL, to copy: TemporaryFile) throws {
    let folder: URL = url.resolvingSymlinksInPath()
    guard !copy.url.resolvingSymlinksInPath().pathComponents.starts(with: folder.pathComponents) else {
      throw NSError.itemUnavailable("\(folder.path) holds the temporary folder, so it cannot be copied there.")
    }
    // Foundation would read it like a file, which could block or never end.
    guard !holdsSpecialFile(folder.path, in: AT_FDCWD) else {
      throw NSError.itemUnavailable("\(folder.path) holds a pipe, a socket or a device, so it cannot be copied.")
    }
    try FileManager.default.copyItem(at: folder, to: copy.url)
  }

  /// `FileManager` cannot be asked, since it does not reach names that are not UTF-8.
  private static func holdsSpecialFile(_ name: UnsafePointer<CChar>, in parent: Int32) -> Bool {
    var status = stat()
    guard fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) == 0 else { return false }
    let kind: mode_t = status.st_mode & S_IFMT
    guard kind == S_IFDIR else { return kind != S_IFREG && kind != S_IFLNK }
    guard let listing: OpaquePointer = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) else {
      return false
    }
    defer { closedir(listing) }
    while let entry = UnsafeRawPointer(readdir(listing)?.pointer(to: \.d_name)) {
      let child: UnsafePointer<CChar> = entry.assumingMemoryBound(to: CChar.self)
      if strcmp(child, ".") != 0, strcmp(child, "..") != 0, holdsSpecialFile(child, in: dirfd(listing)) { return true }
    }
    return false
  }
}
