/// A method to call on a target, standing in for an Objective-C selector: `Selector(Screen.didPan(_:))`.
///
/// Swift cannot compare methods, so selectors are equal if they have the same name. One that was given none equals only
/// its own copies.
public struct Selector: Sendable, Hashable {
  private var name: String = UUID().uuidString
  private let invoke: @MainActor (_ target: AnyObject, _ arguments: [Any?]) -> Bool
  private let accepts: @MainActor (AnyObject) -> Bool

  /// Wraps a method without parameters.
  @preconcurrency public init<Target: AnyObject, Result>(
    _ method: @escaping @MainActor (Target) -> @MainActor () -> Result
  ) {
    self.init(for: Target.self) { target, _ in
      _ = method(target)()
      return true
    }
  }

  /// Wraps a method that takes the sender.
  @preconcurrency public init<Target: AnyObject, Sender, Result>(
    _ method: @escaping @MainActor (Target) -> @MainActor (Sender) -> Result
  ) {
    self.init(for: Target.self) { target, arguments in
      guard let sender = arguments[0] as? Sender else { return false }
      _ = method(target)(sender)
      return true
    }
  }

  /// Wraps a method that takes the sender and an event.
  @preconcurrency public init<Target: AnyObject, Sender, Event, Result>(
    _ method: @escaping @MainActor (Target) -> @MainActor (Sender, Event) -> Result
  ) {
    self.init(for: Target.self) { target, arguments in
      guard let sender = arguments[0] as? Sender, let event = arguments[1] as? Event else { return false }
      _ = method(target)(sender, event)
      return true
    }
  }

  private init<Target: AnyObject>(for type: Target.Type, call: @escaping @MainActor (Target, [Any?]) -> Bool) {
    self.init {
      $0 is Target
    } invoke: { target, arguments in
      (target as? Target).map { call($0, arguments) } ?? false
    }
  }

  /// For a method that is known only by its name in a storyboard.
  init(
    isUnderstoodBy accepts: @escaping @MainActor (AnyObject) -> Bool,
    invoke: @escaping @MainActor (AnyObject, [Any?]) -> Bool
  ) {
    (self.accepts, self.invoke) = (accepts, invoke)
  }

  /// This selector under its method's name, without parameters. The adapter names each `#selector`.
  public func named(_ name: String) -> Selector {
    var copy: Selector = self
    copy.name = name
    return copy
  }

  /// Whether two selectors have the same name.
  public static func == (left: Selector, right: Selector) -> Bool { left.name == right.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// Whether `target` has the method.
  @MainActor package func isUnderstood(by target: AnyObject) -> Bool { accepts(target) }

  @MainActor package func send(to target: AnyObject, from sender: Any?) {
    guard !invoke(target, [sender, UIEvent()]) else { return }
    Misuse.report(
      "The action does not fit its target, a \(type(of: target)), or its sender, a \(type(of: sender ?? ())). "
        + "Make the Selector from a method of the target whose parameter has the sender's type.")
  }
}

/// A method and the object that it is sent to. Without a target, the responder chain supplies one.
@MainActor struct TargetAction {
  private(set) weak var target: AnyObject?
  private let followsResponderChain: Bool
  private let action: Selector

  init(target: Any?, action: Selector) {
    self.target = target.map { $0 as AnyObject }
    // In a stored property's initial value `self` is a function. Apps pass that, and on iOS it acts as no target.
    followsResponderChain = target.map { !(type(of: $0) is AnyClass) } ?? true
    self.action = action
  }

  func send(from sender: Any, via responder: UIResponder?) {
    let receiver: AnyObject? =
      followsResponderChain ? responder?.responderChain.first { action.isUnderstood(by: $0) } : target
    if let receiver { action.send(to: receiver, from: sender) }
  }
}
