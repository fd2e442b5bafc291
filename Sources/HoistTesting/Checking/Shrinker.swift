import Hoist
import HoistCore

/// Cuts a sequence that went wrong down to one in which every step is needed for the same check to fail.
@MainActor struct Shrinker<Screen: UIViewController> {
  let subject: Subject<Screen>
  let seed: UInt64
  var steps: [Step]
  var finding: CheckFailure.Finding

  mutating func run() async throws -> CheckFailure.Finding {
    var hasShrunk: Bool = true
    while hasShrunk {
      hasShrunk = false
      // Long runs go first, for speed. Every short length is tried, since a drag is removed whole or not at all.
      let lengths: [Int] = Array(sequence(first: steps.count / 2) { $0 / 2 }.prefix { $0 > 5 }) + [5, 4, 3, 2, 1]
      for length in lengths {
        var start: Int = 0
        while start + length <= steps.count {
          if try await adopt(Array(steps[..<start] + steps[(start + length)...]), ifAtMost: steps.count - 1) {
            hasShrunk = true
          } else {
            start += length > 5 ? length : 1
          }
        }
      }
      if try await simplifyOneStep() { hasShrunk = true }
    }
    return finding
  }

  private mutating func simplifyOneStep() async throws -> Bool {
    for (index, step) in steps.enumerated() {
      for simpler in step.simplifications {
        var candidate: [Step] = steps
        candidate[index] = simpler
        if try await adopt(candidate, ifAtMost: steps.count) { return true }
      }
    }
    return false
  }

  /// A trial adds steps to end what is unfinished, so it is the steps that it took that must be few enough.
  private mutating func adopt(_ candidate: [Step], ifAtMost limit: Int) async throws -> Bool {
    let trial: Trial<Screen> = try await subject.play(candidate, titled: "the shrinking of seed \(seed)")
    guard let found = trial.finding, found.check == finding.check, trial.steps.count <= limit, trial.steps != steps
    else { return false }
    (steps, finding) = (trial.steps, found)
    return true
  }
}

extension Step {
  /// Plainer steps to try in its place. None leads back, so shrinking ends.
  fileprivate var simplifications: [Step] {
    switch self {
    case .release: [.drop]
    case .dragIn(let numbers, let isLate):
      (numbers.count > 1 ? numbers.map { left in .dragIn(numbers.filter { $0 != left }, isLate: isLate) } : [])
        + (isLate ? [.dragIn(numbers, isLate: false)] : [])
    case .lift(let path): path.index > 0 ? [.lift(EntryPath(path.section, 0))] : []
    case .change(let index, let choice): choice > 0 ? [.change(index, choice: 0)] : []
    default: []
    }
  }
}
