import CGTK

/// What another program, or one of GTK's own widgets, has put on the clipboard.
@MainActor final class ClipboardSource: IncomingSource {
  /// The same source, for a main thread that is waiting and so runs no tasks.
  private struct Waited: IncomingSource {
    let source: ClipboardSource
    let wait: BlockingWait

    var offeredTypes: [String] { source.offeredTypes }
    var detectsTruncation: Bool { source.detectsTruncation }

    func read(_ type: String, receive: @escaping ChunkReceiver) async throws {
      try await receive(wait.perform { try source.read(type, during: wait) })
    }
  }

  nonisolated let offeredTypes: [String]
  nonisolated let detectsTruncation: Bool
  private let clipboard: OpaquePointer
  private let selection: SelectionReader?

  init(_ clipboard: OpaquePointer) {
    self.clipboard = clipboard
    offeredTypes = [String](
      nullTerminated: gdk_content_formats_get_mime_types(gdk_clipboard_get_formats(clipboard), nil))
    selection = gdk_clipboard_is_local(clipboard) == 0 ? SelectionReader("CLIPBOARD") : nil
    detectsTruncation = selection != nil
  }

  func readable(during wait: BlockingWait) -> any IncomingSource { Waited(source: self, wait: wait) }

  func portalFiles(forKey key: String) async throws -> [URL] { try await Portal.files(forKey: key) }

  func read(_ type: String, receive: @escaping ChunkReceiver) async throws {
    if let selection { return try await selection.readRenamed(type, into: receive) }
    let stream: Owned<UnsafeMutablePointer<GInputStream>> = try await callAsync {
      open(type, $0, $1, $2)
    } finish: {
      gdk_clipboard_read_finish(clipboard, $0, nil, $1).map { Owned(adopting: $0) }
    }
    try await stream.readAll(into: receive)
  }

  private func read(_ type: String, during wait: BlockingWait) throws -> Data {
    if let selection { return try selection.readRenamed(type, during: wait) }
    let context = PrivateContext(until: wait.deadline)
    let stream: Owned<UnsafeMutablePointer<GInputStream>> = try context.call {
      open(type, $0, $1, $2)
    } finish: {
      gdk_clipboard_read_finish(clipboard, $0, nil, $1).map { Owned(adopting: $0) }
    }
    gdk_display_flush(Desktop.shared.display)
    return try stream.readAll(in: context)
  }

  private func open(
    _ type: String, _ cancellable: UnsafeMutablePointer<GCancellable>, _ done: GAsyncReadyCallback, _ data: gpointer
  ) {
    [type].withCArray { gdk_clipboard_read_async(clipboard, $0, G_PRIORITY_DEFAULT, cancellable, done, data) }
  }
}
