/// Watches the touches on a view for one kind of gesture. The first to recognize its own makes the others fail, unless a
/// delegate lets them share. A subclass overrides `touchesBegan(_:with:)` and its kin, and sets `state`.
@preconcurrency @MainActor open class UIGestureRecognizer: NSObject, SettingKeeper {
  /// How far a gesture has got.
  public enum State: Int, Sendable {
    /// A continuous gesture begins, changes, and then ends or is cancelled. A tap only ends.
    case possible, began, changed, ended, cancelled, failed

    /// The same as `ended`.
    public static var recognized: State { .ended }

    var isOngoing: Bool { self == .began || self == .changed }
  }

  var keptSettings: KeptSettings = KeptSettings()
  /// Nil between attempts.
  weak var attempt: GestureAttempt?
  var storedState: State = .possible
  /// The middle of its touches, in the window, as of the latest event that it heard of.
  var centroid: CGPoint = .zero
  private var actions: [TargetAction] = []
  private var required: [() -> UIGestureRecognizer?] = []

  /// The view that it watches.
  open internal(set) weak var view: UIView?
  /// The object that may keep it from beginning.
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  /// A name to tell it by.
  open var name: String?
  /// Whether the view under a recognized gesture loses the touches.
  open var cancelsTouchesInView: Bool = true
  /// The raw values of the kinds of touch that it watches.
  open var allowedTouchTypes: [NSNumber] = [0, 1, 2, 3]
  /// The modifier keys that were held during the latest event.
  open internal(set) var modifierFlags: UIKeyModifierFlags = []
  /// Switching it off cancels a gesture that is under way.
  open var isEnabled: Bool = true { didSet { if !isEnabled { attempt?.request(.cancelled) } } }

  /// How far the gesture has got. Only a subclass sets it, and the actions follow once the event has been handled.
  open var state: State {
    get { storedState }
    set { if let attempt { attempt.request(newValue) } else { storedState = newValue } }
  }

  /// Creates a recognizer that calls `action` on `target` at each change of state.
  public init(target: Any?, action: Selector?) {
    super.init()
    if let target, let action { addTarget(target, action: action) }
  }

  /// Creates a recognizer with no action.
  public override convenience init() { self.init(target: nil, action: nil) }

  /// Adds a method to call at each change of state.
  open func addTarget(_ target: Any, action: Selector) { actions.append(TargetAction(target: target, action: action)) }

  /// Removes every action of a target, or with nil those of all targets. Selectors cannot be compared.
  open func removeTarget(_ target: Any?, action: Selector?) {
    actions.removeAll { entry in target.map { entry.target === $0 as AnyObject } ?? true }
  }

  /// Has it wait until another recognizer fails, and fail if that one succeeds.
  open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
    required.append { [weak otherGestureRecognizer] in otherGestureRecognizer }
  }

  /// Where the pointer is, or the middle of several fingers, in `view` or the window.
  open func location(in view: UIView?) -> CGPoint { view?.convert(centroid, from: nil) ?? centroid }
  /// How many touches it is following.
  open var numberOfTouches: Int { tracked.count }

  /// Where one of its touches is.
  open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
    guard tracked.indices.contains(touchIndex) else {
      Misuse.report(
        "A \(type(of: self)) has \(tracked.count) touches, so none is at \(touchIndex). Check numberOfTouches.")
      return location(in: view)
    }
    return tracked[touchIndex].location(in: view)
  }

  // MARK: For subclasses

  /// A touch went down on its view, or on one inside that.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
  /// A touch moved. A gesture that has begun counts as changed even if this sets no state.
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
  /// A touch came up.
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
  /// A touch was taken away. The gesture is cancelled afterwards in any case.
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
  /// Called after each attempt, whether it succeeded or failed.
  open func reset() {}
  /// Stops following a touch.
  open func ignore(_ touch: UITouch, for event: UIEvent) { attempt?.drop(touch) }
  /// Whether its success makes another recognizer fail.
  open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
  /// Whether another recognizer's success makes it fail.
  open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }
  /// Whether it waits for another recognizer to fail.
  open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
  /// Whether another recognizer waits for it to fail.
  open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

  // MARK: For the arena

  /// The touches that it is following, oldest first.
  var tracked: [UITouch] { attempt?.touches ?? [] }
  /// Those of them that have not just come up.
  var downCount: Int { tracked.count(where: \.isDown) }

  func sendActions() { for action in actions { action.send(from: self, via: view) } }

  func accepts(_ touch: UITouch) -> Bool {
    isEnabled && allowedTouchTypes.contains { $0.intValue == touch.type.rawValue }
      && delegate?.gestureRecognizer(self, shouldReceive: touch) ?? true
  }

  func waits(for other: UIGestureRecognizer) -> Bool {
    required.contains { $0() === other } || shouldRequireFailure(of: other) || other.shouldBeRequiredToFail(by: self)
      || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
      || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
  }

  func prevents(_ other: UIGestureRecognizer) -> Bool {
    canPrevent(other) && other.canBePrevented(by: self)
      && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
      && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
  }

  /// Asks its delegate, its view and the views that were touched.
  func mayBegin() -> Bool {
    let touched: [UIView] = tracked.compactMap(\.view).filter { $0 !== view }
    return (touched + [view]).allSatisfy { $0?.gestureRecognizerShouldBegin(self) ?? false }
      && delegate?.gestureRecognizerShouldBegin(self) ?? true
  }
}

extension UIView {
  func replaceRecognizers(with new: [UIGestureRecognizer]) {
    recognizers.forEach(removeGestureRecognizer)
    new.forEach(addGestureRecognizer)
  }

  func attach(_ recognizer: UIGestureRecognizer) {
    recognizer.view?.removeGestureRecognizer(recognizer)
    recognizers.append(recognizer)
    recognizer.view = self
  }

  func detach(_ recognizer: UIGestureRecognizer) {
    recognizers.removeAll { $0 === recognizer }
    guard recognizer.view === self else { return }
    recognizer.attempt?.request(.cancelled)
    recognizer.view = nil
  }
}
