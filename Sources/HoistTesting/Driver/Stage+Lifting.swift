import Hoist
import HoistCore

extension Stage {
  /// Scrolls an entry into view, presses it and moves until a drag has begun. If the list starts no drag there, its
  /// reorder control or a long press is tried. Throws, with the reason, if nothing lifts.
  public func lift(at indexPath: IndexPath, in list: ListView) throws -> Drag {
    try run {
      let name: String = "\(list.entryNoun) \(indexPath)"
      let place: Place = try locate(indexPath, in: list)
      return try lift(name, at: place, orBy: list.reorderHandle(at: EntryPath(indexPath)))
    }
  }

  /// Presses a view and moves until a drag has begun. Throws, with the reason, if none does.
  public func lift(_ view: UIView) throws -> Drag {
    try run { try lift("the \(type(of: view))", at: grip(of: view), orBy: nil) }
  }

  /// Rests a finger on an entry until it lifts. No session begins until the drag moves.
  public func hold(at indexPath: IndexPath, in list: ListView) throws -> Drag {
    try run {
      let name: String = "\(list.entryNoun) \(indexPath)"
      let place: Place = try locate(indexPath, in: list)
      try requireNoDrag(toLift: name)
      guard let drag = attemptLift(at: place, with: .finger(0), holding: PointerRouter.holdDuration) else {
        throw refusal(name, scene.pointer.liftRefusal)
      }
      return drag
    }
  }

  /// Starts a drag from another application, still outside the window, and cancels any other. Only bytes cross.
  public func dragIn(_ providers: [NSItemProvider]) -> Drag {
    run {
      Drag(scene.drags.beginForeignDrag(providers.map { $0.crossingProcessBoundary() }), on: self, heldBy: nil, at: nil)
    }
  }

  private func lift(_ name: String, at place: Place, orBy handle: UIView?) throws -> Drag {
    try requireNoDrag(toLift: name)
    let nudge: [CGFloat] = [scene.environment.dragThreshold + 1]
    if let drag = attemptLift(at: place, with: .mouse, moving: nudge) { return drag }
    let reason: String? = scene.pointer.liftRefusal
    if let handle, let drag = attemptLift(at: try locate(handle), with: .mouse, moving: nudge) { return drag }
    let hit: UIView? = place.window.hitTest(place.point, with: nil)
    let holds: [TimeInterval] = (hit.map { Array($0.ancestry) } ?? []).flatMap { $0.gestureRecognizers ?? [] }
      .compactMap { ($0 as? UILongPressGestureRecognizer)?.minimumPressDuration }
    // Some apps begin to move an item only once the long press has itself moved, by a distance of their own.
    if let hold = holds.max(), let drag = attemptLift(at: place, with: .mouse, holding: hold, moving: [1, 12, 24]) {
      return drag
    }
    let cause: String =
      reason ?? "the press landed on a \(hit.map { "\(type(of: $0))" } ?? "hole"), which starts no drag"
    throw refusal(name, holds.isEmpty ? cause : cause + ", and a long press there began no interactive movement")
  }

  /// Presses, rests, and then goes to each distance in turn until a drag has begun.
  private func attemptLift(
    at start: Place, with device: PointerEvent.Device, holding hold: TimeInterval? = nil,
    moving distances: [CGFloat] = []
  ) -> Drag? {
    var place: Place = start
    desktop.isPointerElsewhere = false
    send(.down, device, at: place)
    if let hold { advance(by: .seconds(hold + 0.001)) }
    for distance in distances where scene.drags.current == nil {
      // Sideways, so that the pointer stays on the row that it pressed.
      place.point.x = start.point.x + distance * (start.point.x < start.window.bounds.midX ? 1 : -1)
      send(.move, device, at: place)
    }
    guard let drag = scene.drags.current else {
      send(.cancel, device, at: place)
      return nil
    }
    return Drag(drag, on: self, heldBy: device, at: place)
  }

  private func requireNoDrag(toLift name: String) throws {
    guard scene.drags.current == nil else { throw refusal(name, "another drag is under way") }
  }

  private func refusal(_ name: String, _ reason: String?) -> StageError {
    StageError("\(name) did not lift: \(reason ?? "nothing there starts a drag")")
  }
}
