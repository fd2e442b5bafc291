import Foundation

/// One item on its way out, in the forms that other programs understand.
struct OutgoingItem: Sendable {
  /// Holds only what other processes may see.
  let provider: NSItemProvider
  let representations: [Representation]
  /// The file that was written for the URI list. It is deleted when this is cancelled or released.
  let exported: SharedWork<LoadedFile> = SharedWork()

  /// Nil if nothing of the item may leave the process.
  init?(_ original: NSItemProvider) {
    provider = original.crossingProcessBoundary()
    representations = provider.representations
    if representations.isEmpty { return nil }
  }

  /// The address that comes with a file is not its text.
  var hasText: Bool {
    guard let source: Representation = provider.match(for: String.self)?.representation else { return false }
    return !source.type.conforms(to: .fileURL) || addressSource?.fileOptions == nil
  }

  var markup: Representation? {
    provider.representation(conformingTo: .html) ?? provider.representation(conformingTo: RichText.type)
  }

  /// What stands for the item in a URI list: a file, an address, or data such as an image that makes a file.
  ///
  /// Text does not, because an editor that is offered a file opens it instead of inserting the text.
  var addressSource: Representation? {
    if let file: Representation = representations.first(where: { $0.fileOptions != nil }) { return file }
    let preferred: Representation? = representations.prefix { !$0.type.conforms(to: .text) }.first {
      $0.type.conforms(to: .url) || $0.type.preferredFilenameExtension != nil
    }
    return preferred ?? provider.representation(conformingTo: .url)
  }

  /// Whether the item's entry in a URI list is a file.
  var isFile: Bool { addressSource.map { $0.type.conforms(to: .fileURL) || !$0.type.conforms(to: .url) } ?? false }

  /// The file that stands for the item as it is. Under another name it would have to be a copy.
  var original: URL? {
    guard let source: Representation = addressSource, let url: URL = source.location, url.isLocalFile else {
      return nil
    }
    let isRenamed: Bool = provider.suggestedName.map { $0 != url.fileName } ?? false
    return isRenamed
      && FileName.choose(suggested: provider.suggestedName, source: url, type: source.type) != url.fileName
      ? nil : url
  }

  /// Whether its entry in a URI list is a file that lasts only as long as this process.
  var needsTemporaryFile: Bool { original == nil && addressSource?.type.conforms(to: .url) != true }

  var movableFile: MovableFile? { provider.contents.value.movableFile.flatMap { $0.url == original ? $0 : nil } }

  func text() async throws -> String {
    guard let found: (identifier: String, representation: Representation) = provider.match(for: String.self) else {
      throw NSError.itemUnavailable("The item has no text.")
    }
    return try await String.object(withItemProviderData: data(found.representation), typeIdentifier: found.identifier)
  }

  func html() async throws -> String {
    guard let markup else { return HTMLWriter.html(for: RichText(plain: try await text())) }
    let bytes: Data = try await data(markup)
    return markup.type == RichText.type
      ? HTMLWriter.html(for: try RichText(data: bytes)) : try HTMLEncoding.decode(bytes)
  }

  /// The item's entry in a URI list. Beside others that have one, even text becomes a file, so that it is not lost.
  func address() async throws -> URL {
    if let original { return original }
    let source: Representation = addressSource ?? provider.representation(conformingTo: .text) ?? representations[0]
    if source.type.conforms(to: .url), source.fileOptions == nil {
      return try await URL.object(withItemProviderData: data(source), typeIdentifier: source.type.identifier)
    }
    // Programs ask once while hovering and again on the drop. Both must get the same file.
    return try await exported.value { [provider] in
      let first: LoadedFile = try await Self.file(source, of: provider)
      let name: String = FileName.choose(suggested: provider.suggestedName, source: first.url, type: source.type)
      guard first.copy == nil, name != first.url.lastPathComponent else { return first }
      let copy: TemporaryFile = try await blocking {
        try Payload.file(first.url).copy(as: source.type, suggestedName: name, progress: nil)
      }
      return LoadedFile(url: copy.url, copy: copy)
    }.url
  }

  func data(_ source: Representation) async throws -> Data {
    try await awaitLoad { provider.loadData(source, named: source.type.identifier, completion: $0) }
  }

  /// The original if the representation opens in place, and else a copy.
  func file(_ source: Representation) async throws -> LoadedFile { try await Self.file(source, of: provider) }

  /// The representation's own bytes, left on disk if that is where they are.
  func segment(_ source: Representation) async throws -> OutgoingContent.Segment {
    try await awaitLoad { completion in
      Load(from: provider, named: source.type.identifier, completion: completion)
        .start(source, .file(suggestedName: nil)) { payload, source, progress in
          switch payload {
          case .file(let url): .file(try OpenFile(url))
          case .opened(let file): .file(file)
          case .temporary(let file): .file(try OpenFile(file.url))
          case .data, .item: .data(try payload.data(as: source.type, progress: progress))
          }
        }
    }
  }

  private static func file(_ source: Representation, of provider: NSItemProvider) async throws -> LoadedFile {
    try await awaitLoad { provider.loadFile(source, named: source.type.identifier, inPlace: true, completion: $0) }
  }
}
