/// Finds an app's screens, breadth first. Each tap is tried after a launch of its own, so none has to be undone.
struct Walk {
  /// A screen, and the way to it.
  struct Stop: Sendable {
    let path: [Tap]
    let survey: Survey
    /// The stops on the way, nearest last.
    let ancestors: [Stop]
  }

  /// A trap or a hang that a tap led to.
  struct Accident: Sendable {
    let path: [Tap]
    let controller: String
    let flaw: Flaw
  }

  private struct Step: Sendable {
    let start: Stop
    let path: [Tap]
  }

  private let launcher: Launcher
  private(set) var stops: [Stop]
  private(set) var accidents: [Accident] = []
  private(set) var unvisited: [Report.Unvisited] = []
  private var triedKeys: Set<String> = []
  private var filled: Set<[String]> = []
  private var tapsLeft: Int

  init(from survey: Survey, launcher: Launcher) {
    self.launcher = launcher
    stops = [Stop(path: [], survey: survey, ancestors: [])]
    tapsLeft = launcher.options.taps
  }

  mutating func run() async throws {
    var steps: [Step] = stops.flatMap { self.steps(from: $0) }
    while !steps.isEmpty {
      let runs: [Run] = try await steps.mapInParallel { [launcher] in try await launcher.run($0.path) }
      steps = zip(steps, runs).flatMap { nextSteps(after: $0, $1) }
    }
  }

  private mutating func steps(from stop: Stop) -> [Step] {
    stop.survey.taps.filter { triedKeys.insert($0.key).inserted }.compactMap { tap in
      let path: [Tap] = stop.path + [tap]
      guard tapsLeft > 0, stop.ancestors.count < launcher.options.depth else {
        let limit: String = tapsLeft > 0 ? "--depth \(launcher.options.depth)" : "--taps \(launcher.options.taps)"
        unvisited.append(Report.Unvisited(path: path.map(\.label), reason: "It is beyond the limit of \(limit)."))
        return nil
      }
      tapsLeft -= 1
      return Step(start: stop, path: path)
    }
  }

  private mutating func nextSteps(after step: Step, _ run: Run) -> [Step] {
    guard let survey = run.survey else {
      let reason: String? = run.lostTheWay ?? (run.misuseOnTheWay ?? run.stopOnTheWay)?.message
      unvisited.append(Report.Unvisited(path: step.path.map(\.label), reason: reason ?? "The app stopped."))
      // A trap that follows misuse may be owed to something that Hoist lacks.
      if let flaw = run.stopOnTheWay, run.misuseOnTheWay == nil {
        accidents.append(Accident(path: step.path, controller: step.start.survey.controllers.last ?? "", flaw: flaw))
      }
      return []
    }
    let stop = Stop(path: step.path, survey: survey, ancestors: step.start.ancestors + [step.start])
    // Taps that have added an entry to a screen with too few are taken again, until it has enough.
    if survey.isSparse,
      let start = stop.ancestors.last(where: { $0.survey.controllers == survey.controllers }),
      survey.size > start.survey.size, filled.insert(survey.controllers + [survey.dragFingerprint]).inserted
    {
      let adding: ArraySlice<Tap> = step.path.dropFirst(start.path.count)
      return [Step(start: start, path: step.path + adding + adding + adding)]
    }
    guard !stops.contains(where: { $0.survey.fingerprint == survey.fingerprint }) else { return [] }
    stops.append(stop)
    return steps(from: stop)
  }
}
