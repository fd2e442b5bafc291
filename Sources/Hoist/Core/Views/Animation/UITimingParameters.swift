import HoistCore

/// The point of an animation at which it stopped.
public enum UIViewAnimatingPosition: Int, Sendable {
  /// Its end, its start, or somewhere between.
  case end, start, current
}

/// How far an animator has got.
public enum UIViewAnimatingState: Int, Sendable {
  /// It has not started or is over; it is running or paused; it was stopped and waits to be finished.
  case inactive, active, stopped
}

extension UIView {
  /// How an animation is paced.
  public enum AnimationCurve: Int, Sendable {
    /// Slow at both ends, at the start, at the end, or nowhere.
    case easeInOut, easeIn, easeOut, linear

    var shape: TimingCurve.Shape {
      self == .linear ? .linear : self == .easeIn ? .easeIn : self == .easeOut ? .easeOut : .easeInOut
    }
  }
}

/// The pacing of an animator: a `UICubicTimingParameters` or a `UISpringTimingParameters`.
@preconcurrency @MainActor public protocol UITimingCurveProvider: NSObjectProtocol {}

/// One of the standard curves.
@preconcurrency @MainActor public final class UICubicTimingParameters: NSObject, UITimingCurveProvider {
  /// Which.
  public let animationCurve: UIView.AnimationCurve

  /// Creates a pacing.
  public init(animationCurve curve: UIView.AnimationCurve = .easeInOut) { animationCurve = curve }
}

/// A direction and a length.
public struct CGVector: Hashable, Sendable {
  /// Its parts across and down.
  public var dx: CGFloat, dy: CGFloat

  /// No length.
  public static let zero: CGVector = CGVector(dx: 0, dy: 0)

  /// Creates a vector.
  public init(dx: CGFloat, dy: CGFloat) { (self.dx, self.dy) = (dx, dy) }
}

/// The pacing of a spring.
@preconcurrency @MainActor public final class UISpringTimingParameters: NSObject, UITimingCurveProvider {
  private let dampingRatio: CGFloat
  /// How long it takes to settle, if its mass and stiffness say.
  let duration: TimeInterval?
  /// Its speed at the start, in whole distances a second.
  public let initialVelocity: CGVector

  /// Creates a spring that settles in the animator's time. A ratio under 1 overshoots.
  public nonisolated init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector = .zero) {
    (dampingRatio, initialVelocity, duration) = (ratio, velocity, nil)
  }

  /// Creates a spring that takes its own time.
  public nonisolated init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {
    (dampingRatio, initialVelocity) = (damping / (2 * (mass * stiffness).squareRoot()), velocity)
    duration = 9.2 / min(damping / (2 * mass), (stiffness / mass).squareRoot())
  }

  /// Creates the standard spring, which takes half a second.
  public nonisolated override init() { (dampingRatio, initialVelocity, duration) = (1, .zero, 0.5) }

  var shape: TimingCurve.Shape { .spring(damping: dampingRatio, velocity: initialVelocity.dx) }
}
