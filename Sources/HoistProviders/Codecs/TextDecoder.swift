import Foundation

/// Turns text as programs really send it into a string.
package enum TextDecoder {
  private static let marks: [(bytes: [UInt8], charset: String)] = [
    ([0xEF, 0xBB, 0xBF], "utf-8"), ([0xFF, 0xFE], "utf-16le"), ([0xFE, 0xFF], "utf-16be"),
  ]

  /// Keyed by the charset's name without its punctuation.
  private static let legacyEncodings: [String: String.Encoding] = [
    "iso88591": .isoLatin1, "latin1": .isoLatin1, "iso88592": .isoLatin2, "latin2": .isoLatin2,
    "windows1250": .windowsCP1250, "windows1251": .windowsCP1251, "windows1252": .windowsCP1252,
    "cp1252": .windowsCP1252, "windows1253": .windowsCP1253, "windows1254": .windowsCP1254, "shiftjis": .shiftJIS,
    "iso2022jp": .iso2022JP, "macintosh": .macOSRoman, "utf32": .utf32, "utf32le": .utf32LittleEndian,
    "utf32be": .utf32BigEndian,
  ]

  /// Decodes text, without its byte-order mark and trailing NULs. Throws if the bytes are not text.
  ///
  /// A byte-order mark overrules a Unicode charset or none. Without either, the text must be UTF-8.
  package static func decode(_ data: Data, charset: String? = nil) throws -> String {
    var name: String = plain(charset ?? "utf-8")
    var body: Data = data
    if legacyEncodings[name] == nil, let index: Int = marks.firstIndex(where: { data.starts(with: $0.bytes) }) {
      name = plain(marks[index].charset)
      body = data.dropFirst(marks[index].bytes.count)
    }
    guard var text: String = string(from: body, charset: name) else { throw notText(charset) }
    while text.utf8.last == 0 { text.unicodeScalars.removeLast() }
    // With no charset to vouch for them, NULs in the middle are the sign of binary data.
    guard charset != nil || !text.utf8.contains(0) else { throw notText(charset) }
    return text
  }

  private static func string(from data: Data, charset: String) -> String? {
    switch charset {
    case "utf16le": utf16(data, isBigEndian: false)
    case "utf16be": utf16(data, isBigEndian: true)
    case "utf16", "ucs2", "iso10646ucs2", "unicode": utf16(data, isBigEndian: looksBigEndian(data))
    default:
      // ASCII is part of UTF-8, and text under an unknown name is readable if it happens to be UTF-8.
      if let encoding: String.Encoding = legacyEncodings[charset] {
        charset.hasPrefix("utf32")
          ? utf32(data, as: encoding) : data.isEmpty ? "" : String(data: data, encoding: encoding)
      } else {
        String(validating: data, as: UTF8.self)
      }
    }
  }

  /// Foundation ignores a last unit that is cut short, and keeps the mark when it is told the byte order.
  private static func utf32(_ data: Data, as encoding: String.Encoding) -> String? {
    guard data.suffix(data.count % 4).allSatisfy({ $0 == 0 }) else { return nil }
    return String(data: data, encoding: encoding).map { String($0.unicodeScalars.trimmingPrefix(["\u{FEFF}"])) }
  }

  private static func utf16(_ data: Data, isBigEndian: Bool) -> String? {
    // Some programs end UTF-16 with a NUL of a single byte.
    guard data.count.isMultiple(of: 2) || data.last == 0 else { return nil }
    let units: [UInt16] = data.withUnsafeBytes { bytes in
      (0..<bytes.count / 2).map {
        let unit: UInt16 = bytes.loadUnaligned(fromByteOffset: $0 * 2, as: UInt16.self)
        return isBigEndian ? unit.bigEndian : unit.littleEndian
      }
    }
    return String(validating: units, as: UTF16.self)
  }

  /// Unmarked UTF-16 is big-endian by the standard and little-endian in practice. Zero high bytes tell which.
  private static func looksBigEndian(_ data: Data) -> Bool {
    data.prefix(1024).enumerated().reduce(0) { $0 + ($1.element != 0 ? 0 : $1.offset.isMultiple(of: 2) ? 1 : -1) } > 1
  }

  private static func plain(_ charset: String) -> String { charset.lowercased().filter { $0.isLetter || $0.isNumber } }

  static func hasByteOrderMark(_ data: Data) -> Bool { marks.contains { data.starts(with: $0.bytes) } }

  static func notText(_ charset: String?) -> NSError {
    .itemUnavailable("The data is not \(charset ?? "UTF-8") text.")
  }
}
