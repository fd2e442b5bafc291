/// A press of the mouse or of a finger, as it was when it went down.
@preconcurrency @MainActor public final class UITouch: NSObject {
  private let start: CGPoint
  /// The view that was pressed.
  public let view: UIView?
  /// Two for the second press of a double click.
  public let tapCount: Int

  init(_ press: Press) { (start, view, tapCount) = (press.first.location, press.view, press.first.clickCount) }

  /// Where it is, in `view` or the window.
  public func location(in view: UIView?) -> CGPoint { view?.convert(start, from: nil) ?? start }
}

/// Decides which presses a recognizer gets. Every method is optional.
@preconcurrency @MainActor public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
  /// Whether the recognizer may take the press that it has recognized.
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
  /// Whether the recognizer may watch a press at all.
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool
  /// Whether a pan may join a gesture that is under way, or two taps share a press. Either delegate may say so.
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
}

extension UIGestureRecognizerDelegate {
  /// By default, true.
  public func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
  /// By default, true.
  public func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool { true }
  /// By default, false.
  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool { false }
}

extension UIGestureRecognizer {
  /// The delegate is asked once for each press.
  func isAllowedToWatch(_ press: Press) -> Bool {
    let key = ObjectIdentifier(self)
    let answer: Bool = press.watchers[key] ?? delegate?.gestureRecognizer(self, shouldReceive: UITouch(press)) ?? true
    press.watchers[key] = answer
    return answer
  }

  func sharesPress(with other: UIGestureRecognizer) -> Bool {
    other !== self
      && (delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) == true
        || other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) == true)
  }
}
