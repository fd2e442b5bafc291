import CGTK

/// The desktop's clipboard, behind a scene's pasteboard.
@MainActor final class Clipboard: SystemClipboard {
  /// How far a file manager's list has been read. That waits until the app asks, since a read may use up a cut.
  private enum FileList { case deferred, copied, cut }

  private let clipboard: OpaquePointer
  private unowned let pasteboard: UIPasteboard
  private var outgoing: (transfer: OutgoingTransfer, content: Owned<UnsafeMutablePointer<GdkContentProvider>>)?
  private var fileList: FileList?
  private var isOffering: Bool = false
  private(set) var listing: Task<Void, Never>?

  init(of display: OpaquePointer, for pasteboard: UIPasteboard) {
    clipboard = gdk_display_get_clipboard(display)
    self.pasteboard = pasteboard
    clipboard.on("changed") { [weak self] _ in self?.didChange() }
    _ = NotificationCenter.default.addObserver(
      forName: UIApplication.willTerminateNotification, object: nil, queue: nil
    ) {
      [weak self] _ in MainActor.assumeIsolated { self?.store() }
    }
    // Reading needs the desktop, which is still being made.
    DispatchQueue.main.async { [weak self] in self?.didChange() }
  }

  func offer(_ providers: [NSItemProvider]) -> Bool {
    let transfer = OutgoingTransfer(providers, isForClipboard: true, portal: Portal.fileExporter)
    let content: Owned<UnsafeMutablePointer<GdkContentProvider>> = ContentProvider.make(transfer)
    isOffering = true
    defer { isOffering = false }
    guard gdk_clipboard_set_content(clipboard, content.pointer) != 0 else {
      transfer.finish(wasAccepted: false)
      return false
    }
    forgetContents()
    outgoing = (transfer, content)
    return true
  }

  func takeDeferredItems() -> [NSItemProvider]? {
    guard fileList == .deferred else { return nil }
    let wait = BlockingWait()
    let transfer = IncomingTransfer(source: ClipboardSource(clipboard).readable(during: wait))
    let items: [NSItemProvider] = wait.run { await transfer.providers() } ?? []
    fileList = items.contains(where: \.isFileMoveRequested) ? .cut : .copied
    return items
  }

  func contents(readDuring wait: BlockingWait) -> IncomingTransfer? {
    guard outgoing == nil, fileList == nil else { return nil }
    return IncomingTransfer(source: ClipboardSource(clipboard).readable(during: wait))
  }

  /// Hands the contents to the desktop's clipboard manager, so that they outlive the app. It turns the main loop.
  private func store() {
    guard gdk_clipboard_is_local(clipboard) != 0, !pasteboard.isExpiring, outgoing?.transfer.lastingTypes != [] else {
      return
    }
    let loop: OpaquePointer = g_main_loop_new(nil, 0)
    let patience = Timeout(after: 10) { g_main_loop_quit(loop) }
    // The loop is never freed, since the answer may come after the wait.
    gdk_clipboard_store_async(
      clipboard, G_PRIORITY_HIGH, nil, { _, _, loop in g_main_loop_quit(OpaquePointer(loop)) }, loop.raw)
    withExtendedLifetime(patience) { g_main_loop_run(loop) }
  }

  private func forgetContents() {
    listing?.cancel()
    outgoing?.transfer.finish(wasAccepted: true)
    (listing, outgoing, fileList) = (nil, nil, nil)
  }

  /// The pasteboard must answer at once, so a list of items is read now. Their contents are read only if pasted.
  private func didChange() {
    guard !isOffering, outgoing == nil || gdk_clipboard_get_content(clipboard) != outgoing?.content.pointer else {
      return
    }
    let source = ClipboardSource(clipboard)
    // A cut that this app has used up by looking at it must still be there to paste.
    guard fileList != .cut || !source.offeredTypes.isEmpty else { return }
    forgetContents()
    let transfer = IncomingTransfer(source: source)
    pasteboard.contentsDidChange(to: transfer.provisionalProviders)
    if transfer.isFileManagersList { fileList = .deferred }
    guard transfer.needsEarlyRead, fileList == nil else { return }
    listing = Task {
      let providers: [NSItemProvider] = await transfer.providers()
      guard !Task.isCancelled else { return }
      listing = nil
      pasteboard.contentsDidChange(to: providers)
    }
  }
}
