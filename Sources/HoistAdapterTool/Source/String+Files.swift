import Foundation

/// A fault in a file, in the form that editors and SwiftPM link to its line.
struct Diagnostic: Error, CustomStringConvertible {
  let description: String

  init(_ path: String, line: Int, _ message: String) { description = "\(path):\(line):1: error: \(message)" }
}

extension String {
  /// The text of a file, which must be UTF-8.
  init(sourceAt path: String) throws {
    let data = try Data(contentsOf: URL(fileURLWithPath: path))
    // A byte order mark is legal only at the very start of a file, and a copy starts with a directive.
    let bytes = [UInt8](data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0))
    guard let text = String(validating: bytes, as: UTF8.self) else {
      let lines: [ArraySlice<UInt8>] = bytes.split(separator: 10, omittingEmptySubsequences: false)
      throw Diagnostic(
        path, line: (lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0) + 1,
        "The file is not UTF-8, which Swift needs. Convert it in Xcode's File inspector.")
    }
    self = text
  }

  /// Compares bytes, which on a whole file is far faster than comparing characters.
  func holds(_ part: String) -> Bool { withCString { strstr($0, part) != nil } }

  /// A file that has not changed is left alone, so that nothing is built again for it.
  func write(ifChangedTo path: String) throws {
    let bytes = Data(utf8)
    if FileManager.default.contents(atPath: path) != bytes {
      try bytes.write(to: URL(fileURLWithPath: path), options: .atomic)
    }
  }
}

extension [UInt8] {
  func lineBreaks(in range: Range<Int>) -> Int {
    withUnsafeBytes { buffer in
      guard let base = buffer.baseAddress else { return 0 }
      var (count, offset): (Int, Int) = (0, range.lowerBound)
      while let found = memchr(base + offset, 10, range.upperBound - offset) {
        (count, offset) = (count + 1, UnsafeRawPointer(found) - base + 1)
      }
      return count
    }
  }
}
