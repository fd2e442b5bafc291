// The long exploration behind scripts/explore: Explorer [--trees] [STEPS [SEED]].
import Explorations
import HoistTesting

let isForTrees: Bool = CommandLine.arguments.dropFirst().first == "--trees"
let numbers: [Int?] = CommandLine.arguments.dropFirst(isForTrees ? 2 : 1).map { Int($0).flatMap { $0 > 0 ? $0 : nil } }
guard numbers.count <= 2, !numbers.contains(nil) else {
  print("Usage: scripts/explore [--trees] [STEPS [SEED]], with whole numbers above zero.")
  exit(2)
}
let wanted: Int = numbers.compactMap { $0 }.first ?? 1_000_000
var seed = UInt64(numbers.compactMap { $0 }.dropFirst().first ?? 1)
var total: (sequences: Int, steps: Int, drops: Int) = (0, 0, 0)
var failures: Int = 0
// A short run is spread over every screen.
let screens: Int = 2 * (Recipe.all + Recipe.turned + Recipe.varied).count + 3 * Recipe.Kind.allCases.count
let batch: Int = min(max(wanted / (screens * 40), 1), 25)

@MainActor func tally(_ name: String, _ explore: () async throws -> CheckReport) async throws {
  let report: CheckReport
  do {
    report = try await explore()
  } catch let failure as CheckFailure {
    print("\(name): \(failure)\n")
    report = failure.report
    failures += 1
  }
  total = (total.sequences + report.sequences, total.steps + report.steps, total.drops + report.drops)
  seed += UInt64(batch)
}

while total.steps < wanted, failures < 10 {
  for kind in Recipe.Kind.allCases {
    for indicator in [ListView.DropIndicator.gap, .line] {
      try await tally("tree in a \(kind), with a \(indicator)") {
        try await TreeScreen.explore(kind, indicator: indicator, seed: seed, sequences: batch, steps: 40)
      }
    }
  }
  for recipe in isForTrees ? [] : Recipe.all + Recipe.turned + Recipe.varied {
    for scrolls in [false, true] {
      try await tally("\(recipe)\(scrolls ? ", scrolling" : "")") {
        try await Exploration.run(recipe, seed: seed, sequences: batch, steps: 40, scrolls: scrolls)
      }
    }
  }
  for kind in isForTrees ? [] : Recipe.Kind.allCases {
    try await tally("bound \(kind), observed") {
      try await BoundScreen.explore(kind, seed: seed, sequences: batch, steps: 40)
    }
  }
  print("\(total.sequences) sequences, \(total.steps) steps, \(total.drops) accepted drops, \(failures) failures")
  fflush(nil)
}
exit(failures == 0 ? 0 : 1)
