/// Text with everything needed to lay it out and draw it.
package struct StyledText: Equatable, Sendable {
  /// A stretch that departs from the base style. Its range counts UTF-16 units.
  package struct Run: Equatable, Sendable {
    package var range: Range<Int>
    package var font: UIFont?
    package var color: RGBA?
    package var background: RGBA?
    package var isUnderlined: Bool = false
    package var isStruckThrough: Bool = false
    package var underlineColor: RGBA?
    package var strikethroughColor: RGBA?
    /// The points added between letters.
    package var kern: CGFloat = 0
    /// The points by which it is raised.
    package var rise: CGFloat = 0
  }

  package var string: String
  package var font: UIFont
  package var color: RGBA = .clear
  /// Never `.natural`: the layout direction has been applied.
  package var alignment: NSTextAlignment = .left
  /// Zero for no limit.
  package var lineLimit: Int = 1
  package var lineBreakMode: NSLineBreakMode = .byTruncatingTail
  /// The space between lines.
  package var lineGap: CGFloat = 0
  package var runs: [Run] = []

  package init(_ string: String, font: UIFont) {
    self.string = string
    self.font = font
  }
}

/// Says how much room text needs.
@MainActor package protocol TextMeasurer {
  /// The size, rounded up, of `text` wrapped to `width`. A single line is never wrapped or cut short.
  func size(of text: StyledText, wrappedTo width: CGFloat?) -> CGSize
}
