import Foundation

/// One registered way of getting an item's content.
struct Representation: Sendable {
  typealias Reply = @Sendable (Result<Payload, any Error>) -> Void

  /// What a load is after. A source that has the choice can save a conversion by heeding it.
  enum Request: @unchecked Sendable {
    case data
    case file(suggestedName: String?)
    case item(options: [AnyHashable: Any]?)
  }

  let type: UTType
  var visibility: NSItemProviderRepresentationVisibility = .all
  /// Nil unless the content is a file.
  var fileOptions: NSItemProviderFileOptions?
  /// Where the file is, if it exists apart from any load.
  var location: URL?
  /// Starts producing the content. The source may reply on any thread, any number of times.
  let produce: @Sendable (Request, @escaping Reply) -> Progress?

  var opensInPlace: Bool { fileOptions?.contains(.openInPlace) == true }

  /// Bytes that are already at hand.
  static func data(_ data: Data, type: UTType) -> Representation {
    Representation(type: type) { _, reply in
      reply(.success(.data(data)))
      return nil
    }
  }

  /// The address of a file, under both of the types that apps ask for.
  static func addresses(ofFile url: URL) -> [Representation] {
    [.fileURL, .url].map { .data(Data(url.absoluteString.utf8), type: $0) }
  }

  /// A file that already exists.
  static func file(_ url: URL, type: UTType, visibility: NSItemProviderRepresentationVisibility = .all, inPlace: Bool)
    -> Representation
  {
    Representation(type: type, visibility: visibility, fileOptions: inPlace ? .openInPlace : [], location: url) {
      _, reply in
      reply(.success(.file(url)))
      return nil
    }
  }
}
