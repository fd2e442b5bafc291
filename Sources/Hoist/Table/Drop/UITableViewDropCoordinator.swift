/// Describes a drop on a table, and animates its items into place.
@preconcurrency @MainActor public protocol UITableViewDropCoordinator: NSObjectProtocol {
  /// The items, in the order of the session's.
  var items: [any UITableViewDropItem] { get }
  /// Where they were dropped. It is nil over blank space, and equals a section's count at its end.
  var destinationIndexPath: IndexPath? { get }
  /// The proposal that held at the release, with an automatic intent decided.
  var proposal: UITableViewDropProposal { get }
  /// The session, from which the items' data is loaded.
  var session: any UIDropSession { get }
  /// Inserts a placeholder, and flies an item to it.
  @discardableResult func drop(_ dragItem: UIDragItem, to placeholder: UITableViewDropPlaceholder)
    -> any UITableViewDropPlaceholderContext
  /// Flies an item to any place.
  @discardableResult func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating
  /// Flies an item to a row, which must be there already.
  @discardableResult func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath) -> any UIDragAnimating
  /// Flies an item into a rectangle of a row, given in the cell's coordinates.
  @discardableResult func drop(_ dragItem: UIDragItem, intoRowAt indexPath: IndexPath, rect: CGRect)
    -> any UIDragAnimating
}

extension UITableViewDropCoordinator {
  /// Inserts a placeholder, and flies an item to it.
  @available(*, deprecated, message: "Make a UITableViewDropPlaceholder and pass it to drop(_:to:).")
  @discardableResult public func drop(
    _ dragItem: UIDragItem, toPlaceholderInsertedAt indexPath: IndexPath, withReuseIdentifier reuseIdentifier: String,
    rowHeight: CGFloat, cellUpdateHandler: @escaping (UITableViewCell) -> Void
  ) -> any UITableViewDropPlaceholderContext {
    let placeholder = UITableViewDropPlaceholder(
      insertionIndexPath: indexPath, reuseIdentifier: reuseIdentifier, rowHeight: rowHeight)
    placeholder.cellUpdateHandler = cellUpdateHandler
    return drop(dragItem, to: placeholder)
  }
}

/// One item of a drop on a table.
@preconcurrency @MainActor public protocol UITableViewDropItem: NSObjectProtocol {
  /// The item.
  var dragItem: UIDragItem { get }
  /// Its row, if it came from this table and the table has not been updated since.
  var sourceIndexPath: IndexPath? { get }
  /// The size of its preview, or zero if none shows.
  var previewSize: CGSize { get }
}

extension ListDrop.Item: UITableViewDropItem {}

final class TableDropCoordinator: NSObject, UITableViewDropCoordinator {
  private let drop: ListDrop
  let items: [any UITableViewDropItem]
  let proposal: UITableViewDropProposal

  init(_ drop: ListDrop) {
    self.drop = drop
    items = drop.items
    proposal = UITableViewDropProposal(
      operation: drop.operation, intent: .init(rawValue: drop.intent.rawValue) ?? .unspecified
    )
    .takingOptions(from: drop.options)
  }

  var destinationIndexPath: IndexPath? { drop.destination }
  var session: any UIDropSession { drop.session }

  func drop(_ dragItem: UIDragItem, to placeholder: UITableViewDropPlaceholder) -> any UITableViewDropPlaceholderContext
  {
    let entry = ListPlaceholder(
      reuseIdentifier: placeholder.reuseIdentifier, height: placeholder.rowHeight
    ) { cell in
      if let cell = cell as? UITableViewCell { placeholder.cellUpdateHandler?(cell) }
    }
    return drop.drop(dragItem, to: entry, at: placeholder.insertionIndexPath) { cell in
      (cell as? UITableViewCell).flatMap { placeholder.previewParametersProvider?($0) }
    }
  }

  func drop(_ dragItem: UIDragItem, to target: UIDragPreviewTarget) -> any UIDragAnimating {
    drop.drop(dragItem, to: target)
  }

  func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath) -> any UIDragAnimating {
    drop.drop(dragItem, toEntryAt: indexPath)
  }

  func drop(_ dragItem: UIDragItem, intoRowAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
    drop.drop(dragItem, intoEntryAt: indexPath, rect: rect)
  }
}
