import Hoist

extension Stage {
  /// A finger or a mouse button that is down. It moves only as told, whatever the app makes of that.
  @MainActor public final class Pointer {
    /// What presses.
    public enum Device: Sendable {
      /// A finger, of which several may be down at once, or the mouse's main button.
      case finger, mouse
    }

    private let stage: Stage
    private let device: PointerEvent.Device
    private let tapCount: Int
    private var place: Place
    private var isDown: Bool = true

    fileprivate init(_ device: PointerEvent.Device, at place: Place, tapCount: Int, on stage: Stage) {
      (self.device, self.place, self.tapCount, self.stage) = (device, place, tapCount, stage)
      if stage.scene.drags.current == nil { stage.keyWindow = place.window }
      stage.desktop.isPointerElsewhere = false
      send(.down)
    }

    /// Where it is, in `view` or the window.
    public func location(in view: UIView?) -> CGPoint { view?.convert(place.point, from: nil) ?? place.point }

    /// Moves in a straight line to an entry's middle, a view's middle or a point, as they are now.
    public func move(to spot: Spot, over duration: Duration = .milliseconds(200)) throws {
      let destination: Place = try stage.run { try stage.locate(spot) }
      guard destination.window === place.window else {
        throw StageError("A raw press stays in its window. To drag between windows, use lift.")
      }
      try move(by: destination.point.subtracting(place.point), over: duration)
    }

    /// Moves in a straight line, in ten steps over which time passes. With no duration, it is one step.
    public func move(by distance: CGPoint, over duration: Duration = .milliseconds(200)) throws {
      guard isDown else { throw StageError("The press is over, so it cannot move.") }
      guard distance.x.isFinite, distance.y.isFinite else {
        throw StageError("The distance \(distance) is not finite.")
      }
      let (start, steps): (CGPoint, Int) = (place.point, duration > .zero ? 10 : 1)
      for step in 1...steps {
        stage.advance(by: duration / steps)
        place.point = start.adding(distance.multiplied(by: CGFloat(step) / CGFloat(steps)))
        send(.move)
      }
    }

    /// Lets go. Animations that follow run as time advances, or in `Stage.settle()`.
    public func release() { end(.up) }

    /// Ends the press as an interruption would.
    public func cancel() { end(.cancel) }

    private func end(_ phase: PointerEvent.Phase) {
      if isDown { send(phase) }
      isDown = false
    }

    private func send(_ phase: PointerEvent.Phase) {
      stage.run { stage.send(phase, device, at: place, tapCount: tapCount) }
    }
  }

  /// Puts a finger or the mouse's button down on an entry, blank space, a view or a point. Use `advance(by:)` to let it rest.
  /// `tapCount` is 2 for the second press of a double tap.
  public func press(on spot: Spot, with device: Pointer.Device = .finger, tapCount: Int = 1) throws -> Pointer {
    lastFinger += 1
    return try run {
      Pointer(device == .mouse ? .mouse : .finger(lastFinger), at: try locate(spot), tapCount: tapCount, on: self)
    }
  }

  func locate(_ spot: Spot) throws -> Place {
    switch spot {
    case .on(let indexPath, let list): try locate(indexPath, in: list)
    case .view(let view): try locate(view)
    case .point(let point, let view): try place(of: point, in: view)
    case .blank(let list): try locateBlank(in: list)
    case .before, .after, .start, .outside:
      throw StageError("A raw press takes .blank, .on, .view or .point. The other spots are found by steering a Drag.")
    }
  }
}
