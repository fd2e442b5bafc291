import Foundation

/// Reads the text of HTML with its inline styles. It opens nothing that the markup refers to.
struct HTMLReader {
  private struct Element {
    let tag: String
    let style: HTMLStyle
    /// The number of a list's next item, and what the one after that adds to it.
    var numbering: (next: Int, step: Int) = (1, 1)
    var table: HTMLTable = HTMLTable()

    var isCell: Bool { tag == "td" || tag == "th" }
  }

  private static let blocks: Set<String> = [
    "p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "pre", "hr",
    "blockquote", "section", "article", "header", "footer", "nav", "aside", "main", "figure", "figcaption", "address",
  ]
  private static let voids: Set<String> = [
    "br", "hr", "img", "meta", "link", "input", "area", "base", "col", "embed", "source", "track", "wbr",
  ]
  /// Elements whose end tag may be left out before another of the same kind.
  private static let selfEnding: Set<String> = ["p", "li", "dt", "dd"]
  /// Elements nested deeper than this add no style, which keeps the work for each tag bounded.
  private static let deepest: Int = 256
  /// A run takes far more memory than the markup that makes it. Text after this many is kept, but unstyled.
  private static let mostRuns: Int = 50_000

  private var result: RichText = RichText(plain: "")
  /// The first stands for the document, and for the table of cells that come without one.
  private var open: [Element]
  /// A separator that is written only if more text follows.
  private var pending: RichText.Run?
  private var isAtLineStart: Bool = true

  private init(font: FontDescription) { open = [Element(tag: "<root>", style: HTMLStyle(baseFont: font))] }

  static func read(_ html: String, font: FontDescription = FontDescription()) -> RichText {
    var reader = HTMLReader(font: font)
    var tokens = HTMLTokenizer(html)
    while let token: HTMLTokenizer.Token = tokens.next() {
      switch token {
      case .text(let text): reader.add(text)
      case .open(let tag, let attributes): reader.enter(tag, attributes: attributes)
      case .close(let tag): reader.leave(tag)
      }
    }
    return reader.result
  }

  private var style: HTMLStyle { open.last?.style ?? HTMLStyle() }

  /// Within a cell it is the line separator, so that a newline always means the next row.
  private var lineBreak: String { open.contains(where: \.isCell) ? "\u{2028}" : "\n" }

  private var tableIndex: Int { open.lastIndex { $0.tag == "table" } ?? 0 }

  private mutating func enter(_ tag: String, attributes: [String: String]) {
    if Self.selfEnding.contains(tag), open.last?.tag == tag { open.removeLast() }
    if ["tr", "td", "th"].contains(tag),
      let ended: Int = open[tableIndex...].firstIndex(where: { $0.isCell || $0.tag == tag })
    {
      close(from: ended)
    }
    var element = Element(tag: tag, style: style.entering(tag, attributes: attributes))
    if tag == "ol", let start = attributes["start"].flatMap({ Int32($0) }) {
      element.numbering = (Int(start), attributes["reversed"] == nil ? 1 : -1)
    }
    if !element.style.isHidden { writeStart(of: tag, attributes: attributes) }
    if !Self.voids.contains(tag), open.count <= Self.deepest { open.append(element) }
  }

  private mutating func writeStart(of tag: String, attributes: [String: String]) {
    if Self.blocks.contains(tag) { separate(with: lineBreak) }
    switch tag {
    case "br":
      if pending?.text == " " { pending = nil }
      guard lineBreak != "\n" else { return write("\n") }
      // Spreadsheets hold an empty cell open with a break, so one counts only if text follows it.
      var breaks: String = pending.take()?.text ?? ""
      breaks += lineBreak
      pending = RichText.Run(text: breaks, attributes: style.attributes)
    case "tr": open[tableIndex].table.startRow()
    case "td", "th": startCell(attributes: attributes)
    case "img": add(attributes["alt"] ?? "")
    case "li": startListItem(attributes: attributes)
    default: break
    }
  }

  private mutating func leave(_ tag: String) {
    let index: Int = open.lastIndex { $0.tag == tag } ?? open.endIndex
    let wasHidden: Bool = open[index...].first?.style.isHidden ?? false
    close(from: index)
    if Self.blocks.contains(tag), !wasHidden { separate(with: lineBreak) }
  }

  private mutating func close(from index: Int) {
    if open[index...].contains(where: { $0.isCell && !$0.style.isHidden }) { (pending, isAtLineStart) = (nil, false) }
    open.removeSubrange(index...)
  }

  private mutating func startCell(attributes: [String: String]) {
    let tabs = String(repeating: "\t", count: open[tableIndex].table.startCell(attributes: attributes))
    let rowBreak: String = pending.take().map(\.text).flatMap { $0 == " " ? nil : $0 } ?? ""
    write(rowBreak + tabs)
    isAtLineStart = true
  }

  private mutating func startListItem(attributes: [String: String]) {
    if let list: Int = open.lastIndex(where: { $0.tag == "ol" || $0.tag == "ul" }), open[list].tag == "ol" {
      let number: Int = attributes["value"].flatMap { Int32($0) }.map(Int.init) ?? open[list].numbering.next
      open[list].numbering.next = number + open[list].numbering.step
      write("\(number). ")
    } else {
      write("• ")
    }
    // The item's text follows its marker even if it is wrapped in a paragraph.
    isAtLineStart = true
  }

  private mutating func add(_ text: String) {
    guard !style.keepsSpaces else { return write(text) }
    var rest: Substring.UTF8View = text[...].utf8
    while !rest.isEmpty {
      let word: Substring.UTF8View = rest.prefix { !HTMLTokenizer.isSpace($0) }
      if word.isEmpty { separate(with: " ") } else { write(String(decoding: word, as: UTF8.self)) }
      rest = word.isEmpty ? rest.dropFirst() : rest[word.endIndex...]
    }
  }

  /// A line break outranks a space.
  private mutating func separate(with separator: String) {
    guard !isAtLineStart, !style.isHidden, pending == nil || pending?.text == " " && separator != " " else { return }
    pending = RichText.Run(text: separator, attributes: style.attributes)
  }

  private mutating func write(_ text: String) {
    guard !text.isEmpty, !style.isHidden else { return }
    let isStyled: Bool = result.runs.count < Self.mostRuns
    if let pending { result.append(pending.text, attributes: isStyled ? pending.attributes : [:]) }
    pending = nil
    result.append(text, attributes: isStyled ? style.attributes : [:])
    isAtLineStart = text.utf8.last == 0x0A
  }
}
