import CGTK

/// Offers a host's input to its window before any widget inside sees it.
///
/// Presses begin at the host. The rest of a press, and the keys, are taken at the top of the GTK window, because GTK
/// sends them elsewhere once the pointer has left the host or the focus was never in it.
@MainActor final class HostInput {
  private unowned let host: Host
  private var native: (widget: Widget, controller: OpaquePointer, activity: Connection?)?
  private var overlap: OverlapDetector?
  private var clicks: ClickCounter = ClickCounter()
  /// The presses that the window has taken, with the button that began each.
  private var presses: [PointerEvent.Device: PointerEvent.Button] = [:] { didSet { host.updatePressedCursor() } }
  private var mouseLocation: CGPoint = .zero
  /// The device that last pressed, and where.
  private(set) var pressingDevice: Owned<OpaquePointer>?
  private(set) var pressLocation: CGPoint = .zero

  init(_ host: Host) {
    self.host = host
    addController(to: host.widget, GTK_PHASE_CAPTURE) { $0.handleAtHost($1) }
    addController(to: host.widget, GTK_PHASE_BUBBLE) {
      $1.type == GDK_KEY_PRESS && $0.isControlFocused && $0.send(key: $1)
    }
    // GTK gives crossings only to this kind of controller.
    let motion: OpaquePointer = gtk_event_controller_motion_new()
    motion.on("leave") { [weak host] _ in if host?.input.isPressed == false { host?.window.sendHover(at: nil) } }
    gtk_widget_add_controller(host.widget, motion)
  }

  var isPressed: Bool { !presses.isEmpty }

  var isPointerOverAnotherWindow: Bool {
    presses[.mouse] != nil
      && overlap?.isPointerOverAnotherWindow(isWithinBounds: host.window.bounds.contains(mouseLocation)) == true
  }

  /// Starts or stops listening at the top of the GTK window.
  func listen(to widget: Widget?) {
    cancelPresses()
    if let native { gtk_widget_remove_controller(native.widget, native.controller) }
    overlap = widget == nil ? nil : host.surface.flatMap(OverlapDetector.init)
    native = widget.map { widget in
      let activity: Connection? = gtk_widget_get_root(widget).map { root in
        Connection(to: "notify::is-active", of: root) { [weak self] _ in
          let isActive: Bool = gtk_window_is_active(root.cast()) != 0
          if !isActive { self?.windowDidDeactivate() }
          self?.host.scene.run { self?.host.window.isInBackground = !isActive }
        }
      }
      return (widget, addController(to: widget, GTK_PHASE_CAPTURE) { $0.handleAtTop($1) }, activity)
    }
  }

  /// The desktop has taken the pointer, so no release will come.
  func forgetPresses() {
    presses = [:]
    host.window.sendHover(at: nil)
  }

  func cancelPresses() {
    let devices: [PointerEvent.Device] = Array(presses.keys)
    presses = [:]
    for device in devices { host.window.send(PointerEvent(.cancel, at: mouseLocation, device: device)) }
  }

  @discardableResult private func addController(
    to widget: Widget, _ phase: GtkPropagationPhase, _ handle: @escaping @MainActor (HostInput, Event) -> Bool
  ) -> OpaquePointer {
    let controller: OpaquePointer = gtk_event_controller_legacy_new()
    gtk_event_controller_set_propagation_phase(controller, phase)
    controller.on("event") { [weak self, weak host] emission in
      guard let self, let host, host.isOpen, let event = emission.pointer(1).map(Event.init) else { return }
      emission.answer(withExtendedLifetime(host) { event.surface == host.surface && handle(self, event) })
    }
    gtk_widget_add_controller(widget, controller)
    return controller
  }

  private func windowDidDeactivate() {
    cancelPresses()
    if host.scene.drags.current == nil { host.scene.modifiers = [] }
  }

  private func handleAtHost(_ event: Event) -> Bool {
    switch event.type {
    case GDK_BUTTON_PRESS, GDK_TOUCH_BEGIN: press(event)
    case GDK_SCROLL: scroll(event)
    default: false
    }
  }

