import Hoist
import HoistCore

extension Stage {
  private static let quotedCalls: Int = 60

  /// Throws if misuse was reported, if a gap has outlived its drag, or if the screen disagrees with the data source.
  /// The error names a saved replay, and ends with the transcript.
  public func verify(_ list: ListView) throws {
    if let flaw = misuseFlaw ?? disagreement(in: list) { throw failure(flaw) }
  }

  /// The same, and throws unless `texts(in:)` is `expected`.
  public func verify(_ list: ListView, shows expected: [[String]]) throws {
    try verify(list)
    if !expected.joined().isEmpty, let reason = whyNothingShows(in: list) {
      throw failure("The list shows nothing, not \(expected.outline): \(reason)")
    }
    guard texts(in: list) != expected else { return }
    throw failure("The list shows \(picture(of: list)), not \(expected.outline).")
  }

  /// `texts(in:)` asks the data source for what is off screen, so it cannot tell that no entry could ever show.
  private func whyNothingShows(in list: ListView) -> String? {
    guard !list.bounds.isEmpty else { return "it has no size. Give it a frame or constraints." }
    let counts: [Int] = list.presentation.counts
    let entries = counts.indices.lazy.flatMap { section in (0..<counts[section]).lazy.map { EntryPath(section, $0) } }
    let isAnyPlaced: Bool = entries.isEmpty || entries.contains { list.frame(of: .entry($0))?.isEmpty == false }
    return isAnyPlaced ? nil : "its layout gives no entry a size."
  }

  private func failure(_ reason: String) -> StageError {
    let flaw: String = withReplay(reason)
    guard !transcript.isEmpty else { return StageError(flaw) }
    let latest: [String] = transcript.suffix(Self.quotedCalls)
    let heading: String = latest.count < transcript.count ? "The last \(latest.count) callbacks:" : "The callbacks:"
    return StageError("\(flaw)\n\(heading)" + latest.map { "\n  " + $0 }.joined())
  }

  var misuseFlaw: String? { misuses.first.map { "Misuse: \($0)" } }

  /// How the screen differs from the data source, if it does.
  func disagreement(in list: ListView) -> String? {
    run {
      let presentation: Presentation = list.presentation
      if presentation.gap != nil, scene.drags.current == nil { return "The gap is still open, with no drag under way." }
      // Cells are not asked for until the counts agree, since the app would be asked about entries that it lacks.
      guard list.dataSourceCounts == presentation.counts else {
        return "The list's sections have \(presentation.counts) entries, but the data source says "
          + "\(list.dataSourceCounts). Tell the list of each change to the model."
      }
      guard list.shownEntries.contains(where: { list.text(of: .entry($0)) != list.dataSourceText(at: $0) }) else {
        return nil
      }
      return "The screen shows \(picture(of: list)), but the data source has \(dataSourceTexts(in: list).outline)."
    }
  }

  /// The text of each entry by data position, with no gap and no placeholders.
  func entryTexts(in list: ListView) -> [[String]] {
    run {
      list.presentation.counts.enumerated().map { section, count in
        (0..<count).map { list.text(of: .entry(EntryPath(section, $0))) }
      }
    }
  }
}
