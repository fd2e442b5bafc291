import Hoist
import HoistCore

/// One thing that a user or the app does. It names no object, so it can be played again on a fresh screen.
package enum Step: Equatable {
  /// A `Spot` of the list under test.
  package enum Destination: Hashable, Codable, Sendable {
    case before(EntryPath)
    case after(EntryPath)
    case nested(after: EntryPath, level: Int)
    case on(EntryPath)
    case start(Int)
    case blank
    case outside
  }

  case lift(EntryPath)
  case add(EntryPath)
  case tap(EntryPath)
  /// Items from another application, by their numbers. Late ones wait for `complete` or `fail`.
  case dragIn([Int], isLate: Bool)
  case move(Destination)
  case drop
  /// A drop that the next step interrupts, with the items still in the air.
  case release
  case cancel
  case complete(Int)
  case fail(Int)
  case wait(milliseconds: Int)
  case change(Int, choice: Int)
}

extension Step.Destination {
  package func spot(in list: ListView) -> Spot {
    switch self {
    case .before(let path): .before(path.indexPath, in: list)
    case .after(let path): .after(path.indexPath, in: list)
    case .nested(let path, let level): .after(path.indexPath, in: list, level: level)
    case .on(let path): .on(path.indexPath, in: list)
    case .start(let section): .start(ofSection: section, in: list)
    case .blank: .blank(in: list)
    case .outside: .outside
    }
  }

  /// The spot as Swift, given the name of the list's variable.
  package func code(in list: String) -> String {
    switch self {
    case .before(let path): ".before(\(path), in: \(list))"
    case .after(let path): ".after(\(path), in: \(list))"
    case .nested(let path, let level): ".after(\(path), in: \(list), level: \(level))"
    case .on(let path): ".on(\(path), in: \(list))"
    case .start(let section): ".start(ofSection: \(section), in: \(list))"
    case .blank: ".blank(in: \(list))"
    case .outside: ".outside"
    }
  }

  /// Every place between entries, the ends of sections and empty sections included.
  package static func boundaries(of counts: [Int]) -> [Step.Destination] {
    counts.enumerated().flatMap { section, count in
      [.start(section)] + (0..<count).map { .after(EntryPath(section, $0)) }
    }
  }

  /// The same for a list as it stands. An outline has a place at each depth, and one in each folder.
  @MainActor package static func places(in list: ListView) -> [Step.Destination] {
    let counts: [Int] = list.presentation.counts
    guard let outline = list.outlineSource else { return boundaries(of: counts) }
    return counts.indices.map(Step.Destination.start)
      + EntryPath.all(in: counts).flatMap { path -> [Step.Destination] in
        guard let node = outline.node(at: path) else { return [.after(path)] }
        let depths: [Step.Destination] = (0...node.level + (node.isExpanded ? 1 : 0)).map {
          .nested(after: path, level: $0)
        }
        return depths + (node.isFolder ? [.on(path)] : [])
      }
  }
}

extension Presentation {
  /// Every data position.
  var entries: [EntryPath] { EntryPath.all(in: counts) }
}

extension EntryPath {
  /// Every position of a list whose sections have these counts.
  package static func all(in counts: [Int]) -> [EntryPath] {
    counts.enumerated().flatMap { section, count in (0..<count).map { EntryPath(section, $0) } }
  }
}
