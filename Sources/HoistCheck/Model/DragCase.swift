import HoistCore
import HoistTesting

/// One drag to try. Lists and views are numbered as in the screen's `Survey`.
struct DragCase: Hashable, Codable, Sendable {
  enum Source: Hashable, Codable, Sendable {
    /// The first entry is lifted, and the others are tapped into the drag.
    case entries([EntryPath], list: Int)
    /// The entries are selected, and the first is lifted.
    case selection([EntryPath], list: Int)
    /// A finger rests on the entry and then slides, for a list that the app reorders with a recognizer of its own.
    case gesture(EntryPath, list: Int)
    case view(Int)
    case foreign(ForeignItem, Loading)
  }

  /// How the data of items from another application arrives.
  enum Loading: Hashable, Codable, Sendable {
    case prompt
    /// There are two items, which load after the drop is over, the second first.
    case late
    case failing
  }

  enum Target: Hashable, Codable, Sendable {
    case place(Step.Destination, list: Int)
    /// The end of a section, however long earlier drags have made it.
    case end(section: Int, list: Int)
    /// Views are counted once the drag has begun, since some appear only then.
    case view(Int)
    case outside

    var list: Int? {
      switch self {
      case .place(_, let list), .end(_, let list): list
      case .view, .outside: nil
      }
    }
  }

  let source: Source
  let target: Target
  var isCancelled: Bool = false

  var route: Route {
    if isCancelled || target == .outside { return .abandoned }
    guard let list = target.list else { return .ontoView }
    switch source {
    case .entries(_, let origin), .selection(_, let origin), .gesture(_, let origin):
      return origin == list ? .within : .between
    case .view: return .between
    case .foreign: return .foreign
    }
  }
}

/// The kinds of drag, which apps mostly handle in separate branches.
enum Route: Int, Codable, Sendable {
  case within, between, foreign, ontoView, abandoned
}

/// What another application drags in.
enum ForeignItem: CaseIterable, Codable, Sendable {
  case text, url, image, color
  /// An image with its address, as a browser gives.
  case webImage
}
