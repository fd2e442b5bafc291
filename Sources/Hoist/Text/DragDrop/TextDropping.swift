/// The delegate of a text control's drop interaction.
@MainActor final class TextDropping: NSObject, UIDropInteractionDelegate {
  private final class Request: NSObject, UITextDropRequest {
    let dropPosition: UITextPosition
    let suggestedProposal: UITextDropProposal
    let isSameView: Bool
    let dropSession: any UIDropSession
    let itemCount: Int
    let allowsMove: Bool

    init(at offset: Int, in editor: TextEditor, session: any UIDropSession) {
      isSameView = session.localDragSession != nil && editor.dragging.lifted?.session === session.localDragSession
      (itemCount, allowsMove) = (session.items.count, session.allowsMoveOperation)
      let moves: Bool = isSameView && allowsMove && editor.owner?.acceptsEdits == true
      (dropPosition, dropSession) = (UITextPosition(offset), session)
      suggestedProposal = UITextDropProposal(operation: moves ? .move : .copy)
    }

    func asksTheSame(as other: Request?) -> Bool {
      dropPosition == other?.dropPosition && itemCount == other?.itemCount && allowsMove == other?.allowsMove
    }
  }

  private weak var editor: TextEditor?
  private let caret: UIView = UIView()
  private var request: Request?
  private var proposal: UITextDropProposal = UITextDropProposal(operation: .cancel)
  /// What the delegate of a read-only control said when the drag came in.
  private var editability: UITextDropEditability?
  private var landing: UIDragPreviewTarget?
  /// One answer serves all the items of a drop.
  private var hasAskedForLanding: Bool = false
  private(set) var isActive: Bool = false
  weak var delegate: (any UITextDropDelegate)?
  private(set) lazy var interaction: UIDropInteraction = UIDropInteraction(delegate: self).silenced()

  init(_ editor: TextEditor) {
    self.editor = editor
    caret.isUserInteractionEnabled = false
    caret.layer.cornerRadius = 1
    caret.accessibilityIdentifier = "drop caret"
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    guard let owner = editor?.owner, owner.acceptsEdits || delegate != nil else { return false }
    return session.localDragSession.map { $0 === editor?.dragging.lifted?.session } == true
      || owner.canPaste(session.items.map(\.itemProvider))
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
    isActive = true
    tell("dropSessionDidEnter") { $0.textDroppableView($1, dropSessionDidEnter: session) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal
  {
    guard let editor, let owner = editor.owner else { return UIDropProposal(operation: .cancel) }
    let new = Request(
      at: editor.geometry.offset(nearest: session.location(in: owner)), in: editor, session: session)
    if !new.asksTheSame(as: request) {
      request = new
      proposal = propose(new, on: owner)
    }
    tell("dropSessionDidUpdate") { $0.textDroppableView($1, dropSessionDidUpdate: session) }
    let isAccepted: Bool = proposal.operation == .copy || proposal.operation == .move && new.allowsMove
    let replaced: Range<Int> = destination(of: new, in: editor)
    if isAccepted, replaced.isEmpty, !landsOnItself(new, in: editor) {
      AnimationBlock.run(nil) {
        caret.frame = owner.caretRect(for: new.dropPosition)
        caret.backgroundColor = owner.tintColor
      }
      if caret.superview !== owner { owner.addSubview(caret) }
    } else {
      caret.removeFromSuperview()
    }
    return proposal
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
    deactivate()
    tell("dropSessionDidExit") { $0.textDroppableView($1, dropSessionDidExit: session) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    defer { deactivate() }
    guard let editor, let owner = editor.owner, let request else { return }
    if editability == .yes { owner.acceptsEdits = true }
    if proposal.dropProgressMode == .custom { session.progressIndicatorStyle = .none }
    landing = UIDragPreviewTarget(
      container: owner, center: owner.caretRect(for: request.dropPosition).center,
      transform: CGAffineTransform(scaleX: 0.3, y: 0.3))
    let isImplemented: Bool? = OptionalQuery.ask {
      tell("willPerformDrop at \(request.dropPosition.offset)") { $0.textDroppableView($1, willPerformDrop: request) }
        .map { true }
    }
    guard proposal.dropPerformer == .view || isImplemented == nil, !landsOnItself(request, in: editor) else { return }
    let lifted: TextDragging.Lifted? = request.isSameView ? editor.dragging.lifted : nil
    let paste = TextPaste(
      into: editor, replacing: destination(of: request, in: editor), isDrop: true,
      moving: proposal.operation == .move ? lifted : nil)
    if let lifted, proposal.useFastSameViewOperations, lifted.isAsSuggested, session.items == lifted.items {
      paste.insertDirectly(lifted.text)
    } else {
      paste.start(session.items.map { ($0.itemProvider, $0.localObject) })
    }
  }

  func dropInteraction(
    _ interaction: UIDropInteraction, previewForDropping item: UIDragItem,
    withDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? {
    guard let standard = landing.map({ defaultPreview.retargetedPreview(with: $0) }) else { return nil }
    guard !hasAskedForLanding else { return standard }
    hasAskedForLanding = true
    let preview: UITargetedDragPreview? =
      tell("previewForDroppingAllItemsWithDefault") {
        $0.textDroppableView($1, previewForDroppingAllItemsWithDefault: standard)
      } ?? standard
    landing = preview.map {
      UIDragPreviewTarget(container: $0.target.container, center: $0.target.center, transform: $0.target.transform)
    }
    return preview
  }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
    deactivate()
    (landing, hasAskedForLanding) = (nil, false)
    tell("dropSessionDidEnd") { $0.textDroppableView($1, dropSessionDidEnd: session) }
  }

  private func propose(_ request: Request, on owner: any TextEditorOwner) -> UITextDropProposal {
    if !owner.acceptsEdits {
      editability =
        editability
        ?? tell("willBecomeEditableForDrop") {
          $0.textDroppableView($1, willBecomeEditableForDrop: request)
        }
      guard editability == .temporary || editability == .yes else { return UITextDropProposal(operation: .cancel) }
    }
    return tell("proposalForDrop at \(request.dropPosition.offset)") {
      $0.textDroppableView($1, proposalForDrop: request)
    } ?? request.suggestedProposal
  }

  private func destination(of request: Request, in editor: TextEditor) -> Range<Int> {
    switch proposal.dropAction {
    case .replaceAll: editor.all
    case .replaceSelection where !editor.selection.isEmpty: editor.selection
    case .insert, .replaceSelection: request.dropPosition.offset..<request.dropPosition.offset
    }
  }

  /// A copy may go right beside its original, but a move there would change nothing.
  private func landsOnItself(_ request: Request, in editor: TextEditor) -> Bool {
    guard request.isSameView, let range = editor.dragging.lifted?.range else { return false }
    let offset: Int = request.dropPosition.offset
    let isAtEdge: Bool = offset == range.lowerBound || offset == range.upperBound
    return isAtEdge ? proposal.operation == .move : range.contains(offset)
  }

  private func deactivate() {
    (isActive, request, editability) = (false, nil, nil)
    caret.removeFromSuperview()
  }

  /// Calls the app's delegate. Nil if there is none.
  @discardableResult private func tell<Answer>(
    _ name: String,
    _ body: (any UITextDropDelegate, any UIView & UITextDroppable) -> Answer
  ) -> Answer? {
    guard let delegate, let owner = editor?.owner else { return nil }
    return owner.transcribe(name) { body(delegate, owner) }
  }
}
