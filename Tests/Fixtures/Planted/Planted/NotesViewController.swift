import UIKit

/// Numbered rows that reorder in editing mode, and take text from other apps through placeholders.
final class NotesViewController: UITableViewController, UITableViewDropDelegate {
  private var notes = ["Milk", "Eggs & <ham>", "Tea", "Bread"]

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Notes"
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Loading")
    tableView.dropDelegate = self
    navigationItem.rightBarButtonItem = editButtonItem
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { notes.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(text: "\(indexPath.row + 1). \(notes[indexPath.row])")
  }

  override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
    if Bug.trapOnTap.isPlanted { title = notes[indexPath.row + 1] }  // trapOnTap
  }

  // swap offByOne modelNotChanged:
  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    switch Bug.planted {
    case .swap: notes.swapAt(source.row, destination.row)
    case .offByOne: notes.insert(notes.remove(at: source.row), at: destination.row - (source < destination ? 1 : 0))
    case .modelNotChanged: break
    default:
      precondition(source != destination || !Bug.samePlace.isPlanted)  // samePlace
      notes.insert(notes.remove(at: source.row), at: destination.row)
    }
  }

  func tableView(_ tableView: UITableView, canHandle session: UIDropSession) -> Bool {
    session.canLoadObjects(ofClass: NSString.self)
  }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    UITableViewDropProposal(operation: .copy, intent: .insertAtDestinationIndexPath)
  }

  // placeholderLeft staleCommit:
  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    let first = coordinator.destinationIndexPath?.row ?? notes.count
    for (offset, item) in coordinator.items.enumerated() {
      let path = IndexPath(row: first + offset, section: 0)
      let placeholder = UITableViewDropPlaceholder(insertionIndexPath: path, reuseIdentifier: "Loading", rowHeight: 44)
      let context = coordinator.drop(item.dragItem, to: placeholder)
      item.dragItem.itemProvider.loadObject(ofClass: NSString.self) { object, _ in
        DispatchQueue.main.async {
          if let text = object as? String {
            context.commitInsertion { current in
              self.notes.insert(text, at: Bug.staleCommit.isPlanted ? min(path.row, self.notes.count) : current.row)
            }
          } else if !Bug.placeholderLeft.isPlanted {
            context.deletePlaceholder()
          }
        }
      }
    }
  }
}
