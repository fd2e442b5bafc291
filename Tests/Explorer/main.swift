// The long exploration behind scripts/explore: Explorer [STEPS [SEED]].
import Explorations
import HoistTesting

let numbers: [Int?] = CommandLine.arguments.dropFirst().map { Int($0).flatMap { $0 > 0 ? $0 : nil } }
guard numbers.count <= 2, !numbers.contains(nil) else {
  print("Usage: scripts/explore [STEPS [SEED]], both whole numbers above zero.")
  exit(2)
}
let wanted: Int = numbers.compactMap { $0 }.first ?? 1_000_000
var seed = UInt64(numbers.compactMap { $0 }.dropFirst().first ?? 1)
var total: (sequences: Int, steps: Int, drops: Int) = (0, 0, 0)
var failures: Int = 0
let batch: Int = 25
while total.steps < wanted, failures < 10 {
  for recipe in Recipe.all + Recipe.turned {
    for scrolls in [false, true] {
      var report: CheckReport
      do {
        report = try await Exploration.run(recipe, seed: seed, sequences: batch, steps: 40, scrolls: scrolls)
      } catch let failure as CheckFailure {
        print("\(recipe)\(scrolls ? ", scrolling" : ""): \(failure)\n")
        report = failure.report
        failures += 1
      }
      total = (total.sequences + report.sequences, total.steps + report.steps, total.drops + report.drops)
      seed += UInt64(batch)
    }
  }
  print("\(total.sequences) sequences, \(total.steps) steps, \(total.drops) accepted drops, \(failures) failures")
  fflush(nil)
}
exit(failures == 0 ? 0 : 1)
