/// Decides what each press of a scene is: a tap, a drag, a gesture or a scroll.
@MainActor package final class PointerRouter {
  /// How long a finger rests before it lifts something.
  package static let holdDuration: TimeInterval = 0.325
  /// How long a finger rests before a context menu opens.
  private static let menuHoldDuration: TimeInterval = 0.9
  /// How far a resting finger may wander.
  package static let touchSlop: CGFloat = 10

  private unowned let scene: Scene
  private var presses: [PointerEvent.Device: Press] = [:]
  /// Why the latest attempt to lift something came to nothing.
  package private(set) var liftRefusal: String?

  init(scene: Scene) { self.scene = scene }

  private var drags: any DragInput { scene.dragInput }
  private var isDragging: Bool { drags.currentDrag != nil }

  func handle(_ event: PointerEvent, in window: UIWindow) -> Bool {
    if event.phase == .down { return begin(event, in: window) }
    guard let press = presses[event.device] else { return false }
    if event.phase == .up, event.button != press.first.button { return true }
    if event.phase == .cancel {
      cancel(press)
      return true
    }
    let hasMoved: Bool = event.location != press.location
    press.move(to: event.location, at: scene.clock.now)
    if hasMoved { move(press) }
    if event.phase == .up { end(press) }
    return true
  }

  /// The views that are being pressed, or whose gestures are under way.
  var engagedViews: [UIView] {
    presses.values.compactMap { if case .gesture(let recognizer) = $0.use { recognizer.view } else { $0.target } }
  }

  func windowWillClose(_ window: UIWindow) {
    for press in presses.values where press.window === window { cancel(press) }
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
      if isDragging, offerToTargets(press) { tap(press) }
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
    guard !isDragging else { return true }
    if press.isTouch {
      // Not one of the press's alarms, which a lift calls off.
      scene.timeline.after(Self.menuHoldDuration) { [unowned self, weak press] in press.map(showMenuIfResting) }
      let delay: TimeInterval = view.ancestry.contains { $0 is DragHandle } ? 0 : Self.holdDuration
      press.alarms.append(
        scene.timeline.after(delay) { [unowned self] in _ = view.ancestry.contains { lift($0, press) } })
    }
    for recognizer in recognizers(for: press) {
      guard let delay = recognizer.holdDuration else { continue }
      press.alarms.append(scene.timeline.after(delay) { [unowned self] in _ = start(recognizer, press) })
    }
    return true
  }

  private func showMenuIfResting(_ press: Press) {
    guard presses[press.first.device] === press, press.travel <= Self.touchSlop, press.companion == nil,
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

  private func move(_ press: Press) {
    if case .undecided = press.use, press.travel > (press.isTouch ? Self.touchSlop : scene.environment.dragThreshold) {
      decide(press)
    }
    switch press.use {
    case .drag(let drag):
      press.dismissCompanion(as: .cancelled)
      if drag === drags.currentDrag { drags.follow(press) }
    case .gesture(let recognizer):
      for active in [recognizer] + press.partners { active.advance(to: .changed, with: press) }
      for pan in recognizers(for: press) where pan.beginsOnMovement && pan.sharesPress(with: recognizer) {
        guard !press.partners.contains(pan), pan.shouldBegin(with: press) else { continue }
        press.partners.append(pan)
        pan.advance(to: .began, with: press)
      }
    case .scroll(let scroll): scroll.follow(press)
    case .undecided, .slid, .spent: break
    }
  }

  /// The press has moved for real. The deepest view that has a use for that gets it.
  private func decide(_ press: Press) {
    press.cancelAlarms()
    for view in press.view.ancestry {
      if view.recognizers.contains(where: { $0.beginsOnMovement && $0.receives(press) && start($0, press) }) { return }
      if !press.isTouch || press.view is DragHandle, lift(view, press) { return }
      if press.isTouch, let scroll = TouchScroll(view, press) { return press.commit(to: .scroll(scroll)) }
    }
    // A control still counts a release inside it, however far the pointer strayed.
    if press.target is UIControl { press.use = .slid } else { press.commit(to: .slid) }
  }

  private func lift(_ view: UIView, _ press: Press) -> Bool {
    guard !isDragging, case .undecided = press.use else { return false }
    switch drags.lift(from: view, by: press) {
    case .lifted(let drag, let allowsLongPress):
      press.commit(to: .drag(drag))
      if press.isTouch, allowsLongPress { awaitLongPress(during: press) }
      return true
    case .refused(let reason):
      liftRefusal = liftRefusal ?? reason
      return false
    }
  }

  private func awaitLongPress(during press: Press) {
    for recognizer in recognizers(for: press) {
      guard let delay = recognizer.holdDuration else { continue }
      press.alarms.append(
        scene.timeline.after(delay - Self.holdDuration) {
          guard press.companion == nil, recognizer.shouldBegin(with: press) else { return }
          press.companion = recognizer
          recognizer.advance(to: .began, with: press)
        })
    }
  }

  private func start(_ recognizer: UIGestureRecognizer, _ press: Press) -> Bool {
    guard case .undecided = press.use, recognizer.shouldBegin(with: press) else { return false }
    press.commit(to: .gesture(recognizer))
    recognizer.advance(to: .began, with: press)
    return true
  }

  private func end(_ press: Press) {
    presses[press.first.device] = nil
    press.dismissCompanion(as: .ended)
    switch press.use {
    case .undecided: tap(press)
    case .slid: press.target?.pressEnded(press)
    case .drag(let drag): if drag === drags.currentDrag { drags.letGo() }
    case .gesture(let recognizer): recognizer.advance(to: .ended, with: press)
    case .scroll(let scroll): scroll.release(press)
    case .spent: break
    }
  }

  private func tap(_ press: Press) {
    if isDragging {
      press.target?.pressCancelled(press)
      if drags.addItems(at: press.location, over: press.view) { return }
    }
    // As on iOS, a control keeps its taps from the recognizers of the views around it.
    let recognizer: UIGestureRecognizer? = recognizers(for: press).first {
      (!(press.target is UIControl) || $0.view === press.target) && $0.recognizesTap(press)
        && $0.shouldBegin(with: press)
    }
    if recognizer?.cancelsTouchesInView == true { press.commit(to: .spent) }
    recognizer?.advance(to: .ended, with: press)
    for other in recognizers(for: press)
    where other.recognizesTap(press) && recognizer?.sharesPress(with: other) == true {
      if other.shouldBegin(with: press) { other.advance(to: .ended, with: press) }
    }
    press.target?.pressEnded(press)
  }

  private func cancel(_ press: Press) {
    presses[press.first.device] = nil
    let use: Press.Use = press.use
    press.dismissCompanion(as: .cancelled)
    press.commit(to: .spent)
    switch use {
    case .drag(let drag): if drag === drags.currentDrag { drags.cancel() }
    case .gesture(let recognizer): recognizer.advance(to: .cancelled, with: press)
    case .scroll(let scroll): scroll.release(press)
    case .undecided, .slid, .spent: break
    }
  }

  private func recognizers(for press: Press) -> [UIGestureRecognizer] {
    press.view.ancestry.flatMap(\.recognizers).filter { $0.receives(press) }
  }
}

/// A view that exists to be dragged, so a finger on it need not wait.
@MainActor protocol DragHandle: UIView {}
