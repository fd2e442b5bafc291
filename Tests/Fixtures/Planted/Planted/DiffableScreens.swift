import UIKit

/// A table that is empty until the user adds to it.
final class TagsViewController: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  private lazy var tags = UITableViewDiffableDataSource<Int, String>(tableView: tableView) { _, _, tag in
    UITableViewCell(text: tag)
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Tags"
    (tableView.dragDelegate, tableView.dropDelegate) = (self, self)
    navigationItem.rightBarButtonItem = UIBarButtonItem(barButtonSystemItem: .add, target: nil, action: nil)
    navigationItem.rightBarButtonItem?.primaryAction = UIAction { [unowned self] _ in ask() }
    show([])
  }

  private func ask() {
    let alert = UIAlertController(title: "New Tag", message: nil, preferredStyle: .alert)
    alert.addTextField()
    alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
    alert.addAction(
      UIAlertAction(title: "Save", style: .default) { [unowned self, unowned alert] _ in
        if let tag = alert.textFields?[0].text, !tag.isEmpty { show(tags.snapshot().itemIdentifiers + [tag]) }
      })
    present(alert, animated: true)
  }

  private func show(_ all: [String]) {
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0])
    snapshot.appendItems(all)
    tags.apply(snapshot)
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem]
  {
    [UIDragItem(text: tags.itemIdentifier(for: path) ?? "")]
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: path == nil ? .cancel : .move, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    guard let source = coordinator.items[0].sourceIndexPath, let end = coordinator.destinationIndexPath else { return }
    if Bug.batchOnDiffable.isPlanted { return tableView.moveRow(at: source, to: end) }  // batchOnDiffable
    var all = tags.snapshot().itemIdentifiers
    all.insert(all.remove(at: source.row), at: end.row)
    show(all)
  }
}

/// A grid of pictures with no text, which its data source reorders.
final class ShelfViewController: UICollectionViewController {
  private lazy var symbols = UICollectionViewDiffableDataSource<Int, String>(collectionView: collectionView) {
    grid, path, name in
    let cell = grid.dequeueReusableCell(withReuseIdentifier: "Symbol", for: path)
    cell.backgroundView = UIImageView(image: UIImage(systemName: name))
    return cell
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Shelf"
    collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "Symbol")
    symbols.reorderingHandlers.canReorderItem = { _ in true }
    symbols.reorderingHandlers.didReorder = { [unowned self] change in
      if Bug.applyInHandler.isPlanted { symbols.apply(change.finalSnapshot) }  // applyInHandler
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0])
    snapshot.appendItems(["star", "trash", "folder"])
    symbols.apply(snapshot)
  }
}
