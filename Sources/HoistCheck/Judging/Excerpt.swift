import HoistCore
import HoistTesting

/// The part of a list that is read. A short list is read whole. Of a long one, a fixed number of entries at one end
/// go unread, so that what is read grows and shrinks with the drops at the other.
struct Excerpt {
  /// The name of an entry that is not read, or cannot be.
  static let unread: String = "…"
  /// The most entries in a list that is read whole.
  static let longest: Int = 40
  /// How many entries at an end of a long list are read.
  static let length: Int = 16

  private let unreadCount: Int
  private let readsStart: Bool

  /// A nil path stands for the end.
  init(counts: [Int], near path: EntryPath?) {
    let total: Int = counts.reduce(0, +)
    unreadCount = total > Self.longest ? total - Self.length : 0
    readsStart = path.map { counts.prefix($0.section).reduce($0.index, +) < total / 2 } ?? false
  }

  func paths(in counts: [Int]) -> [EntryPath] {
    let all: [EntryPath] = EntryPath.all(in: counts)
    return Array(readsStart ? all.dropLast(unreadCount) : all.dropFirst(unreadCount))
  }

  func read(_ counts: [Int], _ name: (EntryPath) -> String) -> [[String]] {
    var names: [[String]] = counts.map { Array(repeating: Self.unread, count: $0) }
    for path in paths(in: counts) { names[path.section][path.index] = name(path) }
    return names
  }
}

extension [[String]] {
  /// With one mark for each run of entries that were not read.
  var abridged: [[String]] {
    let sections: [[String]] = map { names in
      names.indices.filter { names[$0] != Excerpt.unread || $0 == 0 || names[$0 - 1] != Excerpt.unread }.map {
        names[$0]
      }
    }
    let blank: [String] = [Excerpt.unread]
    return sections.indices.filter { sections[$0] != blank || $0 == 0 || sections[$0 - 1] != blank }.map {
      sections[$0]
    }
  }

  /// On one line, with only what differs from `other` and the entries next to that, unless it is short.
  func outline(against other: [[String]]) -> String {
    let (mine, theirs): ([String], [String]) = ([String](joined()), [String](other.joined()))
    guard mine.count > 6, mine != theirs else { return abridged.outline }
    let start: Int = zip(mine, theirs).prefix { $0 == $1 }.count
    let end: Int = zip(mine[start...].reversed(), theirs[start...].reversed()).prefix { $0 == $1 }.count
    var index: Int = -1
    return map { names in
      names.map { name in
        index += 1
        return index >= start - 1 && index <= mine.count - end ? name : Excerpt.unread
      }
    }.abridged.outline
  }
}
