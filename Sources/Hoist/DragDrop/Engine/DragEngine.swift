import HoistCore

/// Where a drag is and how far it has got. Its setters are private to this file, so only the engine can write it.
@MainActor final class DragState {
  let facts: SessionFacts = SessionFacts()
  fileprivate let targets: DropTargetTracker = DropTargetTracker()
  fileprivate(set) var kind: DragKind = .foreign
  fileprivate(set) var terms: DragTerms = DragTerms()
  fileprivate(set) var answer: DropAnswer = DropAnswer()
  fileprivate(set) var outcome: UIDropOperation?
  fileprivate(set) weak var window: UIWindow?
  /// Set while the target is being asked about a point in a calm part of it.
  fileprivate(set) var calm: Calm?
  /// Whether the latest move was so short that the next is likely to end near it too.
  fileprivate(set) var isCreeping: Bool = false
  fileprivate(set) var phase: DragPhase = .lifted {
    willSet { assert(phase.successors.contains(newValue), "A drag cannot go from \(phase) to \(newValue).") }
  }

  var target: (any DropTarget)? { targets.current }
}

/// The part of that which both sessions read. Apps may keep a session after its drag, so it holds no views.
final class SessionFacts {
  var items: [UIDragItem] = []
  fileprivate(set) var allowsMove: Bool = false
  fileprivate(set) var isRestricted: Bool = false
  /// In the coordinates of the window that the drag is over, or was last over.
  fileprivate(set) var location: CGPoint = .zero
}

