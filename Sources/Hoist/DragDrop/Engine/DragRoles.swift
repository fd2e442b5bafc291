/// Why a press did not become a drag.
package struct LiftRefusal: Error {
  package let reason: String

  init(_ reason: String) { self.reason = reason }
}

/// Something that items are dragged from. The engine calls these in the order in which they are listed.
@MainActor protocol DragSource: AnyObject {
  var view: UIView? { get }
  /// Whether a long press may still be recognized while a finger holds its lifted items.
  var sharesLiftWithRecognizers: Bool { get }
  /// Whether the keyboard can lift from it with no more to go on than a point, as it cannot from a list or a text.
  var isLiftedWhole: Bool { get }
  /// Puts the items at `point`, in the view's coordinates, into `drag`.
  func lift(at point: CGPoint, into drag: ActiveDrag) throws(LiftRefusal) -> DragReach
  /// The items were let go before they moved, so no session begins. Sets their landings.
  func liftWasAbandoned(_ drag: ActiveDrag)
  /// Called on the first source only, which sets the terms.
  func dragWillBegin(_ drag: ActiveDrag) -> DragTerms
  func dragDidBegin(_ drag: ActiveDrag)
  func dragDidMove(_ drag: ActiveDrag)
  /// Puts the items at `point` into a drag that is under way, and says whether there were any.
  func addItems(at point: CGPoint, to drag: ActiveDrag) -> Bool
  func dragWillEnd(_ drag: ActiveDrag, with operation: UIDropOperation)
  /// Sets the landings of its items after a refusal or a cancel.
  func takeItemsBack(_ drag: ActiveDrag)
  func dragDidEnd(_ drag: ActiveDrag, with operation: UIDropOperation)
  /// The items will never be seen to land, so whatever was waiting for that is due now.
  func stopAwaitingLanding()
  /// The destination has loaded all that it wants.
  func dragDidTransferItems(_ drag: ActiveDrag)
}

extension DragSource {
  var isLiftedWhole: Bool { false }
  var sharesLiftWithRecognizers: Bool { false }
  func dragDidBegin(_ drag: ActiveDrag) {}
  func dragDidMove(_ drag: ActiveDrag) {}
  func stopAwaitingLanding() {}
  func dragWillEnd(_ drag: ActiveDrag, with operation: UIDropOperation) {}
  func dragDidTransferItems(_ drag: ActiveDrag) {}
}

/// Something that items are dropped on. The engine calls these in the order in which they are listed.
@MainActor protocol DropTarget: AnyObject {
  var view: UIView? { get }
  /// Whether its latest answer no longer holds, so that it must be asked again before a drop.
  var isStale: Bool { get }
  /// Whether a false from `canHandle(_:)` lasts only until items join.
  var reconsidersRefusal: Bool { get }
  /// The places in it that the arrow keys go through. Nil if it is one place.
  var keyboardStops: (any KeyboardStops)? { get }
  /// False while it is still taken up with an earlier drag.
  func isFree(for drag: ActiveDrag) -> Bool
  /// Asked once, and again after items join.
  func canHandle(_ drag: ActiveDrag) -> Bool
  func dragDidEnter(_ drag: ActiveDrag)
  /// Shows what a drop would do. The operation of the answer has been through `drag.permitted(_:)`.
  func dragDidUpdate(_ drag: ActiveDrag) -> DropAnswer
  /// The drag left, or (`isExit` false) ended here without a drop, which apps are not told as an exit.
  func dragDidLeave(_ drag: ActiveDrag, isExit: Bool)
  /// Takes the items, and sets the landings of those that should fly somewhere.
  func performDrop(_ drag: ActiveDrag)
  /// The items have landed.
  func concludeDrop(_ drag: ActiveDrag)
  /// Called once on every target that was entered.
  func sessionDidEnd(_ drag: ActiveDrag)
}

extension DropTarget {
  var isStale: Bool { false }
  var reconsidersRefusal: Bool { true }
  var keyboardStops: (any KeyboardStops)? { nil }
  func isFree(for drag: ActiveDrag) -> Bool { true }
  func dragDidEnter(_ drag: ActiveDrag) {}
  func dragDidLeave(_ drag: ActiveDrag, isExit: Bool) {}
  func concludeDrop(_ drag: ActiveDrag) {}
  func sessionDidEnd(_ drag: ActiveDrag) {}
}

/// What a target would do with a drop, and how the preview should look over it.
struct DropAnswer: Equatable {
  var operation: UIDropOperation = .cancel
  var isPrecise: Bool = false
  var prefersFullSize: Bool = false
  /// Whether the preview should shrink and keep clear of the pointer, even over its source.
  var standsAside: Bool = false
}

extension DropAnswer {
  @MainActor init(_ operation: UIDropOperation, options proposal: UIDropProposal?) {
    self.init(
      operation: operation, isPrecise: proposal?.isPrecise ?? false,
      prefersFullSize: proposal?.prefersFullSizePreview ?? false)
  }
}
