// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The code that the `hoist` command has left out of an app, as far as the app has reached it.
package enum LeftOut {
  /// Hears of each place that is reached, with the member that it is in if a value was wanted there. Unless replaced,
  /// it logs each once.
  package static let observer: Locked<@Sendable (_ location: String, _ member: String?) -> Void> = Locked {
    location, member in
    guard logged.withLock({ $0.insert(location).inserted }) || member != nil else { return }
    Misuse.warn(
      member.map { "This run could not be judged. \(impasse(at: location, in: $0))" }
        ?? "\(location) was left out, and has been passed over.")
  }

  private static let logged: Locked<Set<String>> = Locked([])

  /// Why the app stopped, and what to write.
  package static func impasse(at location: String, in member: String) -> String {
    "\(location) was left out, and the app cannot go on without its value. Write a stand-in for \(member), which "
      + "hoist init outlines."
  }
}

/// Stands for a statement that was left out.
public func _hoistLeftOut(_ location: String) { LeftOut.observer.value(location, nil) }

/// Stands for left-out code that had to give a value. None is made up: the program ends with status 2.
public func _hoistNeedsValue(_ location: String, in member: String = "it") -> Never {
  LeftOut.observer.value(location, member)
  exit(2)
}
