/// The delegate of a text control's drag interaction.
@MainActor final class TextDragging: NSObject, UIDragInteractionDelegate {
  private final class Request: NSObject, UITextDragRequest {
    let dragRange: UITextRange
    let suggestedItems: [UIDragItem]
    let existingItems: [UIDragItem]
    let isSelected: Bool
    let dragSession: any UIDragSession

    init(_ range: Range<Int>, items: [UIDragItem], isSelected: Bool, session: any UIDragSession) {
      (dragRange, suggestedItems, existingItems) = (UITextRange(range), items, session.items)
      self.isSelected = isSelected
      dragSession = session
    }
  }

  /// The text that a drag took from the control.
  struct Lifted {
    let range: Range<Int>
    let text: NSAttributedString
    let items: [UIDragItem]
    /// False if the delegate put other items in place of the text.
    let isAsSuggested: Bool
    weak var session: (any UIDragSession)?
  }

  private weak var editor: TextEditor?
  /// The part of the text that each suggested item stands for.
  private var pieces: [UIDragItem: Range<Int>] = [:]
  private(set) var lifted: Lifted?
  private(set) var isActive: Bool = false
  weak var delegate: (any UITextDragDelegate)?
  var options: UITextDragOptions = []
  private(set) lazy var interaction: UIDragInteraction = UIDragInteraction(delegate: self).silenced()

  init(_ editor: TextEditor) { self.editor = editor }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    interaction.view.map { items(at: session.location(in: $0), for: session) } ?? []
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, itemsForAddingTo session: any UIDragSession, withTouchAt point: CGPoint
  ) -> [UIDragItem] {
    lifted?.session === session ? [] : items(at: point, for: session)
  }

  func dragInteraction(_ interaction: UIDragInteraction, previewForLifting item: UIDragItem, session: any UIDragSession)
    -> UITargetedDragPreview?
  {
    tell("dragPreviewForLiftingItem") { $0.textDraggableView($1, dragPreviewForLiftingItem: item, session: session) }
      ?? standardPreview(for: item)
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating, session: any UIDragSession
  ) {
    tell("willAnimateLiftWith") { $0.textDraggableView($1, willAnimateLiftWith: animator, session: session) }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    isActive = true
    tell("dragSessionWillBegin") { $0.textDraggableView($1, dragSessionWillBegin: session) }
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    (isActive, lifted, pieces) = (false, nil, [:])
    tell("dragSessionDidEnd \(operation)") { $0.textDraggableView($1, dragSessionDidEnd: session, with: operation) }
  }

  /// The item's text or picture on a card, over where it is in the control.
  func standardPreview(for item: UIDragItem) -> UITargetedDragPreview? {
    guard let editor, let owner = editor.owner, let range = pieces[item] ?? lifted?.range else { return nil }
    let card: UIView =
      editor.pictures.first { range == $0.offset..<$0.offset + 1 }.map(Self.card) ?? card(for: range, of: editor)
    let covered: CGRect = editor.rects(of: range).reduce(CGRect.null) { $0.union($1) }.intersection(owner.bounds)
    // A long selection makes a short card, which belongs under the pointer rather than amid the selection.
    let isCompact: Bool = !covered.isNull && covered.height <= card.bounds.height * 1.5 && covered.width <= 400
    let center: CGPoint = isCompact ? covered.center : lifted?.session?.location(in: owner) ?? owner.bounds.center
    return UITargetedDragPreview(
      view: card, parameters: UIDragPreviewParameters(), target: UIDragPreviewTarget(container: owner, center: center))
  }

  private func items(at point: CGPoint, for session: any UIDragSession) -> [UIDragItem] {
    guard let editor, editor.owner?.revealsText == true, let range = editor.draggableRange(at: point) else { return [] }
    let text: NSAttributedString = editor.text(in: range)
    let request = Request(
      range, items: suggestItems(for: range, of: editor), isSelected: range == editor.selection, session: session)
    let items: [UIDragItem] =
      tell("itemsForDrag") { $0.textDraggableView($1, itemsForDrag: request) }
      ?? request.suggestedItems
    lifted = Lifted(
      range: range, text: text, items: items, isAsSuggested: items == request.suggestedItems,
      session: items.isEmpty ? nil : session)
    return items
  }

  private func suggestItems(for range: Range<Int>, of editor: TextEditor) -> [UIDragItem] {
    pieces = [:]
    return editor.parts(of: range).map { part in
      let item = UIDragItem(itemProvider: part.provider)
      pieces[item] = part.range
      return item
    }
  }

  private static func card(for picture: EditorState.Picture) -> UIView {
    let view = UIImageView(image: picture.image)
    view.frame.size = picture.size
    return view
  }

  private func card(for range: Range<Int>, of editor: TextEditor) -> UIView {
    let text = NSMutableAttributedString(
      attributedString: editor.text(in: range.lowerBound..<min(range.upperBound, range.lowerBound + 600)))
    let isStripped: Bool = options.contains(.stripTextColorFromPreviews)
    if isStripped { text.removeAttribute(.foregroundColor, range: NSRange(0..<text.length)) }
    let label = UILabel()
    label.font = editor.font
    label.textColor = isStripped ? .label : editor.color
    label.attributedText = text
    label.numberOfLines = 5
    let size: CGSize = label.sizeThatFits(CGSize(width: 360, height: 0))
    label.frame = CGRect(x: 10, y: 6, width: size.width + 1, height: size.height)
    let card = UIView(frame: CGRect(x: 0, y: 0, width: size.width + 20, height: size.height + 12))
    card.addSubview(label)
    return card
  }

  /// Calls the app's delegate. Nil if there is none.
  @discardableResult private func tell<Answer>(
    _ name: String,
    _ body: (any UITextDragDelegate, any UIView & UITextDraggable) -> Answer
  ) -> Answer? {
    guard let delegate, let owner = editor?.owner else { return nil }
    return owner.transcribe(name) { body(delegate, owner) }
  }
}
