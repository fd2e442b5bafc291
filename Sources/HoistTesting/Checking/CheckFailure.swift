import Foundation

/// What `Stage.checkEveryMove` and `Stage.explore` throw when a screen goes wrong.
public struct CheckFailure: Error, CustomStringConvertible, CustomDebugStringConvertible, LocalizedError {
  /// One sequence of steps that went wrong.
  public struct Finding: Sendable, CustomStringConvertible {
    /// The check that failed. It is empty if the app's own invariant threw, or the stage did not settle.
    public let check: Checks
    /// What was wrong.
    public let message: String
    /// The steps, as the body of an `async throws` test on the main actor.
    public let code: String
    /// The number of steps.
    package let stepCount: Int

    /// The message, and then the code.
    public var description: String {
      message + "\n\n" + code.split(separator: "\n").map { "    " + $0 }.joined(separator: "\n")
    }
  }

  /// One slip in an app tends to spoil most drags, so only this many are written out in full.
  private static let shownInFull: Int = 3
  private static let shownInBrief: Int = 20

  /// Each sequence that went wrong.
  public let findings: [Finding]
  /// How much was tried.
  public let report: CheckReport
  /// The seed that leads to the failure in one sequence. Nil for `checkEveryMove`, which has none.
  public let seed: UInt64?

  /// The first findings in full, and the next ones in brief.
  public var description: String {
    let heading: String =
      seed.map { "Seed \($0) went wrong (after \(report)). Shrunk to:" }
      ?? "\(findings.count) of \(report.sequences) drags went wrong."
    let rest: ArraySlice<Finding> = findings.dropFirst(Self.shownInFull)
    var brief: [String] = rest.prefix(Self.shownInBrief).map(\.message)
    if rest.count > brief.count { brief.append("The other \(rest.count - brief.count) are in `findings`.") }
    let parts: [String] = findings.prefix(Self.shownInFull).map(\.description) + [brief.joined(separator: "\n")]
    return ([heading] + parts).filter { !$0.isEmpty }.joined(separator: "\n\n")
  }

  /// The same as `description`.
  public var debugDescription: String { description }
  /// The same as `description`.
  public var errorDescription: String? { description }
}
