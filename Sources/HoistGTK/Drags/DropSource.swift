import CGTK

/// The data behind another program's drag.
@MainActor final class DropSource: IncomingSource {
  nonisolated let offeredTypes: [String]
  nonisolated let detectsTruncation: Bool
  nonisolated let promisedFileName: String?
  /// Called when the source has agreed to save its files. An archive manager begins only once the drop is finished.
  var didPromise: (() -> Void)?
  private var hasDropped: Bool = false
  private var drop: Owned<OpaquePointer>?
  private var selection: SelectionReader?
  private let directSave: DirectSave?

  init(_ drop: OpaquePointer) {
    self.drop = Owned(drop)
    let types = [String](nullTerminated: gdk_content_formats_get_mime_types(gdk_drop_get_formats(drop), nil))
    // GDK serves a drag from one of this process's own GTK widgets without the X server.
    selection = gdk_drop_get_drag(drop) == nil ? SelectionReader("XdndSelection") : nil
    selection?.requester = Xlib.shared?.window(of: gdk_drop_get_surface(drop))
    directSave = selection == nil ? nil : DirectSave(offered: types)
    offeredTypes = directSave?.naming(types) ?? types
    detectsTruncation = selection != nil
    promisedFileName = directSave?.fileName
  }

  func didDrop() {
    hasDropped = true
    if let drop, selection != nil { Xlib.shared?.stopFollowingSource(of: drop.pointer) }
    selection?.time = Xlib.shared?.lastDropTime ?? 0
    selection?.requester = nil
  }

  /// Nothing can be read after this.
  func close() { drop = nil }

  func read(_ type: String, receive: @escaping ChunkReceiver) async throws {
    guard let drop else { throw NSError.itemUnavailable("The drag is over.") }
    if let selection { return try await selection.read(directSave?.target(for: type) ?? type, into: receive) }
    let stream: Owned<UnsafeMutablePointer<GInputStream>> = try await callAsync { cancellable, done, data in
      [type].withCArray { gdk_drop_read_async(drop.pointer, $0, G_PRIORITY_DEFAULT, cancellable, done, data) }
    } finish: {
      gdk_drop_read_finish(drop.pointer, $0, nil, $1).map { Owned(adopting: $0) }
    }
    try await stream.readAll(into: receive)
  }

  func savePromisedFile(to url: URL) async throws {
    guard hasDropped, drop != nil, let directSave, let selection else {
      throw NSError.itemUnavailable("The other program saves its files only when they are dropped.")
    }
    try await directSave.save(to: url, through: selection)
    didPromise?()
  }

  func portalFiles(forKey key: String) async throws -> [URL] { try await Portal.files(forKey: key) }
}
