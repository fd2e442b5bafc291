import Hoist

extension StyledText {
  /// More characters than a line on any screen holds.
  private static let longestLine: Int = 2000

  /// The text without the part that could not show in `lineLimit` lines, or, with no limit and no wrapping, on a screen.
  ///
  /// Pango's widths overflow at two million pixels, and shaping a whole dropped document for one row is slow.
  func abridged(toLines lineLimit: Int, wraps: Bool) -> StyledText {
    let limit: Int = Self.longestLine * min(lineLimit > 0 ? lineLimit : 10, 1000)
    guard string.utf8.count > limit, string.unicodeScalars.count > limit else { return self }
    guard lineLimit > 0 || !wraps && string.utf8.split(separator: 10).contains(where: { $0.count > limit }) else {
      return self
    }
    let showsEnd: Bool = lineBreakMode == .byTruncatingHead || lineBreakMode == .byTruncatingMiddle
    let head = String(string.unicodeScalars.prefix(showsEnd ? limit / 2 : limit))
    var result: StyledText = self
    result.string = head + String(string.unicodeScalars.suffix(showsEnd ? limit / 2 : 0))
    let (cut, removed): (Int, Int) = (head.utf16.count, string.utf16.count - result.string.utf16.count)
    func moved(_ offset: Int) -> Int { offset <= cut ? offset : max(offset - removed, cut) }
    for (index, run) in runs.enumerated() {
      result.runs[index].range = moved(run.range.lowerBound)..<moved(run.range.upperBound)
    }
    return result
  }
}
