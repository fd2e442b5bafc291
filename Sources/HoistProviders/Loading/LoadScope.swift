import Foundation

/// The loads of one drag session: when they are allowed, how far they have got and, in tests, when they complete.
package final class LoadScope: Sendable {
  /// A load or completion that has not finished.
  struct Entry: Sendable {
    enum Stage: Sendable {
      case pending
      case held(deliver: @Sendable () -> Void)
      case running
    }

    let label: String
    let isParked: Bool
    let isAllowed: Bool
    var stage: Stage
    var finishActions: [@Sendable () -> Void] = []
  }

  struct State {
    var isOpen: Bool = false
    var hasEnded: Bool = false
    /// Keyed by order of request.
    var entries: [Int: Entry] = [:]
    /// Covers every key of `entries`.
    var ids: Range<Int> = 0..<0
    var allowedCount: Int = 0
    var idleActions: [@Sendable () -> Void] = []
    var resultWaiters: [UUID: CheckedContinuation<Void, Never>] = [:]

    var isOver: Bool { hasEnded && allowedCount == 0 }

    var refusal: String? {
      if isOver { return "the drag session has ended. Start loads while performing the drop" }
      return isOpen ? nil : "nothing has been dropped yet. Until the drop, only types and metadata can be read"
    }
  }

  /// An entry's handle on its scope.
  struct Ticket: Sendable {
    let scope: LoadScope
    let id: Int
    /// Why the load is not allowed, if it is not.
    let refusal: String?

    /// Refusals are never held: they may come after the last call that would have delivered them.
    var isHeld: Bool { scope.holdsResults && refusal == nil }

    /// Hands in the result. `deliver` must lead to a call of `finish`.
    func arrive(_ deliver: @escaping @Sendable () -> Void) {
      scope.state.withLock { $0.entries[id]?.stage = isHeld ? .held(deliver: deliver) : .running }
      scope.wakeResultWaiters()
      if !isHeld { deliver() }
    }

    /// Says that the completion has returned.
    func finish() { scope.remove(id) }
  }

  let state: Locked<State> = Locked(State())
  private let holdsResults: Bool
  private let combined: CombinedProgress = CombinedProgress()

  /// Creates a scope that refuses loads. With `holdsResults`, handlers run but results wait for `deliverNext`.
  package init(holdsResults: Bool) { self.holdsResults = holdsResults }

  /// Covers and cancels all loads.
  package var progress: Progress { combined }

  /// A description of each load or completion that has not finished, oldest first.
  package var outstanding: [String] { state.value.entries.sorted { $0.key < $1.key }.map(\.value.label) }

  /// How many loads and completions have been asked for, refused ones included.
  package var requestCount: Int { state.value.ids.upperBound }

  /// A view of `provider` whose loads obey this scope, and no other. The original is unaffected.
  package func gated(_ provider: NSItemProvider) -> NSItemProvider { NSItemProvider(viewOf: provider, scope: self) }

  /// Allows loads, because the drop has begun.
  package func open() { state.withLock { $0.isOpen = true } }

  /// Lets loads go on until none is outstanding, completions included, and refuses them from then on.
  package func endSession() {
    state.withLock { $0.hasEnded = true }
    notifyIfIdle()
  }

  /// Runs `action` once, on any thread, when the session has ended and nothing is outstanding.
  package func onIdle(_ action: @escaping @Sendable () -> Void) {
    state.withLock { $0.idleActions.append(action) }
    notifyIfIdle()
  }

  /// Records a load or completion. One that is refused is tracked too, but does not keep the scope open.
  func admit(_ label: String, isParked: Bool, progress: LoadProgress?) -> Ticket {
    let ticket: Ticket = state.withLock { state in
      let ticket = Ticket(scope: self, id: state.ids.upperBound, refusal: state.refusal)
      let isAllowed: Bool = ticket.refusal == nil
      state.entries[ticket.id] = Entry(
        label: label, isParked: isParked && isAllowed, isAllowed: isAllowed, stage: .pending)
      state.ids = state.ids.lowerBound..<ticket.id + 1
      if isAllowed { state.allowedCount += 1 }
      return ticket
    }
    if let progress, ticket.refusal == nil { combined.include(progress) }
    return ticket
  }

  private func remove(_ id: Int) {
    let entry: Entry? = state.withLock { state in
      let entry: Entry? = state.entries.removeValue(forKey: id)
      if entry?.isAllowed == true { state.allowedCount -= 1 }
      while let oldest: Int = state.ids.first, state.entries[oldest] == nil { state.ids.removeFirst() }
      return entry
    }
    notifyIfIdle()
    for action in entry?.finishActions ?? [] { action() }
  }

  private func notifyIfIdle() {
    let actions: [@Sendable () -> Void]? = state.withLock { state in
      guard state.hasEnded, state.entries.isEmpty else { return nil }
      defer { state.idleActions = [] }
      return state.idleActions
    }
    guard let actions else { return }
    combined.finish()
    for action in actions { action() }
  }
}
