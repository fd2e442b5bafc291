/// What moves a drag while it is in this process's hands.
enum DragDriver {
  case pointer(PointerEvent.Device)
  case keyboard(KeyboardDrag)
  /// The app, as in a collection's interactive movement.
  case program
}

/// Whose a drag is, how far it can go and what moves it.
enum DragKind {
  /// The app's own, over its windows.
  case local(DragSession, DragDriver)
  /// A reorder that stays on one target, and has no session as far as the app can tell.
  case confined(to: any DropTarget, DragDriver)
  /// The app's own, which the desktop has carried since it left a window.
  case exported(DragSession)
  /// Another program's.
  case foreign

  /// Nil while the desktop carries it.
  var driver: DragDriver? {
    switch self {
    case .local(_, let driver), .confined(_, let driver): driver
    case .exported, .foreign: nil
    }
  }
}

/// How far a drag has got.
package enum DragPhase {
  /// Picked up. No session begins until it moves.
  case lifted
  case moving
  /// Let go. The delegates are being told, and may still say where the items land.
  case released
  /// The cards are in the air.
  case landing
  case over

  /// The only phases that may follow.
  var successors: [DragPhase] {
    switch self {
    case .lifted: [.moving, .released]
    case .moving: [.released]
    // A drop on another program has nothing to land.
    case .released: [.landing, .over]
    case .landing: [.over]
    case .over: []
    }
  }
}

/// The first source's answers, which hold for the whole drag.
struct DragTerms {
  var allowsMove: Bool = true
  var isRestricted: Bool = false
  var prefersFullSize: Bool = false
}

/// How far the items that a source has lifted may go.
enum DragReach {
  case anywhere
  case only(any DropTarget)
}
