import Foundation
import Testing

/// Each name that `import UIKit` adds to UIKit's own can clash with one of an app's, and is a promise besides.
@Suite struct OwnNamesTests {
  @Test("The manual lists every public type that UIKit lacks") func listed() throws {
    let page = try ListingTests.read("docs/compatibility.md")
    let sources = try ["Sources/Hoist", "Sources/HoistProviders"].flatMap { try ListingTests.files(in: $0, ".swift") }
    let lines = try sources.flatMap { try ListingTests.read($0).utf8.split(separator: UInt8(ascii: "\n")) }
    let names = lines.filter { $0.first != UInt8(ascii: " ") }.compactMap { Self.publicType(in: Substring($0)) }
    let borrowed = ["UI", "NS", "CG", "CA", "CF", "UT", "UndoManager", "objc_"]
    let own = names.filter { !$0.hasPrefix("_") && !borrowed.contains(where: $0.hasPrefix) }
    #expect(own.contains("ListView"))
    #expect(own.filter { !page.contains("`\($0)`") } == [])
  }

  private static func publicType(in line: Substring) -> Substring? {
    let words: [Substring] = line.split { " :<".contains($0) }
    guard !line.hasPrefix("//"), words.contains("public") || words.contains("open") else { return nil }
    let kinds: Set<Substring> = ["class", "struct", "enum", "protocol", "typealias"]
    return words.drop { !kinds.contains($0) }.dropFirst().first
  }
}
