import UIKit

/// Lists whose entries do not always land where the gap showed, on purpose. None of them is wrong.
class RuledViewController: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  var names: [String] = []

  /// The names after one has been put at a row.
  func arranged(_ proposed: [String]) -> [String] { proposed }

  override func viewDidLoad() {
    super.viewDidLoad()
    (tableView.dragDelegate, tableView.dropDelegate) = (self, self)
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { names.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(text: names[indexPath.row])
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem]
  {
    [UIDragItem(text: names[path.row])]
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: tableView.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    coordinator.session.loadObjects(ofClass: NSString.self) { [self] texts in
      var proposed = names
      if let source = coordinator.items[0].sourceIndexPath { proposed.remove(at: source.row) }
      proposed.insert(contentsOf: texts as! [String], at: coordinator.destinationIndexPath?.row ?? proposed.count)
      names = arranged(proposed)
      tableView.reloadData()
    }
  }
}

final class SortedViewController: RuledViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    names = ["Ox", "Yak", "Mole", "Hedgehog"]
  }

  override func arranged(_ proposed: [String]) -> [String] { proposed.sorted { ($0.count, $0) < ($1.count, $1) } }
}

final class PinnedViewController: RuledViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    names = ["Inbox", "Work", "Today", "Home", "Garden"]
  }

  override func arranged(_ proposed: [String]) -> [String] {
    var rest = proposed.filter { $0 != "Inbox" && $0 != "Today" }
    rest.insert("Today", at: 1)
    return ["Inbox"] + rest
  }
}

final class LongViewController: RuledViewController {
  override func viewDidLoad() {
    super.viewDidLoad()
    names = (1...2000).map { "Row \($0)" }
  }
}
