import Foundation

/// Work that several callers share. A success is remembered; after a failure the next caller starts afresh.
///
/// A caller that is cancelled stops waiting, and the work goes on for the others.
final class SharedWork<Value: Sendable>: Sendable {
  private typealias Waiter = CheckedContinuation<Value, any Error>

  private struct State {
    var value: Value?
    var running: (id: UUID, task: Task<Void, Never>)?
    var waiters: [UUID: Waiter] = [:]
  }

  private let state: Locked<State> = Locked(State())

  deinit { cancel() }

  func value(_ work: @escaping @Sendable () async throws -> Value) async throws -> Value {
    let id = UUID()
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { (waiter: Waiter) in
        let known: Result<Value, any Error>? = state.withLock { state in
          if let value: Value = state.value { return .success(value) }
          guard !Task.isCancelled else { return .failure(NSError.loadCancelled) }
          state.waiters[id] = waiter
          if state.running == nil { state.running = (id, start(work, id: id)) }
          return nil
        }
        if let known { waiter.resume(with: known) }
      }
    } onCancel: {
      state.withLock { $0.waiters.removeValue(forKey: id) }?.resume(throwing: NSError.loadCancelled)
    }
  }

  /// Stops the work and lets go of its result.
  func cancel() {
    let old: State = state.exchange(State())
    old.running?.task.cancel()
    for waiter in old.waiters.values { waiter.resume(throwing: NSError.loadCancelled) }
  }

  private func start(_ work: @escaping @Sendable () async throws -> Value, id: UUID) -> Task<Void, Never> {
    Task.detached { [state] in
      let result = await Result<Value, any Error>(awaiting: work)
      let waiters: [Waiter] = state.withLock { state in
        guard state.running?.id == id else { return [] }
        defer { state = State(value: result.value) }
        return Array(state.waiters.values)
      }
      for waiter in waiters { waiter.resume(with: result) }
    }
  }
}
