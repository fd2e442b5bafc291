/// The one owner of the life of a drag in a scene. The mouse, a finger, the keyboard, the desktop and the test driver
/// all steer it through these few calls.
@MainActor package final class DragEngine {
  unowned let scene: Scene
  /// The drag that is under way. One whose items are still landing is not.
  package internal(set) var current: ActiveDrag?
  /// The loads of drops that have not yet finished, oldest first.
  package internal(set) var unfinishedLoads: [LoadScope] = []
  var autoscroller: Autoscroller?
  private var pendingRefresh: Timeline.Job?
  /// True while the engine is calling out, when apps may do things that would steer it.
  var isBusy: Bool = false
  var isCancelPending: Bool = false

  init(scene: Scene) { self.scene = scene }

  /// Picks up what `source` has at `location`. No session begins until the first move.
  func lift(from source: any DragSource, at location: CGPoint, in window: UIWindow, input: ActiveDrag.Input)
    throws(LiftRefusal) -> ActiveDrag
  {
    guard current == nil, !isBusy else { throw LiftRefusal("another drag is under way") }
    guard let view = source.view else { throw LiftRefusal("the view is gone") }
    let drag = ActiveDrag(scene: scene, input: input, isLocal: true)
    drag.window = window
    drag.location = location
    drag.previews.show(at: location, in: window)
    do {
      try source.lift(at: view.convert(location, from: nil), into: drag)
    } catch {
      drag.previews.removeFromSuperview()
      throw error
    }
    current = drag
    autoscroller = Autoscroller(drag: drag, liftedAt: location)
    drag.previews.arrange(for: drag)
    if window.scene == nil { cancel() }
    return drag
  }

  /// A drag from another program has come near. It replaces any that is under way.
  @discardableResult package func beginForeignDrag(_ providers: [NSItemProvider]) -> ActiveDrag {
    cancel()
    let drag = ActiveDrag(scene: scene, input: .system, isLocal: false)
    drag.add(providers.map(UIDragItem.init), from: nil)
    drag.phase = .moving
    current = drag
    autoscroller = Autoscroller(drag: drag, liftedAt: nil)
    return drag
  }

  /// Moves the drag, and says what a release there would do.
  @discardableResult package func move(to location: CGPoint, in window: UIWindow) -> UIDropOperation {
    steer { drag in
      if location != drag.location { drag.springs.isArmed = true }
      drag.window = window
      drag.location = location
      if drag.phase == .lifted { begin(drag) }
      drag.previews.show(at: location, in: window)
      for source in drag.sources { source.dragDidMove(drag) }
      hover(drag)
      handToDesktopIfOutside(drag, of: window)
    }
    return current?.operation ?? .cancel
  }

  /// The drag, which the desktop is carrying, has left this app's windows.
  package func leave() {
    steer { drag in
      drag.window = nil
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
    guard current?.phase == .moving, current?.input != .keyboard, pendingRefresh?.isPending != true else { return }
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
      guard drag.dragSession != nil, drag.confinement == nil, drag.systemDrag == nil else { return }
      if drag.phase == .lifted { begin(drag) }
      didAdd = view.ancestry.contains { view in
        view.dragSources.contains { $0.addItems(at: view.convert(location, from: nil), to: drag) }
      }
      guard didAdd else { return }
      for visit in drag.visits { visit.canHandle = nil }
      hover(drag)
    }
    return didAdd
  }

  func handle(_ event: KeyEvent) -> Bool {
    guard let drag = current else { return false }
    if let keyboard = drag.keyboard { return withExtendedLifetime(drag) { keyboard.handle(event) } }
    if event.key == .escape { cancel() }
    return event.key == .escape
  }

  func windowWillClose(_ window: UIWindow) {
    guard let drag = current, drag.window === window else { return }
    if drag.input == .system { leave() } else { cancel() }
  }

  /// Runs one step of the current drag. A cancel that the app causes meanwhile waits until the step is over.
  func steer(_ step: (ActiveDrag) -> Void) {
    guard let drag = current, !isBusy else { return }
    isBusy = true
    scene.run { step(drag) }
    isBusy = false
    guard isCancelPending else { return }
    isCancelPending = false
    cancel()
  }

  func begin(_ drag: ActiveDrag) {
    drag.phase = .moving
    drag.sources.first?.dragWillBegin(drag)
    drag.facts.isRestricted = drag.terms.isRestricted
    drag.facts.allowsMove = drag.terms.allowsMove
    for source in drag.sources { source.dragDidBegin(drag) }
  }
}
