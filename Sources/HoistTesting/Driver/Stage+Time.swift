import Hoist

extension Stage {
  private static let frameDuration: TimeInterval = 1.0 / 60
  /// Animations that last longer than this, in virtual seconds, are taken to repeat for ever.
  private static let animationLimit: TimeInterval = 60
  /// How long the oldest load may keep later ones waiting. Past that, the test is presumably holding it back.
  private static let turnLimit: Duration = .milliseconds(500)
  /// Main-queue work often queues more, so the queue counts as quiet only after this many uneventful turns.
  private static let quietTurns: Int = 4

  /// Moves virtual time on, frame by frame.
  public func advance(by duration: Duration) { advance(to: clock.now + duration / .seconds(1)) }

  /// Moves virtual time on, and settles after each of the app's timers, delayed blocks and sleeps that falls due.
  public func wait(for duration: Duration) async throws {
    let end: TimeInterval = clock.now + duration / .seconds(1)
    try await settle()
    while clock.now < end {
      advance(to: min(max(appClock.nextDue ?? end, clock.now + Self.frameDuration), end))
      try await settle()
    }
  }

  /// Returns when no animation, load or completion is outstanding. Results of loads are delivered here, one at a time
  /// and in the order in which they were asked for. Throws, naming what is left, after `loadTimeLimit`.
  public func settle() async throws {
    let start: TimeInterval = clock.now
    var waited: Duration = .zero
    var quiet: Int = 0
    appClock.waitingCalls += 1
    defer { appClock.waitingCalls -= 1 }
    while quiet < Self.quietTurns {
      let runCount: Int = appClock.runCount
      await drainMainQueue()
      let isAppBusy: Bool = appClock.runCount != runCount || appClock.wakingTasks > 0
      quiet = scene.timeline.isAnimating || scene.queuedCallbacks > 0 || isAppBusy ? 0 : quiet + 1
      finishAnimations()
      guard clock.now - start < Self.animationLimit else {
        throw StageError(
          "The stage did not settle: animations were still running after \(Self.animationLimit) virtual seconds.")
      }
      if try await deliverLoad(waited: &waited) { quiet = 0 }
    }
    run {}
  }

  /// Runs the animations that are under way, and the main-queue work that they lead to.
  func finishAnimationsAndDrain() async {
    for _ in 0..<Self.quietTurns {
      finishAnimations()
      await drainMainQueue()
    }
    run {}
  }

  private func advance(to end: TimeInterval) {
    while clock.now < end { renderFrame(at: min(clock.now + Self.frameDuration, end)) }
    appClock.claim()
  }

  private func finishAnimations() {
    let limit: TimeInterval = clock.now + Self.animationLimit
    run {}
    while scene.timeline.isAnimating, clock.now < limit {
      // A drag looks again at what has moved under it in each frame. Otherwise nobody sees the frames in between.
      let skip: TimeInterval = scene.drags.current == nil ? min(scene.timeline.nextEvent, limit) : 0
      renderFrame(at: max(clock.now + Self.frameDuration, skip))
    }
  }

  private func renderFrame(at time: TimeInterval) {
    clock.now = time
    scene.renderFrame()
  }

  /// Delivers the next result or waits a little for it. False if no load is outstanding.
  private func deliverLoad(waited: inout Duration) async throws -> Bool {
    var pending: LoadScope?
    for scope in loadScopes {
      switch await scope.deliverNext(outOfOrder: waited >= Self.turnLimit) {
      case .delivered: return true
      case .waiting: pending = pending ?? scope
      case .idle: break
      }
      if pending != nil, waited < Self.turnLimit { break }
    }
    guard let pending else { return false }
    guard waited < loadTimeLimit else {
      let left: [String] = loadScopes.flatMap(\.outstanding)
      throw StageError(
        "The stage did not settle within \(loadTimeLimit). Still outstanding: \(left.joined(separator: "; ")).")
    }
    // Only the wait itself counts, since other tests may hold the main actor for any length of time.
    let slice: Duration = .milliseconds(50)
    let begin: ContinuousClock.Instant = .now
    await pending.waitForResult(timeout: slice, inOrder: waited < Self.turnLimit)
    if begin.duration(to: .now) >= slice { waited += slice }
    return true
  }

  private var loadScopes: [LoadScope] { scene.drags.unfinishedLoads + [pasteboard.loads].compactMap { $0 } }

  private func drainMainQueue() async {
    appClock.waitingCalls += 1
    defer { appClock.waitingCalls -= 1 }
    await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
  }
}
