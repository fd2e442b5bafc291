/// Lets a controller follow a change of size. A window is resized without animation, so all of it runs at once.
@preconcurrency @MainActor
public protocol UIViewControllerTransitionCoordinator:
  UIViewControllerTransitionCoordinatorContext
{
  /// Runs `animation`, then `completion`, when the view has its new size.
  @discardableResult func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?,
    completion: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool
}

/// What is known of a change of size.
@preconcurrency @MainActor public protocol UIViewControllerTransitionCoordinatorContext: NSObjectProtocol {
  /// Whether the change is animated.
  var isAnimated: Bool { get }
}

extension UIViewControllerTransitionCoordinator {
  /// Runs `animation` when the view has its new size.
  @discardableResult public func animate(
    alongsideTransition animation: ((any UIViewControllerTransitionCoordinatorContext) -> Void)?
  ) -> Bool { animate(alongsideTransition: animation, completion: nil) }
}

private final class Resize: NSObject, UIViewControllerTransitionCoordinator {
  typealias Step = (any UIViewControllerTransitionCoordinatorContext) -> Void

  let isAnimated: Bool = false
  var steps: [Step] = []

  func animate(alongsideTransition animation: Step?, completion: Step?) -> Bool {
    steps += [animation, completion].compactMap { $0 }
    return true
  }
}

extension UIViewController {
  /// Runs `change`, which gives its view `size`, and tells the controller first if it is on screen.
  func resize(to size: CGSize, _ change: () -> Void) {
    guard appearance == .shown, !isResizing else { return change() }
    // The callback may itself set the frame.
    isResizing = true
    defer { isResizing = false }
    let resize = Resize()
    viewWillTransition(to: size, with: resize)
    change()
    for step in resize.steps { step(resize) }
  }
}
