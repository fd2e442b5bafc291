import Foundation
import HoistTesting

/// A whole check: the walk, the drags, and the inquiry into what went wrong.
struct Supervisor {
  private let launcher: Launcher
  private let sources: SourceIndex
  private let remedyForFirstScreen: String?
  private var report: Report
  /// The left-out code that drags passed over before they went wrong.
  var spoilers: [String] = []

  /// Returns the exit status.
  static func run(app: String, arguments: ArraySlice<String>) async -> Int32 {
    let scratch: URL = URL.temporaryDirectory.appending(path: "hoist-check-\(UUID().uuidString)")
    defer { try? FileManager.default.removeItem(at: scratch) }
    do {
      let options = try Options(arguments)
      do {
        try FileManager.default.createDirectory(at: options.report, withIntermediateDirectories: true)
      } catch {
        throw Obstacle("The report's folder, \(options.report.path), cannot be made. Choose another with --report.")
      }
      let executable: URL = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
      var supervisor = Supervisor(
        launcher: Launcher(executable: executable, scratch: scratch, options: options),
        sources: SourceIndex(module: app, folder: options.sources, executable: executable, scratch: scratch),
        remedyForFirstScreen: await InfoPlist.main.remedyForFirstScreen,
        report: Report(app: app, seed: options.seed))
      try await supervisor.check()
      let report: Report = supervisor.report
      try report.write(to: options.report)
      if !report.summary.isEmpty { print(report.summary) }
      if let obstacle = report.obstacle { throw Obstacle(obstacle) }
      print("Report: \(options.report.appending(path: "index.html").path)")
      return report.findings.isEmpty ? 0 : 1
    } catch {
      fflush(nil)
      say("error: \((error as? Obstacle)?.description ?? error.localizedDescription)")
      return 2
    }
  }

  private static func say(_ line: String) {
    try? FileHandle.standardError.write(contentsOf: Data("\(line.printable)\n".utf8))
  }

  private mutating func check() async throws {
    Self.say("Walking \(report.app)")
    let launch: Run = try await launcher.run([])
    guard let survey = launch.survey, !survey.controllers.isEmpty else {
      report.obstacle = await obstacle(to: launch)
      return try listLeftOutCode()
    }
    var walk = Walk(from: survey, launcher: launcher)
    try await walk.run()
    report.unvisited = walk.unvisited
    var sightings: [Sighting] = []
    var tried: Set<String> = []
    for stop in walk.stops {
      for name in stop.survey.controllers where name != "UIAlertController" { _ = screen(name, at: stop.path) }
      let drags: Bool = !stop.survey.lists.isEmpty || stop.survey.draggableViews + stop.survey.droppableViews > 0
      guard drags, tried.insert(stop.survey.dragFingerprint).inserted else { continue }
      let way: String = stop.path.isEmpty ? "" : " (\(stop.path.map(\.label).joined(separator: " > ")))"
      Self.say("Dragging in \(stop.survey.controllers.spoken)\(way)")
      sightings += try await Campaign(stop: stop, launcher: launcher).run()
    }
    tally(sightings)
    try await inquire(into: sightings, and: walk.accidents)
    try listLeftOutCode()
    if report.findings.isEmpty { report.obstacle = obstacleToPassing }
  }

  /// Why finding nothing is no pass. Left-out code must not hide a bug, so a drag that it spoilt counts.
  private var obstacleToPassing: String? {
    let impasses: [String: Bool] = launcher.impasses.value
    if let reason = impasses.filter(\.value).keys.min() { return "A drag could not be judged. \(reason)" }
    if let place = spoilers.first {
      let member: String = report.leftOut.first { $0.location == place }?.standIn ?? "it"
      return "A drag could not be judged. It went wrong after passing over \(place), which was left out. Write a "
        + "stand-in for \(member), which hoist init outlines."
    }
    guard report.drops == 0 else { return nil }
    let reached: Report.LeftOut? = report.leftOut.first(where: \.wasReached)
    let advice: [String?] = [
      impasses.keys.min()
        ?? reached.map { "The app came to left-out code at \($0.location). hoist init outlines a stand-in for it." }
        ?? (report.leftOut.isEmpty ? nil : "Code that was left out, as listed above, may be the cause."),
      remedyForFirstScreen
        ?? "If the app needs a sign-in, the network or data first, set that up in a test and use hoist test.",
    ]
    let screens: String = report.screens.count.counting("screen")
    return "\(report.drags == 0 ? "Nothing to drag was found" : "No drop was accepted") on \(screens). "
      + advice.compactMap { $0 }.joined(separator: " ")
  }

