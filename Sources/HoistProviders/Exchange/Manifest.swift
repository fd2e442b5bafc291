import Foundation

/// Tells another Hoist process what a transfer's items are, and where to ask for each representation.
///
/// The window system serves only the types that were announced, so the representations are shared out among numbered
/// parts, each announced as a type. A part is a series of frames, one for each representation in it.
struct Manifest: Codable, Sendable {
  struct Item: Codable, Sendable {
    var name: String?
    var size: [Double]
    var style: Int
    var entries: [Entry]
  }

  struct Entry: Codable, Sendable {
    var type: UTType
    /// Nil unless it is a file representation.
    var fileOptions: Int?
    /// Whether the frame holds the address of a file instead of its bytes.
    var isAddress: Bool
    var part: Int
    /// The position of its frame, or nil if it has the part to itself and so can stream.
    var slot: Int?
    /// Where the original is, if the receiver may move it.
    var movableFile: URL?
  }

  static let typePrefix: String = "application/x-hoist-"
  /// A change that older readers cannot follow needs a new name. They then fall back on the common types.
  static let typeName: String = typePrefix + "items-v1"
  /// Each part costs an X11 atom or a Wayland event. Beyond this many representations, neighbours share a part.
  static let mostParts: Int = 256

  static func typeName(ofPart part: Int) -> String { "\(typePrefix)part-\(part)" }

  var items: [Item]
}

/// The header of one representation in a part: its length, as eight little-endian bytes.
///
/// A Wayland pipe that closes early looks like the end of the data, so only a length can show that some is missing.
enum Frame {
  static let headerSize: Int = 8

  /// A nil length says that the representation failed.
  static func header(length: Int?) -> Data { withUnsafeBytes(of: Int64(length ?? -1).littleEndian) { Data($0) } }

  /// The length in a header, or nil if the representation failed.
  static func length(in header: Data) throws -> Int? {
    guard let word: Int64 = header.words(Int64.self, count: 1).first else { throw truncated }
    return Int(exactly: Int64(littleEndian: word)).flatMap { $0 < 0 ? nil : $0 }
  }

  /// The first `count` frames of a part, with nil for those that failed.
  static func split(_ part: Data, count: Int) throws -> [Data?] {
    var rest: Data = part
    return try (0..<count).map { _ in
      let length: Int? = try length(in: rest.prefix(headerSize))
      rest = rest.dropFirst(headerSize)
      guard let length else { return nil }
      guard length <= rest.count else { throw truncated }
      defer { rest = rest.dropFirst(length) }
      // A copy, because apps expect a `Data` to start at index zero.
      return rest.prefix(length).withUnsafeBytes { Data($0) }
    }
  }

  static var truncated: NSError { .itemUnavailable("The other program stopped before it had sent everything.") }
  static var failed: NSError { .itemUnavailable("The other program could not produce the data.") }
}
