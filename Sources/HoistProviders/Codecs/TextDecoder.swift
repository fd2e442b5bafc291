import Foundation

/// Turns bytes into text, in the encoding that their label names.
package enum TextDecoder {
  /// Decodes text, without a byte-order mark or the NULs with which C programs end it.
  ///
  /// - Parameter charset: An IANA name. Without one the label is the byte-order mark, and without that, UTF-8.
  package static func decode(_ data: Data, charset: String? = nil) throws -> String {
    let name: String = charset ?? Self.charset(markedIn: data) ?? "UTF-8"
    guard let encoding = String.Encoding(ianaName: name) else {
      throw NSError.itemUnavailable("The text is in the charset \"\(name)\", which Foundation does not know.")
    }
    // Foundation passes over a last code unit that is cut short.
    let unit: Int = ["UTF-16": 2, "UTF-32": 4][name.prefix(6).uppercased()] ?? 1
    guard data.suffix(data.count % unit).allSatisfy({ $0 == 0 }), var text = String(data: data, encoding: encoding)
    else {
      let label: String = charset == nil ? "names no charset, and" : "is labelled \(name), but"
      throw NSError.itemUnavailable("The data \(label) cannot be read as \(name) text.")
    }
    if text.unicodeScalars.first == "\u{FEFF}" { text.unicodeScalars.removeFirst() }
    while text.utf8.last == 0 { text.unicodeScalars.removeLast() }
    return text
  }

  /// The charset that a byte-order mark names.
  static func charset(markedIn data: Data) -> String? {
    let marks: [[UInt8]: String] = [[0xEF, 0xBB, 0xBF]: "UTF-8", [0xFF, 0xFE]: "UTF-16LE", [0xFE, 0xFF]: "UTF-16BE"]
    return marks.first { data.starts(with: $0.key) }?.value
  }
}
