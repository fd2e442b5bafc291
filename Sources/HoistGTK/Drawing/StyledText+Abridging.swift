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

  /// The text in parts of whole paragraphs, since Pango's time grows with the square of a text's length.
  var passages: [StyledText] {
    let length: Int = 8000
    guard string.utf8.count > 2 * length else { return [self] }
    let units = [UInt16](string.utf16)
    var (parts, start, remaining): ([StyledText], Int, ArraySlice<Run>) = ([], 0, runs[...])
    while start <= units.count {
      let newline: Int = units[min(start + length, units.count)...].firstIndex(of: 10) ?? units.count
      let end: Int = newline < units.count && units[newline - 1] == 13 ? newline - 1 : newline
      var part: StyledText = self
      part.string = String(decoding: units[start..<end], as: UTF16.self)
      remaining = remaining.drop { $0.range.upperBound <= start }
      part.runs = remaining.prefix { $0.range.lowerBound < end }.map { run in
        var run: Run = run
        run.range = max(run.range.lowerBound - start, 0)..<min(run.range.upperBound, end) - start
        return run
      }
      parts.append(part)
      start = newline + 1
    }
    return parts
  }
}
