/// A finger or the mouse's main button, from going down until it comes up. It is one object all that time.
@preconcurrency @MainActor open class UITouch: NSObject {
  /// What last happened to a touch.
  public enum Phase: Int, Sendable {
    /// It went down, moved, stayed while another changed, came up, or was taken away.
    case began, moved, stationary, ended, cancelled
  }

  /// What is touching.
  public enum TouchType: Int, Sendable {
    /// A finger; two kinds that the desktop does not report; the mouse.
    case direct, indirect, pencil, indirectPointer
  }

  weak var press: Press?
  private(set) var point: CGPoint = .zero
  private var previousPoint: CGPoint = .zero
  /// The view that was pressed.
  open private(set) var view: UIView?
  /// The window of that view.
  open private(set) var window: UIWindow?
  /// Two for the second press of a double click.
  open private(set) var tapCount: Int = 1
  /// What is touching.
  open private(set) var type: TouchType = .direct
  /// What last happened to it.
  open internal(set) var phase: Phase = .began
  /// When that was, in seconds since some fixed moment.
  open private(set) var timestamp: TimeInterval = 0

  /// Creates a touch that is nowhere, for a test's subclass to fill in.
  public override init() {}

  convenience init(_ press: Press) {
    self.init()
    (self.press, view, window, tapCount) = (press, press.view, press.window, press.first.clickCount)
    (point, previousPoint, type) = (press.location, press.location, press.isTouch ? .direct : .indirectPointer)
  }

  /// Where it is, in `view` or the window.
  open func location(in view: UIView?) -> CGPoint { view?.convert(point, from: nil) ?? point }
  /// The same as `location(in:)`.
  open func preciseLocation(in view: UIView?) -> CGPoint { location(in: view) }
  /// Where it was before its latest move.
  open func previousLocation(in view: UIView?) -> CGPoint { view?.convert(previousPoint, from: nil) ?? previousPoint }

  var isDown: Bool { phase != .ended && phase != .cancelled }

  func enter(_ phase: Phase, at time: TimeInterval) {
    (self.phase, timestamp, previousPoint, point) = (phase, time, point, press?.location ?? point)
  }
}
