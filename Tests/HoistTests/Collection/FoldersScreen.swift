import UIKit

/// A diffable collection of list cells, in any layout.
final class FoldersScreen: UICollectionViewController, UICollectionViewDragDelegate,
  UICollectionViewDropDelegate
{
  var source: UICollectionViewDiffableDataSource<Int, String>!
  var intent = UICollectionViewDropProposal.Intent.insertAtDestinationIndexPath
  var accessories: [UICellAccessory] = [.outlineDisclosure(), .reorder()]

  override func viewDidLoad() {
    let cells = UICollectionView.CellRegistration<UICollectionViewListCell, String> { [unowned self] cell, _, name in
      var content = cell.defaultContentConfiguration()
      content.text = name
      cell.contentConfiguration = content
      cell.accessories = accessories
    }
    let headers = UICollectionView.SupplementaryRegistration<UICollectionViewListCell>(
      elementKind: UICollectionView.elementKindSectionHeader
    ) { cell, _, _ in
      var content = cell.defaultContentConfiguration()
      content.text = "Header"
      cell.contentConfiguration = content
    }
    source = UICollectionViewDiffableDataSource(collectionView: collectionView) {
      $0.dequeueConfiguredReusableCell(using: cells, for: $1, item: $2)
    }
    source.supplementaryViewProvider = { view, _, path in
      view.dequeueConfiguredReusableSupplementary(using: headers, for: path)
    }
    source.reorderingHandlers.canReorderItem = { _ in true }
    (collectionView.dragDelegate, collectionView.dropDelegate) = (self, self)
  }

  func show(_ sections: [[String]]) {
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    for (index, items) in sections.enumerated() {
      snapshot.appendSections([index])
      snapshot.appendItems(items)
    }
    source.applySnapshotUsingReloadData(snapshot)
    view.layoutIfNeeded()
  }

  /// Fruit (Apple, Citrus (Lemon)), Nuts (Pecan, collapsed), Salt.
  func showOutline() {
    var outline = NSDiffableDataSourceSectionSnapshot<String>()
    outline.append(["Fruit", "Nuts", "Salt"])
    outline.append(["Apple", "Citrus"], to: "Fruit")
    outline.append(["Lemon"], to: "Citrus")
    outline.append(["Pecan"], to: "Nuts")
    outline.expand(["Fruit", "Citrus"])
    source.apply(outline, to: 0, animatingDifferences: false)
  }

  static func outline() -> FoldersScreen {
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    screen.loadViewIfNeeded()
    screen.showOutline()
    return screen
  }

  func frames(_ count: Int) -> [CGRect?] {
    (0..<count).map { collectionView.layoutAttributesForItem(at: [0, $0])?.frame }
  }

  func collectionView(_ view: UICollectionView, itemsForBeginning session: UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider())]
  }

  func collectionView(
    _ view: UICollectionView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UICollectionViewDropProposal {
    UICollectionViewDropProposal(operation: .move, intent: intent)
  }

  func collectionView(_ view: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator) {}
}

@MainActor func listLayout(
  _ appearance: UICollectionLayoutListConfiguration.Appearance = .plain, header: Bool = false
) -> UICollectionViewLayout {
  var configuration = UICollectionLayoutListConfiguration(appearance: appearance)
  configuration.headerMode = header ? .supplementary : .none
  return UICollectionViewCompositionalLayout.list(using: configuration)
}
