import HoistXcode

/// One request to an object by a name from a storyboard: to set a property, or to find or call a method.
///
/// The adapter's code offers it each of the object's outlets and actions in turn.
@MainActor public final class _Connector {
  enum Request {
    /// The first of the values that has the property's type is taken.
    case set(String, toOneOf: [Any])
    case find(selector: String)
    case call(selector: String, arguments: [Any?])
  }

  enum Outcome: Equatable {
    case missing, done
    /// The member is there, but takes a value of this type.
    case mismatch(String)
  }

  private let request: Request
  private(set) var outcome: Outcome = .missing
  /// What the called method returned.
  public var result: Any?

  /// Carries out `request`.
  init(_ request: Request, on object: AnyObject) {
    self.request = request
    for index in AppClasses.main.indexes where outcome == .missing { index.connect(object, with: self) }
  }

  /// Sets the property, if it is the one that is asked for.
  public func offer<Root, Value>(_ name: String, of object: Root, _ path: ReferenceWritableKeyPath<Root, Value>) {
    guard outcome == .missing, case .set(name, let values) = request else { return }
    guard let value = values.lazy.compactMap({ $0 as? Value }).first else {
      outcome = .mismatch("\(Value.self)")
      return
    }
    outcome = .done
    object[keyPath: path] = value
  }

  /// Whether the method of this name is to be called now.
  public func calls(_ selector: String) -> Bool {
    guard outcome == .missing else { return false }
    switch request {
    case .set: break
    case .find(let wanted), .call(let wanted, _):
      if actionName(ofSelector: wanted) == actionName(ofSelector: selector) { outcome = .done }
    }
    guard case .call = request else { return false }
    return outcome == .done
  }

  /// An argument of the call, or nil if it is not of the parameter's type.
  public func argument<Value>(_ position: Int) -> Value? {
    guard case .call(_, let arguments) = request, arguments.indices.contains(position) else { return nil }
    if let value = arguments[position] as? Value { return value }
    // Objective-C checks no types, and apps connect a `sender: UIButton` that they never read to a bar's item.
    if let value = (arguments[position] as? UIBarButtonItem)?.button as? Value { return value }
    outcome = .mismatch("\(Value.self)")
    return nil
  }
}
