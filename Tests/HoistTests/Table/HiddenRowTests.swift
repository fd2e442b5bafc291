import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct HiddenRowTests {
  final class Cell: UITableViewCell {
    override func sizeThatFits(_ size: CGSize) -> CGSize {
      CGSize(width: size.width, height: textLabel?.text == "hidden" ? 0 : 60)
    }
  }

  final class Screen: UITableViewController, UITableViewDropDelegate {
    let rows = ["A", "hidden", "B"]

    override func viewDidLoad() { tableView.dropDelegate = self }
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows.count }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      let cell = Cell()
      cell.textLabel?.text = rows[indexPath.row]
      return cell
    }

    func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {}

    func tableView(
      _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession, withDestinationIndexPath: IndexPath?
    ) -> UITableViewDropProposal { UITableViewDropProposal(operation: .copy, intent: .insertAtDestinationIndexPath) }
  }

  @Test func aRowWithNoHeightDoesNotFlattenTheGap() throws {
    let screen = Screen()
    let drag = Stage(screen).dragIn([NSItemProvider(object: "X")])
    try drag.move(to: .point(CGPoint(x: 100, y: 20), in: screen.tableView))
    #expect(screen.tableView.rectForRow(at: [0, 0]).minY == 60)
  }
}
