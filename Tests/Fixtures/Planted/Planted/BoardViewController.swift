import UIKit

/// Two columns, the second empty, and a bin that shows only during a drag.
final class BoardViewController: UIViewController, UITableViewDataSource {
  private var cards = [["Plan", "Draw", "Build"], []]
  private let columns = [UITableView(), UITableView()]
  private let bin = UILabel()
  private var lifted: (column: Int, row: Int)?

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Board"
    for (index, column) in columns.enumerated() {
      column.frame = CGRect(x: 160 * index, y: 120, width: 150, height: 400)
      (column.tag, column.dataSource, column.dragDelegate, column.dropDelegate) = (index, self, self, self)
      view.addSubview(column)
    }
    bin.frame = CGRect(x: 0, y: 530, width: 310, height: 60)
    (bin.text, bin.isHidden, bin.isUserInteractionEnabled) = ("Bin", true, true)
    bin.addInteraction(UIDropInteraction(delegate: self))
    view.addSubview(bin)
  }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { cards[tableView.tag].count }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell(text: cards[tableView.tag][indexPath.row])
  }

  private func removeLifted() {
    guard let (column, row) = lifted else { return }
    lifted = nil
    cards[column].remove(at: row)
    columns[column].deleteRows(at: [IndexPath(row: row, section: 0)], with: .automatic)
  }

  private func insert(_ card: String, at row: Int?, in column: UITableView) {
    let row = row ?? cards[column.tag].count
    cards[column.tag].insert(card, at: row)
    column.insertRows(at: [IndexPath(row: row, section: 0)], with: .automatic)
  }
}

extension BoardViewController: UITableViewDragDelegate {
  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem]
  {
    lifted = (tableView.tag, path.row)
    return [UIDragItem(text: cards[tableView.tag][path.row])]
  }

  func tableView(_ tableView: UITableView, dragSessionWillBegin session: UIDragSession) { bin.isHidden = false }

  // removedOnCancel:
  func tableView(_ tableView: UITableView, dragSessionDidEnd session: UIDragSession) {
    if Bug.removedOnCancel.isPlanted { removeLifted() }
    (lifted, bin.isHidden) = (nil, true)
  }
}

extension BoardViewController: UITableViewDropDelegate {
  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    let operation: UIDropOperation = session.localDragSession == nil ? .copy : .move
    return UITableViewDropProposal(operation: operation, intent: .insertAtDestinationIndexPath)
  }

  // nilDestination copyForMove lateLoad:
  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    let row = coordinator.destinationIndexPath?.row
    if row == nil, Bug.nilDestination.isPlanted { return }
    let item = coordinator.items[0]
    if Bug.trap.isPlanted { title = item.dragItem.localObject as! String }  // trap
    guard let card = item.dragItem.localObject as? String else {
      let load = {
        _ = coordinator.session.loadObjects(ofClass: NSString.self) { texts in
          for text in (texts as! [String]).reversed() { self.insert(text, at: row, in: tableView) }
        }
      }
      return Bug.lateLoad.isPlanted ? DispatchQueue.main.async(execute: load) : load()
    }
    if item.sourceIndexPath != nil || !Bug.copyForMove.isPlanted { removeLifted() }
    insert(card, at: row, in: tableView)
  }
}

extension BoardViewController: UIDropInteractionDelegate {
  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: UIDropSession) -> UIDropProposal {
    UIDropProposal(operation: .move)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: UIDropSession) {
    while Bug.hang.isPlanted, lifted != nil {}  // hang
    removeLifted()
  }
}
