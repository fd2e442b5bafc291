/// The key, with its modifiers, that lifts and drops. See `UIView.dragKey`.
public struct DragKey: Hashable, Sendable, CustomStringConvertible {
  /// The key.
  public let key: Key
  /// The modifiers that are held with it.
  public let modifiers: UIKeyModifierFlags

  /// Creates a combination. `.command` means Ctrl.
  public init(_ key: Key, modifiers: UIKeyModifierFlags = []) {
    self.key = if case .character(let letter) = key { .character(letter.lowercased().first ?? letter) } else { key }
    self.modifiers = modifiers.withCommandAsControl
  }

  /// Its name in English, such as "Ctrl+M".
  public var description: String {
    let names: [(flag: UIKeyModifierFlags, name: String)] = [
      (.control, "Ctrl"), (.alternate, "Alt"), (.shift, "Shift"),
    ]
    let name: String =
      switch key {
      case .character(let letter): letter.uppercased()
      case .function(let number): "F\(number)"
      case .pageUp: "Page Up"
      case .pageDown: "Page Down"
      default: "\(key)".capitalized
      }
    return (names.filter { modifiers.contains($0.flag) }.map(\.name) + [name]).joined(separator: "+")
  }

  func matches(_ event: KeyEvent) -> Bool { self == DragKey(event.key, modifiers: event.modifiers) }
}
