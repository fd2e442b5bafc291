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
  private var reportTransfer: (() -> Void)?
  private var silence: Timeout?

  init?(_ request: SystemDragRequest, from host: Host) {
    scene = host.scene
    origin = host
    session = scene.drags.current
    transfer = OutgoingTransfer(request.providers)
    icon = request.icon
    let content: Owned<UnsafeMutablePointer<GdkContentProvider>> = ContentProvider.make(transfer) { [weak self] in
      if self?.silence != nil { self?.awaitReceiver() }
    }
    // X11 flies a refused drag back by this much.
    let home: CGPoint = host.input.pressLocation.subtracting(session?.location ?? .zero)
    // Only ever a copy: the app could not tell another program's move from a loss.
    guard let surface = host.surface, let device = host.input.pressingDevice,
      let drag = gdk_drag_begin(surface, device.pointer, content.pointer, HOIST_ACTION_COPY, home.x, home.y)
    else { return nil }
    self.drag = Owned(adopting: drag)
    let hotspot: CGPoint = request.fitIcon(to: Desktop.shared.display)
    if let peer = scene.renderDetached(icon) as? Peer {
      gtk_drag_icon_set_child(gtk_drag_icon_get_for_drag(drag).cast(), peer.widget)
    }
    gdk_drag_set_hotspot(drag, Int32(hotspot.x), Int32(hotspot.y))
    Self.letPressesThroughIcon(of: drag)
    connections = [
      Connection(to: "drop-performed", of: drag) { [weak self] _ in self?.didDrop() },
      Connection(to: "dnd-finished", of: drag) { [weak self] _ in self?.finish(wasAccepted: true) },
      Connection(to: "cancel", of: drag) { [weak self] _ in self?.finish(wasAccepted: false) },
    ]
    escapeWatcher = Xlib.shared?.watchEscape { [weak self] in if self?.isCurrent == true { self?.scene.drags.cancel() }
    }
    Self.unfinished.append(self)
  }

  /// The drag of this app that `drop` is the other end of.
  static func behind(_ drop: OpaquePointer) -> OutgoingDrag? {
    gdk_drop_get_drag(drop).flatMap { drag in unfinished.first { $0.drag?.pointer == drag } }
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

  /// The session ends now, so that a slow or dead receiver holds up nothing.
  private func didDrop() {
    guard let drag = drag?.pointer else { return }
    gtk_widget_set_visible(gtk_drag_icon_get_for_drag(drag), 0)
    awaitReceiver()
    let isOverOwnWindow: Bool = session?.window != nil
    if !isOverOwnWindow, gdk_drag_get_selected_action(drag) == HOIST_ACTION_COPY { endSession(wasAccepted: true) }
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
    (self.drag, connections, escapeWatcher, silence) = (nil, [], nil, nil)
    endSession(wasAccepted: wasAccepted)
    transfer.finish(wasAccepted: wasAccepted)
    reportTransfer?()
    // GDK is still using the drag, and has yet to let go of the pointer.
    DispatchQueue.main.async { [self] in
      gdk_drag_drop_done(drag.pointer, gboolean(wasAccepted))
      Self.unfinished.removeAll { $0 === self }
    }
  }
}
