/// Text of many lines, which scrolls and which the user can edit.
@preconcurrency @MainActor open class UITextView: UIScrollView, _TextControl {
  /// The room at the ends of each line, besides `textContainerInset`.
  private static let linePadding: CGFloat = 5

  /// Whether the delegate has been told that editing began, and not yet that it ended.
  private var isInEditingSession: Bool = false

  private let textEditor: TextEditor = TextEditor()
  /// The object that is asked and told about editing and scrolling.
  open weak var delegate: (any UITextViewDelegate)? { didSet { scrollDelegate = delegate } }
  /// Whether the user can change the text.
  open var isEditable: Bool = true { didSet { setNeedsDisplay() } }
  /// Whether the user can select, and so drag, text that cannot be edited.
  open var isSelectable: Bool = true { didSet { setNeedsDisplay() } }
  /// The space around the text.
  open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
    didSet {
      if !accepts(textContainerInset, as: "a text inset") { textContainerInset = oldValue }
      setNeedsLayout()
      invalidateIntrinsicContentSize()
    }
  }

  /// Creates an empty text view.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    assemble()
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    assemble()
    coder.finish(self, as: UITextView.self)
  }

  /// The text, which is never nil.
  open var text: String! {
    get { textEditor.string }
    set { textEditor.setText(NSAttributedString(string: newValue ?? "")) }
  }

  /// The text with its styles and attachments, which is never nil.
  open var attributedText: NSAttributedString! {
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

  /// Where the lines sit.
  open var textAlignment: NSTextAlignment {
    get { textEditor.alignment }
    set { textEditor.alignment = newValue }
  }

  /// Whether styles and pictures travel with what is dragged out or dropped in.
  open var allowsEditingTextAttributes: Bool {
    get { textEditor.isRich }
    set { textEditor.isRich = newValue }
  }

  /// The selection, in UTF-16 units. What lies beyond the text is left out.
  open var selectedRange: NSRange {
    get { NSRange(textEditor.selection) }
    set { textEditor.select(offsets(of: newValue)) }
  }

  /// Whether it scrolls. If not, it asks Auto Layout for the height of its text.
  open override var isScrollEnabled: Bool { didSet { invalidateIntrinsicContentSize() } }
  /// Whether its text can be edited or selected.
  open override var canBecomeFirstResponder: Bool { isEditable || isSelectable }

  /// The size of the text, unless it scrolls.
  open override var intrinsicContentSize: CGSize {
    isScrollEnabled ? super.intrinsicContentSize : textEditor.size(fitting: nil)
  }

  /// The size of the text when wrapped to the width of `size`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { textEditor.size(fitting: size.width) }

  /// Scrolls as little as shows the start of a range.
  open func scrollRangeToVisible(_ range: NSRange) {
    layoutIfNeeded()
    scrollRectToVisible(caretRect(for: UITextPosition(offsets(of: range).lowerBound)), animated: false)
  }

  /// Takes the focus. If it is editable, that begins editing, which the delegate may refuse.
  @discardableResult open override func becomeFirstResponder() -> Bool {
    guard !isFirstResponder else { return true }
    guard window != nil else { return false }
    textEditor.isBarred = isEditable && delegate?.textViewShouldBeginEditing(self) == false
    guard !textEditor.isBarred, super.becomeFirstResponder() else { return false }
    isInEditingSession = isEditable
    if isEditable {
      delegate?.textViewDidBeginEditing(self)
      NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
    }
    return true
  }

  /// Gives up the focus, if the delegate allows it.
  @discardableResult open override func resignFirstResponder() -> Bool {
    textEditor.native?.reportPendingEdits()
    guard !isInEditingSession || delegate?.textViewShouldEndEditing(self) ?? true, super.resignFirstResponder() else {
      return false
    }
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
  override func content(in environment: Environment) -> ViewContent { .editor(editorState(in: environment)) }
  override func handle(_ event: KeyEvent) -> Bool { textEditor.handle(event) }
  override func didLeaveWindowAsFirstResponder() { didEndEditing() }
  override func offsetDidChange() { setNeedsDisplay() }

  override func arrangeContents() {
    // The platform's widget reports the height of its own layout.
    let height: CGFloat = textEditor.native == nil ? sizeThatFits(bounds.size).height : contentSize.height
    contentSize = CGSize(width: bounds.width, height: height)
    setNeedsDisplay()
    super.arrangeContents()
  }

  private func assemble() {
    backgroundColor = .systemBackground
    textEditor.attach(to: self)
  }

  private func didEndEditing() {
    guard isInEditingSession else { return }
    isInEditingSession = false
    delegate?.textViewDidEndEditing(self)
    NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
  }

  private func offsets(of range: NSRange) -> Range<Int> {
    let length: Int = textEditor.all.count
    let start: Int = min(max(range.location, 0), length)
    return start..<start + min(max(range.length, 0), length - start)
  }
}

extension UITextView: TextEditorOwner, TextLayoutContent {
  var isMultiline: Bool { true }
  var revealsText: Bool { canBecomeFirstResponder }
  var wrapsToSolvedWidth: Bool { !isScrollEnabled }

  var baselineInsets: (first: CGFloat, last: CGFloat) {
    (textInsets.top + textEditor.font.lineHeight * 0.8, textInsets.bottom + textEditor.font.lineHeight * 0.2)
  }

  var textInsets: UIEdgeInsets {
    var insets: UIEdgeInsets = textContainerInset
    insets.left += Self.linePadding
    insets.right += Self.linePadding
    return insets
  }

  var acceptsEdits: Bool {
    get { isEditable }
    set { isEditable = newValue }
  }

  func editorState(in environment: Environment) -> EditorState {
    var state: EditorState = textEditor.state(as: .area(scrollOffset: contentOffset.y), in: environment)
    state.isSelectable = canBecomeFirstResponder
    return state
  }

  func shouldChange(_ range: NSRange, to text: String) -> Bool {
    delegate?.textView(self, shouldChangeTextIn: range, replacementText: text) ?? true
  }

  func userDidChangeText() {
    delegate?.textViewDidChange(self)
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
  }
  func selectionDidChange() { delegate?.textViewDidChangeSelection(self) }
  func returnWasPressed() { textEditor.userReplaces(textEditor.selection, with: "\n") }
  func pressBegan(_ press: Press) -> Bool { canBecomeFirstResponder }
  func pressEnded(_ press: Press) { textEditor.click(press) }
  /// A press changes nothing until it is let go, so there is nothing to take back.
  func pressCancelled(_ press: Press) {}
}
