import Foundation

/// Character references such as `&amp;` and `&#x1F642;`.
enum HTMLEntities {
  private typealias Reference = (text: String, length: Int)

  private static let named: [ArraySlice<UInt8>: String] = table.split(whereSeparator: \.isWhitespace).reduce(into: [:])
  {
    let fields: [Substring] = $1.split(separator: ":")
    let scalars: [UnicodeScalar] = fields.dropFirst().compactMap { UInt32($0, radix: 16).flatMap(UnicodeScalar.init) }
    $0[ArraySlice(fields[0].utf8)] = String(String.UnicodeScalarView(scalars))
  }
  private static let longestName: Int = named.keys.map(\.count).max() ?? 0
  private static let semicolon: UInt8 = UInt8(ascii: ";")

  /// The text with its references replaced. One that is not known stays as it was written.
  static func decode(_ bytes: ArraySlice<UInt8>, isAttribute: Bool = false) -> String {
    var text: String = ""
    var rest: ArraySlice<UInt8> = bytes
    while let start: Int = rest.firstIndex(of: UInt8(ascii: "&")) {
      text += String(decoding: rest[..<start], as: UTF8.self)
      rest = rest[(start + 1)...]
      let found: Reference? = rest.first == UInt8(ascii: "#") ? number(in: rest) : name(in: rest, isAttribute)
      text += found?.text ?? "&"
      rest = rest.dropFirst(found?.length ?? 0)
    }
    return text + String(decoding: rest, as: UTF8.self)
  }

  /// The longest name that the bytes start with. The oldest names need no semicolon, except in the likes of `?a&copy=1`.
  private static func name(in bytes: ArraySlice<UInt8>, _ isAttribute: Bool) -> Reference? {
    let letters: Int = bytes.prefix(longestName).prefix { isalnum(Int32($0)) != 0 }.count
    for length in (1...min(letters + 1, max(bytes.count, 1))).reversed() {
      guard let text: String = named[bytes.prefix(length)] else { continue }
      let runsOn: Bool = length < letters || length == letters && bytes.dropFirst(length).first == UInt8(ascii: "=")
      return isAttribute && runsOn ? nil : (text, length)
    }
    return nil
  }

  private static func number(in bytes: ArraySlice<UInt8>) -> Reference? {
    let isHexadecimal: Bool = bytes.dropFirst().first.map { $0 | 0x20 } == UInt8(ascii: "x")
    let digits: ArraySlice<UInt8> = bytes.dropFirst(isHexadecimal ? 2 : 1).prefix {
      (isHexadecimal ? isxdigit(Int32($0)) : isdigit(Int32($0))) != 0
    }
    guard !digits.isEmpty else { return nil }
    let code = UInt32(String(decoding: digits, as: UTF8.self), radix: isHexadecimal ? 16 : 10)
    let end: Int = digits.endIndex + (bytes[digits.endIndex...].first == semicolon ? 1 : 0)
    return (String(code.flatMap(scalar) ?? "\u{FFFD}"), end - bytes.startIndex)
  }

  /// HTML reads the numbers of the C1 control characters as Windows-1252, in which `&#146;` is an apostrophe.
  private static func scalar(for code: UInt32) -> UnicodeScalar? {
    guard (0x80...0x9F).contains(code) else { return code == 0 ? nil : UnicodeScalar(code) }
    return String(data: Data([UInt8(code)]), encoding: .windowsCP1252)?.unicodeScalars.first
  }
}
