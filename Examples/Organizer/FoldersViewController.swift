import HoistReorder
import UIKit

/// The tree of folders. Folders nest and reorder, and items that are dropped on one go into it.
final class FoldersViewController: UITableViewController {
  private let library: Library
  private let items: ItemsViewController
  private let openWindow: (Folder?) -> Void
  private lazy var binding: ListBinding<Folder> =
    tableView.bind(to: .tree(library, \.folders, children: \.folders)) { cell, folder in
      var content: UIListContentConfiguration = .sidebarCell()
      content.image = UIImage(systemName: "folder")
      content.text = folder.name
      content.secondaryText = folder.items.isEmpty ? nil : String(folder.items.count)
      cell.contentConfiguration = content
      cell.backgroundConfiguration = .listSidebarCell()
    }
    .holding { .array($0, \.items) }
    .duplicating { $0.copy() }
    .importing(URL.self) { url in [Folder(directory: url) ?? Folder(Item(url).name, items: [Item(url)])] }
    .onToggle { [library] folder, isOpen in
      if isOpen { library.open.insert(folder.id) } else { library.open.remove(folder.id) }
    }

  init(library: Library, items: ItemsViewController, showing folder: Folder?, openWindow: @escaping (Folder?) -> Void) {
    (self.library, self.items, self.openWindow) = (library, items, openWindow)
    items.folder = folder
    super.init(style: .plain)
  }

  required init?(coder: NSCoder) { nil }

  override var keyCommands: [UIKeyCommand]? {
    [
      UIKeyCommand(input: UIKeyCommand.f2, modifierFlags: [], action: Selector(Self.renameSelection)),
      UIKeyCommand(input: "n", modifierFlags: .command, action: Selector(Self.showInNewWindow)),
    ]
  }

  override func viewDidLoad() {
    title = "Folders"
    tableView.accessibilityLabel = "Folders"
    tableView.backgroundColor = .systemGroupedBackground
    tableView.separatorStyle = .none
    tableView.contentInset.top = 6
    tableView.selectionFollowsFocus = true
    tableView.desktopHabits.insert(.typeAhead)
    navigationItem.leftBarButtonItem = UIBarButtonItem(
      title: "New Folder", image: UIImage(systemName: "plus"),
      primaryAction: UIAction { [unowned self] _ in addFolder(to: nil) })
    binding.expandedIDs = library.open
    show(items.folder)
    _ = NotificationCenter.default.addObserver(forName: Library.didSave, object: nil, queue: nil) { [weak self] _ in
      MainActor.assumeIsolated { self?.refresh() }
    }
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    items.folder = binding[indexPath]
  }

  override func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath) {
    splitViewController?.show(.secondary)
  }

  override func tableView(
    _ tableView: UITableView, contextMenuConfigurationForRowAt indexPath: IndexPath, point: CGPoint
  )
    -> UIContextMenuConfiguration?
  {
    guard let folder = binding[indexPath] else { return nil }
    return UIContextMenuConfiguration { [unowned self] _ in
      UIMenu(children: [
        UIAction(title: "Open in New Window") { _ in self.openWindow(folder) },
        UIAction(title: "New Folder Inside") { _ in self.addFolder(to: folder) },
        UIAction(title: "Rename") { _ in self.rename(folder) }, binding.editMenu,
      ])
    }
  }

  private func showInNewWindow() { openWindow(items.folder) }
  private func renameSelection() { binding.selectedElements.first.map(rename) }

  private func rename(_ folder: Folder) {
    NameField.edit(folder.name, in: binding.indexPath(of: folder).flatMap(tableView.cellForRow)) { folder.name = $0 }
  }

  private func addFolder(to parent: Folder?) {
    let folder = Folder("New Folder")
    if let path = parent.flatMap(binding.indexPath) {
      binding.insert([folder], into: path)
    } else {
      binding.insert([folder])
    }
    show(folder)
    rename(folder)
  }

  private func show(_ folder: Folder?) {
    items.folder = folder
    tableView.selectRow(at: folder.flatMap(binding.expandAncestors), animated: false, scrollPosition: .none)
    if let path = tableView.indexPathForSelectedRow { tableView.scrollToRow(at: path, at: .none, animated: false) }
  }

  /// Names and counts may have changed in any window, and the folder on show may be gone.
  private func refresh() {
    tableView.reconfigureRows(at: tableView.indexPathsForVisibleRows ?? [])
    if !library.folders.contains(where: { items.folder.map($0.holds) == true }) { show(library.folders.first) }
    items.refresh()
  }
}
