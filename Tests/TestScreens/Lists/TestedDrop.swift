import Hoist

/// One spelling for both kinds of drop coordinator. It reads the coordinator each time.
@MainActor package protocol TestedDrop {
  var dragItems: [UIDragItem] { get }
  var sources: [IndexPath?] { get }
  var previewSizes: [CGSize] { get }
  var destination: IndexPath? { get }
  var operation: UIDropOperation { get }
  var intent: DropIntent { get }
  var session: any UIDropSession { get }

  @discardableResult func drop(_ item: UIDragItem, toEntryAt path: IndexPath) -> any UIDragAnimating
  @discardableResult func drop(_ item: UIDragItem, intoEntryAt path: IndexPath, rect: CGRect) -> any UIDragAnimating
  @discardableResult func drop(_ item: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating
  func placeholder(for item: UIDragItem, at path: IndexPath, fill: @escaping (any TestedCell) -> Void)
    -> TestedPlaceholder
}

/// The context of a placeholder in either kind of list.
package struct TestedPlaceholder {
  package let context: any UIDragAnimating
  package let commit: (@escaping (IndexPath) -> Void) -> Bool
  package let delete: () -> Bool
}

struct TableDrop: TestedDrop {
  let coordinator: any UITableViewDropCoordinator

  var dragItems: [UIDragItem] { coordinator.items.map(\.dragItem) }
  var sources: [IndexPath?] { coordinator.items.map(\.sourceIndexPath) }
  var previewSizes: [CGSize] { coordinator.items.map(\.previewSize) }
  var destination: IndexPath? { coordinator.destinationIndexPath }
  var operation: UIDropOperation { coordinator.proposal.operation }
  var intent: DropIntent { coordinator.proposal.intent }
  var session: any UIDropSession { coordinator.session }

  func drop(_ item: UIDragItem, toEntryAt path: IndexPath) -> any UIDragAnimating {
    coordinator.drop(item, toRowAt: path)
  }
  func drop(_ item: UIDragItem, intoEntryAt path: IndexPath, rect: CGRect) -> any UIDragAnimating {
    coordinator.drop(item, intoRowAt: path, rect: rect)
  }
  func drop(_ item: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating {
    coordinator.drop(item, to: target)
  }
  func placeholder(for item: UIDragItem, at path: IndexPath, fill: @escaping (any TestedCell) -> Void)
    -> TestedPlaceholder
  {
    let placeholder = UITableViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "cell", rowHeight: 44)
    placeholder.cellUpdateHandler = { ($0 as? TableCell).map(fill) }
    let context = coordinator.drop(item, to: placeholder)
    return TestedPlaceholder(
      context: context, commit: { context.commitInsertion(dataSourceUpdates: $0) },
      delete: { context.deletePlaceholder() })
  }
}

struct CollectionDrop: TestedDrop {
  let coordinator: any UICollectionViewDropCoordinator

  var dragItems: [UIDragItem] { coordinator.items.map(\.dragItem) }
  var sources: [IndexPath?] { coordinator.items.map(\.sourceIndexPath) }
  var previewSizes: [CGSize] { coordinator.items.map(\.previewSize) }
  var destination: IndexPath? { coordinator.destinationIndexPath }
  var operation: UIDropOperation { coordinator.proposal.operation }
  var intent: DropIntent { .init(rawValue: coordinator.proposal.intent.rawValue) ?? .automatic }
  var session: any UIDropSession { coordinator.session }

  func drop(_ item: UIDragItem, toEntryAt path: IndexPath) -> any UIDragAnimating {
    coordinator.drop(item, toItemAt: path)
  }
  func drop(_ item: UIDragItem, intoEntryAt path: IndexPath, rect: CGRect) -> any UIDragAnimating {
    coordinator.drop(item, intoItemAt: path, rect: rect)
  }
  func drop(_ item: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating {
    coordinator.drop(item, to: target)
  }
  func placeholder(for item: UIDragItem, at path: IndexPath, fill: @escaping (any TestedCell) -> Void)
    -> TestedPlaceholder
  {
    let placeholder = UICollectionViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "cell")
    placeholder.cellUpdateHandler = { ($0 as? CollectionCell).map(fill) }
    let context = coordinator.drop(item, to: placeholder)
    return TestedPlaceholder(
      context: context, commit: { context.commitInsertion(dataSourceUpdates: $0) },
      delete: { context.deletePlaceholder() })
  }
}
