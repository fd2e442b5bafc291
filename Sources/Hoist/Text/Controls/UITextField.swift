/// One line of text that the user can edit.
@preconcurrency @MainActor open class UITextField: UIControl, _TextControl {
  /// What is drawn around the text.
  public enum BorderStyle: Int, Sendable {
    /// Nothing; the other three all give the desktop's own frame.
    case none, line, bezel, roundedRect
  }

  private let textEditor: TextEditor = TextEditor()
  /// The object that is asked and told about editing.
  open weak var delegate: (any UITextFieldDelegate)?
  /// What shows, dimmed, while there is no text.
  open var placeholder: String? { didSet { stateDidChange() } }
  /// What is drawn around the text.
  open var borderStyle: BorderStyle = .none { didSet { stateDidChange() } }
  /// Whether the text is hidden, and kept from being copied or dragged.
  open var isSecureTextEntry: Bool = false { didSet { stateDidChange() } }
  /// Whether it is emptied when it takes the focus.
  open var clearsOnBeginEditing: Bool = false

  /// Creates an empty field.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    textEditor.attach(to: self)
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    textEditor.attach(to: self)
    coder.finish(self, as: UITextField.self)
  }

  /// The text, which is never nil.
  open var text: String? {
    get { textEditor.string }
    set { textEditor.setText(NSAttributedString(string: newValue ?? "")) }
  }

  /// The text with its styles.
  open var attributedText: NSAttributedString? {
    get { textEditor.fullyAttributedText }
    set { textEditor.setText(newValue ?? NSAttributedString(string: "")) }
  }

  /// The font of all of the text. Nil restores the default.
  open var font: UIFont? {
    get { textEditor.font }
    set { textEditor.font = newValue ?? TextEditor.defaultFont }
  }

  /// The colour of all of the text. Nil restores the default.
  open var textColor: UIColor? {
    get { textEditor.color }
    set { textEditor.color = newValue ?? .label }
  }

  /// Where the text sits.
  open var textAlignment: NSTextAlignment {
    get { textEditor.alignment }
    set { textEditor.alignment = newValue }
  }

  /// Whether styles travel with text that is dragged out or dropped in.
  open var allowsEditingTextAttributes: Bool {
    get { textEditor.isRich }
    set { textEditor.isRich = newValue }
  }

  /// Whether it has the keyboard focus.
  open var isEditing: Bool { isFirstResponder }
  /// Whether it is enabled.
  open override var canBecomeFirstResponder: Bool { isEnabled }

  /// The size of the text or the placeholder, with the frame.
  open override var intrinsicContentSize: CGSize {
    let size: CGSize = textEditor.size(fitting: nil, placeholder: placeholder)
    return CGSize(width: size.width + 2, height: max(size.height, borderStyle == .none ? 0 : 34))
  }

  /// The same as `intrinsicContentSize`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Begins editing, if the delegate allows it.
  @discardableResult open override func becomeFirstResponder() -> Bool {
    guard !isFirstResponder else { return true }
    guard isEnabled, window != nil else { return false }
    textEditor.isBarred = delegate?.textFieldShouldBeginEditing(self) == false
    guard !textEditor.isBarred, super.becomeFirstResponder() else { return false }
    if clearsOnBeginEditing, delegate?.textFieldShouldClear(self) ?? true { text = nil }
    delegate?.textFieldDidBeginEditing(self)
    sendActions(for: .editingDidBegin)
    NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
    return true
  }

  /// Ends editing, if the delegate allows it.
  @discardableResult open override func resignFirstResponder() -> Bool {
    textEditor.native?.reportPendingEdits()
    guard isFirstResponder else { return true }
    guard delegate?.textFieldShouldEndEditing(self) ?? true, super.resignFirstResponder() else { return false }
    didEndEditing()
    return true
  }

  /// Moves the selection to the clipboard.
  open override func cut(_ sender: Any?) { textEditor.copySelection(removing: true) }

  /// Copies the selection to the clipboard.
  open override func copy(_ sender: Any?) { textEditor.copySelection(removing: false) }

  /// Puts the items' text in place of the selection, by way of the paste delegate.
  open override func paste(itemProviders: [NSItemProvider]) { textEditor.paste(itemProviders) }

  package override var editor: TextEditor? { textEditor }
  override var dropTargets: [any DropTarget] { super.dropTargets.filter { !($0 is PasteTarget) } }
  override var leavesPressesToPeer: Bool { true }

  override var semantics: Semantics {
    var semantics: Semantics = super.semantics
    semantics.label = accessibilityLabel ?? placeholder
    return semantics
  }

  override func content(in environment: Environment) -> ViewContent { .editor(editorState(in: environment)) }
  override func handle(_ event: KeyEvent) -> Bool { textEditor.handle(event) }
  override func pressBegan(_ press: Press) -> Bool { true }
  override func pressEnded(_ press: Press) { textEditor.click(press) }

  override func stateDidChange() {
    super.stateDidChange()
    invalidateIntrinsicContentSize()
    if !isEnabled { resignFirstResponder() }
  }

  override func didLeaveWindowAsFirstResponder() { didEndEditing() }

  private func didEndEditing() {
    sendActions(for: .editingDidEnd)
    NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
    delegate?.textFieldDidEndEditing(self)
  }
}

extension UITextField: TextEditorOwner {
  var isMultiline: Bool { false }
  var revealsText: Bool { isEnabled && !isSecureTextEntry }
  var textInsets: UIEdgeInsets { borderStyle == .none ? .zero : UIEdgeInsets(top: 4, left: 9, bottom: 4, right: 9) }

  var acceptsEdits: Bool {
    get { isEnabled }
    set { isEnabled = newValue }
  }

  func editorState(in environment: Environment) -> EditorState {
    var state: EditorState = textEditor.state(
      as: .field(hasFrame: borderStyle != .none, isSecure: isSecureTextEntry), in: environment)
    (state.placeholder, state.isSelectable) = (placeholder, isEnabled)
    return state
  }

  func shouldChange(_ range: NSRange, to text: String) -> Bool {
    delegate?.textField(self, shouldChangeCharactersIn: range, replacementString: text) ?? true
  }

  func userDidChangeText() {
    sendActions(for: .editingChanged)
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
  }
  func selectionDidChange() { delegate?.textFieldDidChangeSelection(self) }

  func returnWasPressed() {
    guard delegate?.textFieldShouldReturn(self) ?? true else { return }
    sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
  }
}

extension UIControl.Event {
  /// A text field took the focus.
  public static let editingDidBegin: UIControl.Event = UIControl.Event(rawValue: 1 << 16)
  /// The user changed a text field's text.
  public static let editingChanged: UIControl.Event = UIControl.Event(rawValue: 1 << 17)
  /// A text field lost the focus.
  public static let editingDidEnd: UIControl.Event = UIControl.Event(rawValue: 1 << 18)
  /// Return was pressed in a text field.
  public static let editingDidEndOnExit: UIControl.Event = UIControl.Event(rawValue: 1 << 19)
  /// All four editing events.
  public static let allEditingEvents: UIControl.Event = UIControl.Event(rawValue: 0xF << 16)
}
