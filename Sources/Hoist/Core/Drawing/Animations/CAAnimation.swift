/// A time in seconds.
public typealias CFTimeInterval = TimeInterval

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The time on the clock of animations, which in a test is the stage's.
@preconcurrency @MainActor public func CACurrentMediaTime() -> CFTimeInterval {
  Scene.current?.clock.now ?? ProcessInfo.processInfo.systemUptime
}

/// Whether an animation shows outside its own time.
public enum CAMediaTimingFillMode: Sendable {
  /// Never; its end shows afterwards; its start shows beforehand; both.
  case removed, forwards, backwards, both
}

/// How a keyframe animation goes from one value to the next.
public enum CAAnimationCalculationMode: Sendable {
  /// In one jump, or, for all the others, in a straight line.
  case discrete, linear, paced, cubic, cubicPaced
}

/// The usual pacings.
public enum CAMediaTimingFunctionName: Sendable {
  /// At one speed; slow at the start; slow at the end; slow at both; quick to start and slow to end.
  case linear, easeIn, easeOut, easeInEaseOut, `default`
}

/// The pacing of an animation, as a cubic curve from (0, 0) to (1, 1).
public final class CAMediaTimingFunction: NSObject, Sendable {
  private let controls: SIMD4<Double>

  /// Creates a pacing from the curve's two control points.
  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    controls = SIMD4<Double>(SIMD4(x1, y1, x2, y2))
  }

  /// Creates one of the usual pacings.
  public convenience init(name: CAMediaTimingFunctionName) {
    switch name {
    case .linear: self.init(controlPoints: 0, 0, 1, 1)
    case .easeIn: self.init(controlPoints: 0.42, 0, 1, 1)
    case .easeOut: self.init(controlPoints: 0, 0, 0.58, 1)
    case .easeInEaseOut: self.init(controlPoints: 0.42, 0, 0.58, 1)
    case .default: self.init(controlPoints: 0.25, 0.1, 0.25, 1)
    }
  }

  func progress(at share: Double) -> Double {
    guard share > 0, share < 1 else { return share }
    func curve(_ t: Double, _ first: Double, _ second: Double) -> Double {
      let blend: Double = (1 - t) * first + t * second
      return 3 * t * (1 - t) * blend + t * t * t
    }
    var (low, high): (Double, Double) = (0, 1)
    for _ in 0..<20 {
      let middle: Double = (low + high) / 2
      if curve(middle, controls[0], controls[2]) < share { low = middle } else { high = middle }
    }
    return curve(low, controls[1], controls[3])
  }
}

/// Hears when an animation starts and stops.
@preconcurrency @MainActor public protocol CAAnimationDelegate: NSObjectProtocol {
  /// It has started.
  func animationDidStart(_ animation: CAAnimation)
  /// It has run to its end, or was removed before that.
  func animationDidStop(_ animation: CAAnimation, finished: Bool)
}

extension CAAnimationDelegate {
  /// Does nothing.
  public func animationDidStart(_ animation: CAAnimation) {}
  /// Does nothing.
  public func animationDidStop(_ animation: CAAnimation, finished: Bool) {}
}

/// A change over time to how a layer is drawn. The layer's properties keep their values.
open class CAAnimation: NSObject {
  /// The length of one run. At 0 it is the transaction's, or the group's.
  open var duration: CFTimeInterval = 0
  /// When it starts, by `CACurrentMediaTime()` or from the start of its group. At 0 it starts at once.
  open var beginTime: CFTimeInterval = 0
  /// How far into its run it starts.
  open var timeOffset: CFTimeInterval = 0
  /// How fast its time passes.
  open var speed: Float = 1
  /// How many times it runs. At 0 it runs once.
  open var repeatCount: Float = 0
  /// For how long it repeats, in place of `repeatCount`.
  open var repeatDuration: CFTimeInterval = 0
  /// Whether each run plays forward and then backward.
  open var autoreverses: Bool = false
  /// Whether it shows outside its own time.
  open var fillMode: CAMediaTimingFillMode = .removed
  /// Whether it leaves the layer when it is over.
  open var isRemovedOnCompletion: Bool = true
  /// Its pacing. Without one it runs at one speed.
  open var timingFunction: CAMediaTimingFunction?
  /// What hears when it starts and stops. It is held strongly.
  open var delegate: (any CAAnimationDelegate)?

  /// What it does, as it is set now.
  func tracks(lasting usual: TimeInterval) -> [AnimationTrack] { [] }
}

/// An animation of one property.
open class CAPropertyAnimation: CAAnimation {
  /// The name of the property, such as "transform.rotation.z".
  open var keyPath: String?
  /// Whether its values are added to the property's own.
  open var isAdditive: Bool = false

  /// Creates an animation of a property.
  public convenience init(keyPath path: String?) {
    self.init()
    keyPath = path
  }

  func track(_ values: [Any?], lasting usual: TimeInterval) -> AnimationTrack {
    AnimationTrack(
      keyPath: keyPath ?? "", values: values, isAdditive: isAdditive, timings: [AnimationTiming(self, lasting: usual)])
  }
}

/// An animation of a property between two values. One that is left out is the property's own.
open class CABasicAnimation: CAPropertyAnimation {
  /// The value at the start.
  open var fromValue: Any?
  /// The value at the end.
  open var toValue: Any?
  /// The change, in place of one of the other two.
  open var byValue: Any?

  override func tracks(lasting usual: TimeInterval) -> [AnimationTrack] {
    var track: AnimationTrack = track([fromValue, toValue], lasting: usual)
    track.change = byValue
    return [track]
  }
}

/// An animation of a property through several values.
open class CAKeyframeAnimation: CAPropertyAnimation {
  /// The values, in order.
  open var values: [Any]?
  /// When each value is reached, from 0 to 1. Without these they are spaced evenly.
  open var keyTimes: [NSNumber]?
  /// The pacing from each value to the next.
  open var timingFunctions: [CAMediaTimingFunction]?
  /// How it goes from one value to the next.
  open var calculationMode: CAAnimationCalculationMode = .linear

  override func tracks(lasting usual: TimeInterval) -> [AnimationTrack] {
    var track: AnimationTrack = track(values ?? [], lasting: usual)
    (track.times, track.pacings) = (keyTimes?.map(\.doubleValue) ?? [], timingFunctions ?? [])
    track.isDiscrete = calculationMode == .discrete
    return [track]
  }
}

/// Animations that run together.
open class CAAnimationGroup: CAAnimation {
  /// The animations, whose times count from the group's start.
  open var animations: [CAAnimation]?

  override func tracks(lasting usual: TimeInterval) -> [AnimationTrack] {
    let timing = AnimationTiming(self, lasting: usual)
    return (animations ?? []).flatMap { $0.tracks(lasting: timing.duration) }.map { inner in
      var track: AnimationTrack = inner
      track.timings.insert(timing, at: 0)
      return track
    }
  }
}
