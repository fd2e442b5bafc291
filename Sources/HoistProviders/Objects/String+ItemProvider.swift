import Foundation

// `String` conforms as well as `NSString` so that `object as? String` compiles without a warning.
extension String: NSItemProviderReading, NSItemProviderWriting {
  /// Plain text in UTF-8 or UTF-16, and addresses.
  public static var readableTypeIdentifiersForItemProvider: [String] {
    [UTType.utf8PlainText, .utf16ExternalPlainText, .utf16PlainText, .plainText, .url].map(\.identifier)
  }

  /// UTF-8 plain text.
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.utf8PlainText.identifier] }

  /// Decodes text. Throws if the bytes are not text.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> String {
    switch UTType(unchecked: typeIdentifier) {
    case .utf16PlainText: try TextDecoder.decode(data, charset: TextDecoder.charset(markedIn: data) ?? "UTF-16LE")
    case .utf16ExternalPlainText: try TextDecoder.decode(data, charset: "UTF-16")
    case .url, .fileURL: try URL.address(in: data)
    default: try TextDecoder.decode(data)
    }
  }

  /// Encodes the text as UTF-8.
  @preconcurrency @discardableResult
  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    answerLoad(of: typeIdentifier, completionHandler) { Data(utf8) }
  }
}

extension NSString: NSItemProviderReading, NSItemProviderWriting {
  /// Plain text in UTF-8 or UTF-16, and addresses.
  public static var readableTypeIdentifiersForItemProvider: [String] { String.readableTypeIdentifiersForItemProvider }

  /// UTF-8 plain text.
  public static var writableTypeIdentifiersForItemProvider: [String] { String.writableTypeIdentifiersForItemProvider }

  /// Decodes text. Throws if the bytes are not text.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    let text = try String.object(withItemProviderData: data, typeIdentifier: typeIdentifier)
    return try instance(self is NSMutableString.Type ? NSMutableString(string: text) : NSString(string: text))
  }

  /// Encodes the text as UTF-8.
  @preconcurrency @discardableResult
  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    String(bridging: self).loadData(
      withTypeIdentifier: typeIdentifier, forItemProviderCompletionHandler: completionHandler)
  }
}
