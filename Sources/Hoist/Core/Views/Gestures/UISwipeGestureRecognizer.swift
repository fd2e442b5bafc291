/// Recognizes a quick, straight stroke.
@preconcurrency @MainActor open class UISwipeGestureRecognizer: UIGestureRecognizer {
  /// The ways that a stroke may go.
  public struct Direction: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// To the right.
    public static let right: Direction = Direction(rawValue: 1)
    /// To the left.
    public static let left: Direction = Direction(rawValue: 2)
    /// Upward.
    public static let up: Direction = Direction(rawValue: 4)
    /// Downward.
    public static let down: Direction = Direction(rawValue: 8)
  }

  private static let length: CGFloat = 50
  private static let timeLimit: TimeInterval = 0.5

  private var start: CGPoint = .zero

  /// The ways that count.
  open var direction: Direction = .right
  /// How many fingers stroke together.
  open var numberOfTouchesRequired: Int = 1

  /// Where the stroke began.
  open override func location(in view: UIView?) -> CGPoint { view?.convert(start, from: nil) ?? start }

  /// Starts the clock.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    start = centroid
    attempt?.after(Self.timeLimit) { $0.recognizer.state = .failed }
  }

  /// Succeeds or fails once the stroke is long enough.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    let travel: CGPoint = centroid.subtracting(start)
    guard travel.distance(to: .zero) >= Self.length else { return }
    let way: CGPoint = view?.convertVector(fromWindow: travel) ?? travel
    let (across, along): (CGFloat, CGFloat) = (min(abs(way.x), abs(way.y)), max(abs(way.x), abs(way.y)))
    let heading: Direction = along == abs(way.x) ? (way.x > 0 ? .right : .left) : (way.y > 0 ? .down : .up)
    let isSwipe: Bool = direction.contains(heading) && across < along / 2 && tracked.count == numberOfTouchesRequired
    state = isSwipe ? .ended : .failed
  }

  /// Fails, since the stroke was too short.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }
}