  private func handleAtTop(_ event: Event) -> Bool {
    switch event.type {
    case GDK_KEY_PRESS, GDK_KEY_RELEASE:
      host.scene.modifiers = event.modifiers
      // The Tab that brings the focus from another app's widget never reaches the window.
      if event.key == .tab { host.scene.isKeyboardInUse = true }
      return event.type == GDK_KEY_PRESS && getsKeysFirst && send(key: event)
    case GDK_MOTION_NOTIFY:
      mouseLocation = location(of: event)
      host.drops.pointerIsFree(isPressed: false)
      if presses[.mouse] == .primary, !event.isPrimaryButtonHeld { cancelPresses() }
      if presses[.mouse] == nil { hover(event) }
      return continuePress(.move, event)
    case GDK_TOUCH_UPDATE: return continuePress(.move, event)
    case GDK_BUTTON_RELEASE:
      defer { if presses[.mouse] == nil, host.isOpen { host.window.sendHover(at: location(of: event)) } }
      return continuePress(.up, event)
    case GDK_TOUCH_END: return continuePress(.up, event)
    case GDK_TOUCH_CANCEL: return continuePress(.cancel, event)
    case GDK_BUTTON_PRESS: return presses[.mouse] != nil && press(event)
    case GDK_SCROLL: return isPressed && scroll(event)
    case GDK_GRAB_BROKEN:
      cancelPresses()
      return false
    default: return false
    }
  }

  // MARK: Pointer

  private func location(of event: Event) -> CGPoint { event.position.map(host.location) ?? mouseLocation }

  private func pointerEvent(_ phase: PointerEvent.Phase, _ event: Event) -> PointerEvent {
    PointerEvent(
      phase, at: location(of: event), device: event.device, button: event.button, modifiers: event.modifiers,
      clickCount: clicks.count)
  }

  /// A held button means that one of GTK's own controls, such as a scroll bar, has the pointer.
  private func hover(_ event: Event) {
    if host.scene.drags.current == nil { host.scene.modifiers = event.modifiers }
    let isFinger: Bool = gdk_event_get_pointer_emulated(event.pointer) != 0
    host.window.sendHover(at: event.isPrimaryButtonHeld || isFinger ? nil : mouseLocation)
  }

  private func press(_ event: Event) -> Bool {
    let isFirst: Bool = presses[event.device] == nil
    if isFirst {
      host.drops.pointerIsFree(isPressed: true)
      if host.scene.drags.current == nil, GTKWidgetView.takesPress(at: location(of: event), in: host) { return false }
      clicks.add(event, at: location(of: event))
      host.focus.take()
    }
    guard host.window.send(pointerEvent(.down, event)) else { return !isFirst }
    if presses.isEmpty {
      pressingDevice = gdk_event_get_device(event.pointer).map { Owned($0) }
      pressLocation = location(of: event)
    }
    if isFirst { presses[event.device] = event.button }
    return true
  }

  private func continuePress(_ phase: PointerEvent.Phase, _ event: Event) -> Bool {
    guard let button = presses[event.device] else { return false }
    if phase == .cancel || phase == .up && event.button == button { presses[event.device] = nil }
    host.window.send(pointerEvent(phase, event))
    return true
  }

  private func scroll(_ event: Event) -> Bool {
    var position: (x: Double, y: Double) = (0, 0)
    let mouse: OpaquePointer? = gdk_event_get_seat(event.pointer).flatMap { gdk_seat_get_pointer($0) }
    // The window may have come under a pointer that has not moved since.
    if !isPressed, let mouse, gdk_surface_get_device_position(event.surface, mouse, &position.x, &position.y, nil) != 0
    {
      mouseLocation = host.location(ofSurfacePoint: CGPoint(x: position.x, y: position.y))
    }
    return host.window.send(event.wheel(at: mouseLocation, over: host.window.bounds.size))
  }

  // MARK: Keyboard

  /// One of GTK's own controls uses the keys that it knows, and the window gets the rest.
  private var isControlFocused: Bool { host.focus.focusedWidget.map { WidgetClass.target(of: $0) == nil } ?? false }

  private var getsKeysFirst: Bool {
    if host.scene.drags.current?.window === host.window { return true }
    return !isControlFocused && (host.topLevel != nil || host.focus.focusedWidget != nil)
  }

  private func send(key event: Event) -> Bool {
    event.key.map { host.window.send(KeyEvent($0, modifiers: event.modifiers)) } ?? false
  }
}