  private mutating func listLeftOutCode() throws {
    struct Omission: Decodable {
      let location: String
      let reason: String
      let member: String?
      let dragMethods: [String]
      let isUnbuilt: Bool
    }
    guard let file = launcher.options.omissions else { return }
    let reached: Set<String> = launcher.reached.value
    report.leftOut = try JSONDecoder().decode([Omission].self, from: Data(contentsOf: file))
      .filter { !$0.isUnbuilt || reached.contains($0.location) }.map {
        Report.LeftOut(
          location: $0.location, reason: $0.reason, wasReached: reached.contains($0.location), standIn: $0.member,
          dragMethods: $0.dragMethods)
      }
  }

  private func obstacle(to launch: Run) async -> String {
    if let reason = launch.lostTheWay { return "The app could not be judged, since it did not launch. \(reason)" }
    guard let flaw = launch.misuseOnTheWay ?? launch.stopOnTheWay else {
      return "The app launched without showing a controller. Give its window a rootViewController."
    }
    let place: String = await sources.frames(of: flaw).first.map { " at \($0)" } ?? ""
    return "The app did not launch\(place). \(flaw.message) It runs offline, with an empty home folder."
      + (launch.leftOutCode(behind: flaw).map { " It had passed over \($0), which was left out." } ?? "")
      + (remedyForFirstScreen.map { " " + $0 } ?? "")
  }

  /// The place of a controller in the report, which is added if it is new.
  private mutating func screen(_ controller: String, at path: [Tap]) -> Int {
    if let index = report.screens.firstIndex(where: { $0.controller == controller }) { return index }
    report.screens.append(Report.Screen(controller: controller, path: path.map(\.label)))
    return report.screens.count - 1
  }

  private mutating func tally(_ sightings: [Sighting]) {
    for sighting in sightings where sighting.attempt.didBegin || sighting.attempt.flaw != nil {
      let index: Int = screen(sighting.attempt.controller, at: sighting.path)
      report.screens[index].drags += 1
      if sighting.attempt.wasAccepted {
        report.screens[index].drops += 1
      }
      if let note = sighting.attempt.note { add(note, to: index) }
    }
    for index in report.screens.indices {
      let moves: [Placement] = sightings.map(\.attempt).filter { $0.controller == report.screens[index].controller }
        .filter { $0.flaw == nil }.compactMap(\.placement).filter { $0.origin != nil }
      guard moves.count > 1, moves.allSatisfy({ $0.result == .unchanged }) else { continue }
      add("Every reorder was accepted and then undone. That is right only if the list sorts itself.", to: index)
    }
  }

  private mutating func add(_ note: String, to index: Int) {
    if !report.screens[index].notes.contains(note) { report.screens[index].notes.append(note) }
  }

  private mutating func inquire(into sightings: [Sighting], and accidents: [Walk.Accident]) async throws {
    let flaws: [Flaw] = sightings.compactMap(\.attempt.flaw) + accidents.map(\.flaw)
    await sources.lookUp(flaws.flatMap(\.stack) + sightings.flatMap(\.attempt.hazards).flatMap(\.stack))
    var cases: [Cause.Case] = []
    for sighting in sightings {
      guard let flaw = sighting.attempt.flaw else { continue }
      cases.append(Cause.Case(sighting: sighting, flaw: flaw, site: await sources.frames(of: flaw).first))
    }
    var sites: [(site: Location?, accidents: [Walk.Accident])] = []
    for accident in accidents {
      let site: Location? = await sources.frames(of: accident.flaw).first
      if !sites.contains(where: { $0.site == site }) { sites.append((site, [])) }
      if let index = sites.firstIndex(where: { $0.site == site }) { sites[index].accidents.append(accident) }
    }
    let inquiry = Inquiry(launcher: launcher, sources: sources)
    let causes: [Cause] = Cause.group(cases, among: sightings.map(\.attempt))
    let confirmed: [Finding?] = try await causes.mapInParallel { try await inquiry.finding(for: $0) }
    for case (let cause, nil) in zip(causes, confirmed) {
      let first: Sighting = cause.cases[0].sighting
      let note: String = "A drag went wrong but did not do so again, so it is not reported. \(first.attempt.story)"
      add(note, to: screen(first.attempt.controller, at: first.path))
    }
    spoilers = confirmed.compactMap { $0?.leftOut }
    let taps: [Finding?] = try await sites.map(\.accidents).mapInParallel { try await inquiry.finding(for: $0) }
    for case let finding? in confirmed + taps {
      let isSure: Bool = finding.leftOut == nil && (finding.basis != .ours || launcher.options.hasStrictRules)
      if isSure { report.findings.append(finding) } else { report.advisories.append(finding) }
    }
    var warned: Set<String> = []
    for attempt in sightings.map(\.attempt) {
      for hazard in attempt.hazards where warned.insert("\(hazard.kind) \(attempt.controller)").inserted {
        report.warnings.append(await inquiry.warning(for: hazard, in: attempt.controller))
      }
    }
  }
}
