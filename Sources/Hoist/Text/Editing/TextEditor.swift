/// What a text control adds to its editor: its own delegate's spellings, and its shape.
@MainActor protocol TextEditorOwner: _TextControl, PressTarget {
  var isMultiline: Bool { get }
  var acceptsEdits: Bool { get set }
  /// Whether text may be dragged out of it.
  var revealsText: Bool { get }
  var textInsets: UIEdgeInsets { get }
  func editorState(in environment: Environment) -> EditorState
  func shouldChange(_ range: NSRange, to text: String) -> Bool
  func userDidChangeText()
  func selectionDidChange()
  func returnWasPressed()
}

/// The text, selection and drag and drop of a text field or a text view.
@MainActor package final class TextEditor {
  private(set) weak var owner: (any TextEditorOwner)?
  /// Carries only the attributes that depart from `font` and `color`.
  private(set) var storage: NSMutableAttributedString = NSMutableAttributedString(string: "")
  package private(set) var selection: Range<Int> = 0..<0
  /// The platform's widget, which then does the typing and the selecting. Nil when headless.
  package weak var native: (any NativeTextEditor)?
  /// Whether the delegate refused to begin editing. The platform's widget has the keyboard all the same.
  var isBarred: Bool = false { didSet { owner?.setNeedsDisplay() } }
  var alignment: NSTextAlignment = .natural { didSet { owner?.setNeedsDisplay() } }
  private(set) lazy var dragging: TextDragging = TextDragging(self)
  private(set) lazy var dropping: TextDropping = TextDropping(self)
  weak var pasteDelegate: (any UITextPasteDelegate)?

  var font: UIFont = TextEditor.defaultFont { didSet { restyle(removing: .font) } }
  var color: UIColor = .label { didSet { restyle(removing: .foregroundColor) } }
  /// Whether styles, and in a text view pictures, come in with dropped text.
  var isRich: Bool = false { didSet { if isRich != oldValue { updateAcceptedTypes() } } }

  static let defaultFont: UIFont = .systemFont(ofSize: 15)

  func attach(to owner: any TextEditorOwner) {
    self.owner = owner
    owner.pasteConfiguration = UIPasteConfiguration(forAccepting: String.self)
    owner.addInteraction(dragging.interaction)
    owner.addInteraction(dropping.interaction)
  }

  var string: String { storage.string }
  var all: Range<Int> { 0..<storage.length }
  var defaultAttributes: [NSAttributedString.Key: Any] { [.font: font, .foregroundColor: color] }

  /// The part of `range` that is in the text, widened so that it splits no surrogate pair.
  func valid(_ range: Range<Int>) -> Range<Int> {
    let units: String.UTF16View = string.utf16
    func splitsPair(_ offset: Int) -> Bool {
      offset < units.count && UTF16.isTrailSurrogate(units[units.index(units.startIndex, offsetBy: offset)])
    }
    let range: Range<Int> = range.clamped(to: all)
    let start: Int = range.lowerBound - (splitsPair(range.lowerBound) ? 1 : 0)
    return start..<(range.isEmpty ? start : range.upperBound + (splitsPair(range.upperBound) ? 1 : 0))
  }

  func text(in range: Range<Int>) -> NSAttributedString {
    let range: Range<Int> = valid(range)
    return range.isEmpty ? NSAttributedString(string: "") : storage.attributedSubstring(from: NSRange(range))
  }

  /// The whole text, with the font and the colour spelled out.
  var fullyAttributedText: NSAttributedString {
    let result = NSMutableAttributedString(string: string, attributes: defaultAttributes)
    storage.forEachRun { if !$0.isEmpty { result.addAttributes($0, range: NSRange($1)) } }
    return result
  }

  /// Replaces the text for the app, which tells no delegate.
  func setText(_ text: NSAttributedString) {
    guard !text.isEqual(to: storage) else { return }
    storage = NSMutableAttributedString(attributedString: text)
    selection = storage.length..<storage.length
    textDidChange()
  }

  package func select(_ range: Range<Int>) {
    let range: Range<Int> = valid(range)
    guard range != selection else { return }
    selection = range
    owner?.setNeedsDisplay()
    owner?.selectionDidChange()
  }

  /// Changes the text and nothing else. Returns the range of what was put in.
  @discardableResult func splice(_ range: Range<Int>, with text: NSAttributedString) -> Range<Int> {
    let range: Range<Int> = valid(range)
    let kept: Int = storage.length - range.count
    storage.replaceCharacters(in: NSRange(range), with: text)
    selection = valid(selection)
    textDidChange()
    return range.lowerBound..<range.lowerBound + max(storage.length - kept, 0)
  }

  /// Replaces a range with text in the style of what it follows, leaves the caret after it, and says so.
  func replace(_ range: Range<Int>, with string: String) {
    var style: [NSAttributedString.Key: Any] = [:]
    if storage.length > 0 {
      let source: Int = range.isEmpty ? range.lowerBound - 1 : range.lowerBound
      style = storage.attributes(at: min(max(source, 0), storage.length - 1), effectiveRange: nil)
    }
    (style[.attachment], style[.link]) = (nil, nil)
    let end: Int = splice(range, with: NSAttributedString(string: string, attributes: style)).upperBound
    select(end..<end)
    owner?.userDidChangeText()
  }

  /// Makes an edit of the user's, if the delegate allows it.
  @discardableResult package func userReplaces(_ range: Range<Int>, with string: String) -> Bool {
    guard let owner, owner.acceptsEdits, owner.shouldChange(NSRange(valid(range)), to: string) else { return false }
    replace(range, with: string)
    return true
  }

  package func userPressesReturn() { owner?.returnWasPressed() }

  /// The user has scrolled the platform's text area, or its text has been laid out.
  package func nativeDidScroll(to offset: CGFloat?, height: CGFloat) {
    guard let view = owner as? UITextView else { return }
    view.contentSize = CGSize(width: view.bounds.width, height: height)
    if let offset { view.contentOffset = CGPoint(x: 0, y: offset) }
  }

  /// What the platform's widget should show now.
  package var state: EditorState? { owner.map { $0.editorState(in: $0.traitCollection.environment) } }

  func state(as kind: EditorState.Kind, in environment: Environment) -> EditorState {
    var state = EditorState(kind: kind, text: styledText(in: environment), selection: selection)
    state.pictures = pictures
    state.insets = owner?.textInsets ?? .zero
    state.isEditable = owner?.acceptsEdits == true && !isBarred
    return state
  }

  func styledText(in environment: Environment) -> StyledText {
    // A NUL would end the text for a C library.
    let shown: String = string.utf8.contains(0) ? string.replacing("\0", with: "\u{2400}") : string
    var text = StyledText(shown, font: font)
    text.color = color.resolved(in: environment)
    text.alignment = alignment != .natural ? alignment : environment.isRightToLeft ? .right : .left
    text.lineLimit = owner?.isMultiline == true ? 0 : 1
    text.lineBreakMode = .byWordWrapping
    text.runs = StyledText.Run.all(in: storage, environment: environment)
    return text
  }

  /// The attachments, made no wider than the text.
  var pictures: [EditorState.Picture] {
    var pictures: [EditorState.Picture] = []
    let room: CGFloat = textArea.width > 8 ? textArea.width - 4 : .infinity
    storage.forEachRun { attributes, range in
      guard let attachment = attributes[.attachment] as? NSTextAttachment, let image = attachment.image else { return }
      let size: CGSize = attachment.bounds.isEmpty ? image.size : attachment.bounds.size
      let scale: CGFloat = min(room / max(size.width, 1), 1)
      for offset in range where text(in: offset..<offset + 1).string == NSTextAttachment.placeholder {
        pictures.append(
          EditorState.Picture(
            offset: offset, image: image, size: CGSize(width: size.width * scale, height: size.height * scale)))
      }
    }
    return pictures
  }

  private func restyle(removing key: NSAttributedString.Key) {
    if storage.length > 0 { storage.removeAttribute(key, range: NSRange(all)) }
    textDidChange()
  }

  private func textDidChange() {
    owner?.setNeedsDisplay()
    owner?.setNeedsLayout()
    owner?.invalidateIntrinsicContentSize()
  }

  /// Types that the app has added to the configuration stay.
  private func updateAcceptedTypes() {
    let plain: [String] = NSString.readableTypeIdentifiersForItemProvider
    let images: [String] = owner?.isMultiline == true ? UIImage.readableTypeIdentifiersForItemProvider : []
    let rich: [String] = (NSAttributedString.readableTypeIdentifiersForItemProvider + images).filter {
      !plain.contains($0)
    }
    owner?.pasteConfiguration?.acceptableTypeIdentifiers.removeAll(where: rich.contains)
    if isRich { owner?.pasteConfiguration?.acceptableTypeIdentifiers.insert(contentsOf: rich, at: 0) }
  }
}

extension NSAttributedString {
  func forEachRun(_ body: ([Key: Any], Range<Int>) -> Void) {
    guard length > 0 else { return }
    enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
      body(attributes, range.lowerBound..<range.upperBound)
    }
  }
}
