import CGTK
import HoistGTK

/// A table that gives its rows as text, and takes text, images and files.
final class Shelf: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  private var rows: [String] = []
  /// Whether it refuses drops. With `--fickle` it does at first, and changes its mind at each SIGUSR1.
  private var refuses = flag("--fickle")

  convenience init(_ title: String) {
    self.init(style: .plain)
    self.title = title
    rows = title == "Shelf" ? ["Zürich 東京 🙂", "Oslo", "Lima", "Accra"] : ["Quito", "Perth"]
  }

  override func viewDidLoad() {
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row")
    guard refuses else { return }
    let changeMind: GSourceFunc = { pointer in
      let shelf = pointer.map { Unmanaged<Shelf>.fromOpaque($0).takeUnretainedValue() }
      shelf?.refuses.toggle()
      shelf?.tableView.reloadData()
      return 1
    }
    g_unix_signal_add(SIGUSR1, changeMind, Unmanaged.passRetained(self).toOpaque())
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
    cell.textLabel?.text = rows[indexPath.row]
    return cell
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    rows.insert(rows.remove(at: source.row), at: destination.row)
    say("moved", source.row, destination.row)
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    let file = option("--file").flatMap {
      indexPath.row == 0 ? NSItemProvider(contentsOf: URL(fileURLWithPath: $0)) : nil
    }
    let item = UIDragItem(itemProvider: file ?? NSItemProvider(object: rows[indexPath.row] as NSString))
    if flag("--lifetimes") {
      item.itemProvider.registerDataRepresentation(for: .data) { [witness = Witness()] completion in
        withExtendedLifetime(witness) { completion(Data(), nil) }
        return nil
      }
    }
    item.localObject = rows[indexPath.row]
    return [item]
  }

  func tableView(
    _ tableView: UITableView, itemsForAddingTo session: UIDragSession, at indexPath: IndexPath, point: CGPoint
  )
    -> [UIDragItem]
  {
    self.tableView(tableView, itemsForBeginning: session, at: indexPath)
  }

  func tableView(_ tableView: UITableView, dragSessionIsRestrictedToDraggingApplication session: UIDragSession) -> Bool
  {
    flag("--restricted")
  }

  func tableView(_ tableView: UITableView, dragSessionWillBegin session: UIDragSession) { say("began") }
  func tableView(_ tableView: UITableView, dragSessionDidEnd session: UIDragSession) { say("ended") }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    if refuses { return UITableViewDropProposal(operation: .forbidden) }
    let isMove = tableView.hasActiveDrag && session.allowsMoveOperation
    return UITableViewDropProposal(operation: isMove ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    let items = coordinator.session.items
    say("dropped", items.count)
    var row = coordinator.destinationIndexPath?.row ?? rows.count
    let names = Self.load(items)
    Task {
      for await name in names {
        row = min(row, rows.count)
        rows.insert(name, at: row)
        tableView.insertRows(at: [IndexPath(row: row, section: 0)], with: .automatic)
        row += 1
      }
    }
  }

  /// Starts every load at once, and gives a name for each that succeeds.
  private static func load(_ items: [UIDragItem]) -> AsyncStream<String> {
    let (names, output) = AsyncStream<String>.makeStream()
    let loads = DispatchGroup()
    for item in items {
      loads.enter()
      let done: @Sendable (String?, (any Error)?) -> Void = { name, error in
        say(name == nil ? "failed" : "loaded", name ?? error?.localizedDescription ?? "")
        if let name { output.yield(name) }
        loads.leave()
      }
      let provider = item.itemProvider
      let label = provider.suggestedName ?? "unnamed"
      if let local = item.localObject as? String {
        done("local \(local)", nil)
      } else if provider.canLoadObject(ofClass: UIImage.self) {
        provider.loadObject(ofClass: UIImage.self) { image, error in
          done((image as? UIImage).map { "\(label) \(Int($0.size.width))×\(Int($0.size.height))" }, error)
        }
      } else if provider.canLoadObject(ofClass: NSString.self),
        !provider.hasItemConformingToTypeIdentifier("public.file-url")
      {
        provider.loadObject(ofClass: NSString.self) { text, error in done(text as? String, error) }
      } else {
        provider.loadDataRepresentation(forTypeIdentifier: provider.registeredTypeIdentifiers[0]) { data, error in
          done(data.map { "\(label) \($0.count) bytes" }, error)
        }
      }
    }
    loads.notify(queue: .main) { output.finish() }
    return names
  }
}

/// Says when the provider that holds it has gone.
private final class Witness: Sendable {
  deinit { say("released") }
}
