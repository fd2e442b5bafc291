extension UITextField {
  /// Posted when an edit has begun.
  nonisolated public static let textDidBeginEditingNotification: Notification.Name = .init(
    "UITextFieldTextDidBeginEditingNotification")
  /// Posted when the user has changed the text.
  nonisolated public static let textDidChangeNotification: Notification.Name = .init(
    "UITextFieldTextDidChangeNotification")
  /// Posted when an edit has ended.
  nonisolated public static let textDidEndEditingNotification: Notification.Name = .init(
    "UITextFieldTextDidEndEditingNotification")
}

extension UITextView {
  /// Posted when an edit has begun.
  nonisolated public static let textDidBeginEditingNotification: Notification.Name = .init(
    "UITextViewTextDidBeginEditingNotification")
  /// Posted when the user has changed the text.
  nonisolated public static let textDidChangeNotification: Notification.Name = .init(
    "UITextViewTextDidChangeNotification")
  /// Posted when an edit has ended.
  nonisolated public static let textDidEndEditingNotification: Notification.Name = .init(
    "UITextViewTextDidEndEditingNotification")
}
