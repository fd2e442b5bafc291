import Foundation
import HoistXcode

/// A dictionary of a property list.
typealias Fields = [String: Any]

extension Fields {
  /// Foundation's parser recurses for each level, so the depth is bounded first.
  private static let depthLimit: Int = 500

  init(propertyList file: URL) throws(FileProblem) {
    let data = try Data(xcodeFile: file)
    var depth: Int = 0
    for byte in data where !data.starts(with: "bplist".utf8) {
      if byte == UInt8(ascii: "{") || byte == UInt8(ascii: "(") { depth += 1 }
      if byte == UInt8(ascii: "}") || byte == UInt8(ascii: ")") { depth = Swift.max(depth - 1, 0) }
      guard depth <= Self.depthLimit else {
        throw FileProblem(
          file, "The file nests deeper than the limit of \(Self.depthLimit). Restore an earlier version.")
      }
    }
    var detail: String = "It holds no dictionary."
    do {
      if let fields = try PropertyListSerialization.propertyList(from: data, format: nil) as? Fields {
        self = fields
        return
      }
    } catch {
      let facts: [String: Any] = (error as NSError).userInfo
      // Foundation tries XML first. What it says of the older form is in a Core Foundation error, which does not bridge.
      let older: String =
        data.prefix(8).contains(UInt8(ascii: "<")) ? "" : "\(facts["kCFPropertyListOldStyleParsingError"] ?? "")"
      detail =
        older.firstMatch(of: /NSDebugDescription=(.*)\}/).map { String($0.1) }
        ?? facts[NSDebugDescriptionErrorKey] as? String ?? error.localizedDescription
    }
    throw FileProblem(file, "The file is not a property list. Mend it, or restore an earlier version. \(detail)")
  }

  func string(_ key: String) -> String? { self[key] as? String }
  func strings(_ key: String) -> [String] { self[key] as? [String] ?? [] }
}
