import HoistReorder
import HoistTesting
import Testing

@MainActor @Suite struct DriverTests {
  @Test func aSecondDragCannotBegin() throws {
    let shelf = Shelf("ABC", .table)
    let stage = Stage(shelf)
    let drag = try stage.lift(at: [0, 0], in: shelf.list)
    #expect(throws: StageError.self) { try stage.lift(at: [0, 2], in: shelf.list) }
    #expect(throws: StageError.self) { try stage.hold(at: [0, 2], in: shelf.list) }
    #expect(drag.isActive && drag.items.count == 1)
  }

  @Test func aCheckStopsWhenItsTaskIsCancelled() async {
    final class Screen: UITableViewController {
      var letters = ["A", "B"]
      override func viewDidLoad() { tableView.bind(to: .array(self, \.letters)) { $0.textLabel?.text = $1 } }
    }
    let check = Task { try await Stage.checkEveryMove { Screen() } }
    check.cancel()
    await #expect(throws: CancellationError.self) { try await check.value }
  }

  @Test func aPointThatIsNoNumberIsRefused() throws {
    let shelf = Shelf("ABC", .table)
    let drag = try Stage(shelf).lift(at: [0, 0], in: shelf.list)
    #expect(throws: StageError.self) { try drag.move(to: .point(CGPoint(x: CGFloat.nan, y: 0), in: shelf.list)) }
    #expect(throws: StageError.self) { try drag.move(to: .point(CGRect.null.origin, in: shelf.list)) }
  }
}
