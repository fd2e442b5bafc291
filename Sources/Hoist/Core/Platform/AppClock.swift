import Dispatch

/// Runs an app's own delayed work on a test stage's clock.
///
/// The work also has a deadline in real time, which counts only while the test is not waiting on the stage. So a test
/// that sleeps, or waits for an expectation, still sees it run.
@MainActor package final class AppClock {
  /// What a task calls when it has come back from a sleep.
  typealias Waking = @MainActor @Sendable () -> Void

  /// Keeps ten steps of a tenth from falling short of a second.
  private static let tolerance: TimeInterval = 1e-9
  /// The clock of the stage that each test's task used last. Calls that a test makes itself run in no scene.
  private static var byTask: [Int: () -> AppClock?] = [:]
  /// The clock of the stage that was in use when the main queue's current job was queued.
  private static weak var ofQueue: AppClock?

  let scene: Scene
  private var alarms: [Alarm] = []
  private var markedTime: TimeInterval?
  /// The time at which the main queue's current job was queued. A task starts only after the test's synchronous calls,
  /// which may have advanced the clock, and must not lose that time.
  private(set) var queueTime: TimeInterval = 0
  /// How many calls of the stage are waiting for the main queue. Meanwhile real time does not count.
  package var waitingCalls: Int = 0
  /// How many pieces of work have run.
  package private(set) var runCount: Int = 0
  /// How many tasks are on their way back from a sleep.
  package private(set) var wakingTasks: Int = 0

  package init(scene: Scene) {
    self.scene = scene
    scene.appClock = self
    Self.byTask = Self.byTask.filter { $0.value() != nil }
  }

  /// Nil on the desktop, and with no stage.
  static var current: AppClock? {
    if let scene = Scene.current { return scene.appClock }
    return runningTask.flatMap { byTask[$0]?() } ?? ofQueue
  }

  private static var runningTask: Int? { withUnsafeCurrentTask { $0?.hashValue } }

  var now: TimeInterval { scene.clock.now }
  /// When the next piece of work is due.
  package var nextDue: TimeInterval? { alarms.lazy.map(\.due).min() }

  /// Says that the test's next calls, and what they put on the main queue, belong to this stage and this moment.
  package func claim() {
    if let task = Self.runningTask { Self.byTask[task] = { [weak self] in self } } else { Self.ofQueue = self }
    if markedTime != now { mark(now) }
  }

  /// Calls `work` once, `delay` after `start`. It gets nil if the stage is gone by then.
  func schedule(after delay: TimeInterval, from start: TimeInterval, _ work: @escaping @MainActor (AppClock?) -> Void) {
    let alarm = Alarm(due: start + delay, on: self, work)
    let wait: TimeInterval = alarm.due - now - Self.tolerance
    alarms.append(alarm)
    // A task that has only now begun may ask for a time that has already passed.
    guard wait > 0 || delay <= 0 else { return DispatchQueue.main.async { alarm.ring() } }
    scene.timeline.after(wait) { alarm.ring() }
    alarm.ringInRealTime(after: delay)
  }

  /// A task may come back by way of another thread, and so out of the main queue's order.
  func beginWaking(at time: TimeInterval) -> Waking {
    wakingTasks += 1
    return { [self] in
      (Self.ofQueue, queueTime) = (self, min(time, now))
      (wakingTasks, runCount) = (wakingTasks - 1, runCount + 1)
      mark(now)
    }
  }

  /// The main queue keeps its order, so the jobs behind this one are those that are queued from now on.
  private func mark(_ time: TimeInterval) {
    markedTime = time
    DispatchQueue.main.async { [weak self] in
      guard let self else { return }
      (Self.ofQueue, queueTime, markedTime) = (self, time, nil)
    }
  }

  @MainActor private final class Alarm {
    let due: TimeInterval
    private weak var clock: AppClock?
    private var work: (@MainActor (AppClock?) -> Void)?

    init(due: TimeInterval, on clock: AppClock, _ work: @escaping @MainActor (AppClock?) -> Void) {
      (self.due, self.clock, self.work) = (due, clock, work)
    }

    func ring() {
      guard let work else { return }
      self.work = nil
      guard let clock else { return work(nil) }
      clock.alarms.removeAll { $0 === self }
      clock.runCount += 1
      clock.mark(min(due, clock.now))
      clock.scene.run { work(clock) }
      clock.mark(clock.now)
    }

    func ringInRealTime(after delay: TimeInterval) {
      DispatchQueue.main.asyncAfter(deadline: .now() + delay) { [self] in
        if work != nil, clock?.waitingCalls ?? 0 > 0 { ringInRealTime(after: max(delay, 0.01)) } else { ring() }
      }
    }
  }
}
