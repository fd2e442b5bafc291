import Foundation

/// What is wrong with the app on this launch. One build serves every test, since the environment picks the bug.
enum Bug: String {
  case swap, offByOne, modelNotChanged, placeholderLeft, staleCommit, samePlace, trapOnTap
  case nilDestination, copyForMove, removedOnCancel, trap, hang, lateLoad
  case removesAscending, ignoresDestination, targetMethod
  case batchOnDiffable, applyInHandler
  case gestureSwap, snapshotOnly, trapOnLaunch, nothingToDrag

  static let planted: Bug? = ProcessInfo.processInfo.environment["PLANTED_BUG"].flatMap(Bug.init)

  var isPlanted: Bool { Self.planted == self }

  /// The screen that it is in.
  var screen: String {
    switch self {
    case .swap, .offByOne, .modelNotChanged, .placeholderLeft, .staleCommit, .samePlace, .trapOnTap: "Notes"
    case .nilDestination, .copyForMove, .removedOnCancel, .trap, .hang, .lateLoad: "Board"
    case .removesAscending, .ignoresDestination, .targetMethod: "Swatches"
    case .batchOnDiffable: "Tags"
    case .applyInHandler: "Shelf"
    case .gestureSwap: "Queue"
    case .snapshotOnly: "Playlist"
    case .trapOnLaunch, .nothingToDrag: ""
    }
  }
}
