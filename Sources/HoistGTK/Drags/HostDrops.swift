import CGTK

/// One stay over a host of a drag that the desktop carries.
@MainActor protocol DragVisit: AnyObject {
  /// Says what a drop there would do.
  func move(to location: CGPoint) -> DropAction
  /// Tells the source if the answer has changed since, though the pointer has not moved.
  func restate()
  /// Ends the visit now. It may follow `drop(at:)`, and then only hurries the drop along.
  func leave()
  func drop(at location: CGPoint)
}

/// Receives the drags that the desktop brings over a host.
@MainActor final class HostDrops {
  private unowned let host: Host
  private var target: OpaquePointer?
  /// The drop that the target has heard enter, and not leave.
  private var entered: Owned<OpaquePointer>?
  private var hovering: (any DragVisit)? { didSet { if hovering == nil { keyWatcher = nil } } }
  private var location: CGPoint = .zero
  private var keyWatcher: Connection?
  /// A drop that may still be waiting for its list of items.
  private weak var dropped: (any DragVisit)?
  private var abandonment: Timeout?
  private var replacement: Timeout?

  init(_ host: Host) { self.host = host }

  /// Ends any visit, and takes drags from now on if `isListening`.
  func reset(isListening: Bool) {
    endVisits()
    replaceTarget(isListening: isListening)
  }

  /// Scrolling, spring loading and the app's own updates all change what lies under a resting drag.
  func didRender() { hovering?.restate() }

  /// The pointer is free, so whatever was being dragged has been let go. On X11, a source that dies sends no word of
  /// that, and one that drops may free the pointer a moment before it says so.
  func pointerIsFree(isPressed: Bool) {
    if isPressed, dropped != nil { endVisits() }
    guard hovering is ForeignDrag else { return }
    if isPressed { return reset(isListening: true) }
    abandonment = abandonment ?? Timeout(after: 2) { [unowned self] in reset(isListening: true) }
  }

  private func endVisits() {
    let visits: [any DragVisit] = [hovering, dropped].compactMap { $0 }
    (hovering, dropped, abandonment) = (nil, nil, nil)
    for visit in visits { visit.leave() }
  }

  /// A `GtkDropTargetAsync` that never hears a drag leave, as after a drop on X11, refuses the next one.
  private func replaceTarget(isListening: Bool) {
    if let target { host.widget.removeDropTarget(target, holding: entered.take()) }
    target = isListening ? makeTarget() : nil
  }

  private func makeTarget() -> OpaquePointer {
    let target: OpaquePointer = gtk_drop_target_async_new(nil, HOIST_ACTION_COPY)
    // A text widget inside must not take drops behind Hoist's back.
    gtk_event_controller_set_propagation_phase(target, GTK_PHASE_CAPTURE)
    target.on("accept") { [weak self] emission in
      self?.entered = emission.pointer(1).map { Owned($0) }
      emission.answer(true)
    }
    for signal in ["drag-enter", "drag-motion"] {
      target.on(signal) { [weak self] emission in
        self?.location = emission.point(2)
        let action: DropAction = self?.visit(for: emission)?.move(to: emission.point(2)) ?? .refuse
        gtk_drop_target_async_set_actions(target, action.allowed)
        emission.answer(action.preferred)
        // A list that lights up does so in the next frame.
        Desktop.shared.clock.requestFrame()
      }
    }
    target.on("drag-leave") { [weak self] _ in
      self?.entered = nil
      if self?.hovering != nil { self?.endVisits() }
    }
    target.on("drop") { [weak self] emission in
      guard let self, let visit = visit(for: emission) else { return }
      emission.answer(true)
      (hovering, dropped) = (nil, visit is ForeignDrag ? visit : nil)
      replacement = Timeout(after: 0) { [unowned self] in replaceTarget(isListening: self.target != nil) }
      withExtendedLifetime(host) { visit.drop(at: emission.point(2)) }
    }
    gtk_widget_add_controller(host.widget, target)
    return target
  }

  private func visit(for emission: Emission) -> (any DragVisit)? {
    abandonment = nil
    guard hovering == nil, let drop = emission.pointer(1) else { return hovering }
    endVisits()
    hovering =
      OutgoingDrag.behind(drop).map { ReturningDrag(drop, of: $0, over: host) } ?? ForeignDrag(drop, over: host)
    // A source moves its drag on the spot when Ctrl or Shift goes down, but GDK learns of the key only afterwards.
    keyWatcher = gdk_seat_get_keyboard(gdk_device_get_seat(gdk_drop_get_device(drop))).map { keyboard in
      Connection(to: "notify::modifier-state", of: keyboard) { [weak self, drop = Owned(drop)] _ in
        if let self { hovering?.move(to: location).send(to: drop.pointer) }
      }
    }
    return hovering
  }
}
