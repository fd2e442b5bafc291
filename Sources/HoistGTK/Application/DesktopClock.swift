import CGTK

/// The scene's time, and frames in step with those of GTK's windows.
@MainActor final class DesktopClock: FrameClock {
  weak var scene: Scene?
  /// The frame clock of each host that is on screen.
  private var clocks: [ObjectIdentifier: (clock: OpaquePointer, update: Connection)] = [:]
  private var isFramePending: Bool = false
  /// Time stands still within a frame, so that everything in it moves together.
  private var frameTime: TimeInterval?
  private var alarm: (time: TimeInterval, timeout: Timeout)?
  private var offscreenFrame: Timeout?

  var now: TimeInterval { frameTime ?? TimeInterval(g_get_monotonic_time()) / 1e6 }

  func requestFrame() {
    guard !isFramePending else { return }
    isFramePending = true
    scheduleFrame()
  }

  /// This does not wait for a frame clock, which stops while its window is minimised.
  func requestFrame(at time: TimeInterval) {
    guard time != alarm?.time else { return }
    // A timeout outranks painting, so work that is due again after each frame, as in autoscrolling, would freeze the
    // screen. It takes the next frame instead, and the timeout is only a fallback.
    let isDue: Bool = time <= now
    if isDue { requestFrame() }
    let timeout = Timeout(after: isDue ? 0.1 : time - now) { [unowned self] in
      alarm = nil
      renderFrame()
    }
    alarm = (time, timeout)
  }

  /// Takes frames from `clock` on behalf of `host`, or stops doing so.
  func follow(_ clock: OpaquePointer?, for host: Host) {
    clocks[ObjectIdentifier(host)] = clock.map { clock in
      (clock, Connection(to: "update", of: clock) { [unowned self] _ in if isFramePending { renderFrame() } })
    }
    if isFramePending { scheduleFrame() }
  }

  private func scheduleFrame() {
    for entry in clocks.values { gdk_frame_clock_request_phase(entry.clock, HOIST_PHASE_UPDATE) }
    offscreenFrame = clocks.isEmpty ? Timeout(after: 1.0 / 60) { [unowned self] in renderFrame() } : nil
  }

  private func renderFrame() {
    isFramePending = false
    frameTime = now
    scene?.renderFrame()
    frameTime = nil
    for host in Desktop.shared.hosts { host.didRender() }
  }
}
