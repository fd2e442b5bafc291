/// A question or a notice that the user must answer before going on. Show it with `present(_:animated:completion:)`.
@preconcurrency @MainActor open class UIAlertController: UIViewController, UISpringLoadedInteractionSupporting {
  /// The kinds of alert.
  public enum Style: Int, Sendable {
    /// A list of choices, which a click beside it cancels; or a dialogue, which must be answered.
    case actionSheet, alert
  }

  /// Its kind.
  open private(set) var preferredStyle: Style = .alert
  /// The answers, in the order in which they were added.
  open private(set) var actions: [UIAlertAction] = []
  /// The text fields, or nil if there are none.
  open private(set) var textFields: [UITextField]?
  /// The heading.
  open override var title: String? { didSet { refresh() } }
  /// The text under the heading.
  open var message: String? { didSet { refresh() } }
  /// The answer that stands out, and that Return gives. It must be one of `actions`.
  open var preferredAction: UIAlertAction? { didSet { refresh() } }
  /// Whether resting a drag on an answer chooses it.
  open var isSpringLoaded: Bool = false { didSet { refresh() } }

  /// Creates an alert with no answers yet.
  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    (self.title, self.message, self.preferredStyle) = (title, message, preferredStyle)
    if preferredStyle == .actionSheet { modalPresentationStyle = .popover }
  }

  /// Adds an answer. Only one may have the style `cancel`.
  open func addAction(_ action: UIAlertAction) {
    guard action.style != .cancel || !actions.contains(where: { $0.style == .cancel }) else {
      return Misuse.report("An alert can have only one cancel action. Give \"\(action.title ?? "")\" another style.")
    }
    actions.append(action)
    let choose = UIAction { [weak self, weak action] _ in if let action { self?.choose(action) } }
    action.button.addAction(choose, for: .primaryActionTriggered)
    refresh()
  }

  /// Adds a text field, which `configurationHandler` may set up. An action sheet cannot have one.
  open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
    guard preferredStyle == .alert else {
      return Misuse.report("An action sheet cannot have a text field. Make it with preferredStyle: .alert.")
    }
    let field = UITextField()
    field.borderStyle = .roundedRect
    field.font = .systemFont(ofSize: 15)
    let place: Int = textFields?.count ?? 0
    field.addAction(UIAction { [weak self] _ in self?.goOn(fromField: place) }, for: .editingDidEndOnExit)
    textFields = (textFields ?? []) + [field]
    configurationHandler?(field)
    refresh()
  }

  /// Makes the view that shows the texts and the answers.
  open override func loadView() {
    view = AlertView()
    refresh()
  }

  override var isDialog: Bool { true }
  override func backdropWasClicked() { if preferredStyle == .actionSheet { cancel() } }

  override func handle(_ event: KeyEvent) -> Bool {
    if event.key == .escape { cancel() }
    // With the focus on a button, Return belongs to that button.
    guard event.key == .return, view.window?.isFocusElsewhere != true else { return event.key == .escape }
    if let defaultAction { choose(defaultAction) }
    return true
  }

  /// The user backed out. An alert with several answers and no `cancel` among them stays.
  func cancel() {
    let sole: UIAlertAction? = preferredStyle == .alert && actions.count == 1 ? actions.first : nil
    if let action = actions.first(where: { $0.style == .cancel }) ?? (sole?.style == .default ? sole : nil) {
      choose(action)
    } else if preferredStyle == .actionSheet {
      modality.leaveIfAllowed()
    }
  }

  /// What Return gives. It is never a destructive answer unless the app prefers that.
  var defaultAction: UIAlertAction? {
    let ordinary: [UIAlertAction] = actions.count == 1 ? actions : actions.filter { $0.style != .cancel }
    let isObvious: Bool = preferredStyle == .alert && ordinary.count == 1 && ordinary.first?.style != .destructive
    return preferredAction ?? (isObvious ? ordinary.first : nil)
  }

  private func choose(_ action: UIAlertAction) {
    guard action.isEnabled, modality.presenter != nil else { return }
    modality.leave(animated: true, completion: nil)
    // Handlers read the text fields through a weak reference to the alert.
    withExtendedLifetime(self) { action.handler?(action) }
  }

  private func goOn(fromField place: Int) {
    if textFields?.dropFirst(place + 1).first?.becomeFirstResponder() == true { return }
    if let defaultAction { choose(defaultAction) }
  }

  private func refresh() {
    for action in actions { action.button.isSpringLoaded = isSpringLoaded }
    (viewIfLoaded as? AlertView)?.show(self)
    modality.layer?.setNeedsLayout()
  }
}
