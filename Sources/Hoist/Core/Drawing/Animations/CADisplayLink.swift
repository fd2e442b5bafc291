/// Calls a method once a frame. In a test, frames pass as the stage's time does.
@preconcurrency @MainActor open class CADisplayLink: NSObject {
  private var target: AnyObject?
  private let action: Selector
  private weak var scene: Scene?
  private var job: Timeline.Job?

  /// The time of the latest call.
  public private(set) var timestamp: CFTimeInterval = 0
  /// The most calls in a second, or 0 for one in every frame.
  open var preferredFramesPerSecond: Int = 0
  /// Whether the calls are held off.
  open var isPaused: Bool = false { didSet { if isPaused != oldValue { schedule() } } }

  /// Creates a link, which holds `target` until it is invalidated.
  public init(target: Any, selector: Selector) { (self.target, action) = (target as AnyObject, selector) }

  /// The usual time between frames.
  open var duration: CFTimeInterval { 1 / 60 }
  /// When the next call is due.
  open var targetTimestamp: CFTimeInterval { timestamp + max(interval, duration) }

  /// Starts the calls, on the main actor whichever loop is named.
  open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    scene = Scene.current
    schedule()
  }

  /// Stops the calls.
  open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {
    scene = nil
    schedule()
  }

  /// Stops the calls for good, and lets go of the target.
  open func invalidate() {
    target = nil
    schedule()
  }

  private var interval: TimeInterval { preferredFramesPerSecond > 0 ? 1 / Double(preferredFramesPerSecond) : 0 }

  private func schedule() {
    job?.cancel()
    guard !isPaused, target != nil else { return }
    job = scene?.timeline.everyFrame { [self] _ in
      guard let target, let now = scene?.clock.now else { return false }
      guard timestamp == 0 || now - timestamp >= interval - duration / 2 else { return true }
      timestamp = now
      action.send(to: target, from: self)
      return true
    }
  }
}
