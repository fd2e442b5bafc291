import Testing
import UIKit

// scripts/bench gives this file to `hoist test`, and reads the lines that it prints.

private final class Letters: UITableViewController, UITableViewDragDelegate {
  var letters: [String] = ["A", "B", "C", "D"]

  override func viewDidLoad() {
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row")
    tableView.dragDelegate = self
  }

  override func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { letters.count }

  override func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell: UITableViewCell = view.dequeueReusableCell(withIdentifier: "row", for: path)
    cell.textLabel?.text = letters[path.row]
    return cell
  }

  override func tableView(_ view: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    letters.insert(letters.remove(at: source.row), at: destination.row)
  }

  func tableView(_ view: UITableView, itemsForBeginning session: any UIDragSession, at path: IndexPath) -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider())]
  }
}

@Test @MainActor func fourRows() async throws {
  for _ in 0..<200 {
    let start: Int = clock()
    let screen = Letters()
    let stage = Stage(screen)
    let drag: Drag = try stage.lift(at: [0, 0], in: screen.tableView)
    try drag.move(to: .after([0, 2], in: screen.tableView))
    await drag.drop()
    try stage.verify(screen.tableView, shows: [["B", "C", "A", "D"]])
    print("drag-test", Double(clock() - start) / 1000)
  }
}
