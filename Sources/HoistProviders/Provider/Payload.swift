import Foundation

/// Content in the form in which its source gave it.
enum Payload: @unchecked Sendable {
  case data(Data)
  /// A file or folder, which its source may delete as soon as the reply returns.
  case file(URL)
  /// A file that has been opened, and so can be read after the reply has returned.
  case opened(OpenFile)
  /// A file made for this load, already under the right name.
  case temporary(TemporaryFile)
  /// An object, given only in answer to a request for an item.
  case item(any NSSecureCoding)

  /// An object as bytes, or as the file that it points to.
  init(encoding item: any NSSecureCoding, as type: UTType) throws {
    if let data = item as? Data {
      self = .data(data)
    } else if let text = item as? String {
      let isUTF16: Bool = type == .utf16PlainText || type == .utf16ExternalPlainText
      self = .data((isUTF16 ? text.data(using: .utf16) : nil) ?? Data(text.utf8))
    } else if let url = item as? URL {
      self = url.isFileURL && !type.conforms(to: .url) ? .file(url) : .data(Data(url.absoluteString.utf8))
    } else if PropertyListSerialization.propertyList(item, isValidFor: .binary) {
      self = .data(try PropertyListSerialization.data(fromPropertyList: item, format: .binary, options: 0))
    } else if item is NSObject, String(reflecting: Swift.type(of: item)).split(separator: ".").count == 2 {
      // The archiver traps on anything but a top-level class.
      self = .data(try NSKeyedArchiver.archivedData(withRootObject: item, requiringSecureCoding: false))
    } else {
      throw NSError.provider(.unavailableCoercionError, "\(Swift.type(of: item)) cannot be turned into data.")
    }
  }

  /// Where the content came from, if it is a file of the source's.
  var sourceURL: URL? {
    switch self {
    case .file(let url): url
    case .opened(let file): file.url
    case .data, .temporary, .item: nil
    }
  }

  /// The content in memory.
  func data(as type: UTType, limits: TransferLimits = .current, progress: Progress?) throws -> Data {
    switch self {
    case .data(let data): data
    case .file(let url): try OpenFile(url).contents(limits: limits, progress: progress)
    case .opened(let file): try file.contents(limits: limits, progress: progress)
    case .temporary(let file): try OpenFile(file.url).contents(limits: limits, progress: progress)
    case .item(let item): try Payload(encoding: item, as: type).data(as: type, limits: limits, progress: progress)
    }
  }

  /// The content as a file that belongs to the caller.
  func copy(as type: UTType, suggestedName: String?, progress: Progress?) throws -> TemporaryFile {
    if case .temporary(let file) = self { return file }
    let copy = try TemporaryFile(
      named: FileName.choose(suggested: suggestedName, source: sourceURL, type: type))
    switch self {
    case .file(let url) where url.isExistingDirectory:
      try FileCopier(source: url.resolvingSymlinksInPath(), progress: progress).copy(to: copy.url)
    case .file(let url): try OpenFile(url).copy(to: copy, progress: progress)
    case .opened(let file): try file.copy(to: copy, progress: progress)
    case .data, .item, .temporary: try copy.create().write(contentsOf: data(as: type, progress: progress))
    }
    return copy
  }
}
