import HoistTesting
import MobileCoreServices
import Testing
import UIKit

/// A model that is not isolated to the main actor, and that offers its text as bare plain text.
private struct Pantry {
  var jars = ["Anise", "Basil", "Cumin", "Dill"]

  func accepts(_ session: UIDropSession) -> Bool { session.canLoadObjects(ofClass: NSString.self) }

  func items(at indexPath: IndexPath) -> [UIDragItem] {
    let bytes = jars[indexPath.row].data(using: .utf8)
    let provider = NSItemProvider()
    provider.registerDataRepresentation(forTypeIdentifier: kUTTypePlainText as String, visibility: .all) { done in
      done(bytes, nil)
      return nil
    }
    return [UIDragItem(itemProvider: provider)]
  }
}

/// Reorders only while editing, and takes text from elsewhere at any time.
private final class PantryScreen: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  var pantry = Pantry()

  override func viewDidLoad() {
    super.viewDidLoad()
    title = "Pantry"
    navigationItem.rightBarButtonItem = editButtonItem
    tableView.register(UITableViewCell.self, forCellReuseIdentifier: "jar")
    (tableView.dragDelegate, tableView.dropDelegate) = (self, self)
  }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { pantry.jars.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "jar", for: indexPath)
    cell.textLabel?.text = pantry.jars[indexPath.row]
    return cell
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    pantry.jars.insert(pantry.jars.remove(at: source.row), at: destination.row)
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    pantry.items(at: indexPath)
  }

  func tableView(_ tableView: UITableView, canHandle session: UIDropSession) -> Bool { pantry.accepts(session) }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    if tableView.hasActiveDrag && !tableView.isEditing { return UITableViewDropProposal(operation: .cancel) }
    return UITableViewDropProposal(
      operation: tableView.hasActiveDrag ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func tableView(_ tableView: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    let row = coordinator.destinationIndexPath?.row ?? tableView.numberOfRows(inSection: 0)
    coordinator.session.loadObjects(ofClass: NSString.self) { objects in
      // swift-format-ignore: NeverForceUnwrap
      let names = objects as! [String]
      self.pantry.jars.insert(contentsOf: names, at: row)
      tableView.insertRows(at: names.indices.map { IndexPath(row: row + $0, section: 0) }, with: .automatic)
    }
  }
}

/// A plain controller with a table, a data source in an extension, and a drag delegate alone.
private class ChoresScreen: UIViewController {
  let table = UITableView()
  var chores = ["Dust", "Mop", "Iron"]
  var offersItems = true

  override func viewDidLoad() {
    table.frame = view.bounds
    table.register(UITableViewCell.self, forCellReuseIdentifier: "chore")
    table.dataSource = self
    table.dragDelegate = self
    table.dragInteractionEnabled = true
    view.addSubview(table)
  }
}

extension ChoresScreen: UITableViewDataSource, UITableViewDragDelegate {
  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { chores.count }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "chore", for: indexPath)
    cell.textLabel?.text = chores[indexPath.row]
    return cell
  }

  func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    chores.insert(chores.remove(at: source.row), at: destination.row)
  }

  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    offersItems
      ? [UIDragItem(itemProvider: NSItemProvider(object: chores[indexPath.row] as NSItemProviderWriting))] : []
  }
}

/// A controller that does not override the move method.
private final class FixedScreen: UITableViewController, UITableViewDragDelegate {
  override func viewDidLoad() { tableView.dragDelegate = self }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    UITableViewCell()
  }
  func tableView(_ tableView: UITableView, itemsForBeginning session: UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  { [] }
}

@MainActor @Suite struct ReferenceStyleTests {
  @Test("T1: a screen that reorders only while editing")
  func reordersWhileEditing() async throws {
    let screen = PantryScreen()
    let stage = Stage(UINavigationController(rootViewController: screen))
    #expect(stage.windowTitle == "Pantry")
    var drag = try stage.lift(at: [0, 0], in: screen.tableView)
    try drag.move(to: .after([0, 2], in: screen.tableView))
    #expect(await drag.drop().operation == .cancel)
    try stage.tap(screen.editButtonItem)
    #expect(screen.editButtonItem.title == "Done")
    drag = try stage.lift(at: [0, 0], in: screen.tableView)
    try drag.move(to: .after([0, 2], in: screen.tableView))
    #expect(await drag.drop().operation == .move)
    #expect(stage.texts(in: screen.tableView) == [["Basil", "Cumin", "Anise", "Dill"]])
    #expect(screen.pantry.jars == ["Basil", "Cumin", "Anise", "Dill"])
    #expect(stage.transcript.filter { $0.hasPrefix("moveRowAt") } == ["moveRowAt [0, 0] to [0, 2]"])
    #expect(!stage.callNames.contains("performDropWith"))
  }

  @Test("W1, W2, P15, Z7: text crosses to and from another application")
  func tradesText() async throws {
    let screen = PantryScreen()
    screen.pantry.jars[0] = "Zürich 東京 🙂"
    let stage = Stage(screen)
    let out = try stage.lift(at: [0, 0], in: screen.tableView)
    try out.move(to: .outside)
    let outcome = await out.drop()
    #expect(outcome.operation == .copy)
    let back = stage.dragIn(outcome.exported)
    try back.move(to: .before([0, 2], in: screen.tableView))
    #expect(screen.tableView.rectForRow(at: [0, 2]).minY == 132)
    await back.drop()
    try await stage.settle()
    #expect(stage.texts(in: screen.tableView) == [["Zürich 東京 🙂", "Basil", "Zürich 東京 🙂", "Cumin", "Dill"]])
  }

  @Test("T3, T4, D2, Z1, Z9: a drag delegate alone reorders, with or without items", arguments: [true, false])
  func dragDelegateAlone(offersItems: Bool) async throws {
    let screen = ChoresScreen()
    screen.offersItems = offersItems
    let stage = Stage(screen)
    let drag = try stage.lift(at: [0, 2], in: screen.table)
    try drag.move(to: .before([0, 0], in: screen.table))
    await drag.drop()
    #expect(screen.chores == ["Iron", "Dust", "Mop"])
    #expect(stage.texts(in: screen.table) == [screen.chores])
  }

  @Test("T5, W2: a controller that does not override moveRowAt has no movable rows")
  func inheritedMoveMethod() {
    let screen = FixedScreen()
    let stage = Stage(screen)
    let error = #expect(throws: StageError.self) { try stage.lift(at: [0, 1], in: screen.tableView) }
    #expect(
      error?.description == "row [0, 1] did not lift: itemsForBeginning returned no items, and the row is not movable")
    #expect(stage.transcript == ["itemsForBeginning [0, 1] -> 0 items"])
  }
}
