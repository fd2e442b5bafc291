import HoistCore

/// An animation that can be paused, scrubbed, reversed and stopped.
@preconcurrency @MainActor open class UIViewPropertyAnimator: NSObject {
  private var curve: TimingCurve
  private let playhead: Motion.Playhead = Motion.Playhead()
  private var waiting: [() -> Void] = []
  private var completions: [(UIViewAnimatingPosition) -> Void] = []
  private var changes: [(view: UIView, change: Motion.Change)] = []
  private var job: Timeline.Job? { didSet { oldValue?.cancel() } }
  /// The share of the time from the start to the end, whichever way it is playing.
  private var elapsed: Double = 0

  /// How far it has got.
  open private(set) var state: UIViewAnimatingState = .inactive
  /// Whether it is moving by itself.
  open private(set) var isRunning: Bool = false
  /// Whether it stays active at its end, so that it can be reversed.
  open var pausesOnCompletion: Bool = false
  /// Whether it plays toward its start.
  open var isReversed: Bool = false { didSet { if isRunning, isReversed != oldValue { run(after: 0) } } }
  /// How long it takes.
  open var duration: TimeInterval { curve.duration }

  /// How much of its way it has gone, from 0 to 1. Setting it shows that point.
  open var fractionComplete: CGFloat {
    get { isReversed ? 1 - elapsed : elapsed }
    set {
      activate()
      let share: Double = newValue > 0 ? min(newValue, 1) : 0
      show(isReversed ? 1 - share : share)
      if isRunning { run(after: 0) }
    }
  }

  /// Creates an animator with no changes.
  public init(duration: TimeInterval, timingParameters parameters: any UITimingCurveProvider) {
    curve = Self.curve(parameters, duration: duration)
  }

  /// Creates an animator along a standard curve.
  public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
    self.init(duration: duration, timingParameters: UICubicTimingParameters(animationCurve: curve))
    animations.map(addAnimations)
  }

  /// Creates an animator that moves as a spring would.
  public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
    self.init(duration: duration, timingParameters: UISpringTimingParameters(dampingRatio: ratio))
    animations.map(addAnimations)
  }

  /// Creates an animator and starts it.
  @discardableResult open class func runningPropertyAnimator(
    withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
  ) -> UIViewPropertyAnimator {
    let curve = UIView.AnimationCurve(rawValue: Int(options.rawValue >> 16 & 3))
    let animator = UIViewPropertyAnimator(duration: duration, curve: curve ?? .easeInOut, animations: animations)
    completion.map(animator.addCompletion)
    animator.startAnimation(afterDelay: delay)
    return animator
  }

  /// Adds changes, which are made when it starts.
  open func addAnimations(_ animation: @escaping () -> Void) {
    waiting.append(animation)
    if state == .active { activate() }
  }

  /// Adds a closure to call when it is over.
  open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { completions.append(completion) }
  /// Starts it, or lets it go on.
  open func startAnimation() { run(after: 0) }
  /// Starts it after a delay.
  open func startAnimation(afterDelay delay: TimeInterval) { run(after: delay > 0 ? delay : 0) }

  /// Holds it where it is.
  open func pauseAnimation() {
    activate()
    (job, isRunning) = (nil, false)
  }

  /// Lets it go on, at another pace if one is given, and in a multiple of its time if that is above 0.
  open func continueAnimation(withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat) {
    let left: Double = max(1 - fractionComplete, 1e-3)
    let length: TimeInterval = durationFactor > 0 ? duration * durationFactor / left : duration
    curve = parameters.map { Self.curve($0, duration: length) } ?? TimingCurve(curve.shape, duration: length)
    run(after: 0)
  }

  /// Leaves the views as they look now. Unless `withoutFinishing`, it then waits for `finishAnimation(at:)`.
  open func stopAnimation(_ withoutFinishing: Bool) {
    guard state == .active else { return }
    (job, isRunning, state) = (nil, false, .stopped)
    guard withoutFinishing else { return }
    completions = []
    finishAnimation(at: .current)
  }

  /// Puts the views at a point of the animation for good, and calls the completions.
  open func finishAnimation(at finalPosition: UIViewAnimatingPosition) {
    let remainder: Double = finalPosition == .end ? 0 : finalPosition == .start ? 1 : 1 - playhead.progress
    for (view, change) in changes.reversed() { view.settle(change, short: remainder, of: playhead) }
    let due: [(UIViewAnimatingPosition) -> Void] = completions
    (job, isRunning, state, changes, completions, elapsed) = (nil, false, .inactive, [], [], 0)
    isReversed = false
    for completion in due { completion(finalPosition) }
  }

  private static func curve(_ parameters: any UITimingCurveProvider, duration: TimeInterval) -> TimingCurve {
    if let spring = parameters as? UISpringTimingParameters {
      return TimingCurve(spring.shape, duration: spring.duration ?? duration)
    }
    return TimingCurve((parameters as? UICubicTimingParameters)?.animationCurve.shape ?? .easeInOut, duration: duration)
  }

  private func activate() {
    if state == .inactive { playhead.progress = 0 }
    state = .active
    let due: [() -> Void] = waiting
    waiting = []
    changes += AnimationBlock.record(following: playhead) { for animation in due { animation() } }
  }

  private func show(_ share: Double) {
    elapsed = share
    playhead.progress = TimingCurve(curve.shape, duration: 1).progress(after: share)
    for (view, _) in changes { view.setNeedsRendering([.placement, .appearance]) }
  }

  private func run(after delay: TimeInterval) {
    activate()
    isRunning = true
    let (start, end): (Double, Double) = (elapsed, isReversed ? 0 : 1)
    let length: TimeInterval = duration * abs(end - start)
    guard let timeline = (changes.first?.view.scene ?? Scene.current)?.timeline else {
      return AnimationBlock.run(nil, {}, completion: arrive)
    }
    job = timeline.animate(along: TimingCurve(.linear, duration: delay + length)) { [self] progress in
      let time: TimeInterval = progress * (delay + length) - delay
      show(progress == 1 ? end : time > 0 ? start + (end - start) * time / length : start)
      if progress == 1 { arrive() }
    }
  }

  private func arrive() {
    if pausesOnCompletion { pauseAnimation() } else { finishAnimation(at: isReversed ? .start : .end) }
  }
}
