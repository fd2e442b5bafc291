import Foundation

// Every completion here runs exactly once, off the main queue, with a value or an error.
extension NSItemProvider {
  /// Loads the bytes of the first registered type that conforms to this one.
  @preconcurrency @discardableResult
  public func loadDataRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress {
    loadDataRepresentation(for: UTType(unchecked: typeIdentifier), completionHandler: completionHandler)
  }

  /// Loads the bytes of the first registered type that conforms to this one.
  @preconcurrency @discardableResult
  public func loadDataRepresentation(
    for contentType: UTType, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress {
    loadData(representation(conformingTo: contentType), named: contentType.identifier) {
      completionHandler($0.value, $0.error)
    }
  }

  /// Loads a temporary copy, which is deleted as the completion returns. Move it to keep it.
  @preconcurrency @discardableResult
  public func loadFileRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
  ) -> Progress {
    let source: Representation? = representation(conformingTo: UTType(unchecked: typeIdentifier))
    return loadFile(source, named: typeIdentifier, inPlace: false) { result in
      completionHandler(result.value?.url, result.error)
      result.value?.copy?.remove()
    }
  }

  /// Loads a file as `loadInPlaceFileRepresentation` does if `openInPlace` is true, and else as a temporary copy.
  @preconcurrency @discardableResult
  public func loadFileRepresentation(
    for contentType: UTType, openInPlace: Bool = false,
    completionHandler: @escaping @Sendable (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    openInPlace
      ? loadInPlaceFileRepresentation(forTypeIdentifier: contentType.identifier, completionHandler: completionHandler)
      : loadFileRepresentation(forTypeIdentifier: contentType.identifier) { completionHandler($0, false, $1) }
  }

  /// Gives the original file and true if it opens in place; otherwise false and a copy that lasts until the app exits.
  @preconcurrency @discardableResult
  public func loadInPlaceFileRepresentation(
    forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (URL?, Bool, (any Error)?) -> Void
  ) -> Progress {
    let matches: [Representation] = representations.filter { $0.type.conforms(to: UTType(unchecked: typeIdentifier)) }
    return loadFile(matches.first(where: \.opensInPlace) ?? matches.first, named: typeIdentifier, inPlace: true) {
      completionHandler($0.value?.keep(), $0.value.map { $0.copy == nil } ?? false, $0.error)
    }
  }

  /// Builds a new object from the earliest of the class's readable types that is on offer.
  @preconcurrency @discardableResult @_disfavoredOverload
  public func loadObject(
    ofClass aClass: any NSItemProviderReading.Type,
    completionHandler: @escaping @Sendable ((any NSItemProviderReading)?, (any Error)?) -> Void
  ) -> Progress {
    loadObject(readBy: aClass) { completionHandler($0.value, $0.error) }
  }

  /// Builds a value such as `String` or `URL` from the earliest of its readable types that is on offer.
  @preconcurrency @discardableResult
  public func loadObject<T: _ObjectiveCBridgeable>(
    ofClass: T.Type, completionHandler: @escaping @Sendable (T?, (any Error)?) -> Void
  ) -> Progress where T._ObjectiveCType: NSItemProviderReading {
    let complete = Handoff<(Any?, (any Error)?) -> Void> {
      completionHandler(($0 as? T._ObjectiveCType).map(T.init(bridging:)), $1)
    }
    return loadObject(readBy: T._ObjectiveCType.self) { complete.value($0.value, $0.error) }
  }

  /// Loads a registered object as it is, a data representation as `Data` and a file representation as a `URL`.
  @preconcurrency
  public func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
    completionHandler: CompletionHandler? = nil
  ) {
    let source: Representation? = representation(conformingTo: UTType(unchecked: typeIdentifier))
    loadItem(source, named: typeIdentifier, options: options, completion: completionHandler)
  }

  /// Loads a registered object as it is, a data representation as `Data` and a file representation as a `URL`.
  public nonisolated(nonsending) func loadItem(
    forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil
  ) async throws -> any NSSecureCoding {
    let source: Representation? = representation(conformingTo: UTType(unchecked: typeIdentifier))
    return try await item(source, named: typeIdentifier, options: options)
  }

  /// Loads what `previewImageHandler` produces. A preview is metadata, so it can be loaded before the drop.
  @preconcurrency
  public func loadPreviewImage(options: [AnyHashable: Any]! = [:], completionHandler: CompletionHandler!) {
    ungated.loadItem(preview, named: "a preview image", options: options, completion: completionHandler)
  }

  /// Loads what `previewImageHandler` produces. A preview is metadata, so it can be loaded before the drop.
  public nonisolated(nonsending) func loadPreviewImage(options: [AnyHashable: Any]! = [:]) async throws
    -> any NSSecureCoding
  {
    try await ungated.item(preview, named: "a preview image", options: options)
  }

  private var preview: Representation? { previewImageHandler.map { .item(type: .image, handler: $0) } }

  private nonisolated(nonsending) func item(_ source: Representation?, named name: String, options: [AnyHashable: Any]?)
    async throws -> any NSSecureCoding
  {
    let answer: Handoff<Result<any NSSecureCoding, any Error>> = await withCheckedContinuation { continuation in
      loadItem(source, named: name, options: options) {
        continuation.resume(returning: Handoff(Result(answer: $0, error: $1, for: UTType(unchecked: name))))
      }
    }
    return try answer.value.get()
  }
}
