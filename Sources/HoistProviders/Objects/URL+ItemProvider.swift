import Foundation

// `URL` conforms as well as `NSURL` so that `object as? URL` compiles without a warning.
extension URL: NSItemProviderReading, NSItemProviderWriting {
  /// Addresses, those of files included.
  public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.url, .fileURL].map(\.identifier) }

  /// An address.
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.url.identifier] }

  /// An address, which for a file is first of all a file address.
  public var writableTypeIdentifiersForItemProvider: [String] {
    (isFileURL ? [UTType.fileURL, .url] : [.url]).map(\.identifier)
  }

  /// Reads a UTF-8 address, or a property list array that starts with one.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> URL {
    let text: String = try address(in: data)
    // Foundation would escape any prose into a relative address, so only an absolute one may need escaping.
    guard let url = URL(string: text), url.scheme != nil || url.absoluteString == text else {
      throw NSError.itemUnavailable("The data is not an address.")
    }
    return url
  }

  /// Encodes the absolute address as UTF-8.
  @preconcurrency @discardableResult
  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    answerLoad(of: typeIdentifier, completionHandler) { Data(absoluteString.utf8) }
  }

  static func address(in data: Data) throws -> String {
    guard ["bplist", "<?xml", "<plist"].contains(where: { data.starts(with: $0.utf8) }) else {
      return try TextDecoder.decode(data).trimmingCharacters(in: .whitespacesAndNewlines)
    }
    // Foundation's parser recurses without limit, and only a bound on the size holds for both of its formats.
    guard data.count <= 16 << 10 else {
      throw NSError.itemUnavailable("The property list is too large to be an address.")
    }
    guard let first: String = try? PropertyListDecoder().decode(LeadingString.self, from: data).value else {
      throw NSError.itemUnavailable("The property list does not start with an address.")
    }
    return first
  }

  private struct LeadingString: Decodable {
    let value: String

    init(from decoder: any Decoder) throws {
      var array: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
      value = try array.decode(String.self)
    }
  }
}

extension NSURL: NSItemProviderReading, NSItemProviderWriting {
  /// Addresses, those of files included.
  public static var readableTypeIdentifiersForItemProvider: [String] { URL.readableTypeIdentifiersForItemProvider }

  /// An address.
  public static var writableTypeIdentifiersForItemProvider: [String] { URL.writableTypeIdentifiersForItemProvider }

  /// An address, which for a file is first of all a file address.
  public var writableTypeIdentifiersForItemProvider: [String] {
    URL(bridging: self).writableTypeIdentifiersForItemProvider
  }

  /// Reads a UTF-8 address, or a property list array that starts with one.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    try instance(URL.object(withItemProviderData: data, typeIdentifier: typeIdentifier)._bridgeToObjectiveC())
  }

  /// Encodes the absolute address as UTF-8.
  @preconcurrency @discardableResult
  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    URL(bridging: self).loadData(
      withTypeIdentifier: typeIdentifier, forItemProviderCompletionHandler: completionHandler)
  }
}
