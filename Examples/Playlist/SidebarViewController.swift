import HoistReorder
import UIKit

/// The playlists. They reorder, and songs that are dropped on one are added to it.
final class SidebarViewController: UITableViewController {
  private let library: Library
  private let songs: SongsViewController
  private lazy var binding: ListBinding<Playlist> =
    tableView.bind(to: .array(library, \.playlists)) { cell, playlist in
      var content: UIListContentConfiguration = .sidebarCell()
      content.image = UIImage(systemName: "music.note.list")
      content.text = playlist.name
      content.secondaryText = playlist.songs.isEmpty ? nil : String(playlist.songs.count)
      cell.contentConfiguration = content
      cell.backgroundConfiguration = .listSidebarCell()
    }
    .holding { .array($0, \.songs) }
    .duplicating { Playlist(name: $0.name + " Copy", songs: $0.songs) }
    .onChange { [library] _ in library.setNeedsSave() }

  init(library: Library, songs: SongsViewController) {
    self.library = library
    self.songs = songs
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    title = "Playlists"
    tableView.backgroundColor = .systemGroupedBackground
    tableView.separatorStyle = .none
    tableView.contentInset.top = 6
    tableView.selectionFollowsFocus = true
    tableView.desktopHabits.insert(.typeAhead)
    navigationItem.leftBarButtonItem = UIBarButtonItem(
      systemItem: .add, primaryAction: UIAction { [unowned self] _ in addPlaylist() })
    binding.reload()
    library.didChange = { [unowned self] problem in
      tableView.reconfigureRows(at: tableView.indexPathsForVisibleRows ?? [])
      select(songs.playlist)
      songs.showStatus(problem)
    }
    select(nil)
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    songs.playlist = binding[indexPath]
  }

  override func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath) {
    select(binding[indexPath])
    splitViewController?.show(.secondary)
  }

  override func tableView(
    _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint
  ) -> UIContextMenuConfiguration? {
    guard let playlist = binding[indexPath] else { return nil }
    select(playlist)
    return UIContextMenuConfiguration { [unowned self] _ in
      let play = UIAction(title: "Play", attributes: playlist.songs.isEmpty ? .disabled : []) { _ in
        self.songs.play(playlist.songs)
      }
      return UIMenu(children: [play, UIAction(title: "Rename…") { _ in self.songs.beginRenaming() }, binding.editMenu])
    }
  }

  private func addPlaylist() {
    let playlist = Playlist(name: "Playlist \(library.playlists.count + 1)")
    binding.insert([playlist])
    select(playlist)
    songs.beginRenaming()
  }

  /// Shows a playlist or, if it is gone, the first.
  private func select(_ playlist: Playlist?) {
    let row: Int = library.playlists.firstIndex { $0 === playlist } ?? 0
    tableView.selectRow(at: IndexPath(row: row, section: 0), animated: false, scrollPosition: .none)
    songs.playlist = binding[IndexPath(row: row, section: 0)]
  }
}