/// The one owner of the life of a drag in a scene. The mouse, a finger, the keyboard, the desktop and the test driver
/// all steer it through these few calls.
@MainActor package final class DragEngine {
  private unowned let scene: Scene
  /// The drag that is under way. One whose items are still landing is not.
  package private(set) var current: ActiveDrag?
  /// The app's own latest drag, whose items may still be landing.
  private(set) weak var latest: ActiveDrag?
  /// The loads of drops that have not yet finished, oldest first.
  package private(set) var unfinishedLoads: [LoadScope] = []
  private var autoscroller: Autoscroller?
  /// The desktop's hold on the current drag, once that is exported.
  private var systemDrag: (any SystemDrag)?
  private var pendingRefresh: Timeline.Job?
  /// True while the engine is calling out, when apps may do things that would steer it.
  private var isBusy: Bool = false
  private var isCancelPending: Bool = false
  private var calm: Calm?
  /// The first move into a calm part takes the long way, which stops any scrolling.
  private var isInCalm: Bool = false
  /// The revision of the views at the latest hit test.
  private var hoveredAt: Int?
  /// Whether the latest move left the previews, and perhaps the target's own views, for the frame.
  private var isBehind: Bool = false

  init(scene: Scene) { self.scene = scene }

  // MARK: Beginning

  /// Picks up what `source` has at `location`. No session begins until the first move.
  func lift(
    from source: any DragSource, at location: CGPoint, in window: UIWindow,
    driver makeDriver: (ActiveDrag) -> DragDriver
  ) throws(LiftRefusal) -> ActiveDrag {
    guard current == nil, !isBusy else { throw LiftRefusal("another drag is under way") }
    guard let view = source.view else { throw LiftRefusal("the view is gone") }
    let state = DragState()
    let session = DragSession(state.facts)
    let drag = ActiveDrag(state, in: scene, localSession: session)
    let driver: DragDriver = makeDriver(drag)
    (state.kind, state.window) = (.local(session, driver), window)
    (state.facts.location, state.facts.allowsMove) = (location, true)
    drag.previews.show(at: location, in: window)
    do {
      if case .only(let target) = try source.lift(at: view.convert(location, from: nil), into: drag) {
        state.kind = .confined(to: target, driver)
      }
    } catch {
      drag.previews.removeFromSuperview()
      throw error
    }
    (current, latest, autoscroller) = (drag, drag, Autoscroller(drag: drag, liftedAt: location))
    drag.previews.arrange(for: drag)
    if window.scene == nil { cancel() }
    return drag
  }

  /// A drag from another program has come near. It replaces any that is under way.
  @discardableResult package func beginForeignDrag(_ providers: [NSItemProvider]) -> ActiveDrag {
    cancel()
    let drag = ActiveDrag(DragState(), in: scene, localSession: nil)
    drag.add(providers.map { UIDragItem(itemProvider: drag.loads.gated($0)) }, from: nil)
    drag.state.phase = .moving
    (current, autoscroller) = (drag, Autoscroller(drag: drag, liftedAt: nil))
    return drag
  }

  private func beginIfLifted(_ drag: ActiveDrag) {
    guard drag.phase == .lifted else { return }
    drag.state.phase = .moving
    drag.state.terms = drag.sources.first?.dragWillBegin(drag) ?? DragTerms()
    (drag.facts.isRestricted, drag.facts.allowsMove) = (drag.terms.isRestricted, drag.terms.allowsMove)
    for source in drag.sources { source.dragDidBegin(drag) }
  }

  // MARK: Moving

  /// Moves the drag, and says what a release there would do.
  @discardableResult package func move(to location: CGPoint, in window: UIWindow) -> UIDropOperation {
    if let state = current?.state { state.isCreeping = location.distance(to: state.facts.location) < 24 }
    if let drag = current, let calm, isInCalm, !isBusy, calm.holds(at: location, in: window) {
      holdingCancels { glide(drag, to: location, within: calm, in: window) }
      return current?.operation ?? .cancel
    }
    steer { drag in
      if location != drag.location { drag.springs.isArmed = true }
      (drag.state.window, drag.facts.location) = (window, location)
      beginIfLifted(drag)
      HitRegion.sparing { drag.previews.show(at: location, in: window) }
      for source in drag.sources { source.dragDidMove(drag) }
      hover(drag, seeksCalm: drag.state.isCreeping || hoveredAt == HitRegion.revision)
      exportIfOutside(drag, of: window)
    }
    return current?.operation ?? .cancel
  }

  /// A move that only asks the target. All that shows of it waits for the frame.
  private func glide(_ drag: ActiveDrag, to location: CGPoint, within calm: Calm, in window: UIWindow) {
    let state: DragState = drag.state
    state.facts.location = location
    for source in drag.sources { source.dragDidMove(drag) }
    guard let target = state.target, calm.isCurrent(in: target) else { return hover(drag) }
    state.calm = calm
    state.answer = target.dragDidUpdate(drag)
    state.calm = nil
    if !isBehind {
      (isBehind, drag.springs.isArmed) = (true, true)
      scene.clock.requestFrame()
    }
    if window.host?.isPointerOverAnotherWindow == true { exportIfOutside(drag, of: window) }
  }

  func placePreviews() {
    guard isBehind, let drag = current, let window = drag.window else { return }
    isBehind = false
    HitRegion.sparing {
      drag.previews.show(at: drag.location, in: window)
      drag.previews.arrange(for: drag)
    }
  }

  /// The drag, which the desktop is carrying, has left this app's windows.
  package func leave() {
    steer { drag in
      drag.state.window = nil
      hover(drag)
    }
  }

  /// Looks again at what is under a pointer that has not moved.
  package func refresh() {
    pendingRefresh?.cancel()
    steer { drag in if drag.phase == .moving { hover(drag) } }
  }

  /// Has `refresh()` called in the next frame, since something has moved under the pointer.
  func refreshSoon() {
    guard current?.phase == .moving, current?.keyboard == nil, pendingRefresh?.isPending != true else { return }
    // Not an alarm, which would bring a frame at once, in which a scrolling view would ask for the next.
    pendingRefresh = scene.timeline.everyFrame { [unowned self] _ in
      refresh()
      return false
    }
  }

  /// Offers a tap to the sources at and around `view`, and says whether one added items.
  func addItems(at location: CGPoint, over view: UIView) -> Bool {
    var didAdd: Bool = false
    steer { drag in
      // The desktop cannot change what a drag that it carries holds.
      guard case .local = drag.state.kind else { return }
      beginIfLifted(drag)
      didAdd = view.ancestry.contains { view in
        view.dragSources.contains { $0.addItems(at: view.convert(location, from: nil), to: drag) }
      }
      guard didAdd else { return }
      drag.state.targets.itemsDidJoin()
      hover(drag)
    }
    return didAdd
  }

  /// Lets a key take the drag somewhere, and returns whether it did. The first key begins the session over the source,
  /// as a pointer's first move does.
  func step(_ go: (KeyboardStep) -> Bool) -> Bool {
    var didMove: Bool = false
    steer { drag in
      if drag.phase == .lifted {
        beginIfLifted(drag)
        hover(drag)
      }
      drag.window?.layoutIfNeeded()
      didMove = go(KeyboardStep(drag: drag, engine: self))
    }
    scene.clock.requestFrame()
    return didMove
  }

  /// Runs one step of the current drag, with all that shows up to date.
  private func steer(_ step: (ActiveDrag) -> Void) {
    guard let drag = current, !isBusy else { return }
    holdingCancels {
      placePreviews()
      if calm != nil { drag.window?.layoutIfNeeded() }
      step(drag)
    }
  }

  /// A cancel that the app causes during `step` waits until that is over.
  private func holdingCancels(_ step: () -> Void) {
    isBusy = true
    scene.run(step)
    isBusy = false
    guard isCancelPending else { return }
    isCancelPending = false
    cancel()
  }

  /// Finds the target under the drag, tells it and the one before, and updates the preview.
  fileprivate func hover(_ drag: ActiveDrag, seeksCalm: Bool = false) {
    // Ctrl is the desktop's way of asking for a copy.
    if drag.dragSession != nil { drag.facts.allowsMove = drag.terms.allowsMove && !scene.modifiers.contains(.control) }
    drag.window?.layoutIfNeeded()
    let hit: UIView? = drag.window?.hitTest(drag.location, with: nil)
    let targets: DropTargetTracker = drag.state.targets
    let candidates: [any DropTarget] =
      drag.confinement.map { [$0] } ?? drag.keyboard?.targets ?? hit?.ancestry.flatMap(\.dropTargets) ?? []
    targets.enter(candidates.first { $0.isFree(for: drag) && targets.accepts($0, drag) }, drag)
    findCalm(for: drag, isWanted: seeksCalm && hit != nil)
    drag.state.answer = drag.target?.dragDidUpdate(drag) ?? DropAnswer()
    drag.state.calm = nil
    HitRegion.sparing { drag.previews.arrange(for: drag) }
    drag.springs.pointerIsOver(hit)
    autoscroller?.pointerIsOver(drag.confinement?.view ?? hit)
  }

  private func findCalm(for drag: ActiveDrag, isWanted: Bool) {
    hoveredAt = HitRegion.revision
    guard let target = drag.target, let window = drag.window, drag.keyboard == nil, drag.confinement == nil else {
      calm = nil
      return
    }
    if calm?.isCurrent(in: target) != true {
      calm = isWanted ? Calm(in: target, of: window, around: drag.location) : nil
    }
    isInCalm = calm?.holds(at: drag.location, in: window) == true
    if isInCalm { drag.state.calm = calm }
  }

  private func exportIfOutside(_ drag: ActiveDrag, of window: UIWindow) {
    guard case .local(let session, .pointer) = drag.state.kind, let host = window.host,
      !drag.terms.isRestricted || scene.windows.count > 1
    else { return }
    let margin: CGFloat = autoscroller?.isPushing == true ? AutoscrollCurve.overshoot : 0
    let isNear: Bool = window.bounds.insetBy(dx: -margin, dy: -margin).contains(drag.location)
    guard !isNear || host.isPointerOverAnotherWindow else { return }
    systemDrag = host.beginSystemDrag(drag.makeSystemDragRequest())
    guard systemDrag != nil else { return }
    (drag.state.kind, drag.state.window) = (.exported(session), nil)
    drag.previews.isHidden = true
    scene.pointer.forgetPress(of: drag)
    hover(drag)
  }

  // MARK: Ending

  /// Releases the drag where it is, and says what came of that. After an accepted drop, `whenLoaded` is called once
  /// the items have landed and the destination has loaded all that it wants.
  @discardableResult package func drop(whenLoaded: (@MainActor () -> Void)? = nil) -> UIDropOperation {
    if current?.isAnswerStale == true { refresh() }
    var result: UIDropOperation = .cancel
    steer { drag in
      result = drag.operation
      guard let target = drag.target, result.isAccepted else { return refuse(drag, as: result) }
      accept(drag, on: target, whenLoaded: whenLoaded)
    }
    return result
  }

  /// Ends the drag without a drop.
  package func cancel() {
    isCancelPending = isBusy && current != nil
    steer { drag in
      let carrier: (any SystemDrag)? = systemDrag
      refuse(drag, as: .cancel)
      carrier?.cancel()
    }
  }

  /// Another program has taken a copy of the drag that the desktop was carrying.
  package func finishElsewhere() { dropElsewhere()() }

  /// The drag was dropped on another program. Call the result once that has loaded all that it wants.
  package func dropElsewhere() -> () -> Void {
    var reportTransfer: () -> Void = {}
    steer { drag in
      drag.state.targets.enter(nil, drag)
      release(drag, as: .copy)
      for source in drag.sources { source.dragWillEnd(drag, with: .copy) }
      drag.state.targets.endSession(of: drag)
      for source in drag.sources { source.dragDidEnd(drag, with: .copy) }
      drag.previews.removeFromSuperview()
      drag.loads.endSession()
      drag.state.phase = .over
      reportTransfer = { [scene] in scene.run { for source in drag.sources { source.dragDidTransferItems(drag) } } }
    }
    return reportTransfer
  }

  private func accept(_ drag: ActiveDrag, on target: any DropTarget, whenLoaded: (@MainActor () -> Void)?) {
    let operation: UIDropOperation = drag.operation
    release(drag, as: operation)
    for source in drag.sources { source.dragWillEnd(drag, with: operation) }
    drag.loads.open()
    unfinishedLoads.append(drag.loads)
    target.performDrop(drag)
    for source in drag.sources { source.dragDidEnd(drag, with: operation) }
    land(drag) { [weak self] in
      target.concludeDrop(drag)
      drag.state.targets.endSession(of: drag)
      drag.finishLoading { [weak self] in
        self?.unfinishedLoads.removeAll { $0 === drag.loads }
        whenLoaded?()
      }
    }
  }

  private func refuse(_ drag: ActiveDrag, as operation: UIDropOperation) {
    let hadBegun: Bool = drag.phase == .moving
    release(drag, as: operation)
    if hadBegun {
      for source in drag.sources { source.dragWillEnd(drag, with: operation) }
      drag.target?.dragDidLeave(drag, isExit: false)
      for source in drag.sources { source.takeItemsBack(drag) }
      drag.state.targets.endSession(of: drag)
      for source in drag.sources { source.dragDidEnd(drag, with: operation) }
    } else {
      for source in drag.sources { source.liftWasAbandoned(drag) }
    }
    drag.loads.endSession()
    drag.keyboard?.didGoBack()
    land(drag) {}
  }

  private func release(_ drag: ActiveDrag, as outcome: UIDropOperation) {
    (drag.state.phase, drag.state.outcome) = (.released, outcome)
    (current, systemDrag, calm, isBehind) = (nil, nil, nil, false)
    drag.springs.stop()
    autoscroller.take()?.stop()
  }

  private func land(_ drag: ActiveDrag, completion: @escaping () -> Void) {
    drag.window?.layoutIfNeeded()
    drag.state.phase = .landing
    drag.previews.land(drag) {
      drag.state.phase = .over
      for animator in drag.animators { animator.finish(at: .end) }
      completion()
    }
  }
}

