import Foundation

/// Character references such as `&amp;` and `&#x1F642;`.
enum HTMLEntities {
  /// The names of U+00A0 to U+00FF, in order.
  private static let latin1: String = """
    nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute
    micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig
    Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash
    Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute
    ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc
    uuml yacute thorn yuml
    """

  private static let others: [String: UInt32] = [
    "amp": 0x26, "lt": 0x3C, "gt": 0x3E, "quot": 0x22, "OElig": 0x152, "oelig": 0x153, "Scaron": 0x160,
    "scaron": 0x161, "Yuml": 0x178, "ensp": 0x2002, "emsp": 0x2003, "thinsp": 0x2009, "zwnj": 0x200C, "zwj": 0x200D,
    "lrm": 0x200E, "rlm": 0x200F, "ndash": 0x2013, "mdash": 0x2014, "lsquo": 0x2018, "rsquo": 0x2019,
    "sbquo": 0x201A, "ldquo": 0x201C, "rdquo": 0x201D, "bdquo": 0x201E, "dagger": 0x2020, "Dagger": 0x2021,
    "bull": 0x2022, "hellip": 0x2026, "permil": 0x2030, "prime": 0x2032, "Prime": 0x2033, "lsaquo": 0x2039,
    "rsaquo": 0x203A, "euro": 0x20AC, "trade": 0x2122, "larr": 0x2190, "uarr": 0x2191, "rarr": 0x2192,
    "darr": 0x2193, "harr": 0x2194, "minus": 0x2212, "infin": 0x221E, "ne": 0x2260, "le": 0x2264, "ge": 0x2265,
    "asymp": 0x2248, "hearts": 0x2665, "apos": 0x27,
  ]

  private static let named: [String: UInt32] = others.merging(
    zip(latin1.split(whereSeparator: \.isWhitespace).map(String.init), 0xA0...)
  ) { first, _ in first }

  /// The text with its references replaced. One that is not known stays as it was written.
  static func decode(_ bytes: ArraySlice<UInt8>) -> String {
    var text: String = ""
    var rest: ArraySlice<UInt8> = bytes
    while let start: Int = rest.firstIndex(of: UInt8(ascii: "&")) {
      text += String(decoding: rest[..<start], as: UTF8.self)
      rest = rest[(start + 1)...]
      if let end: Int = rest.prefix(12).firstIndex(of: UInt8(ascii: ";")),
        let code: UInt32 = codePoint(String(decoding: rest[..<end], as: UTF8.self))
      {
        text.unicodeScalars.append(scalar(for: code) ?? "\u{FFFD}")
        rest = rest[(end + 1)...]
      } else {
        text += "&"
      }
    }
    return text + String(decoding: rest, as: UTF8.self)
  }

  /// HTML reads the numbers of the C1 control characters as Windows-1252, in which `&#146;` is an apostrophe.
  private static func scalar(for code: UInt32) -> UnicodeScalar? {
    guard (0x80...0x9F).contains(code) else { return code == 0 ? nil : UnicodeScalar(code) }
    return String(data: Data([UInt8(code)]), encoding: .windowsCP1252)?.unicodeScalars.first
  }

  private static func codePoint(_ name: String) -> UInt32? {
    if name.lowercased().hasPrefix("#x") { return UInt32(name.dropFirst(2), radix: 16) }
    return name.hasPrefix("#") ? UInt32(name.dropFirst()) : named[name]
  }
}
