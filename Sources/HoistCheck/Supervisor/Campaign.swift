/// One drag that was tried.
struct Sighting: Sendable {
  let path: [Tap]
  /// The drags that the same launch had taken before it.
  let history: [DragCase]
  var attempt: Attempt
}

/// Tries the drags of one screen.
struct Campaign: Sendable {
  /// Each flaw costs a launch, and one cause tends to spoil a whole series, so a series is given up after this many.
  private static let flawLimit: Int = 6

  let stop: Walk.Stop
  let launcher: Launcher

  func run() async throws -> [Sighting] {
    var planner = Planner(stop.survey, seed: launcher.options.seed)
    var sightings: [Sighting] = try await play(planner.ownSeries() + planner.foreignProbes())
    let probes: [Attempt] = sightings.map(\.attempt).filter {
      if case .foreign = $0.dragCase.source { true } else { false }
    }
    sightings += try await play(planner.foreignSeries(after: probes))
    let evidence = Evidence(sightings.map(\.attempt))
    for index in sightings.indices where sightings[index].attempt.flaw == nil {
      sightings[index].attempt.flaw = evidence.flaw(of: sightings[index].attempt)
    }
    return sightings
  }

  private func play(_ series: [[DragCase]]) async throws -> [Sighting] {
    try await series.mapInParallel { try await play(series: $0) }.flatMap { $0 }
  }

  private func play(series: [DragCase]) async throws -> [Sighting] {
    var sightings: [Sighting] = []
    var rest: [DragCase] = series
    while !rest.isEmpty {
      let attempts: [Attempt] = try await launcher.run(stop.path, rest).attempts
      sightings += attempts.enumerated().map { Sighting(path: stop.path, history: Array(rest.prefix($0)), attempt: $1) }
      rest.removeFirst(attempts.isEmpty ? rest.count : attempts.count)
      guard let last = attempts.last, last.flaw != nil || last.wasAbandoned else { continue }
      let alike: Int = sightings.map(\.attempt).count {
        ($0.flaw != nil || $0.wasAbandoned) && $0.dragCase.isLike(last.dragCase)
      }
      // A hang costs the whole time limit.
      if alike >= (last.flaw?.check == .hang ? 1 : Self.flawLimit) { rest.removeAll { $0.isLike(last.dragCase) } }
    }
    return sightings
  }
}

extension DragCase {
  fileprivate func isLike(_ other: DragCase) -> Bool { route == other.route && isOnBlank == other.isOnBlank }

  private var isOnBlank: Bool { if case .place(.blank, _) = target { true } else { false } }
}
