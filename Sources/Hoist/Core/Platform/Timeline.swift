import HoistCore

/// Everything in a scene that waits for time to pass: alarms, per-frame work and animating views.
@MainActor package final class Timeline {
  /// A piece of scheduled work.
  @MainActor package final class Job {
    fileprivate let due: TimeInterval
    /// When an animation is over. Other work of each frame has no end that can be told in advance.
    fileprivate var end: TimeInterval?
    fileprivate var action: ((_ elapsed: TimeInterval) -> Bool)?

    fileprivate init(due: TimeInterval, action: @escaping (TimeInterval) -> Bool) {
      self.due = due
      self.action = action
    }

    package var isPending: Bool { action != nil }
    package func cancel() { action = nil }
  }

  private let clock: any FrameClock
  private var alarms: [Job] = []
  private var frameJobs: [Job] = []
  private var animatingViews: [ObjectIdentifier: UIView] = [:]
  private var lastFrame: TimeInterval = 0
  /// The time at which the last finite animation and its completion are over.
  private var busyUntil: TimeInterval = -.infinity
  var reducesMotion: Bool = false

  init(clock: any FrameClock) { self.clock = clock }

  package var now: TimeInterval { clock.now }

  /// Whether an animation that will end by itself, or its completion, is outstanding.
  package var isAnimating: Bool { busyUntil > -.infinity }

  /// How long it is until the animations that will end by themselves are over.
  var timeUntilStill: TimeInterval { max(busyUntil - now, 0) }

  /// The next time at which anything but drawing is due. Frames before it may be left out where nothing is drawn.
  package var nextEvent: TimeInterval {
    frameJobs.reduce(min(alarms.first?.due ?? .infinity, busyUntil)) { min($0, $1.end ?? now) }
  }

  /// Calls `action` once, after `delay`.
  @discardableResult package func after(_ delay: TimeInterval, _ action: @escaping () -> Void) -> Job {
    let job = Job(due: now + delay) { _ in
      action()
      return false
    }
    alarms.insert(job, at: (alarms.lastIndex { $0.due <= job.due } ?? -1) + 1)
    clock.requestFrame(at: alarms[0].due)
    return job
  }

  /// Calls `action` when an animation of `duration` that starts now is over.
  package func afterAnimating(for duration: TimeInterval, _ action: @escaping () -> Void) {
    let delay: TimeInterval = reducesMotion ? 0 : duration
    busyUntil = max(busyUntil, now + delay)
    after(delay, action)
  }

  /// Calls `action` each frame, with the seconds since the last one, for as long as it returns true.
  @discardableResult package func everyFrame(_ action: @escaping (_ elapsed: TimeInterval) -> Bool) -> Job {
    let job = Job(due: now, action: action)
    frameJobs.append(job)
    clock.requestFrame()
    return job
  }

  /// Calls `step` each frame with the progress along `curve`, ending on 1.
  @discardableResult package func animate(along curve: TimingCurve, _ step: @escaping (Double) -> Void) -> Job {
    let start: TimeInterval = now
    let duration: TimeInterval = reducesMotion ? 0 : curve.duration
    busyUntil = max(busyUntil, start + duration)
    let job: Job = everyFrame { [clock] _ in
      let isOver: Bool = clock.now >= start + duration
      step(isOver ? 1 : curve.progress(after: clock.now - start))
      return !isOver
    }
    job.end = start + duration
    return job
  }

  /// Redraws `view` each frame until its motions are over.
  func keepDrawing(_ view: UIView, until end: TimeInterval) {
    animatingViews[ObjectIdentifier(view)] = view
    busyUntil = max(busyUntil, end)
    clock.requestFrame()
  }

  func advance() {
    let time: TimeInterval = now
    if time >= busyUntil { busyUntil = -.infinity }
    let dueCount: Int = alarms.firstIndex { $0.due > time } ?? alarms.count
    let jobs: [Job] = alarms.prefix(dueCount) + frameJobs
    alarms.removeFirst(dueCount)
    for job in jobs where job.action?(time - max(lastFrame, job.due)) != true { job.cancel() }
    lastFrame = time
    frameJobs.removeAll { !$0.isPending }
    alarms.removeAll { !$0.isPending }
    for (key, view) in animatingViews where !view.advanceMotions(to: time) { animatingViews[key] = nil }
    if !frameJobs.isEmpty || !animatingViews.isEmpty { clock.requestFrame() }
    if let alarm = alarms.first { clock.requestFrame(at: alarm.due) }
  }
}
