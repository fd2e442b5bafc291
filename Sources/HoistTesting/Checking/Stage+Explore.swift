import Hoist

extension Stage {
  /// Plays random sequences of lifts, adds, hovers, drops, cancels, drops from other applications, late loads and the
  /// app's own changes, each on a fresh screen. The first that goes wrong is shrunk, and thrown as a `CheckFailure`
  /// with Swift that repeats it. If the app traps, the seed and the steps so far go to standard error.
  ///
  /// - Parameters:
  ///   - list: Names the list. The default is the first on the screen.
  ///   - seed: The seed of the first sequence. Each further one takes the next number.
  ///   - sequences: How many sequences to play.
  ///   - steps: How many steps each has, besides those that end what it leaves unfinished.
  ///   - changes: What the app may do to its model at any moment, mid-drag too.
  ///   - size: The size of the window.
  ///   - checks: What counts as going wrong.
  ///   - entries: Names the entries from the model, by section, for cells that their first text does not tell apart.
  ///   - foreignItem: Makes what another application drags in, given a name for it. The default is that text.
  ///   - makeScreen: Builds a new screen, with the same contents each time.
  ///   - invariant: Throws if the app's state is wrong. It is called after each drop, cancel, load and change.
  /// - Returns: How much was tried.
  /// - Throws: A `CheckFailure`, or a `StageError` if 200 steps or more led to no accepted drop.
  @discardableResult public static func explore<Screen: UIViewController>(
    in list: ((Screen) -> ListView?)? = nil, seed: UInt64 = 1, sequences: Int = 100, steps: Int = 20,
    changes: [ScreenChange<Screen>] = [], size: CGSize = standardSize, checks: Checks = .all,
    entries: ((Screen) -> [[String]])? = nil, foreignItem: ((String) -> any NSItemProviderWriting)? = nil,
    _ makeScreen: @escaping () throws -> Screen, invariant: ((Screen) throws -> Void)? = nil
  ) async throws -> CheckReport {
    guard sequences > 0, steps > 0 else { throw StageError("`sequences` and `steps` must be 1 or more.") }
    let subject = Subject<Screen>(
      make: makeScreen, list: list, size: size, checks: checks, entries: entries, foreignItem: foreignItem,
      invariant: invariant, changes: changes)
    var report = CheckReport()
    var obstacle: (any Error)?
    for number in 0..<sequences {
      let seed: UInt64 = seed &+ UInt64(number)
      let trial = try await Trial<Screen>(subject, titled: "Stage.explore with seed \(seed)")
      if number == 0 { try subject.requireDistinctEntries(in: trial) }
      var chooser = StepChooser(seed: seed)
      for _ in 0..<steps where trial.finding == nil { await trial.take(chooser.next(for: trial)) }
      await trial.finish()
      report.count(trial)
      obstacle = obstacle ?? trial.obstacle
      guard let finding = trial.finding else { continue }
      var shrinker = Shrinker<Screen>(subject: subject, seed: seed, steps: trial.steps, finding: finding)
      throw CheckFailure(findings: [try await shrinker.run()], report: report, seed: seed)
    }
    // A few steps may well have no drop among them.
    if report.steps >= 200 { try report.requireDrops(obstacle: obstacle) }
    return report
  }
}
