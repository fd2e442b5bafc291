import Foundation

extension NSItemProvider {
  /// The registered types in order of registration, which is best first.
  public var registeredTypeIdentifiers: [String] { registeredContentTypes.map(\.identifier) }

  /// The registered types, best first.
  public var registeredContentTypes: [UTType] { types(with: []) }

  /// The registered types whose files can be opened in place.
  public var registeredContentTypesForOpenInPlace: [UTType] { types(with: .openInPlace) }

  /// The registered types that have all of these options.
  public func registeredTypeIdentifiers(fileOptions: NSItemProviderFileOptions = []) -> [String] {
    types(with: fileOptions).map(\.identifier)
  }

  /// The registered types that are `contentType` or descend from it.
  public func registeredContentTypes(conformingTo contentType: UTType) -> [UTType] {
    registeredContentTypes.filter { $0.conforms(to: contentType) }
  }

  /// Whether a registered type is this one or descends from it.
  public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
    representation(conformingTo: UTType(unchecked: typeIdentifier)) != nil
  }

  /// Whether a registered type with all of these options is this one or descends from it.
  public func hasRepresentationConforming(
    toTypeIdentifier typeIdentifier: String, fileOptions: NSItemProviderFileOptions = []
  ) -> Bool {
    types(with: fileOptions).contains { $0.conforms(to: UTType(unchecked: typeIdentifier)) }
  }

  /// Whether the class reads one of the registered types.
  @_disfavoredOverload
  public func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool { match(for: aClass) != nil }

  /// Whether a value such as `String` or `URL` can be read from one of the registered types.
  public func canLoadObject<T: _ObjectiveCBridgeable>(ofClass: T.Type) -> Bool
  where T._ObjectiveCType: NSItemProviderReading {
    match(for: T._ObjectiveCType.self) != nil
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

  private func types(with options: NSItemProviderFileOptions) -> [UTType] {
    representations.filter { ($0.fileOptions ?? []).isSuperset(of: options) }.map(\.type).uniqued(by: \.self)
  }
}
