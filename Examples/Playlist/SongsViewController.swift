import HoistReorder
import UIKit

/// The songs of one playlist, under a search bar.
final class SongsViewController: UIViewController, UITableViewDelegate, UISearchBarDelegate, UITextFieldDelegate {
  private let library: Library
  private let searchBar: UISearchBar = UISearchBar()
  private let table: UITableView = UITableView()
  private let hint: UILabel = UILabel()
  private let nameField: UITextField = NameField()
  private let status: UILabel = UILabel()
  private var binding: ListBinding<Song>?

  var playlist: Playlist? {
    willSet { if newValue !== playlist { nameField.resignFirstResponder() } }
    didSet {
      title = playlist?.name ?? "No Playlist"
      if playlist !== oldValue { bindPlaylist() }
    }
  }

  init(library: Library) {
    self.library = library
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    hint.numberOfLines = 0
    searchBar.placeholder = "Search"
    searchBar.delegate = self
    table.delegate = self
    table.allowsMultipleSelection = true
    table.desktopHabits = .all
    table.backgroundView = hint
    for label in [hint, status] { (label.textColor, label.textAlignment) = (.secondaryLabel, .center) }
    status.font = .systemFont(ofSize: 12)
    [searchBar, table, status].forEach(view.addSubview)

    let commands: [UIKeyCommand] = [
      UIKeyCommand(title: "Find", action: Selector(Self.find), input: "f", modifierFlags: .command),
      UIKeyCommand(title: "Play All", action: Selector(Self.playAll), input: "p", modifierFlags: .command),
    ]
    commands.forEach(addKeyCommand)
    let edits: [UIAction] = [
      UIAction(title: "Undo") { [unowned self] _ in undoManager?.undo() },
      UIAction(title: "Redo") { [unowned self] _ in undoManager?.redo() },
      UIAction(title: "Paste") { [unowned self] _ in table.paste(nil) },
    ]
    navigationItem.rightBarButtonItem = UIBarButtonItem(
      title: "Menu", image: UIImage(systemName: "line.3.horizontal"),
      menu: UIMenu(children: [
        UIMenu(options: .displayInline, children: edits), UIMenu(options: .displayInline, children: commands),
      ]))
  }

  override func viewDidLayoutSubviews() {
    let (top, rest): (CGRect, CGRect) = view.bounds.divided(atDistance: 46, from: .minYEdge)
    searchBar.frame = top
    (status.frame, table.frame) = rest.divided(atDistance: 26, from: .maxYEdge)
  }

  func showStatus(_ problem: String? = nil) {
    let (shown, total): (Int, Int) = (binding?.count(inSection: 0) ?? 0, playlist?.songs.count ?? 0)
    hint.text = shown > 0 || playlist == nil ? nil : total > 0 ? "No song matches" : "Drop music files or folders here"
    status.text = problem ?? (shown == total ? "" : "\(shown) of ") + (total == 1 ? "1 song" : "\(total) songs")
  }

  func play(_ songs: [Song]) {
    do {
      UIApplication.shared.open(try library.queue(songs)) { [self] didOpen in
        if !didOpen { showStatus("Cannot play: no music player is installed") }
      }
    } catch {
      showStatus("Cannot play: \(error.localizedDescription)")
    }
  }

  private func bindPlaylist() {
    binding?.unbind()
    binding = playlist.map { playlist in
      table.bind(to: .array(playlist, \.songs)) { cell, song in
        var content: UIListContentConfiguration = .subtitleCell()
        content.image = UIImage(iconForFileAt: song.url)
        (content.text, content.secondaryText) = (song.title, song.artist)
        (content.textProperties.numberOfLines, content.secondaryTextProperties.numberOfLines) = (1, 1)
        cell.contentConfiguration = content
      }
      .sharing(by: .copy)
      .duplicating { Song(url: $0.url) }
      .exporting { NSItemProvider(object: $0.url) }
      .importing(URL.self) { await Song.all(at: $0) }
      .onError { [unowned self] in showStatus("Not added: \($0.localizedDescription)") }
    }
    searchBar.text = ""
    showStatus()
  }

  private func find() { searchBar.becomeFirstResponder() }

  private func playAll() { if let songs = playlist?.songs, !songs.isEmpty { play(songs) } }

  // MARK: Renaming

  func beginRenaming() {
    splitViewController?.show(.secondary)
    (nameField.text, nameField.borderStyle, nameField.delegate) = (playlist?.name, .roundedRect, self)
    navigationItem.titleView = nameField
    nameField.becomeFirstResponder()
    nameField.selectedTextRange = nameField.textRange(from: nameField.beginningOfDocument, to: nameField.endOfDocument)
  }

  func textFieldShouldReturn(_ textField: UITextField) -> Bool { table.becomeFirstResponder() }

  func textFieldDidEndEditing(_ textField: UITextField) {
    if let name = textField.text, !name.isEmpty { playlist?.name = name }
    navigationItem.titleView = nil
  }

  // MARK: Searching

  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
    binding?.filter = searchText.isEmpty ? nil : { $0.matches(searchText) }
    showStatus()
  }

  func searchBarSearchButtonClicked(_ searchBar: UISearchBar) { table.becomeFirstResponder() }

  func searchBarCancelButtonClicked(_ searchBar: UISearchBar) { table.becomeFirstResponder() }

  // MARK: Commands on songs

  func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath) {
    guard let song = binding?[indexPath], let songs = playlist?.songs else { return }
    play(Array(songs.drop { $0 != song }))
  }

  func tableView(_ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint)
    -> UIContextMenuConfiguration?
  {
    guard let binding else { return nil }
    return UIContextMenuConfiguration { [unowned self] _ in
      let others: [UIAction] = library.playlists.filter { $0 !== playlist }.map { other in
        UIAction(title: other.name) { _ in binding.copySelection(to: .array(other, \.songs)) }
      }
      let play = UIAction(title: "Play") { _ in self.play(binding.selectedElements) }
      let toTop = UIAction(title: "Move to Top") { _ in
        binding.move(tableView.indexPathsForSelectedRows ?? [], to: IndexPath(row: 0, section: 0))
      }
      return UIMenu(children: [play, toTop, UIMenu(title: "Add To", children: others), binding.editMenu])
    }
  }
}

/// A field in the header bar, which is wide whatever it holds.
private final class NameField: UITextField {
  override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 240, height: 34) }
}
