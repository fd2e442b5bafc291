/// Text set for SVG, which cannot wrap. Lines break where the headless metric leaves no more room.
struct SVGText {
  /// A character, with its place in the text in UTF-16 units.
  private typealias Letter = (character: Character, offset: Int)

  private let box: DisplayList.TextBox
  private let font: UIFont

  init(_ box: DisplayList.TextBox) {
    self.box = box
    font = box.text.largestFont
  }

  var markup: String {
    guard !box.text.string.isEmpty else { return "" }
    let (lines, step): ([[Letter]], CGFloat) = (shownLines, font.lineHeight + box.text.lineGap)
    let slack: CGFloat = box.frame.height - step * CGFloat(lines.count) + box.text.lineGap
    let top: CGFloat = box.frame.minY + (box.isCentered ? slack / 2 : 0)
    let (x, anchor): (CGFloat, String) =
      switch box.text.alignment {
      case .center: (box.frame.midX, " text-anchor='middle'")
      case .right: (box.frame.maxX, " text-anchor='end'")
      default: (box.frame.minX, "")
      }
    var look: String = attributes(box.text.font, box.text.color) + anchor
    if box.outlineWidth > 0 { look += " stroke='\(box.outlineColor.svg)' stroke-width='\(box.outlineWidth.svg)'" }
    if !box.isFilled { look += " fill-opacity='0'" }
    return lines.enumerated().map { index, line in
      let baseline: CGFloat = top + step * CGFloat(index) + font.ascender
      return "<text x='\(x.svg)' y='\(baseline.svg)'\(look)>\(spans(of: line))</text>"
    }.joined()
  }

  private var shownLines: [[Letter]] {
    let text: StyledText = box.text
    let columns: Int = box.isBounded ? Self.count(box.frame.width / max(font.pointSize / 2, 1)) : 2000
    var limit: Int =
      box.isBounded ? Self.count((box.frame.height + 1 + text.lineGap) / (font.lineHeight + text.lineGap)) : 500
    if text.lineLimit > 0 { limit = min(limit, text.lineLimit) }
    var offset: Int = 0
    let letters: [Letter] = text.string.prefix((columns + 1) * (limit + 1)).map { character in
      defer { offset += character.utf16.count }
      return (character, offset)
    }
    var lines: [[Letter]] = wrap(letters, columns: columns, atWords: true)
    // The room was measured for lines that break anywhere.
    if lines.count > limit { lines = wrap(letters, columns: columns, atWords: false) }
    guard lines.count > limit else { return lines }
    lines = Array(lines.prefix(limit))
    guard text.lineBreakMode.rawValue >= NSLineBreakMode.byTruncatingHead.rawValue else { return lines }
    var last = Array(lines.removeLast().prefix(columns - 1))
    last.append((character: "…", offset: last.last?.offset ?? 0))
    return lines + [last]
  }

  private static func count(_ room: CGFloat) -> Int { room >= 1 ? Int(min(room + 0.01, 2000)) : 1 }

  private func wrap(_ letters: [Letter], columns: Int, atWords: Bool) -> [[Letter]] {
    var lines: [[Letter]] = []
    for var rest in letters.split(omittingEmptySubsequences: false, whereSeparator: \.character.isNewline) {
      while rest.count > columns {
        let space: Int? = atWords ? rest.prefix(columns + 1).lastIndex { $0.character == " " } : nil
        lines.append(Array(rest[..<(space ?? rest.startIndex + columns)]))
        rest = rest[(space.map { $0 + 1 } ?? rest.startIndex + columns)...]
      }
      lines.append(Array(rest))
    }
    return lines
  }

  private func spans(of line: [Letter]) -> String {
    var (markup, rest): (String, ArraySlice<Letter>) = ("", line[...])
    func run(at letter: Letter) -> StyledText.Run? { box.text.runs.first { $0.range.contains(letter.offset) } }
    while let first = rest.first {
      let style: StyledText.Run? = run(at: first)
      let span: ArraySlice<Letter> = rest.prefix { run(at: $0)?.range == style?.range }
      let text: String = String(span.map(\.character)).escapedForMarkup
      rest = rest.dropFirst(span.count)
      markup += style.map { "<tspan\(attributes(of: $0))>\(text)</tspan>" } ?? text
    }
    return markup
  }

  private func attributes(of run: StyledText.Run) -> String {
    let lines: String = (run.isUnderlined ? "underline " : "") + (run.isStruckThrough ? "line-through" : "")
    return attributes(run.font, run.color) + (lines.isEmpty ? "" : " text-decoration='\(lines)'")
      + (run.kern == 0 ? "" : " letter-spacing='\(run.kern.svg)'")
      + (run.rise == 0 ? "" : " baseline-shift='\(run.rise.svg)'")
  }

  private func attributes(_ font: UIFont?, _ color: RGBA?) -> String {
    var text: String = color.map { " fill='\($0.svg)'" } ?? ""
    guard let font else { return text }
    text += " font-size='\(font.pointSize.svg)' font-weight='\(font.weight.rawValue > 0.25 ? 700 : 400)'"
    if font.isItalic { text += " font-style='italic'" }
    return text + (font.family.map { " font-family='\($0.escapedForMarkup), Helvetica, Arial, sans-serif'" } ?? "")
  }
}

extension StyledText {
  /// The font that sets the height of its lines.
  var largestFont: UIFont {
    let fonts: [UIFont] = runs.compactMap(\.font)
    let isCovered: Bool = runs.reduce(0) { $0 + ($1.font == nil ? 0 : $1.range.count) } >= string.utf16.count
    return (isCovered ? fonts : fonts + [font]).max { $0.pointSize < $1.pointSize } ?? font
  }
}
