import HoistCore
import HoistTesting

/// Takes one drag, and keeps the journal told of how far it has got. `+Steps` has the steps, and this file judges them.
@MainActor final class DragTrial {
  let worker: Worker
  var attempt: Attempt
  var release: Release = Release()
  var nesting: PromisedNesting?
  var source: WatchedList?
  var target: WatchedList?
  /// The view that is about to take the drop.
  var receiver: UIView?
  /// What is being dragged, in words.
  var cargo: String = ""
  /// Where it is, in words.
  var whereabouts: String = ""
  var providers: [ManualProvider] = []
  private let number: Int

  init(_ dragCase: DragCase, number: Int, by worker: Worker) {
    (self.worker, self.number) = (worker, number)
    attempt = Attempt(dragCase: dragCase, controller: Scout(worker.stage).controllers.last ?? "")
  }

  var stage: Stage { worker.stage }
  var dragCase: DragCase { attempt.dragCase }

  /// Says whether the screen is fit for another drag.
  func run() async -> Bool {
    let misuses: Int = worker.journal.misuseCount
    worker.journal.trial = self
    stage.clearTranscript()
    let isComplete: Bool = await takeSteps()
    if isComplete, worker.journal.misuseCount == misuses { await judge() }
    attempt.didLoad = providers.contains { $0.loadCount > 0 }
    write()
    guard case .selection = dragCase.source else { return attempt.flaw == nil && worker.journal.misuseCount == misuses }
    return false
  }

  /// Adds to the test, before the steps are taken.
  func write(_ lines: String...) { write(lines) }

  func write(_ lines: [String]) {
    attempt.code += lines
    worker.journal.write(.attempt(number, attempt))
  }

  func note(_ hazard: Attempt.Hazard) {
    if !attempt.hazards.contains(where: { $0.kind == hazard.kind }) { attempt.hazards.append(hazard) }
  }

  /// Notes which method takes the drop, and the rules by which it does.
  func willCall(_ call: String) {
    let label = String(call.prefix { $0 != " " })
    let list: ListView? = receiver as? ListView
    let hasSession: Bool = stage.transcript.contains("dragSessionWillBegin")
    var owner: AnyObject? = list?.dataOwner
    switch label {
    case "moveRowAt":
      attempt.rules = !hasSession ? [.x1] : list?.dropOwner == nil ? [.t1, .t3, .x1] : [.t1, .x1]
      if attempt.isInPlace { attempt.rules.insert(.t7) }
    case "moveItemAt":
      let isDiffable: Bool = list?.hasDiffableDataSource == true
      attempt.rules = [.x1, !hasSession ? .c9 : list?.dropOwner == nil ? .c11 : isDiffable ? .c2 : .c4]
    case "performDropWith":
      owner = list?.dropOwner
      attempt.rules.formUnion(rules(ofDropOn: list))
    case "performDrop":
      owner = receiver?.interactions.lazy.compactMap { ($0 as? UIDropInteraction)?.delegate }.first
      attempt.rules.insert(.i2)
    case "paste":
      owner = receiver?.pasteConfiguration == nil ? receiver?.next : receiver
    default: return
    }
    if label.hasPrefix("move"), attempt.lacksDestination {
      attempt.rules.insert(.x9)
      attempt.lacksDestination = false
    }
    attempt.rules.remove(.d6)
    attempt.wasAccepted = true
    attempt.method = Method(owners: owner.map(classNames) ?? [], label: label)
    write()
  }

  private func rules(ofDropOn list: ListView?) -> Set<Rule.Name> {
    guard dragCase.route == .within else { return release.boundary == nil ? [.x11] : [.x11, .o5] }
    var rules: Set<Rule.Name> = [list is UITableView ? .z2 : .c1]
    if release.sources.count == 1, release.boundary != nil, release.operation == .move {
      rules.insert(attempt.isInPlace && list is UICollectionView ? .c3 : .x1)
    } else if let passed = release.aim, release.sources.contains(where: { $0.section == passed.section && $0 < passed })
    {
      // Only then does it matter whether the dragged entries are counted.
      rules.insert(.x5)
    }
    if release.sources != release.sources.sorted() { rules.insert(.x12) }
    return rules
  }

  private func judge() async {
    var verdict: Verdict = currentVerdict
    // The app may finish the drop after a delay of its own.
    if verdict.flaw != nil || verdict.placement.map({ $0.result != .kept }) == true {
      let seconds: Int = worker.job.isConfirming ? 30 : 3
      write(Worker.code(waiting: seconds))
      await worker.wait(seconds: seconds)
      if worker.job.isConfirming { await waitInRealTime() }
      let later: Verdict = currentVerdict
      if later.target?.reading == verdict.target?.reading, later.source?.reading == verdict.source?.reading {
        attempt.code.removeLast()
      }
      verdict = later
    }
    // The app may be asking the user what to do with the drop.
    guard stage.alert == nil, stage.menuTitles.isEmpty, target?.list.map(stage.viewsOnShow.contains) != false else {
      return
    }
    guard stage.window.scene?.drags.unfinishedLoads.isEmpty == true else {
      attempt.note = "A load that the app began never finished, so some drops were not judged."
      return
    }
    attempt.flaw = verdict.flaw ?? flawInOutline
    attempt.placement = target?.isLegible == true ? verdict.placement : nil
    if attempt.method == nil, attempt.flaw != nil, let owner = source?.list?.dragOwner {
      attempt.method = Method(owners: classNames(of: owner), label: "dragSessionDidEnd")
    }
    if let target, release.wasAccepted, target.before.joined().count > 1, Set(target.before.joined()).count == 1 {
      attempt.note = "Entries that look alike could not be told apart, so their order was not checked."
    }
  }

  /// The order in a folder is not judged, since many outlines sort theirs.
  private var flawInOutline: Flaw? {
    guard let nesting, let target, let list = target.list else { return nil }
    let assertion: String =
      "#expect(stage.picture(of: \(target.variable)) != \(stage.picture(of: list).debugDescription))"
    return nesting.imbalance.map { Flaw(check: .conservation, message: $0, rules: [.o4], assertion: assertion) }
      ?? nesting.misfiling.map { Flaw(check: .landing, message: $0, rules: [.y3], assertion: assertion) }
  }

  /// A thread may be sleeping, as one that stands in for a download often does.
  private func waitInRealTime() async {
    for _ in 0..<(target?.list?.hasPlaceholders == true ? 10 : 1) {
      try? await Task.sleep(for: .milliseconds(200))
      await worker.rest()
    }
  }

  private var currentVerdict: Verdict {
    func side(_ watched: WatchedList?) -> Verdict.Side? {
      watched?.read().map { Verdict.Side(reading: $0, variable: watched?.variable ?? "") }
    }
    let arrival: Verdict.Side? = side(target)
    return Verdict(
      route: dragCase.route, release: release, source: source === target ? arrival : side(source), target: arrival)
  }
}
