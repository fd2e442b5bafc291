/// The headless metric: each character is half the font's size wide, a line is 1.2 times that size high, and lines
/// break at any character.
struct FixedTextMeasurer: TextMeasurer {
  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize { Self.size(of: text, wrappedTo: width) }

  nonisolated static func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize {
    let font: UIFont = text.largestFont
    let advance: CGFloat = max(font.pointSize / 2, 1)
    let room: CGFloat = text.lineLimit == 1 ? .infinity : width ?? .infinity
    let perLine: Int = room > advance ? Int(min(room / advance, 1e9)) : 1
    let lengths: [Int] = text.string.split(separator: "\n", omittingEmptySubsequences: false).map(\.count)
    let lines: Int = lengths.reduce(0) { $0 + max(($1 + perLine - 1) / perLine, 1) }
    let shown = CGFloat(text.lineLimit > 0 ? min(lines, text.lineLimit) : lines)
    return CGSize(
      width: (CGFloat(min(lengths.max() ?? 0, perLine)) * advance).rounded(.up),
      height: (shown * font.lineHeight + (shown - 1) * text.lineGap).rounded(.up))
  }
}
