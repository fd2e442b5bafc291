import Foundation

/// A file that its app lets a receiver move, and the closure that tells the app once it has gone.
final class MovableFile: Sendable {
  let url: URL
  private let didMove: Locked<(@MainActor @Sendable () -> Void)?>

  init(_ url: URL, didMove: @escaping @MainActor @Sendable () -> Void) {
    self.url = url
    self.didMove = Locked(didMove)
  }

  func reportIfGone() {
    guard access(url.path, F_OK) != 0, let handler = didMove.exchange(nil) else { return }
    DispatchQueue.main.async { handler() }
  }

  /// Reports each file that goes, until the result is cancelled. A file manager moves them after the transfer is over,
  /// and tells nobody.
  static func watch(_ files: [MovableFile]) -> (any DispatchSourceRead)? {
    let descriptor: Int32 = files.isEmpty ? -1 : inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK))
    guard descriptor >= 0 else { return nil }
    for folder in Set(files.map { $0.url.deletingLastPathComponent().path }) {
      inotify_add_watch(descriptor, folder, UInt32(IN_MOVED_FROM | IN_DELETE))
    }
    let source: any DispatchSourceRead = DispatchSource.makeReadSource(fileDescriptor: descriptor)
    source.setEventHandler {
      var events: [UInt8] = Array(repeating: 0, count: 1 << 16)
      while read(descriptor, &events, events.count) > 0 {}
      for file in files { file.reportIfGone() }
    }
    source.setCancelHandler { close(descriptor) }
    source.activate()
    return source
  }
}
