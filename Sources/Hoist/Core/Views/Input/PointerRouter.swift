/// Decides what each press of a scene is: a tap, a drag, a gesture or a scroll.
@MainActor package final class PointerRouter {
  /// How long a finger rests before it lifts something.
  package static let holdDuration: TimeInterval = 0.325
  /// How long a finger rests before a context menu opens.
  private static let menuHoldDuration: TimeInterval = 0.9
  /// How far a resting finger may wander.
  package static let touchSlop: CGFloat = 10

  private unowned let scene: Scene
  private let arena: GestureArena
  private var presses: [PointerEvent.Device: Press] = [:] { didSet { carrier = nil } }
  /// The one of those that has got a drag under way.
  private var carrier: Press?
  /// Why the latest attempt to lift something came to nothing.
  package private(set) var liftRefusal: String?
  package let hover: HoverTracker

  init(scene: Scene) {
    (self.scene, arena, hover) = (scene, GestureArena(timeline: scene.timeline), HoverTracker(scene: scene))
  }

  var isMousePressed: Bool { presses[.mouse] != nil }
  private var drags: any DragInput { scene.dragInput }
  private var isDragging: Bool { drags.currentDrag != nil }

  /// Takes a move of the press that is carrying a drag, which lays out only what it has to. False for any other event.
  func carryDrag(with event: PointerEvent) -> Bool {
    guard event.phase == .move, let press = carrier, press.first.device == event.device,
      case .drag(let drag) = press.use,
      case let drags = drags, drag === drags.currentDrag
    else { return false }
    guard event.location != press.location else { return true }
    press.location = event.location
    drags.follow(press)
    return true
  }

  func handle(_ event: PointerEvent, in window: UIWindow) -> Bool {
    if event.phase == .down { return begin(event, in: window) }
    guard let press = presses[event.device] else { return false }
    if event.phase == .up, event.button != press.first.button { return true }
    if event.phase == .cancel {
      cancel(press)
      return true
    }
    let hasMoved: Bool = event.location != press.location
    press.move(
      to: event.location, at: scene.clock.now,
      threshold: press.isTouch ? Self.touchSlop : scene.environment.dragThreshold)
    if hasMoved { move(press) }
    if event.phase == .up { end(press) }
    return true
  }

  /// The views that are being pressed, or whose gestures are under way.
  var engagedViews: [UIView] {
    presses.values.compactMap(\.target) + arena.engagedViews
  }

  func windowWillClose(_ window: UIWindow) {
    for press in presses.values where press.window === window { cancel(press) }
    hover.pointerDidLeave(window)
  }

  /// The desktop has taken the pointer, so no release will come.
  func forgetPress(of drag: AnyObject) {
    presses = presses.filter { if case .drag(let held) = $1.use { held !== drag } else { true } }
  }

  private func begin(_ event: PointerEvent, in window: UIWindow) -> Bool {
    // The same button again means that its release was lost.
    if let stale = presses[event.device], stale.first.button == event.button { cancel(stale) }
    guard let view = window.hitTest(event.location, with: nil) else { return false }
    let press = Press(event, on: view, in: window)
    if presses[event.device] != nil {
      if isDragging, offerToTargets(press), !addToDrag(by: press) { tap(press) }
      return true
    }
    if drags.isKeyboardDrag { drags.cancel() }
    guard !view.leavesToPeer(event) else { return false }

    guard event.button == .primary else {
      return event.button == .secondary && !isDragging && view.showContextMenu(at: event.location)
    }
    presses[event.device] = press
    liftRefusal = nil
    _ = offerToTargets(press)
    if press.isTouch, !isDragging {
      // Not the press's own alarm, which a lift calls off.
      scene.timeline.after(Self.menuHoldDuration) { [unowned self, weak press] in press.map(showMenuIfResting) }
      let delay: TimeInterval = view.ancestry.contains { $0 is DragHandle } ? 0 : Self.holdDuration
      press.liftAlarm = scene.timeline.after(delay) { [unowned self] in _ = view.ancestry.contains { lift($0, press) } }
    }
    press.isViewListening =
      view.isMultipleTouchEnabled || !presses.values.contains { $0.isViewListening && $0.view === view }
    announce(.began, of: press)
    return true
  }

  private func showMenuIfResting(_ press: Press) {
    guard presses[press.first.device] === press, !press.hasMoved, !arena.isRecognizing(press.touch),
      !(press.view is DragHandle), !isDragging || presses.count == 1
    else { return }
    switch press.use {
    case .undecided where !isDragging, .drag:
      _ = press.view.showContextMenu(at: press.first.location) { cancel(press) }
    default: break
    }
  }

  private func offerToTargets(_ press: Press) -> Bool {
    press.target = press.view.ancestry.lazy.compactMap { $0 as? any PressTarget }.first { $0.pressBegan(press) }
    return press.target != nil || isDragging
  }

  /// Tells the recognizers of a press's new phase, and then its view unless one of them has taken the press.
  private func announce(_ phase: UITouch.Phase, of press: Press) {
    let event = UIEvent()
    event.allTouches = Set(presses.values.map(\.touch) + [press.touch])
    for other in presses.values { other.touch.phase = .stationary }
    press.touch.enter(phase, at: scene.clock.now)
    // A view must hear that a touch began before it can hear that a gesture took it.
    if phase == .began { press.tellView(with: event) }
    arena.holding {
      if phase == .began { arena.enrol(press.touch, in: press.view.ancestry.flatMap { $0.recognizers + $0.scrollers }) }
      arena.tell(press.touch, with: event)
      if phase == .moved { decide(press) }
    }
    if phase != .began { press.tellView(with: event) }
    if !press.touch.isDown { arena.forget(press.touch) }
  }

  private func move(_ press: Press) {
    if !press.holdsDrag {
      announce(.moved, of: press)
      press.sweep?.move(to: press.location)
    }
    guard case .drag(let drag) = press.use else { return }
    arena.withdraw(press.touch)
    if press.hasMoved, presses[press.first.device] === press { carrier = press }
    if drag === drags.currentDrag { drags.follow(press) }
  }

  /// Once the press has moved for real, the deepest view that has a use for that gets it.
  private func decide(_ press: Press) {
    guard press.isUndecided, press.hasMoved else { return }
    press.liftAlarm = nil
    if !press.isTouch { hover.pressDidMove() }
    for view in press.view.ancestry {
      arena.admit(view.recognizers)
      if !press.isTouch || press.view is DragHandle { _ = lift(view, press) }
      if !press.isTouch, view === press.target { sweep(view, press) }
      arena.admit(view.scrollers)
      guard press.isUndecided else { return }
    }
    press.use = .slid
    // A control still counts a release inside it, however far the pointer strayed.
    if !(press.target is UIControl) { press.releaseTarget() }
  }

  private func lift(_ view: UIView, _ press: Press) -> Bool {
    guard !isDragging, press.isUndecided else { return false }
    switch drags.lift(from: view, by: press) {
    case .lifted(let drag, let allowsLongPress):
      press.commit(to: .drag(drag))
      arena.withdraw(press.touch) { press.isTouch && allowsLongPress && $0 is UILongPressGestureRecognizer }
      return true
    case .refused(let reason):
      liftRefusal = liftRefusal ?? reason
      return false
    }
  }

  private func sweep(_ view: UIView, _ press: Press) {
    guard !isDragging, press.isUndecided, let sweep = (view as? any SweepTarget)?.beginSweep(by: press) else { return }
    press.commit(to: .spent)
    press.sweep = sweep
    arena.withdraw(press.touch)
  }

  private func end(_ press: Press) {
    (presses[press.first.device], press.liftAlarm) = (nil, nil)
    if press.isUndecided, addToDrag(by: press) {
      press.commit(to: .spent)
      arena.withdraw(press.touch)
    }
    announce(.ended, of: press)
    switch press.use {
    case .undecided, .slid: press.target?.pressEnded(press)
    case .gesture:
      if press.hasMoved, !(press.target is UIControl) { press.releaseTarget() } else { press.target?.pressEnded(press) }
    case .drag(let drag): if drag === drags.currentDrag { drags.letGo() }
    case .spent: press.sweep?.end()
    }
  }

  /// Another button, pressed during a drag, taps at once.
  private func tap(_ press: Press) {
    announce(.began, of: press)
    announce(.ended, of: press)
    press.target?.pressEnded(press)
  }

  /// Offers a tap to the drag that is under way, and says whether that took items from it.
  private func addToDrag(by press: Press) -> Bool {
    guard isDragging else { return false }
    press.target?.pressCancelled(press)
    return drags.addItems(at: press.location, over: press.view)
  }

  private func cancel(_ press: Press) {
    presses[press.first.device] = nil
    let use: Press.Use = press.use
    announce(.cancelled, of: press)
    press.commit(to: .spent)
    press.sweep?.cancel()
    if case .drag(let drag) = use, drag === drags.currentDrag { drags.cancel() }
  }
}

extension UIView {
  /// The recognizers that scroll and zoom it.
  fileprivate var scrollers: [UIGestureRecognizer] {
    [scroller?.panGestureRecognizer, scroller?.pinchGestureRecognizer].compactMap { $0 }
  }
}

/// A view that exists to be dragged, so a finger on it need not wait.
@MainActor protocol DragHandle: UIView {}
