/// A key combination, and the method that it calls along the responder chain.
@preconcurrency @MainActor open class UIKeyCommand: UIMenuElement {
  /// The input of the up arrow.
  nonisolated public static let inputUpArrow: String = "UIKeyInputUpArrow"
  /// The input of the down arrow.
  nonisolated public static let inputDownArrow: String = "UIKeyInputDownArrow"
  /// The input of the left arrow.
  nonisolated public static let inputLeftArrow: String = "UIKeyInputLeftArrow"
  /// The input of the right arrow.
  nonisolated public static let inputRightArrow: String = "UIKeyInputRightArrow"
  /// The input of Escape.
  nonisolated public static let inputEscape: String = "UIKeyInputEscape"
  /// The input of Page Up.
  nonisolated public static let inputPageUp: String = "UIKeyInputPageUp"
  /// The input of Page Down.
  nonisolated public static let inputPageDown: String = "UIKeyInputPageDown"
  /// The input of Home.
  nonisolated public static let inputHome: String = "UIKeyInputHome"
  /// The input of End.
  nonisolated public static let inputEnd: String = "UIKeyInputEnd"
  /// The input of Delete.
  nonisolated public static let inputDelete: String = "\u{7F}"
  /// The input of F1.
  nonisolated public static let f1: String = "UIKeyInputF1"
  /// The input of F2.
  nonisolated public static let f2: String = "UIKeyInputF2"
  /// The input of F3.
  nonisolated public static let f3: String = "UIKeyInputF3"
  /// The input of F4.
  nonisolated public static let f4: String = "UIKeyInputF4"
  /// The input of F5.
  nonisolated public static let f5: String = "UIKeyInputF5"
  /// The input of F6.
  nonisolated public static let f6: String = "UIKeyInputF6"
  /// The input of F7.
  nonisolated public static let f7: String = "UIKeyInputF7"
  /// The input of F8.
  nonisolated public static let f8: String = "UIKeyInputF8"
  /// The input of F9.
  nonisolated public static let f9: String = "UIKeyInputF9"
  /// The input of F10.
  nonisolated public static let f10: String = "UIKeyInputF10"
  /// The input of F11.
  nonisolated public static let f11: String = "UIKeyInputF11"
  /// The input of F12.
  nonisolated public static let f12: String = "UIKeyInputF12"

  private static let namedKeys: [String: Key] = [
    inputUpArrow: .up, inputDownArrow: .down, inputLeftArrow: .left, inputRightArrow: .right, inputEscape: .escape,
    inputPageUp: .pageUp, inputPageDown: .pageDown, inputHome: .home, inputEnd: .end, inputDelete: .delete,
    "\u{8}": .backspace, " ": .space, "\r": .return, "\n": .return, "\t": .tab,
  ]

  /// A character as typed without Shift, or one of the named inputs.
  public let input: String?
  /// The modifier keys that must be held, and no others. `.command` means Ctrl.
  public let modifierFlags: UIKeyModifierFlags
  /// The method to call.
  public let action: Selector?
  /// How it looks and behaves. A disabled command ignores its key.
  open var attributes: Attributes
  /// Whether it comes before a list's own use of the key, such as an arrow's or Space's.
  open var wantsPriorityOverSystemBehavior: Bool = false

  /// Creates a command. With a title, it can stand in a menu too.
  public init(
    title: String = "", image: UIImage? = nil, action: Selector, input: String, modifierFlags: UIKeyModifierFlags = [],
    attributes: Attributes = []
  ) {
    self.input = input
    self.modifierFlags = modifierFlags
    self.action = action
    self.attributes = attributes
    super.init(title: title, image: image)
  }

  /// Creates a command without a title.
  public convenience init(input: String, modifierFlags: UIKeyModifierFlags, action: Selector) {
    self.init(action: action, input: input, modifierFlags: modifierFlags)
  }

  var shortcut: KeyEvent? {
    guard let input else { return nil }
    let function: Key? = input.hasPrefix("UIKeyInputF") ? Int(input.dropFirst(11)).map(Key.function) : nil
    let character: Key? = input.count == 1 ? input.lowercased().first.map(Key.character) : nil
    return (Self.namedKeys[input] ?? function ?? character).map {
      KeyEvent($0, modifiers: modifierFlags.withCommandAsControl)
    }
  }

  /// The first responder from `start` on that has the method and does not refuse it, unless the command is disabled.
  func receiver(from start: UIResponder) -> UIResponder? {
    attributes.contains(.disabled) ? nil : action.flatMap { start.receiver(of: $0, from: self) }
  }
}

extension UIResponder {
  /// Runs the first key command along the chain that matches `event`, and says whether there was one.
  func performKeyCommand(for event: KeyEvent, withPriority: Bool) -> Bool {
    for command in responderChain.flatMap({ $0.keyCommands ?? [] })
    where command.wantsPriorityOverSystemBehavior == withPriority {
      guard let shortcut = command.shortcut, shortcut.key == event.key,
        shortcut.modifiers == event.modifiers.withCommandAsControl
      else { continue }
      let wasTaken: Bool = onCurrentSubject {
        guard let receiver = command.receiver(from: self) else { return false }
        command.action?.send(to: receiver, from: command)
        return true
      }
      if wasTaken { return true }
    }
    return false
  }
}
