import Explorations
import HoistTesting
import Testing

@MainActor @Suite struct ExplorationTests {
  @Test("U1, U4, H10: random sequences keep a list and a plain array in step", arguments: Recipe.all, [false, true])
  func sequences(recipe: Recipe, scrolls: Bool) async throws {
    let count = 125
    let first = UInt64(
      1000 * (Recipe.all.firstIndex { $0.description == recipe.description } ?? 0) + (scrolls ? 500 : 0))
    let report = try await Exploration.run(recipe, seed: first, sequences: count, steps: 10, scrolls: scrolls)
    #expect(report.drops > count / 2)
  }

  @Test("They do so sideways and from the right too", arguments: Recipe.turned)
  func turned(recipe: Recipe) async throws {
    let report = try await Exploration.run(recipe, seed: 20_000, sequences: 40, steps: 10, scrolls: true)
    #expect(report.drops > 20)
  }

  @Test("R1, G1: they do so in lists that are edited, transformed, inset and observed", arguments: Recipe.varied)
  func varied(recipe: Recipe) async throws {
    let report = try await Exploration.run(recipe, seed: 30_000, sequences: 20, steps: 20, scrolls: true)
    #expect(report.drops > 10)
  }

  @Test("They do so for a bound array with an observer", arguments: Recipe.Kind.allCases)
  func bound(kind: Recipe.Kind) async throws {
    #expect(try await BoundScreen.explore(kind, seed: 40_000, sequences: 20, steps: 20).drops > 10)
  }

  @Test("They do so for a bound tree", arguments: Recipe.Kind.allCases, [ListView.DropIndicator.gap, .line])
  func tree(kind: Recipe.Kind, indicator: ListView.DropIndicator) async throws {
    #expect(try await TreeScreen.explore(kind, indicator: indicator, seed: 50_000, sequences: 15, steps: 24).drops > 10)
  }

  @Test("X1, X5, X10: every move lands where the gap showed, across sections too", arguments: Recipe.all)
  func everyMove(recipe: Recipe) async throws {
    var small = recipe
    small.sections = [["A", "B"], [], ["C"]]
    let report = try await Stage.checkEveryMove {
      ModelScreen(small)
    } invariant: {
      try Exploration.check($0)
    }
    #expect(report.drops > 50)
  }

  /// Blank space that changes under a drag, a tap on a slow drop's card, and a gap that autoscroll made flicker.
  @Test("Sequences that once went wrong", arguments: [4385, 6535, 11135, 11436, 15130] as [UInt64])
  func pastFaults(seed: UInt64) async throws {
    for recipe in Recipe.all {
      let report = try await Exploration.run(recipe, seed: seed, sequences: 1, steps: 40, scrolls: true)
      #expect(report.steps >= 40)
    }
  }
}
