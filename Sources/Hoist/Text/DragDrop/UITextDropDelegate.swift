/// A control that takes dropped text.
@preconcurrency @MainActor public protocol UITextDroppable: UITextInput, UITextPasteConfigurationSupporting {
  /// The object that decides on and follows drops.
  var textDropDelegate: (any UITextDropDelegate)? { get set }
  /// The interaction that takes drops.
  var textDropInteraction: UIDropInteraction? { get }
  /// Whether a drag that it can handle is over it.
  var isTextDropActive: Bool { get }
}

/// Whether a read-only control takes a drop.
public enum UITextDropEditability: UInt, Sendable {
  /// It does not; it does and stays read-only; it does and becomes editable.
  case no, temporary, yes
}

/// A drag that is over a text control.
@preconcurrency @MainActor public protocol UITextDropRequest: NSObjectProtocol {
  /// Where in the text the pointer is.
  var dropPosition: UITextPosition { get }
  /// What the control would propose.
  var suggestedProposal: UITextDropProposal { get }
  /// Whether the drag began in this control.
  var isSameView: Bool { get }
  /// The drag.
  var dropSession: any UIDropSession { get }
}

/// A text control's answer to a drag that is over it.
@preconcurrency @MainActor open class UITextDropProposal: UIDropProposal {
  /// What the dropped text replaces.
  public enum Action: UInt, Sendable {
    /// Nothing; the selection, if there is one; all of the text.
    case insert, replaceSelection, replaceAll
  }

  /// Who shows the progress of a slow drop.
  public enum ProgressMode: UInt, Sendable {
    /// Hoist; or the app.
    case system, custom
  }

  /// Who puts the text in.
  public enum Performer: UInt, Sendable {
    /// The control; or the delegate, in `willPerformDrop`.
    case view, delegate
  }

  /// What the dropped text replaces.
  open var dropAction: Action = .insert
  /// Who shows the progress of a slow drop.
  open var dropProgressMode: ProgressMode = .system
  /// Who puts the text in.
  open var dropPerformer: Performer = .view
  /// Whether text dragged within the control is put in at once, with no load and no paste delegate.
  open var useFastSameViewOperations: Bool = true

  /// Creates a precise proposal to insert.
  public override init(operation: UIDropOperation) {
    super.init(operation: operation)
    isPrecise = true
  }

  /// An independent copy.
  open override func copy(with zone: NSZone? = nil) -> Any {
    let copy = UITextDropProposal(operation: operation).takingOptions(from: self)
    (copy.dropAction, copy.dropProgressMode, copy.dropPerformer) = (dropAction, dropProgressMode, dropPerformer)
    copy.useFastSameViewOperations = useFastSameViewOperations
    return copy
  }
}

/// Decides on and follows the drops on a text control. Every method is optional.
@preconcurrency @MainActor public protocol UITextDropDelegate: NSObjectProtocol {
  /// Whether a read-only control takes this drop.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willBecomeEditableForDrop drop: any UITextDropRequest
  ) -> UITextDropEditability
  /// What a drop would do. It is asked on entry, and when the position or the items change.
  func textDroppableView(_ textDroppableView: any UIView & UITextDroppable, proposalForDrop drop: any UITextDropRequest)
    -> UITextDropProposal
  /// The items were dropped, and their text is not in yet.
  func textDroppableView(_ textDroppableView: any UIView & UITextDroppable, willPerformDrop drop: any UITextDropRequest)
  /// Where the dropped items fly to. Nil fades them where they are.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable,
    previewForDroppingAllItemsWithDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview?
  /// The drag has come over the control.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnter session: any UIDropSession)
  /// The drag has moved over the control.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidUpdate session: any UIDropSession)
  /// The drag has left the control.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidExit session: any UIDropSession)
  /// A drag that came over the control has ended, wherever that was.
  func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnd session: any UIDropSession)
}

extension UITextDropDelegate {
  /// By default, `.no`.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willBecomeEditableForDrop drop: any UITextDropRequest
  ) -> UITextDropEditability { .no }
  /// By default, the suggested proposal.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, proposalForDrop drop: any UITextDropRequest
  ) -> UITextDropProposal { drop.suggestedProposal }
  /// Without it, the control puts the text in whoever the proposal's performer is.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, willPerformDrop drop: any UITextDropRequest
  ) { OptionalQuery.unanswered(()) }
  /// By default, to the caret.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable,
    previewForDroppingAllItemsWithDefault defaultPreview: UITargetedDragPreview
  ) -> UITargetedDragPreview? { defaultPreview }
  /// Optional.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnter session: any UIDropSession
  ) {}
  /// Optional.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidUpdate session: any UIDropSession
  ) {}
  /// Optional.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidExit session: any UIDropSession
  ) {}
  /// Optional.
  public func textDroppableView(
    _ textDroppableView: any UIView & UITextDroppable, dropSessionDidEnd session: any UIDropSession
  ) {}
}

extension UITextDropEditability: TranscribedAnswer {}
