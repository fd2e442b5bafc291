import Foundation

/// Reads the text of HTML with its inline styles. It opens nothing that the markup refers to.
struct HTMLReader {
  private struct Element {
    let tag: String
    let style: HTMLStyle
    var listItemCount: Int = 0
  }

  private static let blocks: Set<String> = [
    "p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "pre", "hr",
    "blockquote", "section", "article", "header", "footer", "nav", "aside", "main", "figure", "figcaption", "address",
  ]
  private static let voids: Set<String> = [
    "br", "hr", "img", "meta", "link", "input", "area", "base", "col", "embed", "source", "track", "wbr",
  ]
  /// Elements whose end tag may be left out before another of the same kind.
  private static let selfEnding: Set<String> = ["p", "li", "dt", "dd", "tr", "td", "th"]
  /// Elements nested deeper than this add no style, which keeps the work for each tag bounded.
  private static let deepest: Int = 256
  /// A run takes far more memory than the markup that makes it. Text after this many is kept, but unstyled.
  private static let mostRuns: Int = 50_000

  private var result: RichText = RichText(plain: "")
  private var open: [Element] = []
  /// A separator that is written only if more text follows.
  private var pending: RichText.Run?
  private var isAtLineStart: Bool = true

  static func read(_ html: String) -> RichText {
    var reader = HTMLReader()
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

  private mutating func enter(_ tag: String, attributes: [String: String]) {
    if Self.selfEnding.contains(tag), open.last?.tag == tag { open.removeLast() }
    let inner: HTMLStyle = style.entering(tag, attributes: attributes)
    if !inner.isHidden { writeStart(of: tag, attributes: attributes) }
    if !Self.voids.contains(tag), open.count < Self.deepest { open.append(Element(tag: tag, style: inner)) }
  }

  private mutating func writeStart(of tag: String, attributes: [String: String]) {
    if Self.blocks.contains(tag) { separate(with: "\n") }
    switch tag {
    case "br":
      if pending?.text == " " { pending = nil }
      write("\n")
    case "td", "th": separate(with: "\t")
    case "img": add(attributes["alt"] ?? "")
    case "li": startListItem()
    default: break
    }
  }

  private mutating func leave(_ tag: String) {
    let index: Int = open.lastIndex { $0.tag == tag } ?? open.endIndex
    let wasHidden: Bool = open[index...].first?.style.isHidden ?? false
    open.removeSubrange(index...)
    if Self.blocks.contains(tag), !wasHidden { separate(with: "\n") }
  }

  private mutating func startListItem() {
    if let list: Int = open.lastIndex(where: { $0.tag == "ol" || $0.tag == "ul" }), open[list].tag == "ol" {
      open[list].listItemCount += 1
      write("\(open[list].listItemCount). ")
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

  /// A line break outranks a tab, which outranks a space.
  private mutating func separate(with separator: String) {
    guard !isAtLineStart, !style.isHidden, pending?.text != "\n", separator != " " || pending == nil else { return }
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
