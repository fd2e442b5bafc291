import Foundation

/// A parsed MIME type, such as `text/plain; charset="UTF-8"`.
struct MIMEType: Sendable {
  /// The type and subtype, in lower case.
  let essence: String
  /// The parameters, by lower-case name.
  let parameters: [String: String]

  init?(_ text: String) {
    var isQuoted: Bool = false
    let fields: [Substring] = text.split(omittingEmptySubsequences: false) { character in
      if character == "\"" { isQuoted.toggle() }
      return character == ";" && !isQuoted
    }
    essence = (fields.first ?? "").trimmingCharacters(in: .whitespaces).lowercased()
    let halves: [Substring] = essence.split(separator: "/", omittingEmptySubsequences: false)
    guard halves.count == 2, !halves.contains(""), essence.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F }) else {
      return nil
    }
    var parameters: [String: String] = [:]
    for field in fields.dropFirst() {
      let pair: [String] = field.split(separator: "=", maxSplits: 1).map {
        $0.trimmingCharacters(in: CharacterSet(charactersIn: " \t\""))
      }
      if pair.count == 2 { parameters[pair[0].lowercased()] = pair[1] }
    }
    self.parameters = parameters
  }

  var charset: String? { parameters["charset"]?.lowercased() }
}

/// The desktop's shared MIME database, which knows the types that Hoist's own table lacks. Called on any thread.
package protocol MIMEDatabase: Sendable {
  /// The MIME type of files with this extension, or nil if it is unknown.
  func mimeType(forFilenameExtension filenameExtension: String) -> String?
  /// Whether `mimeType` is `ancestor`, an alias of it or a subclass of it.
  func mimeType(_ mimeType: String, isKindOf ancestor: String) -> Bool
  /// The usual extension for a MIME type, without the dot, or nil if it is unknown.
  func filenameExtension(forMIMEType mimeType: String) -> String?
  /// The names that icon themes have for a MIME type, best first, or nil if it does not know.
  func iconNames(forMIMEType mimeType: String) -> [String]?
}

extension MIMEDatabase {
  package func iconNames(forMIMEType mimeType: String) -> [String]? { nil }
}
