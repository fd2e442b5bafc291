import Foundation

/// `text/uri-list` (RFC 2483), and the address-and-title lists that browsers send.
package enum URIList {
  /// One address on each line. A `URL` is percent-encoded, so it cannot hold a line break of its own.
  package static func encode(_ urls: [URL]) throws -> Data {
    if let relative: URL = urls.first(where: { $0.scheme == nil }) {
      throw NSError.itemUnavailable("\(relative) is not an absolute address.")
    }
    return Data(urls.map { $0.absoluteString + "\r\n" }.joined().utf8)
  }

  /// The addresses in a list. Comments, blank lines and lines that are not addresses are skipped.
  ///
  /// Files on this computer come back with no host. Not every program escapes names, so where a line could mean
  /// several paths, `fileExists` decides.
  package static func decode(
    _ data: Data, limits: TransferLimits = .current, fileExists: (String) -> Bool = { access($0, F_OK) == 0 }
  ) throws -> [URL] {
    try entries(in: data, limits: limits).compactMap { address(in: $0, fileExists: fileExists) }
  }

  /// The links in `text/x-moz-url` or `_NETSCAPE_URL`, whose lines alternate between an address and its title.
  ///
  /// The first is UTF-16 by definition, little-endian unless marked. The second is UTF-8.
  package static func decodeTitled(_ data: Data, isUTF16: Bool = true, limits: TransferLimits = .current) throws -> [(
    url: URL, title: String?
  )] {
    let charset: String? = isUTF16 ? TextDecoder.charset(markedIn: data) ?? "UTF-16LE" : nil
    var rest: Substring.UTF8View = try TextDecoder.decode(data, charset: charset)[...].utf8
    func nextLine() -> String {
      let line: Substring.UTF8View = rest.prefix { $0 != 0x0A }
      rest = rest[line.endIndex...].dropFirst()
      return String(decoding: line, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
    }
    var links: [(url: URL, title: String?)] = []
    while !rest.isEmpty {
      let (line, title): (String, String) = (nextLine(), nextLine())
      guard let url: URL = address(in: Data(line.utf8), fileExists: { _ in false }) else { continue }
      links.append((url, title.isEmpty ? nil : title))
      try limits.checkItems(links.count)
    }
    return links
  }

  /// A link as `text/x-moz-url`.
  static func encodeTitled(_ url: URL, title: String?) -> Data {
    let oneLine: String = (title ?? url.absoluteString).components(separatedBy: .newlines).joined(separator: " ")
    return Array("\(url.absoluteString)\n\(oneLine)".utf16).withUnsafeBytes { Data($0) }
  }

  private static func address(in line: Data, fileExists: (String) -> Bool) -> URL? {
    // Bytes that are not UTF-8 survive as escapes.
    let text: String =
      String(validating: line, as: UTF8.self)
      ?? line.map { $0 < 0x80 ? String(UnicodeScalar($0)) : "%" + String($0, radix: 16, uppercase: true) }.joined()
    var rest: Substring.UTF8View = text[...].utf8
    if rest.first == slash { return URL(fileURLWithPath: text, isDirectory: false) }
    guard String(decoding: rest.prefix(5), as: UTF8.self).lowercased() == "file:" else {
      return URL(string: text.trimmingCharacters(in: .whitespaces)).flatMap { $0.scheme?.isEmpty == false ? $0 : nil }
    }
    rest = rest.dropFirst(5)
    if rest.starts(with: [slash, slash]) {
      let host: Substring.UTF8View = rest.dropFirst(2).prefix { $0 != slash }
      guard localHosts.contains(String(decoding: host, as: UTF8.self).lowercased()) else { return URL(string: text) }
      rest = rest[host.endIndex...]
    }
    return rest.first == slash ? file(at: String(decoding: rest, as: UTF8.self), fileExists: fileExists) : nil
  }

  /// A query or a fragment is no part of a file's name, unless its sender failed to escape a name that exists.
  private static func file(at path: String, fileExists: (String) -> Bool) -> URL? {
    var trimmed: String = path
    while trimmed.utf8.last.map(isBlank) == true { trimmed.unicodeScalars.removeLast() }
    let bytes: [UInt8] = unescaped(String(trimmed.unicodeScalars.prefix { $0 != "#" && $0 != "?" }))
    guard !unescaped(path).contains(0) else { return nil }
    let usual: String? = String(validating: bytes, as: UTF8.self)
    let readings: [String] = [unescaped(trimmed), unescaped(path), Array(path.utf8)].compactMap {
      String(validating: $0, as: UTF8.self)
    }
    guard let chosen: String = (path == usual ? nil : readings.first(where: fileExists)) ?? usual else {
      return URL(string: "file://" + bytes.map(escaped).joined())
    }
    return URL(fileURLWithPath: chosen, isDirectory: false)
  }

  /// Leaves what it can legible, since a message may have to name the file.
  private static func escaped(_ byte: UInt8) -> String {
    let isPlain: Bool = byte < 0x80 && CharacterSet.urlPathAllowed.contains(UnicodeScalar(byte))
    return isPlain ? String(UnicodeScalar(byte)) : String(format: "%%%02X", byte)
  }

  /// Undoes percent escapes. A `%` that begins none stands for itself.
  private static func unescaped(_ text: String) -> [UInt8] {
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    var bytes: [UInt8] = []
    while let byte: UInt8 = rest.popFirst() {
      let digits: [Int] = byte == 0x25 ? rest.prefix(2).compactMap { Character(UnicodeScalar($0)).hexDigitValue } : []
      bytes.append(digits.count == 2 ? UInt8(digits[0] * 16 + digits[1]) : byte)
      if digits.count == 2 { rest.removeFirst(2) }
    }
    return bytes
  }

  /// The lines that are neither blank nor comments. It stops early once there are too many.
  private static func entries(in data: Data, limits: TransferLimits) throws -> [Data] {
    try data.withUnsafeBytes { bytes in
      var lines: [Data] = []
      var rest: Slice<UnsafeRawBufferPointer> = bytes[...]
      while !rest.isEmpty {
        let line: Slice<UnsafeRawBufferPointer> = rest.drop(while: isBlank).prefix {
          $0 != 0x0A && $0 != 0x0D && $0 != 0
        }
        rest = rest[line.endIndex...].dropFirst()
        guard !line.isEmpty, line.first != UInt8(ascii: "#") else { continue }
        lines.append(Data(line))
        try limits.checkItems(lines.count)
      }
      return lines
    }
  }

  private static let slash: UInt8 = UInt8(ascii: "/")

  private static func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 }

  /// XDND asks sources to name their host. `ProcessInfo.hostName` would ask a name server.
  private static let localHosts: Set<String> = {
    var name: [CChar] = Array(repeating: 0, count: 256)
    gethostname(&name, name.count - 1)
    return [
      "", "localhost",
      String(decoding: name.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self).lowercased(),
    ]
  }()
}
