import Hoist

/// A screen under test: how to make one, and what to hold it to.
@MainActor struct Subject<Screen: UIViewController> {
  let make: () throws -> Screen
  let list: ((Screen) -> ListView?)?
  let size: CGSize
  let checks: Checks
  let entries: ((Screen) -> [[String]])?
  let foreignItem: ((String) -> any NSItemProviderWriting)?
  let invariant: ((Screen) throws -> Void)?
  var changes: [ScreenChange<Screen>] = []

  /// Plays `steps` on a fresh screen, passing over those that cannot be taken.
  func play(_ steps: [Step], titled title: String) async throws -> Trial<Screen> {
    let trial = try await Trial<Screen>(self, titled: title)
    for step in steps { await trial.take(step) }
    await trial.finish()
    return trial
  }

  /// Throws if a check of this screen would pass without having looked at anything.
  func requireDistinctEntries(in trial: Trial<Screen>) throws {
    let names: [String] = Array(trial.readEntries().joined())
    guard !checks.isDisjoint(with: [.conservation, .landing]), names.count > 1, Set(names).count == 1 else { return }
    throw StageError(
      "Every entry reads \"\(names[0])\", so a wrong move would look like a right one. Give the cells different "
        + "texts, or pass `entries:` to name the entries from the model.")
  }
}
