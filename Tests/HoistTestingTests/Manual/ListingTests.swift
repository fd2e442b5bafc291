import Foundation
import Testing

/// A listing in the manual is known to compile because the same text is in a file that is compiled.
@Suite struct ListingTests {
  static let root = URL(fileURLWithPath: #filePath).resolvingSymlinksInPath().appending(path: "../../../..")
    .standardized

  @Test("Every Swift listing in the manual is in a source file") func listingsAreCompiled() throws {
    let sources = try
      (["Package.swift"] + ["Sources", "Examples", "Tests", "Plugins"].flatMap { try Self.files(in: $0, ".swift") })
      .map { Listing.essence(of: try Self.read($0)) }
    var count = 0
    for page in try ["README.md"] + Self.files(in: "docs", ".md") {
      for listing in Listing.all(in: (try? Self.read(page)) ?? "") {
        count += 1
        guard !sources.contains(where: listing.isQuoted) else { continue }
        Issue.record("\(page):\(listing.line): this listing is in no Swift file. Copy it into one that is compiled.")
      }
    }
    #expect(count > 0)
  }

  @Test(
    "Layout and imports do not count, and an ellipsis skips forward",
    arguments: [
      ("import UIKit\nlet a = f(\n  1)", true), ("let a = f(2)", false), ("let a = f(1)\n// ...\nlet c = 3", true),
      ("let a = f(1)\nlet c = 3", false), ("let c = 3\n// ...\nlet a = f(1)", false),
    ])
  func matching(code: String, isFound: Bool) {
    let source = Listing.essence(of: "func test() {\n  let a = f(1)\n  let b = 2\n\n  let c = 3\n}")
    let listings = Listing.all(in: "Text\n\n```sh\nls\n```\n```swift\n\(code)\n```\n")
    #expect(listings.map(\.line) == [6])
    #expect(listings.first?.isQuoted(in: source) == isFound)
  }

  static func read(_ path: String) throws -> String {
    String(decoding: try Data(contentsOf: root.appending(path: path)), as: UTF8.self)
  }

  static func files(in folder: String, _ suffix: String) throws -> [String] {
    try FileManager.default.subpathsOfDirectory(atPath: root.appending(path: folder).path)
      .filter { $0.hasSuffix(suffix) && !$0.contains(".build/") }.sorted().map { "\(folder)/\($0)" }
  }
}

/// One fenced block of Swift.
struct Listing {
  let line: Int
  /// The stretches between lines that say `// ...`.
  private var parts: [String] = [""]

  static func all(in page: String) -> [Listing] {
    var listings: [Listing] = []
    var open: Listing?
    for (index, line) in page.components(separatedBy: "\n").enumerated() {
      switch (line.trimmingCharacters(in: .whitespaces), open) {
      case ("```swift", nil): open = Listing(line: index + 1)
      case ("```", let listing?): (listings, open) = (listings + [listing], nil)
      case ("// ...", _): open?.parts.append("")
      case (let code, let listing?): open?.parts[listing.parts.count - 1] += code + "\n"
      default: break
      }
    }
    return listings
  }

  /// The code without its import lines and its white space. It goes byte by byte, since it reads the whole project.
  static func essence(of code: String) -> [UInt8] {
    var code = code
    return code.withUTF8 { text in
      [UInt8](unsafeUninitializedCapacity: text.count) { kept, count in
        guard let source = text.baseAddress, let target = kept.baseAddress else { return }
        var (index, isLineStart, isSkipping) = (0, true, false)
        let length = text.count
        while index < length {
          let byte = source[index]
          if byte == 10 {
            (isLineStart, isSkipping) = (true, false)
          } else if byte != 32 {
            if isLineStart, length - index > 7, memcmp(source + index, "import ", 7) == 0 { isSkipping = true }
            isLineStart = false
            if !isSkipping {
              target[count] = byte
              count += 1
            }
          }
          index += 1
        }
      }
    }
  }

  func isQuoted(in essence: [UInt8]) -> Bool {
    (essence + [0]).withUnsafeBytes { text in
      var cursor = text.baseAddress?.assumingMemoryBound(to: CChar.self)
      for part in parts.map({ String(decoding: Self.essence(of: $0), as: UTF8.self) }) {
        cursor = cursor.flatMap { strstr($0, part) }.map { UnsafePointer($0 + part.utf8.count) }
      }
      return cursor != nil
    }
  }
}
