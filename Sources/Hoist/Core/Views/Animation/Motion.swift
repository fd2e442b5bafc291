import HoistCore

/// One change of a view, still being played out.
///
/// A view's properties take their final values at once, and each motion adds what remains of its own distance. A
/// change made in mid-flight therefore blends in without a jump in position or speed.
struct Motion {
  enum Change {
    case pose(from: Pose, to: Pose)
    case background(from: UIColor?)
  }

  /// Whether it plays back again, and whether it then starts over.
  struct Cycle {
    var reverses: Bool = false
    var repeats: Bool = false

    func length(along curve: TimingCurve) -> TimeInterval { curve.duration * (reverses ? 2 : 1) }
  }

  /// How far an animator has got, which its motions follow in place of the clock.
  final class Playhead {
    var progress: Double = 0
  }

  let change: Change
  let start: TimeInterval
  let curve: TimingCurve
  let cycle: Cycle
  var playhead: Playhead?

  var end: TimeInterval { cycle.repeats || playhead != nil ? .infinity : start + cycle.length(along: curve) }

  func remainder(at time: TimeInterval) -> Double {
    let length: TimeInterval = cycle.length(along: curve)
    guard time < end else { return 0 }
    if let playhead { return 1 - playhead.progress }
    let elapsed: TimeInterval =
      cycle.repeats && length > 0 ? max(time - start, 0).truncatingRemainder(dividingBy: length) : time - start
    return 1 - curve.progress(after: cycle.reverses ? min(elapsed, length - elapsed) : elapsed)
  }
}

extension UIView {
  func changePose(_ change: (inout Pose) -> Void) {
    let old: Pose = pose
    change(&pose)
    guard pose != old else { return }
    HitRegion.viewsDidChange()
    setNeedsRendering(.placement)
    AnimationBlock.current?.add(.pose(from: old, to: pose), to: self)
  }

  func fadeBackground(from old: UIColor?) {
    setNeedsDisplay()
    AnimationBlock.current?.add(.background(from: old), to: self)
  }

  /// Plays the way from `start` to where the view now is, without any property taking the values of `start`.
  func playEntrance(from start: Pose) {
    setNeedsRendering(.placement)
    AnimationBlock.run(.settle) { AnimationBlock.current?.add(.pose(from: start, to: pose), to: self) }
  }

  func presentedPose(at time: TimeInterval) -> Pose {
    motions.reduce(pose) { pose, motion in
      guard case .pose(let start, let end) = motion.change else { return pose }
      return pose.adding(motion.remainder(at: time), from: start, to: end)
    }
  }

  func presentedBackground(in environment: Environment, at time: TimeInterval) -> RGBA {
    motions.reversed().reduce(backgroundColor?.resolved(in: environment) ?? .clear) { color, motion in
      guard case .background(let old) = motion.change else { return color }
      return color.mixed(with: old?.resolved(in: environment) ?? .clear, by: min(max(motion.remainder(at: time), 0), 1))
    }
  }

  /// Has the view redrawn for `time`, and says whether it is still moving after that.
  func advanceMotions(to time: TimeInterval) -> Bool {
    let isFading: Bool = motions.contains { if case .background = $0.change { true } else { false } }
    setNeedsRendering(isFading ? [.placement, .appearance] : .placement)
    motions.removeAll { $0.end <= time || $0.cycle.repeats && window == nil }
    return motions.contains { $0.playhead == nil }
  }

  /// Ends an animator's change, with `remainder` of it undone.
  func settle(_ change: Motion.Change, short remainder: Double, of playhead: Motion.Playhead) {
    motions.removeAll { $0.playhead === playhead }
    setNeedsRendering([.placement, .appearance])
    guard remainder != 0 else { return }
    AnimationBlock.run(nil) {
      switch change {
      case .pose(let start, let end):
        let rest: Pose = pose.adding(remainder, from: start, to: end)
        let isWhole: Bool = remainder == 1 && pose.transform == end.transform
        changePose { ($0.transform, $0.alpha) = (isWhole ? start.transform : rest.transform, rest.alpha) }
        setGeometry(center: rest.center, size: rest.size)
      case .background(let old): if remainder >= 0.5 { backgroundColor = old }
      }
    }
  }

  func stopMotions() { if !motions.isEmpty { _ = advanceMotions(to: .infinity) } }
}
