import HoistGTK
import Workload

// Usage: HoistBench SCENARIO SIZE. Each line of output is a case and one sample of it.

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
guard arguments.count == 2, let size = Int(arguments[1]), size > 0 else {
  fail("Usage: HoistBench SCENARIO SIZE. scripts/bench runs every scenario.")
}
switch arguments[0] {
case "table": BenchApp.run(TableScreen(rows: size), reportsPaint: true) { $0.measureEverything() }
case "grid": BenchApp.run(GridScreen(rows: size), reportsPaint: true) { $0.measureEverything() }
case "sections": BenchApp.run(TableScreen(rows: size, perSection: 100), reportsPaint: true) { $0.measureEverything() }
case "grid-sections":
  BenchApp.run(GridScreen(rows: size, perSection: 100), reportsPaint: true) { $0.measureEverything() }
case "autoscroll": BenchApp.run(TableScreen(rows: size)) { $0.measureAutoscroll() }
case "memory": BenchApp.run(TableScreen(rows: size)) { $0.measureMemoryOfEveryRow() }
case "lift": BenchApp.run(TableScreen(rows: 1_000_000)) { $0.measureLift(of: size) }
case "placeholders": BenchApp.run(TableScreen(rows: 1_000_000)) { $0.measurePlaceholders(size) }
case "drop": BenchApp.run(TableScreen(rows: 1000), reportsPaint: true) { $0.measureDrop(ofBytes: size) }
case "tree": BenchApp.run(TreeScreen(leaves: size)) { $0.measureEverything() }
case "deep-tree":
  BenchApp.run(TreeScreen(depth: size)) { $0.measureDrag(as: "deep-tree-drag-step", fromRow: size + 30) }
case "growth": BenchApp.run(GrowthScreen()) { $0.measureEverything(scale: size) }
case "diff": DiffCase(count: size).measureHoist()
case "standard-diff": DiffCase(count: size).measureStandardLibrary()
default: fail("There is no scenario called '\(arguments[0])'.")
}
