/// Tells whether a query was answered by the app or by its default implementation, since Swift on Linux has no
/// optional protocol methods.
@MainActor enum OptionalQuery {
  private static var wasDefault: Bool = false

  /// What a default implementation returns.
  static func unanswered<Answer>(_ fallback: Answer) -> Answer {
    wasDefault = true
    return fallback
  }

  /// The answer of `query`, or nil if the app does not implement it.
  static func ask<Answer>(_ query: () -> Answer?) -> Answer? {
    let (answer, isOwn): (Answer?, Bool) = trace(query)
    return isOwn ? answer : nil
  }

  /// The answer of `query`, and whether it is the app's own.
  static func trace<Answer>(_ query: () -> Answer) -> (answer: Answer, isOwn: Bool) {
    wasDefault = false
    defer { wasDefault = false }
    let answer: Answer = query()
    return (answer, !wasDefault)
  }
}
