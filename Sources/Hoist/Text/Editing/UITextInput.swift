/// A place between two characters.
open class UITextPosition: NSObject {
  private let typeID: TypeIDWord = TypeIDWord()

  let offset: Int

  init(_ offset: Int) { self.offset = offset }

  /// Whether the other is a position at the same offset.
  open override func isEqual(_ object: Any?) -> Bool { (object as? UITextPosition)?.offset == offset }
  /// A hash of the offset.
  open override var hash: Int { offset }
}

/// The text between two positions.
open class UITextRange: NSObject {
  private let typeID: TypeIDWord = TypeIDWord()

  let offsets: Range<Int>

  init(_ offsets: Range<Int>) { self.offsets = offsets }

  /// Where it begins.
  open var start: UITextPosition { UITextPosition(offsets.lowerBound) }
  /// Where it ends.
  open var end: UITextPosition { UITextPosition(offsets.upperBound) }
  /// Whether it holds no text.
  open var isEmpty: Bool { offsets.isEmpty }

  /// Whether the other is a range with the same ends.
  open override func isEqual(_ object: Any?) -> Bool { (object as? UITextRange)?.offsets == offsets }
  /// A hash of the ends.
  open override var hash: Int { offsets.hashValue }
}

/// Something that text can be typed into.
@preconcurrency @MainActor public protocol UIKeyInput: NSObjectProtocol {
  /// Whether it holds any text.
  var hasText: Bool { get }
  /// Puts text in place of the selection.
  func insertText(_ text: String)
  /// Deletes the selection, or the character before the caret.
  func deleteBackward()
}

/// Text that is addressed by positions and ranges. Offsets count UTF-16 units.
@preconcurrency @MainActor public protocol UITextInput: UIKeyInput {
  /// The position before all text.
  var beginningOfDocument: UITextPosition { get }
  /// The position after all text.
  var endOfDocument: UITextPosition { get }
  /// The selection, which is empty where there is only a caret.
  var selectedTextRange: UITextRange? { get set }
  /// The text of a range.
  func text(in range: UITextRange) -> String?
  /// Puts text in place of a range.
  func replace(_ range: UITextRange, withText text: String)
  /// The range between two positions, in either order.
  func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange?
  /// The position at a distance from another, or nil if that is outside the text.
  func position(from position: UITextPosition, offset: Int) -> UITextPosition?
  /// The distance between two positions.
  func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int
  /// The order of two positions.
  func compare(_ position: UITextPosition, to other: UITextPosition) -> ComparisonResult
  /// The position nearest to a point.
  func closestPosition(to point: CGPoint) -> UITextPosition?
  /// Where the caret is drawn at a position.
  func caretRect(for position: UITextPosition) -> CGRect
  /// What the first line of a range covers.
  func firstRect(for range: UITextRange) -> CGRect
}
