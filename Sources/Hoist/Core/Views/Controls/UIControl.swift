/// A view that tells the app when the user operates it.
@preconcurrency @MainActor open class UIControl: UIView, PressTarget {
  /// The things that a control reports.
  public struct Event: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// It was pressed.
    public static let touchDown: Event = Event(rawValue: 1)
    /// A press was released on it.
    public static let touchUpInside: Event = Event(rawValue: 1 << 6)
    /// A press was released away from it.
    public static let touchUpOutside: Event = Event(rawValue: 1 << 7)
    /// A press turned into something else.
    public static let touchCancel: Event = Event(rawValue: 1 << 8)
    /// The user changed its value.
    public static let valueChanged: Event = Event(rawValue: 1 << 12)
    /// It was operated in its main way.
    public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
  }

  /// The conditions that a control can be in.
  public struct State: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// None of the others.
    public static let normal: State = []
    /// Being pressed.
    public static let highlighted: State = State(rawValue: 1)
    /// Not enabled.
    public static let disabled: State = State(rawValue: 2)
    /// Selected.
    public static let selected: State = State(rawValue: 4)
  }

  private var targets: [(events: Event, action: TargetAction)] = []
  private var actions: [(events: Event, action: UIAction)] = []

  /// Whether it can be operated.
  open var isEnabled: Bool = true { didSet { stateDidChange() } }
  /// Whether it is selected.
  open var isSelected: Bool = false { didSet { stateDidChange() } }
  /// Whether it is being pressed.
  open var isHighlighted: Bool = false { didSet { stateDidChange() } }

  /// Its conditions, together.
  open var state: State {
    [isEnabled ? .normal : .disabled, isSelected ? .selected : .normal, isHighlighted ? .highlighted : .normal]
  }

  /// Has `action` called on `target`, or along the responder chain, at each of `controlEvents`.
  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    targets.append((controlEvents, TargetAction(target: target, action: action)))
  }

  /// Has `action` run at each of `controlEvents`.
  open func addAction(_ action: UIAction, for controlEvents: Event) { actions.append((controlEvents, action)) }

  /// Runs what was added for any of `controlEvents`.
  open func sendActions(for controlEvents: Event) {
    for entry in targets where !entry.events.isDisjoint(with: controlEvents) {
      entry.action.send(from: self, via: self)
    }
    for entry in actions where !entry.events.isDisjoint(with: controlEvents) { entry.action.perform(from: self) }
  }

  func stateDidChange() { setNeedsDisplay() }

  /// Does what a click does.
  func activate() { if isEnabled { sendActions(for: [.touchUpInside, .primaryActionTriggered]) } }

  package override func peerDidReport(_ event: PeerEvent) {
    if event == .activated { activate() } else { super.peerDidReport(event) }
  }

  func pressBegan(_ press: Press) -> Bool {
    guard isEnabled else { return true }
    isHighlighted = true
    sendActions(for: .touchDown)
    return true
  }

  func pressEnded(_ press: Press) {
    guard isEnabled else { return }
    isHighlighted = false
    if point(inside: convert(press.location, from: nil), with: nil) {
      activate()
    } else {
      sendActions(for: .touchUpOutside)
    }
  }

  func pressCancelled(_ press: Press) {
    guard isHighlighted else { return }
    isHighlighted = false
    sendActions(for: .touchCancel)
  }
}
