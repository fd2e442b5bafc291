/// How much a check tried.
public struct CheckReport: Sendable, CustomStringConvertible {
  /// The sequences that were run, each on a fresh screen.
  public internal(set) var sequences: Int = 0
  /// The steps in them.
  public internal(set) var steps: Int = 0
  /// The drops that the list accepted.
  public internal(set) var drops: Int = 0

  /// The three counts.
  public var description: String {
    [(sequences, "sequence"), (steps, "step"), (drops, "accepted drop")]
      .map { count, noun in "\(count) \(noun)\(count == 1 ? "" : "s")" }.joined(separator: ", ")
  }

  @MainActor mutating func count<Screen>(_ trial: Trial<Screen>) {
    sequences += 1
    steps += trial.steps.count
    drops += trial.acceptedDrops
  }

  /// A run in which nothing was ever dropped has shown nothing, so it must not pass.
  func requireDrops(obstacle: (any Error)?) throws {
    guard drops == 0 else { return }
    throw StageError("The list accepted no drop, so nothing was checked." + (obstacle.map { " \($0)" } ?? ""))
  }
}
