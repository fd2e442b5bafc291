import Foundation

/// The labels of HTML, in the standard's order: a byte-order mark, the MIME type's charset, then a `meta` element.
enum HTMLEncoding {
  static func decode(_ data: Data, charset: String? = nil) throws -> String {
    try TextDecoder.decode(data, charset: TextDecoder.charset(markedIn: data) ?? charset ?? declaredCharset(in: data))
  }

  /// The markup in UTF-8. If its `meta` element says otherwise, a byte-order mark overrules that.
  static func utf8(_ data: Data, charset: String?) throws -> Data {
    let bytes = Data(try decode(data, charset: charset).utf8)
    return declaredCharset(in: bytes) == nil ? bytes : Data("\u{FEFF}".utf8) + bytes
  }

  /// Nil for UTF-8. A declaration that can be read as ASCII is not in UTF-16, whatever it claims.
  private static func declaredCharset(in data: Data) -> String? {
    var tokens = HTMLTokenizer(String(decoding: data.prefix(1024), as: UTF8.self))
    while let token: HTMLTokenizer.Token = tokens.next() {
      guard case .open("meta", let given) = token,
        let name: String = given["charset"]?.lowercased() ?? given["content"].flatMap(MIMEType.init)?.charset
      else { continue }
      return name.isEmpty || name.hasPrefix("utf") ? nil : name == "iso-8859-1" ? "windows-1252" : name
    }
    return nil
  }
}
