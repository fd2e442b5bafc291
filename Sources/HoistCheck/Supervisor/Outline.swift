import Glibc

/// The functions of a Swift file. It goes by braces alone, which is enough to name a method and spares every app the
/// linking of a parser.
struct Outline {
  struct Function {
    /// The type that declares or extends it.
    let owner: String?
    let name: String
    let labels: [String]
    /// Whether it takes a recognizer that can follow a finger.
    let followsGesture: Bool
    let lines: ClosedRange<Int>

    var fullName: String { (owner.map { $0 + "." } ?? "") + "\(name)(\(labels.map { $0 + ":" }.joined()))" }

    /// Whether this is the delegate method that a transcript calls `label`.
    func matches(_ label: String) -> Bool {
      name == label || label == Method.gesture && followsGesture
        || labels.contains { $0 == label || label.hasPrefix("target") && $0.hasPrefix(label) }
    }
  }

  private struct Token {
    let text: String
    let line: Int
  }

  private static let recognizers: Set<String> = [
    "UILongPressGestureRecognizer", "UIPanGestureRecognizer", "UIGestureRecognizer",
  ]

  /// In the order in which they end, so an outer one follows those inside it.
  private(set) var functions: [Function] = []

  init(_ source: String) {
    var headers: [[Token]] = []
    var pending: [Token] = []
    for token in Self.tokens(of: source) {
      switch token.text {
      case "{":
        headers.append(pending)
        pending = []
      case "}":
        pending = []
        guard let header = headers.popLast(), let start = header.lastIndex(where: { $0.text == "func" }),
          Self.typeName(in: header[start...]) == nil, start + 1 < header.count
        else { continue }
        let owner: String? = headers.reversed().lazy.compactMap { Self.typeName(in: $0[...]) }.first
        functions.append(
          Function(
            owner: owner, name: header[start + 1].text, labels: Self.labels(in: header[start...].map(\.text)),
            followsGesture: header[start...].contains { Self.recognizers.contains($0.text) },
            lines: header[start].line...token.line))
      default: pending.append(token)
      }
    }
  }

  private static func typeName(in header: ArraySlice<Token>) -> String? {
    let keywords: Set<String> = ["class", "struct", "enum", "actor", "extension"]
    guard let start = header.lastIndex(where: { keywords.contains($0.text) }) else { return nil }
    var rest: ArraySlice<Token> = header[(start + 1)...]
    while rest.dropFirst().first?.text == "." { rest = rest.dropFirst(2) }
    return rest.first.flatMap { ["func", "var"].contains($0.text) ? nil : $0.text }
  }

  private static func labels(in words: [String]) -> [String] {
    var (labels, depth): ([String], Int) = ([], 0)
    for (index, word) in words.enumerated().drop(while: { $1 != "(" }) {
      depth += ["(", "["].contains(word) ? 1 : [")", "]"].contains(word) ? -1 : 0
      if depth == 0 { break }
      // A comma may also part the arguments of a generic type, but those have no colon after them.
      guard depth == 1, word == "(" || word == ",", words.dropFirst(index + 2).prefix(2).contains(":") else { continue }
      labels.append(words[index + 1])
    }
    return labels
  }

  /// Words and marks, without comments and string literals.
  private static func tokens(of source: String) -> [Token] {
    var (tokens, line): ([Token], Int) = ([], 1)
    var rest: ArraySlice<UInt8> = Array(source.utf8)[...]
    func take(_ count: Int) {
      line += rest.prefix(count).count { $0 == UInt8(ascii: "\n") }
      rest = rest.dropFirst(count)
    }
    func skip(past end: String, hasEscapes: Bool) {
      while !rest.isEmpty, !rest.starts(with: end.utf8) { take(hasEscapes && rest.first == UInt8(ascii: "\\") ? 2 : 1) }
      take(end.utf8.count)
    }
    let pairs: [(start: String, end: String)] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\"")]
    while let byte = rest.first {
      let word: ArraySlice<UInt8> = rest.prefix { $0 > 127 || $0 == UInt8(ascii: "_") || isalnum(Int32($0)) != 0 }
      if word.isEmpty, let pair = pairs.first(where: { rest.starts(with: $0.start.utf8) }) {
        take(pair.start.utf8.count)
        skip(past: pair.end, hasEscapes: byte == UInt8(ascii: "\""))
        continue
      }
      let bytes: ArraySlice<UInt8> = word.isEmpty ? [byte] : word
      if byte > UInt8(ascii: " ") { tokens.append(Token(text: String(decoding: bytes, as: UTF8.self), line: line)) }
      take(bytes.count)
    }
    return tokens
  }
}
