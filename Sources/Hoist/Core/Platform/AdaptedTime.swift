import Dispatch

/// What the adapter puts in place of Foundation's ways to wait, so that they follow a test stage's clock. With no
/// stage, each does what Foundation's does. Apps do not name it.
@_documentation(visibility: internal)
public enum _AdaptedTime {
  private static let mainQueueKey: DispatchSpecificKey<Void> = {
    let key = DispatchSpecificKey<Void>()
    DispatchQueue.main.setSpecific(key: key, value: ())
    return key
  }()

  /// Stands for `Thread.isMainThread`. Under Swift Testing, the main queue runs on some other thread.
  public static var isMainThread: Bool { Thread.isMainThread || DispatchQueue.getSpecific(key: mainQueueKey) != nil }

  /// Stands for `Task.sleep(nanoseconds:)`.
  public static func sleep(nanoseconds: UInt64, isolation: isolated (any Actor)? = #isolation) async throws {
    try await sleep(for: .seconds(Double(nanoseconds) / 1e9))
  }

  /// Stands for `Task.sleep(for:tolerance:)`.
  public static func sleep(
    for duration: Duration, tolerance: Duration? = nil, isolation: isolated (any Actor)? = #isolation
  ) async throws {
    // Off the main queue, only a task that began in a stage's callback is known to belong to that stage.
    guard clock != nil || Scene.running?.recorder != nil else {
      return try await Task.sleep(for: duration, tolerance: tolerance)
    }
    let (scene, seconds, isOnMain): (Scene?, TimeInterval, Bool) = (Scene.running, duration / .seconds(1), isMainThread)
    let sleeper = Locked<CheckedContinuation<AppClock.Waking?, Never>?>(nil)
    let wake: @Sendable () -> Void = { sleeper.exchange(nil)?.resume(returning: nil) }
    let setAlarm: @MainActor @Sendable () -> Void = {
      guard let clock = scene.map(\.appClock) ?? AppClock.current else {
        return DispatchQueue.main.asyncAfter(deadline: .now() + seconds, execute: wake)
      }
      let due: TimeInterval = clock.queueTime + seconds
      clock.schedule(after: seconds, from: clock.queueTime) { clock in
        sleeper.exchange(nil)?.resume(returning: isOnMain ? clock?.beginWaking(at: due) : nil)
      }
    }
    let waking: AppClock.Waking? = await withTaskCancellationHandler {
      // Naming the actor keeps this closure on it, and so in the main queue's order.
      await withCheckedContinuation(isolation: isolation) { continuation in
        sleeper.exchange(continuation)
        guard !Task.isCancelled else { return wake() }
        onMainQueue(setAlarm)
      }
    } onCancel: {
      wake()
    }
    if let waking { onMainQueue(waking) }
    try Task.checkCancellation()
  }

  /// Runs `work` at once if this is the main queue, and else queues it there.
  static func onMainQueue(_ work: @escaping @MainActor @Sendable () -> Void) {
    if isMainThread { MainActor.assumeIsolated(work) } else { DispatchQueue.main.async(execute: work) }
  }

  /// The stage's clock, for a caller on the main queue. Other threads have no place in a stage's order of events.
  static var clock: AppClock? { isMainThread ? MainActor.assumeIsolated { AppClock.current } : nil }
}

extension _AdaptedTime {
  /// Stands for `DispatchQueue.main`, whose closures the compiler knows to be on the main actor.
  public enum MainQueue {
    /// Stands for the queue's method.
    @preconcurrency public static func asyncAfter(
      deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
      execute work: @escaping @MainActor @Sendable () -> Void
    ) {
      asyncAfter(
        deadline: deadline, execute: DispatchWorkItem(qos: qos, flags: flags) { MainActor.assumeIsolated(work) })
    }

    /// Stands for the queue's method.
    public static func asyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
      DispatchQueue.main._adaptedAsyncAfter(deadline: deadline, execute: item)
    }
  }
}

// swift-format-ignore: NoLeadingUnderscores
extension DispatchQueue {
  /// Stands for `asyncAfter` in adapted code.
  @preconcurrency public func _adaptedAsyncAfter(
    deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
    execute work: @escaping @Sendable () -> Void
  ) {
    _adaptedAsyncAfter(deadline: deadline, execute: DispatchWorkItem(qos: qos, flags: flags, block: work))
  }

  /// Stands for `asyncAfter` in adapted code.
  public func _adaptedAsyncAfter(deadline: DispatchTime, execute item: DispatchWorkItem) {
    // The caller read the time a moment ago, which rounding to the millisecond hides.
    let nanoseconds: Double = Double(deadline.uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)
    let delay: TimeInterval = (nanoseconds / 1e6).rounded(.up) / 1e3
    guard delay > 0, let clock = _AdaptedTime.clock else { return asyncAfter(deadline: deadline, execute: item) }
    nonisolated(unsafe) let held = item
    MainActor.assumeIsolated {
      clock.schedule(after: delay, from: clock.now) { [self] _ in
        if label == DispatchQueue.main.label { held.perform() } else { async(execute: held) }
      }
    }
  }
}
