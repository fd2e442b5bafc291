import HoistCore

/// The scope of one animation call. It hands each change made inside it to the changed view's own scene.
@MainActor final class AnimationBlock {
  private(set) static var current: AnimationBlock?
  private(set) static var isSuppressed: Bool = false

  private let curve: TimingCurve
  private let delay: TimeInterval
  private let cycle: Motion.Cycle
  private var scene: Scene?
  /// Set if an animator plays the changes, which it then needs to know.
  private var playhead: Motion.Playhead?
  private var recorded: [(view: UIView, change: Motion.Change)] = []

  private init(curve: TimingCurve, delay: TimeInterval, cycle: Motion.Cycle) {
    (self.curve, self.cycle) = (curve, cycle)
    self.delay = delay.isFinite ? max(delay, 0) : 0
  }

  /// Makes `changes`, animated along `curve`; with no curve, at once even inside another animation.
  static func run(
    _ curve: TimingCurve?, delay: TimeInterval = 0, cycle: Motion.Cycle = Motion.Cycle(), _ changes: () -> Void,
    completion: (() -> Void)? = nil
  ) {
    let outer: AnimationBlock? = current
    let block: AnimationBlock? =
      isSuppressed ? nil : curve.map { AnimationBlock(curve: $0, delay: delay, cycle: cycle) }
    current = block
    changes()
    current = outer
    guard let completion, block?.cycle.repeats != true else { return }
    guard let scene = block?.scene ?? Scene.current else {
      let callback: @MainActor () -> Void = { completion() }
      return DispatchQueue.main.async { callback() }
    }
    scene.timeline.afterAnimating(for: block.map { $0.delay + cycle.length(along: $0.curve) } ?? 0, completion)
  }

  /// Makes `changes`, which then follow `playhead`, and returns them.
  static func record(following playhead: Motion.Playhead, _ changes: () -> Void) -> [(
    view: UIView, change: Motion.Change
  )] {
    let (outer, block): (AnimationBlock?, AnimationBlock) = (
      current, AnimationBlock(curve: .settle, delay: 0, cycle: Motion.Cycle())
    )
    (block.playhead, current) = (playhead, block)
    changes()
    current = outer
    return block.recorded
  }

  /// Makes `changes` with every animation inside them switched off.
  static func suppress(_ changes: () -> Void) {
    let wasSuppressed: Bool = isSuppressed
    isSuppressed = true
    run(nil, changes)
    isSuppressed = wasSuppressed
  }

  func add(_ change: Motion.Change, to view: UIView) {
    if let playhead {
      recorded.append((view, change))
      return view.motions.append(Motion(change: change, start: 0, curve: curve, cycle: cycle, playhead: playhead))
    }
    guard let scene = view.scene else { return }
    self.scene = scene
    guard !scene.environment.reducesMotion, delay + curve.duration > 0 else { return }
    let start: TimeInterval = scene.clock.now + delay
    view.motions.append(Motion(change: change, start: start, curve: curve, cycle: cycle))
    // Nothing waits for an animation that has no end.
    scene.timeline.keepDrawing(view, until: cycle.repeats ? scene.clock.now : start + cycle.length(along: curve))
  }
}
