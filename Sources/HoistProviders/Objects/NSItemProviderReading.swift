import Foundation

/// A type that an item provider can build from bytes.
public protocol NSItemProviderReading {
  /// The types that can be read, best first.
  static var readableTypeIdentifiersForItemProvider: [String] { get }

  /// Builds a value from bytes. `typeIdentifier` is one of the readable types. Called off the main queue.
  static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self
}

/// A type that an item provider can turn into bytes.
public protocol NSItemProviderWriting {
  /// The types that every value can write, best first.
  static var writableTypeIdentifiersForItemProvider: [String] { get }

  /// The types that this value can write, best first. The default is the static list.
  var writableTypeIdentifiersForItemProvider: [String] { get }

  /// Who may see a representation of any value. The default is `all`.
  static func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility

  /// Who may see a representation of this value. The default is the static answer.
  func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility

  /// Produces the bytes of one writable type, now or later. Called off the main queue.
  @preconcurrency @discardableResult
  func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress?
}

extension NSItemProviderWriting {
  /// The static list.
  public var writableTypeIdentifiersForItemProvider: [String] { Self.writableTypeIdentifiersForItemProvider }

  /// Visible to every program.
  public static func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility
  { .all }

  /// The static answer.
  public func itemProviderVisibilityForRepresentation(withTypeIdentifier typeIdentifier: String)
    -> NSItemProviderRepresentationVisibility
  { Self.itemProviderVisibilityForRepresentation(withTypeIdentifier: typeIdentifier) }

  /// Answers `loadData` at once with what `encode` makes, provided that the type is one this value writes.
  package func answerLoad(
    of typeIdentifier: String, _ completion: (Data?, (any Error)?) -> Void, encode: () throws -> Data
  ) -> Progress? {
    let wanted = UTType(unchecked: typeIdentifier)
    do {
      guard writableTypeIdentifiersForItemProvider.contains(where: { UTType(unchecked: $0).conforms(to: wanted) })
      else { throw NSError.itemUnavailable("\(Self.self) cannot be written as \(typeIdentifier).") }
      completion(try encode(), nil)
    } catch {
      completion(nil, error)
    }
    return nil
  }
}

extension NSItemProviderReading {
  /// `object` as the class that was asked for. Foundation's classes have no required initialiser to build one with.
  package static func instance(_ object: AnyObject) throws -> Self {
    guard let match = object as? Self else {
      throw NSError.provider(.unexpectedValueClassError, "\(Self.self) cannot be loaded; load its superclass instead.")
    }
    return match
  }
}

/// An object that knows how large it should be shown where it is dropped.
public protocol UIItemProviderPresentationSizeProviding: NSObjectProtocol {
  /// The size in points, which becomes its provider's `preferredPresentationSize`.
  var preferredPresentationSizeForItemProvider: CGSize { get }
}
