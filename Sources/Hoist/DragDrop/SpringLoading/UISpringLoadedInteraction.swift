/// Activates a view when a drag rests on it.
@preconcurrency @MainActor open class UISpringLoadedInteraction: _ViewInteraction {
  let activationHandler: (UISpringLoadedInteraction, any UISpringLoadedInteractionContext) -> Void
  /// Decides when it may start and go on.
  public let interactionBehavior: any UISpringLoadedInteractionBehavior
  /// Shows how far it has got.
  public let interactionEffect: any UISpringLoadedInteractionEffect

  /// Creates an interaction. With no behaviour it always starts, and with no effect the view lights up and blinks.
  public init(
    interactionBehavior: (any UISpringLoadedInteractionBehavior)?,
    interactionEffect: (any UISpringLoadedInteractionEffect)?,
    activationHandler handler: @escaping (UISpringLoadedInteraction, any UISpringLoadedInteractionContext) -> Void
  ) {
    self.interactionBehavior = interactionBehavior ?? SpringCondition { _ in true }
    self.interactionEffect = interactionEffect ?? SpringBlink()
    activationHandler = handler
    super.init()
  }

  /// Creates an interaction with the standard behaviour and effect.
  public convenience init(
    activationHandler handler: @escaping (UISpringLoadedInteraction, any UISpringLoadedInteractionContext) -> Void
  ) {
    self.init(interactionBehavior: nil, interactionEffect: nil, activationHandler: handler)
  }
}

/// How far a drag that rests on a view has got toward activating it.
public enum UISpringLoadedInteractionEffectState: Int, Sendable {
  /// It is elsewhere; it has arrived; it has rested 0.6 s; it has rested 1 s.
  case inactive, possible, activating, activated
}

/// A drag that is over a spring-loaded view.
@preconcurrency @MainActor public protocol UISpringLoadedInteractionContext: NSObjectProtocol {
  /// How far it has got.
  var state: UISpringLoadedInteractionEffectState { get }
  /// The view that shows the effect. Changing it starts the wait again.
  var targetView: UIView? { get set }
  /// Which part of the view is meant. Changing it starts the wait again.
  var targetItem: Any? { get set }
  /// Where the drag is, in `view` or the window.
  func location(in view: UIView?) -> CGPoint
}

/// Decides when spring loading may start and go on.
@preconcurrency @MainActor public protocol UISpringLoadedInteractionBehavior: NSObjectProtocol {
  /// Asked as the drag moves, and once more before activation.
  func shouldAllow(_ interaction: UISpringLoadedInteraction, with context: any UISpringLoadedInteractionContext) -> Bool
  /// It has activated, or was given up.
  func interactionDidFinish(_ interaction: UISpringLoadedInteraction)
}

extension UISpringLoadedInteractionBehavior {
  /// Optional.
  public func interactionDidFinish(_ interaction: UISpringLoadedInteraction) {}
}

/// Shows how far spring loading has got.
@preconcurrency @MainActor public protocol UISpringLoadedInteractionEffect: NSObjectProtocol {
  /// The context's state has changed.
  func interaction(
    _ interaction: UISpringLoadedInteraction, didChangeWith context: any UISpringLoadedInteractionContext)
}

/// Something that a resting drag can activate.
@preconcurrency @MainActor public protocol UISpringLoadedInteractionSupporting: NSObjectProtocol {
  /// Whether a resting drag activates it. It starts false.
  var isSpringLoaded: Bool { get set }
}
