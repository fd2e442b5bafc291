import Foundation

/// Copies and moves what a file chooser has named, off the caller's thread. A file appears only when it is whole.
package enum FileDelivery {
  /// A copy under the same name, which lasts until the app exits.
  package static func temporaryCopy(of file: URL) async throws -> URL {
    try await inBackground {
      let copy = try TemporaryFile(named: file.lastPathComponent)
      _ = try file.fileStatus()
      try FileCopier(source: file.resolvingSymlinksInPath(), progress: nil).copy(to: copy.url)
      return copy.keep()
    }
  }

  /// Puts a file into a folder. A name that is taken gets a number.
  package static func put(_ file: URL, into folder: URL, moving: Bool) async throws -> URL {
    try await inBackground {
      let destination = Destination(folder: folder, progress: nil)
      return try moving
        ? destination.move(file) : destination.copy(file.resolvingSymlinksInPath(), named: file.lastPathComponent)
    }
  }

  /// Puts a file in the place of any other, which the user has agreed to. An original goes once its copy is on disk.
  package static func put(_ file: URL, at place: URL, moving: Bool) async throws -> URL {
    try await inBackground {
      let (source, target): (URL, URL) = (file.resolvingSymlinksInPath(), place.resolvingSymlinksInPath())
      _ = try file.fileStatus()
      guard source.path != target.path, !moving || rename(source.path, target.path) != 0 else { return place }
      let draft: URL = try Destination(folder: target.deletingLastPathComponent(), progress: nil)
        .copy(source, named: ".hoist-\(UUID().uuidString)", isDurable: true)
      defer { TemporaryFile.remove(draft) }
      guard rename(draft.path, target.path) == 0 else { throw NSError.lastSystemError("replace \(place.path)") }
      if moving { try? FileManager.default.removeItem(at: file) }
      return place
    }
  }

  private static func inBackground(_ work: @escaping @Sendable () throws -> URL) async throws -> URL {
    try await withCheckedThrowingContinuation { continuation in
      HoistProviders.inBackground { continuation.resume(with: Result(catching: work)) }
    }
  }
}

extension URL {
  /// The bytes of a regular file, within the limit on memory.
  package func limitedContents() throws -> Data { try OpenFile(self).contents(limits: .current, progress: nil) }
}
