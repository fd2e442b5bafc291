import Hoist
import HoistCore

/// One sequence of steps on one fresh screen. `+Steps` takes them, and this file judges what they lead to.
@MainActor final class Trial<Screen: UIViewController> {
  let subject: Subject<Screen>
  let screen: Screen
  let stage: Stage
  let list: ListView
  let script: Script
  /// The steps that could be taken.
  var steps: [Step] = []
  var drag: Drag?
  /// The names that the dragged entries had when they were picked up.
  var draggedNames: [String] = []
  /// The numbers of the items in a drag from another application.
  var foreignNumbers: [Int] = []
  /// The late items that have been neither completed nor failed.
  var stalled: [Int: ManualProvider] = [:]
  var failed: Set<Int> = []
  var ledger: Ledger = Ledger()
  /// The latest drop, until its items have arrived or something else has changed the list.
  var promise: (landing: PromisedLanding, waitsFor: Set<Int>)?
  /// The same for an outline.
  var nesting: PromisedNesting?
  /// Whether a release may still have consequences, so that there is no telling what the entries should be.
  var isInMotion: Bool = false
  private var isOutline: Bool = false
  var acceptedDrops: Int = 0
  /// Why the latest step that could not be taken could not.
  var obstacle: (any Error)?
  private(set) var finding: CheckFailure.Finding?
  /// What the user last did, for messages.
  var situation: String = ""

  init(_ subject: Subject<Screen>, titled title: String) async throws {
    try Task.checkCancellation()
    self.subject = subject
    script = Script(title: title)
    script.add("let screen = \(Screen.self)()  // Build it as the check's closure does.")
    screen = try subject.make()
    guard screen.viewIfLoaded?.superview == nil else {
      throw StageError("The closure returned a screen that has been shown before. It must build a new one each time.")
    }
    let isStandard: Bool = subject.size == Stage.standardSize
    let size: String = isStandard ? "" : ", size: CGSize(width: \(subject.size.width), height: \(subject.size.height))"
    script.add("let stage = Stage(screen\(size))")
    stage = Stage(screen, size: subject.size)
    stage.stopFilming()
    // Many screens fill themselves from the main queue.
    script.add("try await stage.settle()")
    try await stage.settle()
    let lists: [ListView] = stage.lists
    let named: ListView? = if let name = subject.list { name(screen) } else { lists.first }
    guard let named, let index = lists.firstIndex(of: named) else {
      throw StageError(
        "The \(Screen.self) does not show \(subject.list == nil ? "any list" : "the list named by `in:`").")
    }
    list = named
    script.add("let list = stage.lists[\(index)]")
    await judge(.unknown)
  }

  func readEntries() -> [[String]] { subject.entries?(screen) ?? stage.entryTexts(in: list) }

  /// Ends the drag and the loads that are left, and checks that nothing stays behind.
  func finish() async {
    if drag?.isActive == true { await take(.cancel) }
    for number in stalled.keys.sorted() { await take(.complete(number)) }
    if isInMotion, finding == nil {
      await settle()
      await judge(.unknown)
    }
    if subject.checks.contains(.agreement), list.hasPlaceholders {
      fail(
        .agreement, "Every load is over, but a placeholder is left: \(stage.picture(of: list)). Commit or delete it.",
        expecting: stage.entryTexts(in: list))
    }
    script.close()
  }

  func settle() async {
    script.add("try await stage.settle()")
    do { try await stage.settle() } catch { fail([], "\(error)") }
  }

  /// Applies the checks to a screen that is at rest.
  func judge(_ licence: Ledger.Licence) async {
    judgeMisuse()
    guard finding == nil else { return }
    if subject.checks.contains(.agreement), stage.disagreement(in: list) != nil {
      // The app may tell the list from the main queue.
      if !script.endsBySettling { await settle() }
      if let flaw = stage.disagreement(in: list) { return fail(.agreement, flaw) }
    }
    if !subject.checks.isDisjoint(with: [.conservation, .landing]) { judgeEntries(isInMotion ? .unknown : licence) }
    if script.endsBySettling { isInMotion = false }
    do { try subject.invariant?(screen) } catch { fail([], "The invariant threw: \(error)") }
  }

  func judgeMisuse() {
    if subject.checks.contains(.misuse), let flaw = stage.misuseFlaw { fail(.misuse, flaw) }
  }

  private func judgeNesting(_ nesting: PromisedNesting) {
    if subject.checks.contains(.conservation), let flaw = nesting.imbalance { return fail(.conservation, flaw) }
    if subject.checks.contains(.landing), let flaw = nesting.misfiling ?? nesting.disorder { fail(.landing, flaw) }
  }

  private func judgeEntries(_ licence: Ledger.Licence) {
    // An outline's rows come and go as its folders open and close.
    let (wasOutline, nesting): (Bool, PromisedNesting?) = (isOutline, self.nesting)
    (isOutline, self.nesting) = (list.outlineSource != nil, nil)
    if let nesting, !isInMotion { judgeNesting(nesting) }
    let licence: Ledger.Licence = (wasOutline || isOutline) && subject.entries == nil ? .unknown : licence
    let (before, after): ([[String]], [[String]]) = (ledger.entries, readEntries())
    let due: PromisedLanding? = promise.flatMap { $0.waitsFor.isEmpty ? $0.landing : nil }
    if due != nil { promise = nil }
    if let flaw = ledger.enter(after, under: licence), subject.checks.contains(.conservation) {
      let message: String = "\(flaw): the list went from \(before.outline) to \(after.outline)."
      return fail(.conservation, message, expecting: due?.expected ?? before)
    }
    guard subject.checks.contains(.landing), let due, !due.isKept(by: after) else { return }
    let message: String =
      due.boundary == nil
      ? "The drop was accepted with no gap showing, but nothing arrived: the list is \(after.outline)."
      : "The gap promised \(due.expected.outline), but the list is \(after.outline)."
    fail(.landing, message + (due.hadDestination ? "" : " The destination was nil."), expecting: due.expected)
  }

  /// Keeps the first failure, with a last line of code that fails in the same way.
  private func fail(_ check: Checks, _ message: String, expecting expected: [[String]]? = nil) {
    guard finding == nil else { return }
    var ending: String = "try stage.verify(list)"
    if check.isEmpty {
      ending = "// Check the invariant here."
    } else if let expected {
      ending =
        subject.entries == nil
        ? "try stage.verify(list, shows: \(expected))" : "// The model should now be \(expected)."
    }
    finding = CheckFailure.Finding(
      check: check, message: situation + message, code: script.text + ending, stepCount: steps.count)
  }
}
