import CGTK

/// A drag of this app from the moment that the desktop takes it over, until the receiver has all that it wants.
@MainActor final class OutgoingDrag: SystemDrag {
  /// A receiver may still be loading from one drag when the next begins.
  private static var unfinished: [OutgoingDrag] = []

  private let scene: Scene
  private weak var origin: Host?
  private weak var session: ActiveDrag?
  private let transfer: OutgoingTransfer
  /// Kept because a view owns its peer.
  private let icon: UIView
  private var drag: Owned<OpaquePointer>?
  private var connections: [Connection] = []
  private var escapeWatcher: Connection?
  private var shiftFilter: Connection?
  private var reportTransfer: (() -> Void)?
  private var silence: Timeout?
  private var doubt: Timeout?
  private(set) var cursor: OwnDragCursor?

  init?(_ request: SystemDragRequest, from host: Host) {
    scene = host.scene
    origin = host
    session = scene.drags.current
    transfer = OutgoingTransfer(request.providers, portal: Portal.fileExporter)
    icon = request.icon
    let content: Owned<UnsafeMutablePointer<GdkContentProvider>> = ContentProvider.make(transfer) { [weak self] in
      if self?.silence != nil { self?.receiverDidRead() }
    }
    // X11 flies a refused drag back by this much.
    let home: CGPoint = host.input.pressLocation.subtracting(session?.location ?? .zero)
    // The app could not tell another program's move from a loss, except of a file, which the receiver moves itself.
    let action: DropAction = transfer.allowsMove ? .copyOrMove : .copy
    guard let surface = host.surface, let device = host.input.pressingDevice,
      let drag = gdk_drag_begin(surface, device.pointer, content.pointer, action.allowed, home.x, home.y)
    else {
      transfer.finish(wasAccepted: false)
      return nil
    }
    self.drag = Owned(adopting: drag)
    cursor = OwnDragCursor(drag)
    let hotspot: CGPoint = request.fitIcon(to: Desktop.shared.display)
    if let peer = scene.renderDetached(icon) as? Peer {
      gtk_drag_icon_set_child(gtk_drag_icon_get_for_drag(drag).cast(), peer.widget)
    }
    gdk_drag_set_hotspot(drag, Int32(hotspot.x), Int32(hotspot.y))
    Self.letPressesThroughIcon(of: drag)
    connections = [
      Connection(to: "drop-performed", of: drag) { [weak self] _ in self?.didDrop() },
      Connection(to: "notify::selected-action", of: drag) { _ in ScreenLog.shared?.setNeedsWriting() },
      Connection(to: "dnd-finished", of: drag) { [weak self] _ in self?.finish(wasAccepted: true) },
      Connection(to: "cancel", of: drag) { [weak self] _ in self?.finish(wasAccepted: false) },
    ]
    escapeWatcher = Xlib.shared?.watchEscape { [weak self] in if self?.isCurrent == true { self?.scene.drags.cancel() }
    }
    if action == .copy { shiftFilter = Xlib.shared?.hideShiftFromDrag() }
    Self.unfinished.append(self)
  }

  /// The drag of this app that `drop` is the other end of.
  static func behind(_ drop: OpaquePointer) -> OutgoingDrag? {
    gdk_drop_get_drag(drop).flatMap { drag in unfinished.first { $0.drag?.pointer == drag } }
  }

  /// What the receiver under the current drag would do with it.
  static var selectedAction: DropAction? {
    let action: GdkDragAction? = unfinished.first(where: \.isCurrent)?.drag.map {
      gdk_drag_get_selected_action($0.pointer)
    }
    return [DropAction.copy, .move].first { $0.preferred == action }
  }

  /// Calls off the drag that left `host`, if it has not been dropped.
  static func cancel(from host: Host) {
    if unfinished.contains(where: { $0.origin === host && $0.isCurrent }) { host.scene.drags.cancel() }
  }

  /// Whether the engine is still running the session.
  var isCurrent: Bool { session != nil && session === scene.drags.current }

  /// GDK has no call for this, but its back ends let go of the pointer when they hear the signal.
  func cancel() {
    if let drag { hoist_drag_emit_cancel(drag.pointer) }
  }

  /// The session ends as soon as the drop is known to be taken, so that a slow or dead receiver holds up nothing.
  ///
  /// On X11 that is now. A Wayland compositor reports every release, and may yet cancel the drag, so there it takes a
  /// request for data or the receiver's word that it has finished.
  private func didDrop() {
    guard let drag = drag?.pointer else { return }
    gtk_widget_set_visible(gtk_drag_icon_get_for_drag(drag), 0)
    shiftFilter = nil
    awaitReceiver()
    guard Xlib.shared == nil else { return endSessionElsewhere(wasAccepted: true) }
    doubt = Timeout(after: 2) { [weak self] in self?.endSessionElsewhere(wasAccepted: false) }
  }

  private func receiverDidRead() {
    awaitReceiver()
    endSessionElsewhere(wasAccepted: true)
  }

  /// A drop on one of the app's own windows is that window's to end.
  private func endSessionElsewhere(wasAccepted: Bool) {
    if session?.window == nil { endSession(wasAccepted: wasAccepted) }
  }

  private func awaitReceiver() {
    silence = Timeout(after: TransferLimits.current.silence / .seconds(1)) { [weak self] in
      self?.finish(wasAccepted: true)
    }
  }

  private func endSession(wasAccepted: Bool) {
    guard isCurrent else { return }
    if wasAccepted, !transfer.offeredTypes.isEmpty {
      reportTransfer = scene.drags.dropElsewhere()
    } else {
      scene.drags.leave()
      scene.drags.cancel()
    }
  }

  private func finish(wasAccepted: Bool) {
    guard let drag else { return }
    (self.drag, connections, escapeWatcher, shiftFilter, silence, doubt) = (nil, [], nil, nil, nil, nil)
    cursor = nil
    endSession(wasAccepted: wasAccepted)
    transfer.finish(wasAccepted: wasAccepted)
    reportTransfer?()
    // GDK is still using the drag, and has yet to let go of the pointer.
    DispatchQueue.main.async { [self] in
      gdk_drag_drop_done(drag.pointer, gboolean(wasAccepted))
      ContentProvider.empty(gdk_drag_get_content(drag.pointer))
      Self.unfinished.removeAll { $0 === self }
    }
  }
}
