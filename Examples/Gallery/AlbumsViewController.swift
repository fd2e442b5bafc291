import UIKit

/// The table of albums. Pictures are dropped into its rows.
final class AlbumsViewController: UITableViewController, UITableViewDropDelegate {
  private let library: Library

  init(library: Library) {
    self.library = library
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Albums"
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "album")
    tableView.accessibilityLabel = "Albums"
    tableView.backgroundColor = .secondarySystemBackground
    tableView.separatorStyle = .none
    tableView.contentInset.top = 6
    tableView.dropDelegate = self
    tableView.selectionFollowsFocus = true
    tableView.desktopHabits.insert(.typeAhead)
    tableView.selectRow(at: IndexPath(row: library.shown, section: 0), animated: false, scrollPosition: .none)
    library.observers.append { [unowned self] in tableView.reconfigureRows(at: tableView.indexPathsForVisibleRows ?? [])
    }
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { library.albums.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let album: Library.Album = library.albums[indexPath.row]
    let cell: UITableViewCell = tableView.dequeueReusableCell(withIdentifier: "album", for: indexPath)
    var content: UIListContentConfiguration = .sidebarCell()
    content.text = album.name
    content.secondaryText = String(album.photos.count)
    content.image = UIImage(systemName: "folder")
    cell.contentConfiguration = content
    cell.backgroundConfiguration = .listSidebarCell()
    return cell
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    library.shown = indexPath.row
    // The keys go through the albums, and a click chooses one.
    if tableView.cellForRow(at: indexPath)?.configurationState.isFocused != true {
      splitViewController?.show(.secondary)
    }
  }

  func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: UIImage.self)
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destination: IndexPath?
  ) -> UITableViewDropProposal {
    guard let destination, destination.row < library.albums.count else {
      return UITableViewDropProposal(operation: .cancel)
    }
    return UITableViewDropProposal(
      operation: session.localDragSession == nil ? .copy : .move, intent: .insertIntoDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    guard let album = coordinator.destinationIndexPath?.row else { return }
    library.put(coordinator.session.photos, into: album)
    for item in coordinator.session.items where item.localObject == nil {
      item.itemProvider.loadPhoto { [library] photo in if let photo { library.put([photo], into: album) } }
    }
  }
}
