import HoistCore

extension UIView {
  /// How an animation is paced.
  public struct AnimationOptions: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Input goes on during the animation, as it always does in Hoist.
    public static let allowUserInteraction: AnimationOptions = []
    /// The animation starts from where the view is drawn, as it always does in Hoist.
    public static let beginFromCurrentState: AnimationOptions = []
    /// It plays again and again, until the layer's animations are removed, and never completes.
    public static let `repeat`: AnimationOptions = AnimationOptions(rawValue: 1 << 3)
    /// Each time, it plays forward and then back.
    public static let autoreverse: AnimationOptions = AnimationOptions(rawValue: 1 << 4)
    /// Slow at both ends, which is the default.
    public static let curveEaseInOut: AnimationOptions = []
    /// Slow at the start.
    public static let curveEaseIn: AnimationOptions = AnimationOptions(rawValue: 1 << 16)
    /// Slow at the end.
    public static let curveEaseOut: AnimationOptions = AnimationOptions(rawValue: 2 << 16)
    /// At one speed.
    public static let curveLinear: AnimationOptions = AnimationOptions(rawValue: 3 << 16)

    fileprivate var shape: TimingCurve.Shape {
      contains(.curveLinear)
        ? .linear : contains(.curveEaseIn) ? .easeIn : contains(.curveEaseOut) ? .easeOut : .easeInOut
    }
  }

  /// False inside `performWithoutAnimation(_:)`.
  public static var areAnimationsEnabled: Bool { !AnimationBlock.isSuppressed }

  /// Animates changes to frames, transforms, opacities and background colours.
  public static func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
    animate(withDuration: duration, delay: 0, animations: animations)
  }

  /// Animates changes, then calls `completion`.
  public static func animate(
    withDuration duration: TimeInterval, animations: @escaping () -> Void, completion: ((Bool) -> Void)?
  ) {
    animate(withDuration: duration, delay: 0, animations: animations, completion: completion)
  }

  /// Animates changes after a delay, along a curve.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    animate(
      along: TimingCurve(options.shape, duration: duration), delay: delay, options: options, animations, completion)
  }

  /// Animates changes as a spring would. A damping under 1 overshoots.
  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping damping: CGFloat,
    initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: @escaping () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let curve = TimingCurve(.spring(damping: damping, velocity: velocity), duration: duration)
    animate(along: curve, delay: delay, options: options, animations, completion)
  }

  /// Makes changes at once, list updates included.
  public static func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    AnimationBlock.suppress(actionsWithoutAnimation)
  }

  private static func animate(
    along curve: TimingCurve, delay: TimeInterval, options: AnimationOptions, _ animations: () -> Void,
    _ completion: ((Bool) -> Void)?
  ) {
    let cycle = Motion.Cycle(reverses: options.contains(.autoreverse), repeats: options.contains(.repeat))
    AnimationBlock.run(
      curve, delay: delay, cycle: cycle, animations, completion: completion.map { done in { done(true) } })
  }
}
