import HoistGTK

/// The files of a folder, which can be dragged, cut and copied, and which takes those of others. F2 prints the clipboard.
final class Folder: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  private let url: URL = URL(fileURLWithPath: option("--folder") ?? "")
  private var names: [String] = []

  override var keyCommands: [UIKeyCommand]? {
    [UIKeyCommand(input: UIKeyCommand.f2, modifierFlags: [], action: Selector(Folder.printClipboard))]
  }

  override func viewDidLoad() {
    title = "Folder"
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    if flag("--moves") { tableView.addInteraction(FileMoveInteraction()) }
    reload()
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { names.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = UITableViewCell()
    cell.textLabel?.text = names[indexPath.row]
    return cell
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: provider(at: indexPath))]
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    take(coordinator.session.items.map(\.itemProvider))
  }

  override func copy(_ sender: Any?) {
    UIPasteboard.general.itemProviders = (tableView.indexPathsForSelectedRows ?? []).map(provider)
    say("copied")
  }

  override func cut(_ sender: Any?) {
    UIPasteboard.general.setCutItemProviders((tableView.indexPathsForSelectedRows ?? []).map(provider))
    say("copied")
  }

  override func paste(_ sender: Any?) { take(UIPasteboard.general.itemProviders) }

  /// From within a block of the main queue, where no other can run.
  private func printClipboard() {
    DispatchQueue.main.async {
      let board = UIPasteboard.general
      say("clipboard", board.image.map { "\($0.size.width)" } ?? board.url?.lastPathComponent ?? board.string ?? "nil")
    }
  }

  private func provider(at indexPath: IndexPath) -> NSItemProvider {
    let provider = NSItemProvider(contentsOf: url.appending(path: names[indexPath.row]), contentType: nil)
    if flag("--moves") { provider.allowFileMove { [weak self] in self?.reload() } }
    return provider
  }

  private func take(_ providers: [NSItemProvider]) {
    for provider in providers {
      provider.takeFile(into: url) { [weak self] file, error in
        say(file == nil ? "failed" : "took", file?.lastPathComponent ?? error?.localizedDescription ?? "")
        DispatchQueue.main.async { self?.reload() }
      }
    }
  }

  private func reload() {
    names = ((try? FileManager.default.contentsOfDirectory(atPath: url.path)) ?? []).filter { !$0.hasPrefix(".") }
      .sorted()
    tableView.reloadData()
  }
}
