import Foundation

extension NSItemProvider {
  /// Offers bytes of a type. The handler runs off the main queue, once for each load.
  @preconcurrency
  public func registerDataRepresentation(
    for contentType: UTType, visibility: NSItemProviderRepresentationVisibility = .all,
    loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    registerDataRepresentation(
      forTypeIdentifier: contentType.identifier, visibility: visibility, loadHandler: loadHandler)
  }

  func addData(
    of contentType: UTType, visibility: NSItemProviderRepresentationVisibility,
    from loadHandler: @escaping @Sendable (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
  ) {
    add(
      Representation(type: contentType, visibility: visibility) { _, reply in
        loadHandler { reply(Result(answer: $0.map(Payload.data), error: $1, for: contentType)) }
      })
  }

  func addFile(
    of typeIdentifier: String, options fileOptions: NSItemProviderFileOptions,
    visibility: NSItemProviderRepresentationVisibility,
    from loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    let type = UTType(unchecked: typeIdentifier)
    add(
      Representation(type: type, visibility: visibility, fileOptions: fileOptions) { _, reply in
        loadHandler { url, _, error in reply(Result(answer: url.map(Payload.file), error: error, for: type)) }
      })
  }

  /// Offers a file. Unless it opens in place, it need only exist until the handler's completion returns.
  @preconcurrency
  public func registerFileRepresentation(
    for contentType: UTType, visibility: NSItemProviderRepresentationVisibility = .all, openInPlace: Bool = false,
    loadHandler: @escaping @Sendable (@escaping @Sendable (URL?, Bool, (any Error)?) -> Void) -> Progress?
  ) {
    registerFileRepresentation(
      forTypeIdentifier: contentType.identifier, fileOptions: openInPlace ? .openInPlace : [], visibility: visibility,
      loadHandler: loadHandler)
  }

  func addTypes(of object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility) {
    let held = Handoff<any NSItemProviderWriting>(object)
    for identifier in unregistered(object.writableTypeIdentifiersForItemProvider) {
      registerDataRepresentation(
        forTypeIdentifier: identifier,
        visibility: visibility.narrowed(
          to: object.itemProviderVisibilityForRepresentation(withTypeIdentifier: identifier))
      ) { held.value.loadData(withTypeIdentifier: identifier, forItemProviderCompletionHandler: $0) }
    }
    if let sized = object as? any UIItemProviderPresentationSizeProviding,
      preferredPresentationSize == .zero
    {
      preferredPresentationSize = sized.preferredPresentationSizeForItemProvider
    }
  }

  func addTypes(
    ofClass aClass: any NSItemProviderWriting.Type, visibility: NSItemProviderRepresentationVisibility,
    from loadHandler:
      @escaping @Sendable (@escaping @Sendable ((any NSItemProviderWriting)?, (any Error)?) -> Void) -> Progress?
  ) {
    for identifier in unregistered(aClass.writableTypeIdentifiersForItemProvider) {
      registerDataRepresentation(
        forTypeIdentifier: identifier,
        visibility: visibility.narrowed(
          to: aClass.itemProviderVisibilityForRepresentation(withTypeIdentifier: identifier))
      ) { completion in
        let progress = LoadProgress()
        progress.mirror(
          loadHandler { object, error in
            guard let object, error == nil else { return completion(nil, error) }
            progress.forwardCancellation(
              to: object.loadData(withTypeIdentifier: identifier, forItemProviderCompletionHandler: completion))
          })
        return progress
      }
    }
  }

  /// Offers the types of a value such as `String` or `URL`, which is made when it is needed.
  @preconcurrency
  public func registerObject<T: _ObjectiveCBridgeable>(
    ofClass: T.Type, visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping @Sendable (@escaping @Sendable (T?, (any Error)?) -> Void) -> Progress?
  ) where T._ObjectiveCType: NSItemProviderWriting {
    let writer: any NSItemProviderWriting.Type = T._ObjectiveCType.self
    let bridge = Handoff<(T?) -> (any NSItemProviderWriting)?> { $0?._bridgeToObjectiveC() }
    registerObject(ofClass: writer, visibility: visibility, loadHandler: Self.adapt(loadHandler, through: bridge))
  }

  /// Apart from its caller so that the closures capture no conformance, which might be isolated to an actor.
  private static func adapt<Value, Object>(
    _ handler: @escaping @Sendable (@escaping @Sendable (Value?, (any Error)?) -> Void) -> Progress?,
    through bridge: Handoff<(Value?) -> Object?>
  ) -> @Sendable (@escaping @Sendable (Object?, (any Error)?) -> Void) -> Progress? {
    { completion in handler { completion(bridge.value($0), $1) } }
  }

  func add(_ representation: Representation) { contents.withLock { $0.representations.append(representation) } }

  private func unregistered(_ identifiers: [String]) -> [String] {
    let present: [UTType] = representations.map(\.type)
    return identifiers.filter { !present.contains(UTType(unchecked: $0)) }
  }
}

extension Representation {
  /// An object from a `LoadHandler`.
  static func item(type: UTType, handler: @escaping NSItemProvider.LoadHandler) -> Representation {
    Representation(type: type) { request, reply in
      if case .item(let options) = request {
        handler({ reply(Result(answer: $0.map(Payload.item), error: $1, for: type)) }, nil, options)
      } else {
        handler({ encode(Result(answer: $0, error: $1, for: type), as: type, reply: reply) }, NSData.self, nil)
      }
      return nil
    }
  }

  private static func encode(_ item: Result<any NSSecureCoding, any Error>, as type: UTType, reply: @escaping Reply) {
    guard let writer = item.value as? any NSItemProviderWriting, !(writer is URL),
      let identifier: String = writer.writableTypeIdentifiersForItemProvider.first(where: {
        UTType(unchecked: $0).conforms(to: type)
      })
    else { return reply(Result { try Payload(encoding: item.get(), as: type) }) }
    writer.loadData(withTypeIdentifier: identifier) {
      reply(Result(answer: $0.map(Payload.data), error: $1, for: type))
    }
  }
}
