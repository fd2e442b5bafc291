import UIKit

// Models written as text: a letter for each entry, and a bar between sections.
extension ListScreen {
  static func sections(_ text: String) -> [[String]] {
    text.split(separator: "|", omittingEmptySubsequences: false).map { $0.map(String.init) }
  }

  /// Every way of putting some of `names` into two sections.
  static func arrangements(of names: String) -> [String] {
    names.reduce(["|"]) { texts, name in
      texts + texts.flatMap { text in (0...text.count).map { "\(text.prefix($0))\(name)\(text.dropFirst($0))" } }
    }
  }

  static func path(of name: Character, in text: String) -> IndexPath? {
    sections(text).enumerated().lazy.compactMap { section, names in
      names.firstIndex(of: String(name)).map { [section, $0] }
    }.first
  }
}
