import Hoist

/// A drag that a test is steering.
@MainActor public final class Drag {
  static let stepLength: CGFloat = 40
  private static let mostSteps: CGFloat = 12

  let stage: Stage
  private let active: ActiveDrag
  /// Nil for a drag from another application.
  private let device: PointerEvent.Device?
  /// The window that the press began in, which gets the pointer's events wherever it goes.
  private let home: UIWindow?
  /// Nil over another application.
  private(set) var place: Place?

  init(_ active: ActiveDrag, on stage: Stage, heldBy device: PointerEvent.Device?, at place: Place?) {
    self.active = active
    self.stage = stage
    self.device = device
    self.place = place
    home = place?.window
  }

  /// Whether it is still under way.
  public var isActive: Bool { stage.scene.drags.current === active }
  /// What is being dragged.
  public var items: [UIDragItem] { active.items }
  /// What a release would do now.
  public var operation: UIDropOperation { isActive ? active.operation : .cancel }

  /// The view that would take the drop.
  var targetView: UIView? { active.targetView }

  /// Moves to `spot` in steps, scrolling if need be.
  public func move(to spot: Spot) throws {
    guard isActive else { throw StageError("The drag is over, so it cannot move.") }
    try stage.run { try aim(at: spot) }
  }

  /// Taps an entry with another finger. The drag stays where it is.
  public func add(at indexPath: IndexPath, in list: ListView) throws {
    guard isActive else { throw StageError("The drag is over, so nothing can be added to it.") }
    try stage.tap(at: list.shown(indexPath), in: list)
  }

  /// Lets go, and runs the animations that follow. Loads are not waited for: see `Stage.settle()`.
  @discardableResult public func drop() async -> Outcome {
    let outcome: Outcome = release()
    await stage.finishAnimationsAndDrain()
    return outcome
  }

  /// Lets go and returns at once, with the items still in the air.
  @discardableResult public func release() -> Outcome {
    stage.run {
      var exported: [NSItemProvider] = []
      if isActive, active.isWithDesktop {
        if active.window == nil, device != nil { exported = stage.desktop.offer.map { $0.crossingProcessBoundary() } }
        if exported.isEmpty { stage.scene.drags.drop() } else { stage.scene.drags.finishElsewhere() }
      } else if isActive || stage.scene.drags.current == nil {
        send(.up)
      }
      return Outcome(operation: active.outcome ?? .cancel, exported: exported)
    }
  }

  /// Ends the drag without a drop, and runs the animations that follow.
  public func cancel() async {
    stage.run {
      guard isActive else { return }
      send(.cancel)
      stage.scene.drags.cancel()
    }
    await stage.finishAnimationsAndDrain()
  }

  /// Moves in a straight line. Between windows there is no line, so it arrives at once.
  func travel(to destination: Place) {
    guard let start = place, start.window === destination.window else { return jump(to: destination) }
    let steps = Int(min(start.point.distance(to: destination.point) / Self.stepLength + 1, Self.mostSteps))
    for step in 1..<steps {
      let offset: CGPoint = destination.point.subtracting(start.point).multiplied(by: CGFloat(step) / CGFloat(steps))
      jump(to: Place(window: start.window, point: start.point.adding(offset)))
    }
    jump(to: destination)
  }

  func jump(to destination: Place?) {
    let isUnmoved: Bool = destination?.window === place?.window && destination?.point == place?.point
    place = destination
    guard isActive else { return }
    if !active.isWithDesktop {
      stage.desktop.isPointerElsewhere = destination?.window !== home
      // The list may have scrolled under a pointer that is already in the right place.
      if isUnmoved { stage.scene.drags.nudge() } else { send(.move) }
    }
    if active.isWithDesktop {
      if let destination, destination.window.bounds.contains(destination.point) {
        stage.scene.drags.move(to: destination.point, in: destination.window)
      } else {
        stage.scene.drags.leave()
      }
    }
    stage.run {}
  }

  private func send(_ phase: PointerEvent.Phase) {
    guard let device, let home else { return }
    let faraway = Place(window: home, point: CGPoint(x: home.bounds.maxX + 200, y: home.bounds.midY))
    stage.send(phase, device, at: place.flatMap { $0.window === home ? $0 : nil } ?? faraway)
  }
}
