/// Watches the presses on a view for one kind of gesture. One recognizer takes each press, unless its
/// delegate lets others share it.
@preconcurrency @MainActor open class UIGestureRecognizer: NSObject, SettingKeeper {
  /// How far a gesture has got.
  public enum State: Int, Sendable {
    /// A continuous gesture begins, changes, and then ends or is cancelled. A tap only ends.
    case possible, began, changed, ended, cancelled, failed

    /// The same as `ended`.
    public static var recognized: State { .ended }
  }

  var keptSettings: KeptSettings = KeptSettings()
  private var actions: [TargetAction] = []
  private(set) var location: CGPoint = .zero

  /// The view that it watches.
  open fileprivate(set) weak var view: UIView?
  /// How far the gesture has got.
  open private(set) var state: State = .possible
  /// The object that may keep it from beginning.
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  /// Whether a recognized tap is kept from the view under it.
  open var cancelsTouchesInView: Bool = true
  /// Switching it off cancels a gesture that is under way.
  open var isEnabled: Bool = true {
    didSet { if !isEnabled, state == .began || state == .changed { report(.cancelled) } }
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

  /// Where the pointer is, in `view` or the window.
  open func location(in view: UIView?) -> CGPoint { view?.convert(location, from: nil) ?? location }

  /// How long a press must rest for the gesture to begin, if that is what begins it.
  var holdDuration: TimeInterval? { nil }
  var beginsOnMovement: Bool { false }
  func recognizesTap(_ press: Press) -> Bool { false }
  func observe(_ press: Press) { location = press.location }

  func receives(_ press: Press) -> Bool { isEnabled && state == .possible && isAllowedToWatch(press) }

  func shouldBegin(with press: Press) -> Bool {
    observe(press)
    return isEnabled && delegate?.gestureRecognizerShouldBegin(self) ?? true
  }

  func advance(to newState: State, with press: Press) {
    // Once cancelled, it stays out of the rest of that press.
    guard state != .possible || newState == .began || recognizesTap(press) else { return }
    observe(press)
    report(newState)
  }

  private func report(_ newState: State) {
    state = newState
    for action in actions { action.send(from: self, via: view) }
    if newState != .began && newState != .changed { state = .possible }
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
    if recognizer.view === self { recognizer.view = nil }
  }
}
