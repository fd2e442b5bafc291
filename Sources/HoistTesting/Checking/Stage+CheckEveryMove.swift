import Hoist
import HoistCore

extension Stage {
  /// Drags every entry of a list to every place in it, each time on a fresh screen, and throws a `CheckFailure` that
  /// lists the drags which went wrong.
  ///
  /// The places include the ends, empty sections, blank space, and each depth and folder of an outline. If the list lets several entries be dragged, pairs
  /// are tried too, and if it takes drops from other applications, so are those, with loads that finish out of order.
  /// The number of drags grows with the square of the entries, so give the screen a handful.
  ///
  /// - Parameters:
  ///   - list: Names the list. The default is the first on the screen.
  ///   - size: The size of the window.
  ///   - checks: What counts as going wrong.
  ///   - entries: Names the entries from the model, by section, for cells that their first text does not tell apart.
  ///   - foreignItem: Makes what another application drags in, given a name for it. The default is that text.
  ///   - makeScreen: Builds a new screen, with the same contents each time.
  ///   - invariant: Throws if the app's state is wrong. It is called whenever the screen has come to rest.
  /// - Returns: How much was tried.
  /// - Throws: A `CheckFailure`, or a `StageError` if nothing could be dragged.
  @discardableResult public static func checkEveryMove<Screen: UIViewController>(
    in list: ((Screen) -> ListView?)? = nil, size: CGSize = standardSize, checks: Checks = .all,
    entries: ((Screen) -> [[String]])? = nil, foreignItem: ((String) -> any NSItemProviderWriting)? = nil,
    _ makeScreen: @escaping () throws -> Screen, invariant: ((Screen) throws -> Void)? = nil
  ) async throws -> CheckReport {
    let subject = Subject<Screen>(
      make: makeScreen, list: list, size: size, checks: checks, entries: entries, foreignItem: foreignItem,
      invariant: invariant)
    return try await MoveSurvey(subject: subject).run()
  }
}

/// The work of `Stage.checkEveryMove`.
@MainActor private struct MoveSurvey<Screen: UIViewController> {
  /// Pairs are made from this many entries at each end, which has neighbours, strangers and both ends among them.
  private static var pairedPerEnd: Int { 2 }

  let subject: Subject<Screen>
  private let title: String = "Stage.checkEveryMove"

  func run() async throws -> CheckReport {
    let first: Trial<Screen> = try await subject.play([], titled: title)
    var (report, findings): (CheckReport, [CheckFailure.Finding]) = (CheckReport(), [])
    if let finding = first.finding { throw CheckFailure(findings: [finding], report: report, seed: nil) }
    try subject.requireDistinctEntries(in: first)
    let presentation: Presentation = first.list.presentation
    let boundaries: [Step.Destination] = Step.Destination.places(in: first.list)
    // The way to blank space leads past the end, as it does for a person.
    let routes: [[Step]] = (boundaries.map { [$0] } + [boundaries.suffix(1) + [.blank]]).map { $0.map(Step.move) }
    var obstacle: (any Error)?
    for (opening, closing) in try await sources(among: presentation.entries) {
      for route in routes {
        let trial = try await Trial<Screen>(subject, titled: title)
        var isOnCourse: Bool = true
        for step in opening + route + [.drop] + closing where isOnCourse { isOnCourse = await trial.take(step) }
        await trial.finish()
        if isOnCourse || trial.finding != nil { report.count(trial) }
        findings += [trial.finding].compactMap { $0 }
        obstacle = obstacle ?? trial.obstacle
        if trial.drag == nil { break }
      }
    }
    guard findings.isEmpty else { throw CheckFailure(findings: findings, report: report, seed: nil) }
    try report.requireDrops(obstacle: obstacle)
    return report
  }

  /// The steps before and after the drop, for each way of having something to drop.
  private func sources(among entries: [EntryPath]) async throws -> [(opening: [Step], closing: [Step])] {
    var openings: [[Step]] = entries.map { [.lift($0)] }
    let paired: [EntryPath] = Set(entries.prefix(Self.pairedPerEnd) + entries.suffix(Self.pairedPerEnd)).sorted()
    for (index, first) in paired.enumerated() {
      for second in paired.dropFirst(index + 1) {
        let ways: [[Step]] = [
          [.lift(first), .add(second)], [.lift(second), .add(first)], [.tap(first), .tap(second), .lift(first)],
        ]
        for way in ways where try await liftsSeveral(way) { openings.append(way) }
      }
    }
    return openings.map { ($0, []) } + [
      ([.dragIn([1], isLate: false)], []), ([.dragIn([1, 2], isLate: true)], [.complete(2), .complete(1)]),
    ]
  }

  private func liftsSeveral(_ steps: [Step]) async throws -> Bool {
    let trial = try await Trial<Screen>(subject, titled: title)
    // Elsewhere a tap would open something.
    guard trial.list.allowsMultipleSelection || steps.count == 2 else { return false }
    for step in steps { await trial.take(step) }
    let isSeveral: Bool = Set(trial.list.draggedEntries).count > 1
    await trial.finish()
    return isSeveral
  }
}
