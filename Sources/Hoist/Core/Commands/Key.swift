/// A key on the keyboard.
public enum Key: Hashable, Sendable {
  /// The keys that act or end something.
  case space, `return`, escape, tab, delete, backspace, menu
  /// The keys that move.
  case up, down, left, right, home, end, pageUp, pageDown
  /// A letter, digit or sign, as typed without Shift.
  case character(Character)
  /// A key of the row from F1 on.
  case function(Int)
}

/// The modifier keys that are held.
public struct UIKeyModifierFlags: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Shift.
  public static let shift: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 17)
  /// Ctrl.
  public static let control: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 18)
  /// Alt.
  public static let alternate: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 19)
  /// The key for shortcuts, which on this desktop is Ctrl.
  public static let command: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 20)

  /// Whether the key for shortcuts is held, under either of its names.
  var hasShortcutKey: Bool { !isDisjoint(with: [.control, .command]) }

  /// The same keys, with the key for shortcuts under one name.
  var withCommandAsControl: UIKeyModifierFlags { hasShortcutKey ? subtracting(.command).union(.control) : self }
}
