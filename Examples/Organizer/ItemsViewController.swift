import HoistReorder
import UIKit

/// The items of one folder, as a list or as a grid.
final class ItemsViewController: UICollectionViewController {
  private let library: Library
  private let hint: UILabel = UILabel()
  private var binding: ListBinding<Item>?
  private var isGrid: Bool = false { didSet { bindFolder() } }

  var folder: Folder? { didSet { if folder !== oldValue, isViewLoaded { bindFolder() } } }

  init(library: Library) {
    self.library = library
    super.init(collectionViewLayout: UICollectionViewFlowLayout())
  }

  required init?(coder: NSCoder) { nil }

  override var keyCommands: [UIKeyCommand]? {
    [UIKeyCommand(input: UIKeyCommand.f2, modifierFlags: [], action: Selector(Self.renameSelection))]
  }

  override func viewDidLoad() {
    collectionView.accessibilityLabel = "Items"
    collectionView.allowsMultipleSelection = true
    collectionView.desktopHabits = .all
    collectionView.backgroundView = hint
    (hint.textAlignment, hint.textColor, hint.numberOfLines) = (.center, .secondaryLabel, 0)
    bindFolder()
  }

  /// Shows the names as they now are, and any trouble with the saved file.
  func refresh() {
    title = library.problem ?? folder?.name ?? "No Folder"
    hint.text = folder?.items.isEmpty == true ? "Drop links and files here" : folder == nil ? library.problem : nil
    collectionView.reconfigureItems(at: collectionView.indexPathsForVisibleItems)
  }

  override func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {
    if let item = binding?[indexPath] { UIApplication.shared.open(item.url) }
  }

  override func collectionView(
    _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
  )
    -> UIContextMenuConfiguration?
  {
    guard let binding else { return nil }
    return UIContextMenuConfiguration { [unowned self] _ in
      let state: UIMenuElement.Attributes = indexPaths.isEmpty ? .disabled : []
      let open = UIAction(title: "Open", attributes: state) { _ in
        for item in binding.selectedElements { UIApplication.shared.open(item.url) }
      }
      return UIMenu(children: [
        open, UIAction(title: "Rename", attributes: state) { _ in self.renameSelection() }, binding.editMenu,
      ])
    }
  }

  private func renameSelection() {
    guard let folder, let path = collectionView.indexPathsForSelectedItems?.min(), let item = binding?[path] else {
      return
    }
    NameField.edit(item.name, in: collectionView.cellForItem(at: path)) { name in
      if let index = folder.items.firstIndex(where: { $0.id == item.id }) { folder.items[index].name = name }
    }
  }

  private func bindFolder() {
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: isGrid ? "Show as List" : "Show as Grid",
      image: UIImage(systemName: isGrid ? "list.bullet" : "square.grid.2x2"),
      primaryAction: UIAction { [unowned self] _ in isGrid.toggle() })
    binding?.unbind()
    collectionView.collectionViewLayout =
      isGrid ? Tile.makeLayout() : UICollectionViewCompositionalLayout.list(using: .init(appearance: .plain))
    binding = folder.map { folder in
      isGrid
        ? collectionView.bind(to: .array(folder, \.items)) { (tile: Tile, item) in tile.show(item) }
        : collectionView.bind(to: .array(folder, \.items)) { (row: UICollectionViewListCell, item) in
          var content: UIListContentConfiguration = .subtitleCell()
          (content.text, content.secondaryText, content.image) = (item.name, item.place, item.icon(side: 24))
          content.secondaryTextProperties.numberOfLines = 1
          row.contentConfiguration = content
        }
    }
    binding?.exporting { NSItemProvider(object: $0.url) }.importing(URL.self) { [Item($0)] }.duplicating {
      Item($0.url, name: $0.name)
    }
    refresh()
  }
}
