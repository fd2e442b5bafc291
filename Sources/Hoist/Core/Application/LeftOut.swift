// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The code that the `hoist` command has left out of an app, as far as the app has reached it.
package enum LeftOut {
  /// Hears of each place that is reached, and whether a value was wanted there. Unless replaced, it logs each once.
  package static let observer: Locked<@Sendable (_ location: String, _ needsValue: Bool) -> Void> = Locked {
    location, needsValue in
    guard logged.withLock({ $0.insert(location).inserted }) || needsValue else { return }
    Misuse.warn(
      needsValue
        ? "\(location) was left out, and the app cannot go on without its value. Put that code under #if !os(Linux), "
          + "with a stand-in under #else."
        : "\(location) was left out, and has been passed over.")
  }

  private static let logged: Locked<Set<String>> = Locked([])
}

/// Stands for a statement that was left out.
public func _hoistLeftOut(_ location: String) { LeftOut.observer.value(location, false) }

/// Stands for left-out code that had to give a value. None is made up: the program ends with status 2.
public func _hoistNeedsValue(_ location: String) -> Never {
  LeftOut.observer.value(location, true)
  exit(2)
}
