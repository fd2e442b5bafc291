/// What `UITextField` and `UITextView` have in common.
@_documentation(visibility: public)
@preconcurrency @MainActor public protocol _TextControl: UIView, UITextDraggable, UITextDroppable {}

extension _TextControl {
  private var textEditor: TextEditor { editor ?? TextEditor() }

  /// Whether it holds any text.
  public var hasText: Bool { !textEditor.all.isEmpty }
  /// The position before all text.
  public var beginningOfDocument: UITextPosition { UITextPosition(0) }
  /// The position after all text.
  public var endOfDocument: UITextPosition { UITextPosition(textEditor.all.upperBound) }

  /// The selection. Nil leaves a caret at the end.
  public var selectedTextRange: UITextRange? {
    get { UITextRange(textEditor.selection) }
    set { textEditor.select(newValue?.offsets ?? Int.max..<Int.max) }
  }

  /// Selects all of the text.
  public func selectAll(_ sender: Any?) { textEditor.select(textEditor.all) }

  /// Puts text in place of the selection.
  public func insertText(_ text: String) { textEditor.replace(textEditor.selection, with: text) }

  /// Deletes the selection, or the character before the caret.
  public func deleteBackward() {
    let range: Range<Int> = textEditor.rangeToDelete(forward: false)
    if !range.isEmpty { textEditor.replace(range, with: "") }
  }

  /// The text of a range.
  public func text(in range: UITextRange) -> String? { textEditor.text(in: range.offsets).string }

  /// Puts text in place of a range.
  public func replace(_ range: UITextRange, withText text: String) { textEditor.replace(range.offsets, with: text) }

  /// The range between two positions, in either order.
  public func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
    UITextRange(min(fromPosition.offset, toPosition.offset)..<max(fromPosition.offset, toPosition.offset))
  }

  /// The position at a distance from another, or nil if that is outside the text.
  public func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
    let (sum, overflows): (Int, Bool) = position.offset.addingReportingOverflow(offset)
    return !overflows && 0...textEditor.all.upperBound ~= sum ? UITextPosition(sum) : nil
  }

  /// The distance between two positions.
  public func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }

  /// The order of two positions.
  public func compare(_ position: UITextPosition, to other: UITextPosition) -> ComparisonResult {
    position == other ? .orderedSame : position.offset < other.offset ? .orderedAscending : .orderedDescending
  }

  /// The position nearest to a point.
  public func closestPosition(to point: CGPoint) -> UITextPosition? {
    UITextPosition(textEditor.geometry.offset(nearest: point))
  }

  /// Where the caret is drawn at a position.
  public func caretRect(for position: UITextPosition) -> CGRect {
    let line: CGRect = textEditor.geometry.caretRect(at: position.offset)
    return CGRect(x: line.minX - 1, y: line.minY, width: 2, height: line.height)
  }

  /// What the first line of a range covers.
  public func firstRect(for range: UITextRange) -> CGRect { textEditor.rects(of: range.offsets).first ?? .null }

  /// The object that chooses and follows what is dragged out.
  public var textDragDelegate: (any UITextDragDelegate)? {
    get { textEditor.dragging.delegate }
    set { textEditor.dragging.delegate = newValue }
  }

  /// How previews of its text look.
  public var textDragOptions: UITextDragOptions {
    get { textEditor.dragging.options }
    set { textEditor.dragging.options = newValue }
  }

  /// The interaction that drags its text. Disable it to keep the text in.
  public var textDragInteraction: UIDragInteraction? { textEditor.dragging.interaction }
  /// Whether its text is being dragged.
  public var isTextDragActive: Bool { textEditor.dragging.isActive }

  /// The object that decides on and follows drops.
  public var textDropDelegate: (any UITextDropDelegate)? {
    get { textEditor.dropping.delegate }
    set { textEditor.dropping.delegate = newValue }
  }

  /// The interaction that takes drops. Remove it to take none.
  public var textDropInteraction: UIDropInteraction? { textEditor.dropping.interaction }
  /// Whether a drag that it can handle is over it.
  public var isTextDropActive: Bool { textEditor.dropping.isActive }

  /// The object that turns dropped items into text.
  public var pasteDelegate: (any UITextPasteDelegate)? {
    get { textEditor.pasteDelegate }
    set { textEditor.pasteDelegate = newValue }
  }
}
