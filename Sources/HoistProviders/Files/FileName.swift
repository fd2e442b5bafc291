import Foundation

/// Chooses names for temporary files.
enum FileName {
  private static let fallback: String = "Untitled"
  private static let longestInBytes: Int = 255

  /// The name for a copy of a representation: the suggestion, else the source's, with an extension that fits.
  static func choose(suggested: String?, source: URL?, type: UTType) -> String {
    guard let suggested, !suggested.isEmpty else {
      return source?.lastPathComponent ?? choose(suggested: fallback, source: nil, type: type)
    }
    let usual: String? = type.preferredFilenameExtension ?? (type.conforms(to: .plainText) ? "txt" : nil)
    let original: String? = source.map(\.pathExtension).flatMap { $0.isEmpty ? nil : $0 }
    guard let wanted: String = type == .folder ? nil : usual ?? original else { return suggested }
    let present: String = pathExtension(of: suggested).lowercased()
    if present == wanted.lowercased() || present == original?.lowercased() { return suggested }
    if let named: UTType = TypeRegistry.type(forExtension: present),
      named.conforms(to: type) || (named.conforms(to: .text) && type.conforms(to: .plainText))
    {
      return suggested
    }
    return "\(suggested).\(wanted)"
  }

  /// One path component that the file system accepts, as close to `name` as possible.
  static func sanitized(_ name: String) -> String {
    var clean: String = ""
    // By scalar, because a slash followed by a combining mark is not the character "/".
    for scalar in name.unicodeScalars {
      clean.unicodeScalars.append(scalar == "/" || scalar.properties.generalCategory == .control ? "_" : scalar)
    }
    if clean.utf8.count > longestInBytes {
      let suffix: String = pathExtension(of: clean)
      let tail: String = suffix.isEmpty || suffix.utf8.count > 16 ? "" : ".\(suffix)"
      var head: Substring.UnicodeScalarView = clean.unicodeScalars.prefix(longestInBytes)
      while Substring(head).utf8.count + tail.utf8.count > longestInBytes { head.removeLast() }
      clean = String(Substring(head)) + tail
    }
    return clean.allSatisfy { $0 == "." || $0 == " " } ? fallback : clean
  }

  /// The name for the second or a later file that is called the same: `Map 2.png`.
  static func numbered(_ name: String, _ number: Int) -> String {
    guard number > 1 else { return name }
    let dot: String.Index = name.dropFirst().lastIndex(of: ".") ?? name.endIndex
    return "\(name[..<dot]) \(number)\(name[dot...])"
  }

  private static func pathExtension(of name: String) -> String {
    name.lastIndex(of: ".").map { String(name[$0...].dropFirst()) } ?? ""
  }
}
