/// An app may update its list from inside any callback. This tells when it has, and puts off what cannot be done then.
@MainActor final class ReentryGuard {
  /// Counts the changes of data positions.
  private(set) var revision: Int = 0
  /// Whether an update came while the list was asking, so that only a reload at the next layout can honour it.
  private(set) var needsReload: Bool = false
  private var depth: Int = 0

  /// Whether the list is asking for counts, sizes or views, and so cannot change.
  var isAsking: Bool { depth > 0 }

  func asking<Result>(_ body: () -> Result) -> Result {
    depth += 1
    defer { depth -= 1 }
    return body()
  }

  func positionsDidChange() { revision += 1 }

  /// Says whether a reload can happen now. If not, it is owed from now on.
  func admitReload() -> Bool {
    needsReload = isAsking
    if needsReload { positionsDidChange() }
    return !needsReload
  }

  /// Runs `callbacks`, and says whether the app changed the list meanwhile. Any position held across it is then stale.
  func changes(_ callbacks: () -> Void) -> Bool {
    let before: Int = revision
    callbacks()
    return revision != before
  }

  /// The app's answer, or nil if it changed the list while it was being asked.
  func unlessChanged<Answer>(_ ask: () -> Answer?) -> Answer? {
    var answer: Answer?
    return changes { answer = ask() } ? nil : answer
  }
}
