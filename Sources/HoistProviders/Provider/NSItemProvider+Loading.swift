import Foundation

extension NSItemProvider {
  /// Loads the bytes of the first registered type that conforms to this one.
  @preconcurrency @discardableResult
  public func loadDataRepresentation(
    for contentType: UTType, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress {
    loadDataRepresentation(forTypeIdentifier: contentType.identifier, completionHandler: completionHandler)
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

  /// Builds a value such as `String` or `URL` from the earliest of its readable types that is on offer.
  @preconcurrency @discardableResult
  public func loadObject<T: _ObjectiveCBridgeable>(
    ofClass: T.Type, completionHandler: @escaping @Sendable (T?, (any Error)?) -> Void
  ) -> Progress where T._ObjectiveCType: NSItemProviderReading {
    let complete = Handoff<(Any?, (any Error)?) -> Void> {
      completionHandler(($0 as? T._ObjectiveCType).map(T.init(bridging:)), $1)
    }
    return loadObject(ofClass: T._ObjectiveCType.self as any NSItemProviderReading.Type) { complete.value($0, $1) }
  }

  var preview: Representation? { previewImageHandler.map { .item(type: .image, handler: $0) } }

  nonisolated(nonsending) func item(_ source: Representation?, named name: String, options: [AnyHashable: Any]?)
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