/// What a key may do to a drag. Only the engine makes one, for the length of `DragEngine.step(_:)`.
@MainActor struct KeyboardStep {
  let drag: ActiveDrag
  fileprivate let engine: DragEngine

  func accepts(_ target: any DropTarget) -> Bool { drag.state.targets.accepts(target, drag) }
  func enter(_ target: any DropTarget) { drag.state.targets.enter(target, drag) }

  func carry(to window: UIWindow) {
    guard window !== drag.window else { return }
    drag.state.window = window
    drag.previews.show(at: window.bounds.center, in: window)
  }

  /// Puts the drag at a point of `view`, and tells nobody.
  func place(at point: CGPoint, in view: UIView) { drag.facts.location = view.convert(point, to: nil) }

  /// Puts the drag at a point of `view`, and asks the target.
  func hover(at point: CGPoint, in view: UIView?) {
    if let view { place(at: point, in: view) }
    for source in drag.sources { source.dragDidMove(drag) }
    engine.hover(drag)
  }

  /// Runs `ask` as if the drag were at a point of `view`.
  func probe<Answer>(at point: CGPoint, in view: UIView, _ ask: () -> Answer) -> Answer {
    let location: CGPoint = drag.location
    defer { drag.facts.location = location }
    place(at: point, in: view)
    return ask()
  }
}
