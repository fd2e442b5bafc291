import Foundation

/// Lets the main thread wait for loads, for the parts of UIKit's API that must answer at once.
///
/// Turning the main loop instead would deliver events in the middle of the app's code, and could not work at all inside
/// a block of the main queue. So work that needs the main thread is handed to the wait itself.
package final class BlockingWait: Sendable {
  private typealias Job = @MainActor @Sendable () -> Void

  /// When the wait gives up.
  package let deadline: DispatchTime = .after(min(TransferLimits.current.silence, .seconds(5)))
  /// Nil once the wait is over.
  private let jobs: Locked<[Job]?> = Locked([])
  private let wakeUp: DispatchSemaphore = DispatchSemaphore(value: 0)

  package init() {}

  /// Blocks until `work` has answered. Nil if the deadline comes first.
  @MainActor package func run<Value: Sendable>(_ work: @escaping @Sendable () async -> Value) -> Value? {
    let answer = Locked<Value?>(nil)
    let task: Task<Void, Never> = Task.detached(executorPreference: OwnThread()) { [wakeUp] in
      answer.exchange(await work())
      wakeUp.signal()
    }
    while answer.value == nil, wakeUp.wait(timeout: deadline) == .success {
      for job in jobs.exchange([]) ?? [] { job() }
    }
    let value: Value? = answer.value
    task.cancel()
    for job in jobs.exchange(nil) ?? [] { job() }
    return DispatchTime.now() < deadline ? value : nil
  }

  /// Has the waiting thread run `job`, which should not outlast the deadline.
  package func perform<Value: Sendable>(_ job: @escaping @MainActor @Sendable () throws -> Value) async throws -> Value
  {
    try await withCheckedThrowingContinuation { continuation in
      let isQueued: Bool = jobs.withLock { $0?.append { continuation.resume(with: Result { try job() }) } != nil }
      if isQueued { wakeUp.signal() } else { continuation.resume(throwing: NSError.loadCancelled) }
    }
  }

  /// Throws once the deadline has passed.
  package func check() throws {
    if DispatchTime.now() >= deadline { throw NSError.loadCancelled }
  }
}

/// Runs a task outside the shared pool, whose threads may all be blocked for longer than a wait lasts.
private final class OwnThread: TaskExecutor {
  private let queue: DispatchQueue = DispatchQueue(label: "hoist.blocking-wait")

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    queue.async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
  }
}

extension NSItemProvider {
  /// The bytes of the first type that conforms to this one, or nil if there are none.
  package func data(conformingTo type: String) async -> Data? {
    try? await awaitLoad {
      loadData(representation(conformingTo: UTType(unchecked: type)), named: type, completion: $0)
    }
  }

  /// The value that it loads as, or nil if it does not.
  package func value<Value: NSItemProviderReading & Sendable>(of type: Value.Type) async -> Value? {
    guard let identifier: String = match(for: type)?.identifier, let data = await data(conformingTo: identifier) else {
      return nil
    }
    return try? Value.object(withItemProviderData: data, typeIdentifier: identifier)
  }
}
