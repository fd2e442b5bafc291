/// One try of a recognizer, from its first touch until it is reset.
@MainActor final class GestureAttempt {
  /// How long a recognizer with no touch left may wait for another, as a double click does.
  private static let patience: TimeInterval = 0.4

  let recognizer: UIGestureRecognizer
  private unowned let arena: GestureArena
  private(set) var touches: [UITouch] = []
  /// The attempts that must fail first.
  var awaited: [GestureAttempt] = []
  /// The states that the recognizer has asked for, and that its actions have not heard of.
  private(set) var unsent: [UIGestureRecognizer.State] = []
  /// Whether the arena has let it begin.
  private(set) var hasWon: Bool = false
  /// Whether it has failed, or has asked for its last state.
  private(set) var isClosed: Bool = false
  private var alarm: Timeline.Job? { didSet { oldValue?.cancel() } }

  init(_ recognizer: UIGestureRecognizer, in arena: GestureArena) {
    (self.recognizer, self.arena) = (recognizer, arena)
    recognizer.storedState = .possible
    recognizer.attempt = self
  }

  var isOver: Bool { isClosed && unsent.isEmpty }
  var wantsToBegin: Bool { !hasWon && !unsent.isEmpty }

  func add(_ touch: UITouch) {
    if touches.isEmpty { alarm = nil }
    touches.append(touch)
  }

  func drop(_ touch: UITouch) {
    guard touches.contains(touch) else { return }
    touches.removeAll { $0 === touch }
    if touches.isEmpty, !isClosed { after(Self.patience) { $0.request(.cancelled) } }
  }

  /// Calls `action` after a delay, in place of any earlier one, unless the attempt is over by then.
  func after(_ delay: TimeInterval, _ action: @escaping (GestureAttempt) -> Void) {
    alarm = arena.timeline.after(delay) { [weak self] in self.map(action) }
  }

  /// Passes on a touch's latest phase.
  func hear(_ touch: UITouch, with event: UIEvent) {
    guard !isClosed else { return }
    let sum: CGPoint = touches.reduce(.zero) { $0.adding($1.point) }
    (recognizer.centroid, recognizer.modifierFlags) = (
      sum.multiplied(by: 1 / CGFloat(touches.count)), event.modifierFlags
    )
    switch touch.phase {
    case .began: recognizer.touchesBegan([touch], with: event)
    case .moved, .stationary:
      recognizer.touchesMoved([touch], with: event)
      if hasWon, unsent.isEmpty, touches.contains(touch) { request(.changed) }
    case .ended: recognizer.touchesEnded([touch], with: event)
    case .cancelled:
      recognizer.touchesCancelled([touch], with: event)
      request(.cancelled)
    }
  }

  /// Takes the state that the recognizer has set, or that is forced on it.
  func request(_ state: UIGestureRecognizer.State) {
    guard state != .possible, !isClosed || !hasWon && state == .cancelled else { return }
    if state == .failed || state == .cancelled, !hasWon {
      fail()
    } else {
      let isFirst: Bool = !hasWon && unsent.isEmpty
      let next: UIGestureRecognizer.State =
        state.isOngoing ? (isFirst ? .began : .changed) : state == .ended ? .ended : .cancelled
      if unsent.last != next { unsent.append(next) }
      (recognizer.storedState, isClosed) = (next, !next.isOngoing)
    }
    arena.resolve()
  }

  func fail() { (unsent, isClosed, recognizer.storedState) = ([], true, .failed) }

  /// Asks whether it may begin, and wins or fails by the answer.
  func ask() {
    let state: UIGestureRecognizer.State = recognizer.storedState
    recognizer.storedState = .possible
    guard recognizer.mayBegin(), wantsToBegin else { return fail() }
    (hasWon, recognizer.storedState) = (true, state)
  }

  func sendActions() {
    while hasWon, !unsent.isEmpty {
      recognizer.storedState = unsent.removeFirst()
      recognizer.sendActions()
    }
  }

  func finish() {
    (alarm, awaited, recognizer.attempt) = (nil, [], nil)
    recognizer.reset()
    recognizer.storedState = .possible
  }
}
