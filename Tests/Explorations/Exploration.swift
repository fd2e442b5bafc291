import HoistTesting
@_exported import TestScreens

/// Turns `Stage.explore` on Hoist itself, for the test suite and for the long run alike.
@MainActor package enum Exploration {
  package struct Complaint: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
  }

  package static let changes: [ScreenChange<ModelScreen>] = [
    ScreenChange("reload()") { $0.reload() },
    ScreenChange("reload(entry: #)", choices: \.entryCount) { $0.reload(entry: $1) },
    ScreenChange("reload(section: #)", choices: \.model.count) { $0.reload(section: $1) },
    ScreenChange("insert(at: #)", choices: { $0.entryCount + $0.model.count }, perform: { $0.insert(at: $1) }),
    ScreenChange("delete(entry: #)", choices: \.entryCount) { $0.delete(entry: $1) },
    ScreenChange("moveToTop(entry: #)", choices: \.entryCount) { $0.moveToTop(entry: $1) },
    ScreenChange("insert(section: #)", choices: { $0.model.count + 1 }, perform: { $0.insert(section: $1) }),
    ScreenChange("delete(section: #)", choices: \.model.count) { $0.delete(section: $1) },
  ]

  private static let edits: [ScreenChange<ModelScreen>] = [
    ScreenChange("edit(entry: #)", choices: \.entryCount) { $0.edit(entry: $1) },
    ScreenChange("scroll(toEntry: #)", choices: \.entryCount) { $0.scroll(toEntry: $1) },
    ScreenChange("type()") { $0.type() },
    ScreenChange("endEdit()") { $0.endEdit() },
  ]

  /// With `scrolls`, the window is too small for the list.
  package static func run(_ recipe: Recipe, seed: UInt64, sequences: Int, steps: Int, scrolls: Bool) async throws
    -> CheckReport
  {
    try await Stage.explore(
      seed: seed, sequences: sequences, steps: steps,
      changes: changes + (recipe.editsText ? edits + edits.prefix(2) + edits.prefix(2) : []),
      size: scrolls ? CGSize(width: 320, height: 200) : Stage.standardSize, entries: \.model
    ) {
      ModelScreen(recipe)
    } invariant: {
      try check($0)
    }
  }

  package static func check(_ screen: ModelScreen) throws {
    let scene: Scene? = screen.list.scene
    let flaws: [String] = screen.flaws(atRest: scene?.drags.current == nil && scene?.timeline.isAnimating != true)
    if !flaws.isEmpty { throw Complaint(flaws.joined(separator: "; ")) }
  }
}
