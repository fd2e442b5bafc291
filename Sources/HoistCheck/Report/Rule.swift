/// A rule of `docs/behaviour.md` that a finding rests on.
struct Rule: Hashable, Codable, Sendable {
  /// How sure it is that iOS does the same, surest first.
  enum Basis: String, Codable, Sendable, Comparable, CaseIterable {
    case documented, observed, ours

    static func < (first: Basis, second: Basis) -> Bool {
      allCases.drop { $0 != first }.dropFirst().contains(second)
    }
  }

  let id: String
  let basis: Basis
  /// The part of the rule that matters to findings, in one sentence.
  let summary: String
}
