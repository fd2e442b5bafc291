/// The source of all time in a scene.
@MainActor package protocol FrameClock: AnyObject {
  /// Seconds since some fixed moment.
  var now: TimeInterval { get }
  /// Asks for `Scene.renderFrame()` before the next paint. It is called very often, so it must be cheap.
  func requestFrame()
  /// Asks for `Scene.renderFrame()` at `time`, in place of any earlier such request.
  func requestFrame(at time: TimeInterval)
}
