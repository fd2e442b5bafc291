import UIKit

/// A table of place names that can be reordered, dragged out as text, and added to by dropping text.
final class PlacesViewController: UITableViewController {
  private var places: [String] = [
    "Lisbon", "Reykjavík", "Marrakesh", "Zürich", "Kyoto", "Valparaíso", "Hobart", "Zanzibar",
  ]

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Places"
    navigationItem.rightBarButtonItem = editButtonItem
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "place")
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    #if os(Linux)
      tableView.desktopHabits = .all
    #endif
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { places.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell: UITableViewCell = tableView.dequeueReusableCell(withIdentifier: "place", for: indexPath)
    cell.textLabel?.text = places[indexPath.row]
    cell.accessibilityCustomActions = [
      UIAccessibilityCustomAction(name: "Move to Top") { [unowned self, unowned cell] _ in moveToTop(cell) }
    ]
    return cell
  }

  private func moveToTop(_ cell: UITableViewCell) -> Bool {
    guard let source = tableView.indexPath(for: cell) else { return false }
    places.insert(places.remove(at: source.row), at: 0)
    tableView.moveRow(at: source, to: IndexPath(row: 0, section: 0))
    return true
  }

  // The table has already moved the row, so only the model changes.
  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    places.insert(places.remove(at: source.row), at: destination.row)
  }

  override func tableView(
    _ tableView: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {
    places.remove(at: indexPath.row)
    tableView.deleteRows(at: [indexPath], with: .left)
  }
}

extension PlacesViewController: UITableViewDragDelegate {
  func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider(object: places[indexPath.row] as NSString))]
  }
}

extension PlacesViewController: UITableViewDropDelegate {
  func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: String.self)
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath destination: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: tableView.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    // A reorder arrives in moveRowAt, so anything of ours that comes here was deleted or reloaded on the way.
    guard coordinator.session.localDragSession == nil else { return }
    let destination: IndexPath? = coordinator.destinationIndexPath
    coordinator.session.loadObjects(ofClass: String.self) { [self] texts in
      let names: [String] = texts.flatMap { $0.split(whereSeparator: \.isNewline).map(String.init) }
      // Rows may have been deleted while the text was loading.
      let row: Int = min(destination?.row ?? places.count, places.count)
      places.insert(contentsOf: names, at: row)
      tableView.insertRows(at: names.indices.map { IndexPath(row: row + $0, section: 0) }, with: .automatic)
    }
  }
}
