import CGTK

/// The theme's search entry.
@MainActor final class SearchControl: NativeControl {
  let owned: Owned<Widget> = Owned(gtk_search_entry_new())
  private var isUpdating: Bool = false

  init(_ peer: Peer) {
    widget.on("changed") { [weak self, weak peer] _ in
      if let self, !isUpdating { peer?.report(.searchChanged(text)) }
    }
    for (signal, key) in [("activate", Key.return), ("stop-search", .escape)] {
      widget.on(signal) { [weak peer] _ in peer?.view?.window?.send(KeyEvent(key)) }
    }
  }

  private var text: String { String(cString: gtk_editable_get_text(widget.cast())) }

  func show(_ content: ViewContent) -> Bool {
    guard case .search(let wanted, let placeholder) = content else { return false }
    isUpdating = true
    if text != wanted { gtk_editable_set_text(widget.cast(), wanted) }
    isUpdating = false
    widget.setProperty("placeholder-text", to: placeholder)
    return true
  }

  func allocate(in size: CGSize) { fill(CGRect(origin: .zero, size: size).insetBy(dx: 6, dy: 6)) }
}
