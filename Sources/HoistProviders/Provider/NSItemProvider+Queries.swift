import Foundation

extension NSItemProvider {
  /// The registered types, best first.
  public var registeredContentTypes: [UTType] { types(with: []) }

  /// The registered types whose files can be opened in place.
  public var registeredContentTypesForOpenInPlace: [UTType] { types(with: .openInPlace) }

  /// The registered types that are `contentType` or descend from it.
  public func registeredContentTypes(conformingTo contentType: UTType) -> [UTType] {
    registeredContentTypes.filter { $0.conforms(to: contentType) }
  }

  /// Whether a value such as `String` or `URL` can be read from one of the registered types.
  public func canLoadObject<T: _ObjectiveCBridgeable>(ofClass: T.Type) -> Bool
  where T._ObjectiveCType: NSItemProviderReading {
    canLoadObject(ofClass: T._ObjectiveCType.self as any NSItemProviderReading.Type)
  }

  var representations: [Representation] { contents.value.representations }

  func representation(conformingTo type: UTType) -> Representation? {
    representations.first { $0.type.conforms(to: type) }
  }

  /// The reader's earliest type that can be satisfied, with the representation that satisfies it.
  func match(for reader: any NSItemProviderReading.Type) -> (identifier: String, representation: Representation)? {
    for identifier in reader.readableTypeIdentifiersForItemProvider {
      if let found: Representation = representation(conformingTo: UTType(unchecked: identifier)) {
        return (identifier, found)
      }
    }
    return nil
  }

  func types(with options: NSItemProviderFileOptions) -> [UTType] {
    representations.filter { ($0.fileOptions ?? []).isSuperset(of: options) }.map(\.type).uniqued(by: \.self)
  }
}
