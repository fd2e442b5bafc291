import HoistCore

/// Lets an app add to an animation of a drag.
@preconcurrency @MainActor public protocol UIDragAnimating: NSObjectProtocol {
  /// Adds changes that are animated alongside.
  func addAnimations(_ animations: @escaping () -> Void)
  /// Adds a closure to call when the animation is over.
  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void)
}

/// Runs each added closure exactly once, even one added too late.
final class DragAnimator: NSObject, UIDragAnimating {
  private var animations: [() -> Void] = []
  private var completions: [(UIViewAnimatingPosition) -> Void] = []
  private var hasStarted: Bool = false
  private var finalPosition: UIViewAnimatingPosition?

  func addAnimations(_ animations: @escaping () -> Void) {
    if hasStarted { AnimationBlock.run(.settle, animations) } else { self.animations.append(animations) }
  }

  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) {
    if let finalPosition { completion(finalPosition) } else { completions.append(completion) }
  }

  func start() {
    hasStarted = true
    let pending: [() -> Void] = animations
    animations = []
    pending.forEach(addAnimations)
  }

  func finish(at position: UIViewAnimatingPosition) {
    finalPosition = finalPosition ?? position
    let pending: [(UIViewAnimatingPosition) -> Void] = completions
    completions = []
    pending.forEach(addCompletion)
  }
}
