import HoistCore
import HoistTesting

/// One step of the walk. It names no object, so it can be taken again after a new launch.
struct Tap: Hashable, Codable, Sendable {
  enum Aim: Hashable, Codable, Sendable {
    /// An entry of one of the lists on screen.
    case entry(EntryPath, list: Int)
    /// One of the controls and other views that answer a tap.
    case view(Int)
    case alertButton(String)
    case menuItem(String)
  }

  let aim: Aim
  /// What a person would call it.
  let label: String
  /// Taps with the same key are taken to do the same, on whichever screen they are offered.
  let key: String
}

/// What a screen offers.
struct Survey: Codable, Sendable {
  /// A list that takes part in dragging.
  struct List: Codable, Sendable {
    let counts: [Int]
    let lifts: Bool
    let followsGestures: Bool
    let takesDrops: Bool
    let allowsMultipleSelection: Bool
    /// The places at each depth and in each folder. Empty unless it is an outline.
    var nestedPlaces: [Step.Destination] = []
  }

  /// The controllers that fill it, containers aside.
  let controllers: [String]
  /// The same for two screens that the walk need not tell apart.
  let fingerprint: String
  /// The same for two screens on which the same drags would be tried.
  let dragFingerprint: String
  let taps: [Tap]
  let lists: [List]
  let draggableViews: Int
  let droppableViews: Int
  /// The entries of its fullest list, or its draggable views if those are more.
  let size: Int

  /// Whether it has too few entries for a wrong move to look different from a right one.
  var isSparse: Bool { Self.isSparse(size) }

  static func isSparse(_ size: Int) -> Bool { size < 3 }
}
