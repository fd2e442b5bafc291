/// The drags that went wrong for one reason.
struct Cause: Sendable {
  /// A flawed drag, and the line of the app's at which it stopped, if it did.
  struct Case: Sendable {
    let sighting: Sighting
    let flaw: Flaw
    let site: Location?

    var attempt: Attempt { sighting.attempt }
    var basis: Rule.Basis { Rule.all(attempt.rules.union(flaw.rules)).map(\.basis).max() ?? .documented }

    /// How far it is from the plainest drag of its route.
    fileprivate var oddity: Int {
      var isSlow: Bool = false
      if case .foreign(_, let loading) = attempt.dragCase.source { isSlow = loading != .prompt }
      return (attempt.isSeveral ? 1 : 0) + (isSlow ? 2 : 0) + (attempt.lacksDestination ? 4 : 0)
    }

    /// How many entries it takes to show.
    fileprivate var span: Int {
      zip((flaw.expected ?? []).joined(), (flaw.actual ?? []).joined()).count { $0 != $1 }
    }
  }

  private(set) var cases: [Case]
  /// Whether a drag like its first case went well when it had a destination.
  private let worksWithDestination: Bool

  /// Groups flaws, the plainest first, so that a drag which fails only because a plainer one does is put with it.
  static func group(_ cases: [Case], among all: [Attempt]) -> [Cause] {
    var causes: [Cause] = []
    for next in cases.sorted(by: {
      ($0.oddity, $0.attempt.dragCase.route.rawValue) < ($1.oddity, $1.attempt.dragCase.route.rawValue)
    }) {
      if let index = causes.firstIndex(where: { $0.explains(next) }) {
        causes[index].cases.append(next)
      } else {
        let hasSoundKin: Bool = all.contains {
          $0.flaw == nil && $0.wasAccepted && !$0.lacksDestination && $0.method == next.attempt.method
            && $0.kind == next.attempt.kind
        }
        causes.append(Cause(cases: [next], worksWithDestination: hasSoundKin))
      }
    }
    return causes
  }

  /// What most of its plainest cases look like. One that only a nil destination or a late load leads to is
  /// named for that.
  var mistake: Mistake? {
    let plainest: [Case] = cases.filter { $0.oddity == cases[0].oddity }
    if worksWithDestination, plainest.allSatisfy({ $0.attempt.lacksDestination && $0.flaw.mistake == nil }) {
      return .nilDestination
    }
    if plainest.allSatisfy({ $0.attempt.rules.contains(.p6) && [nil, .invalidBatch].contains($0.flaw.mistake) }) {
      return .stalePosition
    }
    var named: [Mistake] = plainest.compactMap(\.flaw.mistake)
    // A wrong move often leaves the model as it was, by chance.
    if named.contains(where: { $0 != .modelNotChanged }) { named.removeAll { $0 == .modelNotChanged } }
    return named.max { first, second in named.count { $0 == first } < named.count { $0 == second } }
  }

  /// The cases to show it by: the surest, then the plainest, the most telling and the shortest.
  var candidates: [Case] {
    let mistake: Mistake? = mistake
    func rank(_ next: Case) -> (Rule.Basis, Int, Int, Int, Int, Int) {
      (
        next.basis, next.oddity, (next.flaw.mistake == mistake ? 0 : 2) + (next.attempt.isInPlace ? 1 : 0),
        next.attempt.dragCase.route.rawValue, next.sighting.path.count, next.span
      )
    }
    return cases.sorted { rank($0) < rank($1) }
  }

  private func explains(_ next: Case) -> Bool {
    cases.contains { known in
      if next.site != nil, next.site == known.site { return true }
      guard known.attempt.method == next.attempt.method, known.attempt.method != nil || next.site == known.site,
        known.attempt.method != nil || known.attempt.controller == next.attempt.controller
      else { return false }
      if next.flaw.mistake != nil, next.flaw.mistake == known.flaw.mistake { return true }
      guard known.attempt.dragCase.route == next.attempt.dragCase.route else {
        return next.site == nil && next.flaw.check == known.flaw.check && next.flaw.mistake == known.flaw.mistake
      }
      // These take an odd drag to show, and are bugs of their own even where the plain drag fails too.
      let standsApart: Bool = [.nilDestination, .placeholderLeft].contains(next.flaw.mistake)
      return known.oddity == next.oddity || known.oddity & next.oddity == known.oddity && !standsApart
    }
  }
}
