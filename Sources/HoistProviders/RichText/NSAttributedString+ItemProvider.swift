import Foundation

extension NSAttributedString: NSItemProviderReading, NSItemProviderWriting {
  /// A private type that keeps the attributes, HTML, and plain text.
  public static var readableTypeIdentifiersForItemProvider: [String] {
    [RichText.type, .html, .utf8PlainText, .utf16ExternalPlainText, .utf16PlainText, .plainText].map(\.identifier)
  }

  /// A private type that keeps the attributes, and UTF-8 plain text. Other programs are offered HTML too.
  public static var writableTypeIdentifiersForItemProvider: [String] {
    [RichText.type, .utf8PlainText].map(\.identifier)
  }

  /// Builds attributed text. Reading HTML fetches nothing.
  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> Self {
    let text: RichText =
      switch UTType(unchecked: typeIdentifier) {
      case RichText.type: try RichText(data: data)
      case .html: HTMLReader.read(try HTMLEncoding.decode(data))
      default: RichText(plain: try String.object(withItemProviderData: data, typeIdentifier: typeIdentifier))
      }
    let built: NSMutableAttributedString = text.attributedString
    return try instance(self is NSMutableAttributedString.Type ? built : NSAttributedString(attributedString: built))
  }

  /// Encodes the text. Fonts, colours, addresses, strings, numbers, dates and data are kept as attribute values.
  @preconcurrency @discardableResult
  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    answerLoad(of: typeIdentifier, completionHandler) {
      UTType(unchecked: typeIdentifier) == RichText.type ? try JSONEncoder().encode(RichText(self)) : Data(string.utf8)
    }
  }
}

extension NSItemProvider {
  /// Loads attributed text for a place that is set in `font`, so that HTML's bold is no larger than its plain text.
  package func loadAttributedString(
    inheriting font: FontDescription, completion: @escaping @Sendable (NSAttributedString?) -> Void
  ) {
    guard match(for: NSAttributedString.self)?.identifier == UTType.html.identifier else {
      loadObject(ofClass: NSAttributedString.self) { text, _ in completion(text as? NSAttributedString) }
      return
    }
    loadDataRepresentation(for: .html) { data, _ in
      completion(data.flatMap { try? HTMLReader.read(HTMLEncoding.decode($0), font: font).attributedString })
    }
  }
}

extension RichText {
  package init(_ source: NSAttributedString) {
    self.init(plain: "")
    let units: [UInt16] = Array(source.string.utf16)
    var start: Int = 0
    while start < units.count {
      var range = NSRange()
      var attributes: [String: TextAttribute] = [:]
      for (key, value) in source.attributes(at: start, effectiveRange: &range) {
        attributes[key.rawValue] = TextAttribute(value)
      }
      var end: Int = min(max(range.upperBound, start + 1), units.count)
      // An attribute may end in the middle of a surrogate pair, which must not be split.
      if end < units.count, UTF16.isTrailSurrogate(units[end]) { end += 1 }
      append(String(decoding: units[start..<end], as: UTF16.self), attributes: attributes)
      start = end
    }
  }

  fileprivate var attributedString: NSMutableAttributedString {
    let result = NSMutableAttributedString(string: runs.map(\.text).joined())
    var start: Int = 0
    for run in runs {
      var attributes: [NSAttributedString.Key: Any] = [:]
      for (name, attribute) in run.attributes { attributes[NSAttributedString.Key(name)] = attribute.value }
      // Foundation drops a leading byte-order mark, and traps on a range that is too long.
      let length: Int = min(run.text.utf16.count, result.length - start)
      if !attributes.isEmpty, length > 0 {
        result.setAttributes(attributes, range: NSRange(location: start, length: length))
      }
      start += length
    }
    return result
  }
}

extension TextAttribute {
  private static var converter: (any TextAttributeConverting.Type)? {
    (TextAttributeConverter.self as Any) as? any TextAttributeConverting.Type
  }

  fileprivate init?(_ value: Any) {
    switch value {
    case let text as String: self = .string(text)
    case let url as URL: self = .url(url)
    case let data as Data: self = .data(data)
    case let date as Date: self = .date(date)
    case let number as NSNumber where number.doubleValue.isFinite:
      self =
        switch UnicodeScalar(UInt8(truncatingIfNeeded: number.objCType.pointee)) {
        case "c", "B":
          number.intValue == 0 || number.intValue == 1 ? .bool(number.boolValue) : .integer(number.intValue)
        case "f", "d": .real(number.doubleValue)
        default: .integer(number.intValue)
        }
    default:
      guard let converted: TextAttribute = Self.converter?.attribute(for: value) else { return nil }
      self = converted
    }
  }

  fileprivate var value: Any? {
    switch self {
    case .font, .color, .themedColor: Self.converter?.value(for: self)
    case .url(let url): url
    case .string(let text): text
    case .bool(let flag): flag
    case .integer(let number): number
    case .real(let number): number
    case .data(let data): data
    case .date(let date): date
    }
  }
}
