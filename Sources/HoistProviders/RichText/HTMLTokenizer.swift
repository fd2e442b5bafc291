import Foundation

/// Splits HTML, however broken, into text and tags in one pass. Comments, scripts and style sheets are skipped.
struct HTMLTokenizer {
  enum Token {
    case text(String)
    case open(String, attributes: [String: String])
    case close(String)
  }

  /// Elements whose content is not markup and is not shown.
  private static let unshown: Set<String> = ["script", "style", "title", "iframe", "noscript", "noembed", "noframes"]
  private var rest: ArraySlice<UInt8>

  init(_ html: String) {
    // CRLF is one line break, even where white space is kept.
    var bytes: [UInt8] = []
    bytes.reserveCapacity(html.utf8.count)
    for byte in html.utf8 {
      if byte == 0x0A, bytes.last == 0x0D { bytes.removeLast() }
      bytes.append(byte)
    }
    rest = bytes[...]
  }

  mutating func next() -> Token? {
    while let first: UInt8 = rest.first {
      if skip("<!") {
        // The dashes that open a comment may also close it, as in `<!-->`.
        skip(past: rest.starts(with: "--".utf8) ? "-->" : ">")
      } else if skip("<?") {
        skip(past: ">")
      } else if skip("</") {
        defer { skip(past: ">") }
        return .close(name())
      } else if first == UInt8(ascii: "<"), rest.dropFirst().first.map(Self.isLetter) == true {
        rest.removeFirst()
        if let token: Token = startTag() { return token }
      } else {
        let end: Int = rest.dropFirst().firstIndex(of: UInt8(ascii: "<")) ?? rest.endIndex
        defer { rest = rest[end...] }
        return .text(HTMLEntities.decode(rest[..<end]))
      }
    }
    return nil
  }

  /// Nil if the whole element has been skipped.
  private mutating func startTag() -> Token? {
    let tag: String = name()
    let (attributes, closesItself): ([String: String], Bool) = attributes()
    // Left open, these would hide all that follows.
    if closesItself, tag == "svg" || Self.unshown.contains(tag) { return nil }
    if tag == "pre" { _ = skip("\n") }
    guard Self.unshown.contains(tag) else { return .open(tag, attributes: attributes) }
    skip(past: "</" + tag)
    skip(past: ">")
    return nil
  }

  private mutating func attributes() -> (found: [String: String], closesItself: Bool) {
    var found: [String: String] = [:]
    while true {
      let padding: ArraySlice<UInt8> = take { Self.isSpace($0) || $0 == UInt8(ascii: "/") }
      if rest.isEmpty || skip(">") { return (found, padding.last == UInt8(ascii: "/")) }
      let key: String = name()
      take(while: Self.isSpace)
      let text: String = skip("=") ? value() : ""
      if found[key] == nil { found[key] = text }
    }
  }

  private mutating func value() -> String {
    take(while: Self.isSpace)
    guard let quote: UInt8 = rest.first, quote == UInt8(ascii: "\"") || quote == UInt8(ascii: "'") else {
      return HTMLEntities.decode(take { !Self.isSpace($0) && $0 != UInt8(ascii: ">") }, isAttribute: true)
    }
    rest.removeFirst()
    defer { rest = rest.dropFirst() }
    return HTMLEntities.decode(take { $0 != quote }, isAttribute: true)
  }

  private mutating func name() -> String {
    String(decoding: take { !Self.isSpace($0) && !"/>=".utf8.contains($0) }, as: UTF8.self).lowercased()
  }

  @discardableResult
  private mutating func take(while belongs: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    let taken: ArraySlice<UInt8> = rest.prefix(while: belongs)
    rest = rest[taken.endIndex...]
    return taken
  }

  /// Skips lower-case `text`, in any letter case, if it comes next.
  private mutating func skip(_ text: String) -> Bool {
    guard rest.starts(with: text.utf8, by: { (Self.isLetter($0) ? $0 | 0x20 : $0) == $1 }) else { return false }
    rest.removeFirst(text.utf8.count)
    return true
  }

  private mutating func skip(past text: String) {
    while !rest.isEmpty, !skip(text) { rest.removeFirst() }
  }

  private static func isLetter(_ byte: UInt8) -> Bool { (0x61...0x7A).contains(byte | 0x20) }
  static func isSpace(_ byte: UInt8) -> Bool { byte == 0x20 || (0x09...0x0D).contains(byte) }
}
