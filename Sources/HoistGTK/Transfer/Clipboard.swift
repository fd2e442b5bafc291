import CGTK

/// The desktop's clipboard, behind a scene's pasteboard.
@MainActor final class Clipboard: SystemClipboard {
  private let clipboard: OpaquePointer
  private unowned let pasteboard: UIPasteboard
  private var outgoing: (transfer: OutgoingTransfer, content: Owned<UnsafeMutablePointer<GdkContentProvider>>)?
  private var isOffering: Bool = false
  private(set) var listing: Task<Void, Never>?

  init(of display: OpaquePointer, for pasteboard: UIPasteboard) {
    clipboard = gdk_display_get_clipboard(display)
    self.pasteboard = pasteboard
    clipboard.on("changed") { [weak self] _ in self?.didChange() }
    // Reading needs the desktop, which is still being made.
    DispatchQueue.main.async { [weak self] in self?.didChange() }
  }

  func offer(_ providers: [NSItemProvider]) -> Bool {
    let transfer = OutgoingTransfer(providers)
    let content: Owned<UnsafeMutablePointer<GdkContentProvider>> = ContentProvider.make(transfer)
    isOffering = true
    defer { isOffering = false }
    guard gdk_clipboard_set_content(clipboard, content.pointer) != 0 else { return false }
    forgetContents()
    outgoing = (transfer, content)
    return true
  }

  private func forgetContents() {
    listing?.cancel()
    outgoing?.transfer.finish(wasAccepted: true)
    (listing, outgoing) = (nil, nil)
  }

  /// The pasteboard must answer at once, so a list of items is read now. Their contents are read only if pasted.
  private func didChange() {
    guard !isOffering, outgoing == nil || gdk_clipboard_get_content(clipboard) != outgoing?.content.pointer else {
      return
    }
    forgetContents()
    let transfer = IncomingTransfer(source: ClipboardSource(clipboard))
    pasteboard.contentsDidChange(to: transfer.provisionalProviders)
    guard transfer.needsEarlyRead else { return }
    listing = Task {
      let providers: [NSItemProvider] = await transfer.providers()
      guard !Task.isCancelled else { return }
      listing = nil
      pasteboard.contentsDidChange(to: providers)
    }
  }
}

/// What another program, or one of GTK's own widgets, has put on the clipboard.
@MainActor private final class ClipboardSource: IncomingSource {
  nonisolated let offeredTypes: [String]
  private let clipboard: OpaquePointer
  private let selection: SelectionReader?

  init(_ clipboard: OpaquePointer) {
    self.clipboard = clipboard
    offeredTypes = [String](
      nullTerminated: gdk_content_formats_get_mime_types(gdk_clipboard_get_formats(clipboard), nil))
    selection = gdk_clipboard_is_local(clipboard) == 0 ? SelectionReader("CLIPBOARD") : nil
  }

  func read(_ type: String, receive: @escaping ChunkReceiver) async throws {
    if let selection { return try await selection.read(type, into: receive) }
    let stream: Owned<UnsafeMutablePointer<GInputStream>> = try await callAsync { cancellable, done, data in
      [type].withCArray { gdk_clipboard_read_async(clipboard, $0, G_PRIORITY_DEFAULT, cancellable, done, data) }
    } finish: {
      gdk_clipboard_read_finish(clipboard, $0, nil, $1).map { Owned(adopting: $0) }
    }
    try await stream.readAll(into: receive)
  }
}
