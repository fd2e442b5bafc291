/// Describes a drop on a collection, and animates its items into place.
@preconcurrency @MainActor public protocol UICollectionViewDropCoordinator: NSObjectProtocol {
  /// The items, in the order of the session's.
  var items: [any UICollectionViewDropItem] { get }
  /// Where they were dropped. It is nil over blank space, and equals a section's count at its end.
  var destinationIndexPath: IndexPath? { get }
  /// The proposal that held at the release.
  var proposal: UICollectionViewDropProposal { get }
  /// The session, from which the items' data is loaded.
  var session: any UIDropSession { get }
  /// Inserts a placeholder, and flies an item to it.
  @discardableResult func drop(_ dragItem: UIDragItem, to placeholder: UICollectionViewDropPlaceholder)
    -> any UICollectionViewDropPlaceholderContext
  /// Flies an item to any place.
  @discardableResult func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating
  /// Flies an item to the cell at a position, which must be there already.
  @discardableResult func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath) -> any UIDragAnimating
  /// Flies an item into a rectangle of a cell, given in the cell's coordinates.
  @discardableResult func drop(_ dragItem: UIDragItem, intoItemAt indexPath: IndexPath, rect: CGRect)
    -> any UIDragAnimating
}

/// One item of a drop on a collection.
@preconcurrency @MainActor public protocol UICollectionViewDropItem: NSObjectProtocol {
  /// The item.
  var dragItem: UIDragItem { get }
  /// Where it is now, if it came from this collection and is still there.
  var sourceIndexPath: IndexPath? { get }
  /// The size of its preview, or zero if none shows.
  var previewSize: CGSize { get }
}

extension ListDrop.Item: UICollectionViewDropItem {}

final class CollectionDropCoordinator: NSObject, UICollectionViewDropCoordinator {
  private let drop: ListDrop
  let items: [any UICollectionViewDropItem]
  let proposal: UICollectionViewDropProposal

  init(_ drop: ListDrop) {
    self.drop = drop
    items = drop.items
    proposal = UICollectionViewDropProposal(
      operation: drop.operation, intent: .init(rawValue: drop.intent.rawValue) ?? .unspecified
    )
    .takingOptions(from: drop.options)
  }

  var destinationIndexPath: IndexPath? { drop.destination }
  var session: any UIDropSession { drop.session }

  func drop(_ dragItem: UIDragItem, to placeholder: UICollectionViewDropPlaceholder)
    -> any UICollectionViewDropPlaceholderContext
  {
    let entry = ListPlaceholder(
      reuseIdentifier: placeholder.reuseIdentifier, height: UIView.noIntrinsicMetric
    ) { cell in
      if let cell = cell as? UICollectionViewCell { placeholder.cellUpdateHandler?(cell) }
    }
    return drop.drop(dragItem, to: entry, at: placeholder.insertionIndexPath) { cell in
      (cell as? UICollectionViewCell).flatMap { placeholder.previewParametersProvider?($0) }
    }
  }

  func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating {
    drop.drop(dragItem, to: target)
  }

  func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath) -> any UIDragAnimating {
    drop.drop(dragItem, toEntryAt: indexPath)
  }

  func drop(_ dragItem: UIDragItem, intoItemAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
    drop.drop(dragItem, intoEntryAt: indexPath, rect: rect)
  }
}
