import Foundation

/// A progress that any thread may cancel or finish.
///
/// Foundation's `Progress` has no locking on Linux, and cancels by walking a set of children that other threads change.
/// This one keeps its own list of what to cancel, and never has more than one child.
class LoadProgress: Progress, @unchecked Sendable {
  private struct State {
    var isCancelled: Bool = false
    var isFinished: Bool = false
    var wasCancelledInTime: Bool = false
    var cancelActions: [@Sendable () -> Void] = []
    var finishActions: [@Sendable () -> Void] = []
  }

  static let units: Int64 = 10_000
  private static let adoption: NSLock = NSLock()
  private let state: Locked<State> = Locked(State())
  /// Stands between this progress and the source's, so that finishing it cuts the source off. It has a lock of its own
  /// because Foundation reads `isCancelled` while adding a child.
  private let relay: Locked<Progress?> = Locked(nil)

  init() {
    super.init(parent: nil, userInfo: nil)
    totalUnitCount = Self.units
    isCancellable = true
  }

  override var isCancelled: Bool {
    get { state.withLock { $0.isCancelled } }
    set { if newValue { cancel() } }
  }

  /// Whether it was cancelled before it finished.
  var wasCancelledInTime: Bool { state.withLock { $0.wasCancelledInTime } }

  override func cancel() {
    let actions: [@Sendable () -> Void]? = state.withLock { state in
      guard !state.isCancelled else { return nil }
      state.isCancelled = true
      state.wasCancelledInTime = !state.isFinished
      defer { state.cancelActions = [] }
      return state.cancelActions
    }
    guard let actions else { return }
    if let handler: @Sendable () -> Void = cancellationHandler { inBackground(handler) }
    for action in actions { action() }
  }

  /// Runs `action` on the cancelling thread if this is, or already was, cancelled before it finishes.
  func onCancel(_ action: @escaping @Sendable () -> Void) {
    let isDue: Bool = state.withLock {
      if !$0.isCancelled && !$0.isFinished { $0.cancelActions.append(action) }
      return $0.wasCancelledInTime
    }
    if isDue { action() }
  }

  /// Runs `action` when this finishes, or now if it has.
  func onFinish(_ action: @escaping @Sendable () -> Void) {
    let isDue: Bool = state.withLock {
      if !$0.isFinished { $0.finishActions.append(action) }
      return $0.isFinished
    }
    if isDue { action() }
  }

  func forwardCancellation(to source: Progress?) {
    if let source { onCancel { source.cancel() } }
  }

  /// Follows a source's progress, and cancels it when this one is cancelled.
  func mirror(_ source: Progress?) {
    guard let source else { return }
    forwardCancellation(to: source)
    relay.withLock { relay in
      Self.adoption.withLock {
        guard !isFinished, relay == nil, !source.hasParent else { return }
        relay = Progress(totalUnitCount: 1, parent: self, pendingUnitCount: Self.units)
        // A cancellation has been forwarded already, and must not reach the source twice.
        relay?.isCancelled = false
        relay?.addChild(source, withPendingUnitCount: 1)
      }
    }
  }

  /// Marks the work as over, whatever its outcome.
  func finish() {
    let old: State = state.withLock { state in
      let old: State = state
      state = State(isCancelled: old.isCancelled, isFinished: true, wasCancelledInTime: old.wasCancelledInTime)
      return old
    }
    relay.withLock { relay in
      if !isFinished, let relay { relay.completedUnitCount = 1 }
      if !isFinished { completedUnitCount = Self.units }
      relay = nil
    }
    for action in old.finishActions { action() }
  }
}

extension Progress {
  /// Adding a progress to a second parent traps, and only reflection can tell that it has a first.
  fileprivate var hasParent: Bool {
    sequence(first: Mirror(reflecting: self), next: \.superclassMirror).contains { mirror in
      mirror.children.contains { $0.label == "_parent" && $0.value is Progress }
    }
  }
}
