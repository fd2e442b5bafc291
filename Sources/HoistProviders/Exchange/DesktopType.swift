import Foundation

/// The MIME types and X11 targets under which data passes between programs.
enum DesktopType {
  static let uriList: String = "text/uri-list"
  static let mozillaURL: String = "text/x-moz-url"
  static let netscapeURL: String = "_NETSCAPE_URL"
  static let html: String = "text/html"
  static let color: String = "application/x-color"
  /// What file managers paste: `copy` or `cut`, and then an address on each line.
  static let copiedFiles: [String] = ["x-special/gnome-copied-files", "x-special/mate-copied-files"]
  /// KDE's file managers paste the URI list, and move its files if this is `1`.
  static let kdeCut: String = "application/x-kde-cutselection"
  static let officePrefix: String = "application/x-openoffice-"
  static let portalKeys: [String] = ["application/vnd.portal.filetransfer", "application/vnd.portal.files"]
  /// All carry UTF-8. GTK 3 on Wayland asks only for the second, and Qt expects UTF-8 in the third.
  static let outgoingText: [String] = ["text/plain;charset=utf-8", "UTF8_STRING", "text/plain"]

  /// Followed by the identifier of a type that has no MIME type.
  private static let identifierPrefix: String = "application/x-uti."

  /// What toolkits and browsers offer for their own use, and what is read by other means than its own type.
  private static let plumbing: [String] = [
    uriList, "text/x-moz-", "text/_moz_", "application/x-moz-", "chromium/", "x-special/", "application/x-qt",
    "application/x-kde", "application/x-gtk-", "application/vnd.portal.", "application/x-rootwin", "text/x-xdnd-",
    Manifest.typePrefix,
  ]

  /// The name under which a representation's own bytes are offered.
  static func name(for type: UTType) -> String? {
    let name: String = type.preferredMIMEType ?? identifierPrefix + type.identifier
    return MIMEType(name) == nil ? nil : name
  }

  /// The type of what is offered under `name`, or nil if that is not content.
  static func type(named name: String) -> UTType? {
    guard let mime = MIMEType(name), !plumbing.contains(where: mime.essence.hasPrefix) else { return nil }
    if name.hasPrefix(identifierPrefix) { return UTType(unchecked: String(name.dropFirst(identifierPrefix.count))) }
    if let file: String = fileName(in: name) {
      return .ofFile(URL(fileURLWithPath: "/" + file, isDirectory: false), isDirectory: false)
    }
    return TypeRegistry.type(for: mime)
  }

  /// Chromium offers a dragged image as `application/octet-stream;name="cat.png"`.
  static func fileName(in name: String) -> String? {
    MIMEType(name).flatMap { $0.essence == "application/octet-stream" ? $0.parameters["name"] : nil }
  }
}

/// One of the names under which plain text is offered.
struct TextTarget: Sendable {
  let name: String
  /// Nil if the name does not say.
  private let charset: String?
  /// Lower is more faithful. GTK 3 escapes what is not ASCII in bare `text/plain`.
  let rank: Int

  init?(_ name: String) {
    self.name = name
    switch (name, MIMEType(name)) {
    case ("UTF8_STRING", _): (charset, rank) = ("UTF-8", 1)
    case ("STRING", _): (charset, rank) = ("ISO-8859-1", 5)
    case ("TEXT", _), ("COMPOUND_TEXT", _): (charset, rank) = (nil, 6)
    case (_, let mime?) where mime.essence == "text/plain":
      charset = mime.charset
      rank = charset.map { $0 == "utf-8" ? 0 : String.Encoding(ianaName: $0) == nil ? 7 : 4 } ?? 3
    default: return nil
    }
  }

  func decode(_ data: Data) throws -> String { try TextDecoder.decode(data, charset: charset) }
}
