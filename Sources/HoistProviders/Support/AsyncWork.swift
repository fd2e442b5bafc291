import Foundation

/// Runs `work`, but throws as soon as the caller is cancelled or `work` aborts, even if it then never returns.
func abandonable<Value: Sendable>(
  _ work: @escaping @Sendable (_ abort: @escaping @Sendable (any Error) -> Void) async throws -> Value
) async throws -> Value {
  let (outcomes, outcome): (AsyncThrowingStream<Value, any Error>, AsyncThrowingStream<Value, any Error>.Continuation) =
    AsyncThrowingStream.makeStream()
  let task: Task<Void, Never> = Task.detached {
    do {
      outcome.yield(try await work { outcome.finish(throwing: $0) })
    } catch {
      outcome.finish(throwing: error)
    }
  }
  defer { task.cancel() }
  for try await value in outcomes { return value }
  throw NSError.loadCancelled
}

/// Runs work that may block on the file system, without taking a thread from Swift's small pool.
func blocking<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
  try await withCheckedThrowingContinuation { continuation in
    inBackground { continuation.resume(with: Result(catching: work)) }
  }
}

/// Awaits a provider's load, and cancels it if the task is cancelled.
func awaitLoad<Value: Sendable>(_ start: (@escaping NSItemProvider.Completion<Value>) -> Progress) async throws -> Value
{
  let link = LoadProgress()
  defer { link.finish() }
  return try await withTaskCancellationHandler {
    try await withCheckedThrowingContinuation { continuation in
      link.forwardCancellation(to: start { continuation.resume(with: $0) })
    }
  } onCancel: {
    link.cancel()
  }
}

extension Array where Element: Sendable {
  /// Maps in order, with a few transforms under way at a time.
  func concurrentMap<Mapped: Sendable>(_ transform: @escaping @Sendable (Element) async throws -> Mapped) async throws
    -> [Mapped]
  {
    let width: Int = 8
    return try await withThrowingTaskGroup(of: (Int, Mapped).self) { group in
      var finished: [(Int, Mapped)] = []
      for (index, element) in enumerated() {
        if index >= width, let next: (Int, Mapped) = try await group.next() { finished.append(next) }
        group.addTask { (index, try await transform(element)) }
      }
      for try await next in group { finished.append(next) }
      return finished.sorted { $0.0 < $1.0 }.map(\.1)
    }
  }
}
