/// One of the answers to an alert.
@preconcurrency @MainActor open class UIAlertAction: NSObject {
  /// What kind of answer it is.
  public enum Style: Int, Sendable {
    /// An ordinary one; the one that Escape gives; one that loses something, shown in red.
    case `default`, cancel, destructive
  }

  /// The button that stands for it.
  package let button: UIButton = UIButton(type: .system)
  private(set) var handler: ((UIAlertAction) -> Void)?

  /// The text of its button.
  open private(set) var title: String?
  /// What kind of answer it is.
  open private(set) var style: Style = .default

  /// Creates an answer. `handler` runs when the user has chosen it and the alert is dismissed.
  public convenience init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.init()
    (self.title, self.style, self.handler) = (title, style, handler)
    button.isFlat = false
    button.setTitle(title, for: .normal)
  }

  /// Whether it can be chosen.
  open var isEnabled: Bool {
    get { button.isEnabled }
    set { button.isEnabled = newValue }
  }
}
