import UIKit

/// The two kinds of list, as arguments for the tests of rules that they share.
enum ListKind: CaseIterable {
  case table, collection

  @MainActor func makeList() -> any TestedList {
    if self == .table { return UITableView() }
    let layout = UICollectionViewFlowLayout()
    (layout.minimumLineSpacing, layout.minimumInteritemSpacing) = (0, 0)
    return UICollectionView(frame: .zero, collectionViewLayout: layout)
  }
}

/// One spelling for what tables and collections both do.
@MainActor protocol TestedList: ListView {
  func connect(to screen: ListScreen)
  func disconnectDragDelegate()
  func disconnectDropDelegate()
  /// Installs a drop delegate that implements only `performDropWith`. The caller keeps it alive.
  func useMinimalDropDelegate(for screen: ListScreen) -> AnyObject

  func insert(_ paths: [IndexPath])
  func delete(_ paths: [IndexPath])
  func reload(_ paths: [IndexPath])
  func move(_ path: IndexPath, to destination: IndexPath)
  func insert(sections: IndexSet)
  func delete(sections: IndexSet)
  func reload(sections: IndexSet)

  func select(_ path: IndexPath)
  var selected: [IndexPath] { get }
  func count(in section: Int) -> Int
  func path(at point: CGPoint) -> IndexPath?
  func cell(_ path: IndexPath) -> (any TestedCell)?
  func frame(_ path: IndexPath) -> CGRect
  var cells: [any TestedCell] { get }
}

/// A cell of either kind that remembers its drag states.
@MainActor protocol TestedCell: _ConfigurableCell {
  var dragStates: [String] { get }
  var title: String? { get set }
}

/// One spelling for both kinds of drop coordinator. It reads the coordinator each time.
@MainActor protocol TestedDrop {
  var dragItems: [UIDragItem] { get }
  var sources: [IndexPath?] { get }
  var previewSizes: [CGSize] { get }
  var destination: IndexPath? { get }
  var operation: UIDropOperation { get }
  var intent: ListScreen.Intent { get }
  var session: any UIDropSession { get }

  @discardableResult func drop(_ item: UIDragItem, toEntryAt path: IndexPath) -> any UIDragAnimating
  @discardableResult func drop(_ item: UIDragItem, intoEntryAt path: IndexPath, rect: CGRect) -> any UIDragAnimating
  @discardableResult func drop(_ item: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating
  func placeholder(for item: UIDragItem, at path: IndexPath, fill: @escaping (any TestedCell) -> Void)
    -> TestedPlaceholder
}

/// The context of a placeholder in either kind of list.
struct TestedPlaceholder {
  let context: any UIDragAnimating
  let commit: (@escaping (IndexPath) -> Void) -> Bool
  let delete: () -> Bool
}
