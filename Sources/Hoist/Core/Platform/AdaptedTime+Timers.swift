extension _AdaptedTime {
  /// Stands for the method of `Timer`.
  @preconcurrency @discardableResult public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
  ) -> Timer {
    start(AppTimer(interval, repeats: repeats, info: nil, block: block))
  }

  /// Stands for the method that `Timer` has on iOS.
  @discardableResult public static func scheduledTimer(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> Timer {
    start(timer(timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats))
  }

  /// Stands for the initializer that `Timer` has on iOS. As there, the timer keeps its target alive.
  public static func timer(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool)
    -> Timer
  {
    nonisolated(unsafe) let target = target as AnyObject
    return AppTimer(timeInterval, repeats: repeats, info: userInfo) { timer in
      nonisolated(unsafe) let sender = timer
      onMainQueue { selector.send(to: target, from: sender) }
    }
  }

  /// Stands for `RunLoop.main` and `RunLoop.current` where something is added to them.
  public struct Loop {
    private let loop: RunLoop

    /// Wraps a run loop.
    public init(_ loop: RunLoop) { self.loop = loop }

    /// Stands for the run loop's method.
    public func add(_ port: Port, forMode mode: RunLoop.Mode) { loop.add(port, forMode: mode) }

    /// Stands for the run loop's method.
    public func add(_ timer: Timer, forMode mode: RunLoop.Mode) {
      guard let clock = _AdaptedTime.clock else { return loop.add(timer, forMode: mode) }
      // Apps add a timer that is already scheduled, to give it a second mode.
      guard (timer as? AppTimer)?.isOnStage != true else { return }
      (timer as? AppTimer)?.isOnStage = true
      let delay: TimeInterval = max((timer.fireDate.timeIntervalSinceNow * 1e3).rounded(.up) / 1e3, 0)
      nonisolated(unsafe) let held = timer
      MainActor.assumeIsolated { clock.fire(held, after: delay, from: clock.now) }
    }
  }

  private static func start(_ timer: Timer) -> Timer {
    Loop(.current).add(timer, forMode: .default)
    return timer
  }
}

extension AppClock {
  /// A repeating timer ends with its stage, since nothing else would end it.
  fileprivate func fire(_ timer: Timer, after delay: TimeInterval, from start: TimeInterval) {
    schedule(after: delay, from: start) { clock in
      timer.fire()
      guard timer.isValid, let clock else { return }
      // Neither a late frame nor a deadline in real time may leave a burst of firings, or a wait, behind.
      let (due, interval): (TimeInterval, TimeInterval) = (start + delay, timer.timeInterval)
      clock.fire(timer, after: interval, from: abs(clock.now - due) < interval / 2 ? due : clock.now)
    }
  }
}

private final class AppTimer: Timer {
  private let info: Any?
  var isOnStage: Bool = false

  init(_ interval: TimeInterval, repeats: Bool, info: Any?, block: @escaping @Sendable (Timer) -> Void) {
    self.info = info
    let interval: TimeInterval = interval > 0 ? interval : 0.0001
    super.init(fire: Date(timeIntervalSinceNow: interval), interval: interval, repeats: repeats, block: block)
  }

  override var userInfo: Any? { info }
}
