import Hoist

/// A method of a data source or delegate, under one name for both kinds of list. The raw value is closer to UIKit's.
package enum Callback: String {
  case willDisplay, didEndDisplaying, shouldSelect, didSelect, didDeselect
  case canEdit, insert, delete, canMove, move
  case itemsForBeginning, allowsMove, isRestricted, canHandle
  case itemsForAdding = "itemsForAddingTo"
  case dragParameters = "dragPreviewParameters"
  case willBegin = "dragSessionWillBegin"
  case dragEnd = "dragSessionDidEnd"
  case enter = "dropSessionDidEnter"
  case update = "dropSessionDidUpdate"
  case exit = "dropSessionDidExit"
  case performDrop = "performDropWith"
  case dropParameters = "dropPreviewParameters"
  case dropEnd = "dropSessionDidEnd"
}

/// A table's intents, since a collection's are among them.
package typealias DropIntent = UITableViewDropProposal.Intent
package typealias DropAnswer = (operation: UIDropOperation, intent: DropIntent)

/// What a screen decides about its list, whichever kind that is. `ListDelegates` puts the questions.
///
/// There are two owners, because their jobs conflict. `ListScreen` gives whatever answers a test sets, wrong ones too,
/// and trusts the paths that it gets. `ModelScreen` always answers as a sound app would, and distrusts every path.
@MainActor package protocol ListOwner: AnyObject {
  var model: [[String]] { get }
  /// Zero is none.
  var headerHeight: CGFloat { get }
  var footerHeight: CGFloat { get }

  func count(in section: Int) -> Int
  func fill(_ cell: any TestedCell, at path: IndexPath)
  /// A table uses only the height.
  func size(at path: IndexPath) -> CGSize

  func hear(_ callback: Callback, at path: IndexPath)
  func hear(_ callback: Callback, of session: any UIDragDropSession)
  func allows(_ callback: Callback, at path: IndexPath) -> Bool
  func allows(_ callback: Callback, of session: any UIDragDropSession) -> Bool

  /// `point` is nil for the items that begin a drag.
  func items(at path: IndexPath, for session: any UIDragSession, addedAt point: CGPoint?) -> [UIDragItem]
  func parameters(_ callback: Callback, at path: IndexPath) -> UIDragPreviewParameters?
  func target(from source: IndexPath, proposed: IndexPath) -> IndexPath
  func move(from source: IndexPath, to destination: IndexPath)
  func answer(to session: any UIDropSession, at path: IndexPath?) -> DropAnswer
  func perform(_ drop: any TestedDrop)
}

/// The data source and every delegate of either kind of list. It decides nothing itself.
@MainActor package final class ListDelegates: NSObject {
  unowned let owner: any ListOwner

  package init(_ owner: any ListOwner) { self.owner = owner }
}
