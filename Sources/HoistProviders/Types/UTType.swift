import Foundation

/// A kind of data, named by a uniform type identifier such as `public.png`. Letter case is ignored.
///
/// A MIME type with no identifier of its own is a dynamic type, whose identifier is that MIME type.
public struct UTType: Hashable, Sendable, Codable, CustomStringConvertible {
  /// The string that names the type.
  public let identifier: String
  let key: String

  /// The type with this identifier, declared or not.
  package init(unchecked identifier: String) {
    self.identifier = identifier
    key = identifier.lowercased()
  }

  /// The declared or dynamic type with this identifier, or nil if there is none.
  public init?(_ identifier: String) {
    self.init(unchecked: identifier)
    guard isDeclared || isDynamic else { return nil }
  }

  /// Declares a type that the app owns. It descends from `parentType`, or else from `data`.
  public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parentType, mimeType: nil)
  }

  /// Declares a type that the app owns with the names other programs know it by, as `Info.plist` does on iOS.
  public init(
    exportedAs identifier: String, conformingTo parentType: UTType? = nil, mimeType: String?,
    filenameExtension: String? = nil
  ) {
    self.init(unchecked: identifier)
    TypeRegistry.declare(
      self, parents: [parentType].compactMap { $0 }, mimeTypes: [mimeType].compactMap { $0 },
      extensions: [filenameExtension].compactMap { $0 })
  }

  /// Declares a type that another app owns. It descends from `parentType`, or else from `data`.
  public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parentType)
  }

  /// The type of files with this extension, or nil if it does not conform to `supertype`.
  public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
    guard !filenameExtension.isEmpty, !filenameExtension.contains("/") else { return nil }
    self =
      TypeRegistry.type(forExtension: filenameExtension)
      ?? UTType(unchecked: TypeRegistry.extensionPrefix + filenameExtension.lowercased())
    guard conforms(to: supertype) else { return nil }
  }

  /// The type for a MIME type, or nil if that is malformed or does not conform to `supertype`.
  public init?(mimeType: String, conformingTo supertype: UTType = .data) {
    guard let type: UTType = MIMEType(mimeType).map(TypeRegistry.type(for:)), type.conforms(to: supertype) else {
      return nil
    }
    self = type
  }

  /// Decodes a type from its identifier.
  public init(from decoder: any Decoder) throws {
    self.init(unchecked: try decoder.singleValueContainer().decode(String.self))
  }

  /// Encodes the type as its identifier.
  public func encode(to encoder: any Encoder) throws {
    var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
    try container.encode(identifier)
  }

  /// The usual extension of files of this type, without the dot.
  public var preferredFilenameExtension: String? { TypeRegistry.declaration(of: self)?.extensions.first }

  /// The usual MIME type.
  public var preferredMIMEType: String? { TypeRegistry.declaration(of: self)?.mimeTypes.first }

  /// Whether Hoist or the app has declared the type.
  public var isDeclared: Bool { TypeRegistry.isDeclared(self) }

  /// Whether the type stands for a MIME type or extension that nobody has declared.
  public var isDynamic: Bool { !isDeclared && TypeRegistry.declaration(of: self) != nil }

  /// Whether the identifier is in the `public` domain.
  public var isPublic: Bool { key.hasPrefix("public.") }

  /// Every type that this one descends from.
  public var supertypes: Set<UTType> { TypeRegistry.ancestors(of: self) }

  /// The identifier.
  public var description: String { identifier }

  /// Whether this type is `type` or descends from it.
  public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }

  /// Whether this type descends from `type`.
  public func isSubtype(of type: UTType) -> Bool { supertypes.contains(type) }

  /// Whether `type` descends from this type.
  public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }

  /// Whether two types have the same identifier.
  public static func == (left: UTType, right: UTType) -> Bool { left.key == right.key }

  /// Hashes the identifier.
  public func hash(into hasher: inout Hasher) { hasher.combine(key) }

  /// The type of a file, judged by its name alone.
  static func ofFile(_ url: URL, isDirectory: Bool) -> UTType {
    let named: UTType? = TypeRegistry.type(forExtension: url.pathExtension)
    if let named, named.conforms(to: .directory) == isDirectory { return named }
    return isDirectory ? .folder : .data
  }
}
