import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct ReorderTests {
  @Test("T1, C4, X1, Z2: one own movable entry goes to the move method alone", arguments: ListKind.allCases)
  func oneOwnEntry(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let outcome = try await screen.lift([0, 0], to: screen.before([0, 3])).drop()
    #expect(outcome.operation == .move)
    #expect(screen.calls("move") == ["move [0, 0] [0, 2]"] && screen.drops.isEmpty)
    #expect(screen.shown == "BCAD")
  }

  @Test("T2, C4, Z2: every other accepted release goes to performDropWith", arguments: ListKind.allCases, 0..<7)
  func everythingElse(kind: ListKind, variant: Int) async throws {
    let screen = ListScreen(kind)
    screen.onDrop = { _ in }
    switch variant {
    case 0: screen.select([0, 0], [0, 1])
    case 1: screen.items = { [ListScreen.item($0), ListScreen.item($0)] }
    case 2: screen.propose(.copy, .insertAtDestinationIndexPath)
    case 3: screen.propose(.move, .insertIntoDestinationIndexPath)
    case 4: screen.propose(.move, .unspecified)
    case 5: screen.canMove = { $0 != "A" }
    default: break
    }
    let drag = try variant == 6 ? screen.dragIn() : screen.lift([0, 0])
    try drag.move(to: screen.on([0, 2]))
    await drag.drop()
    #expect(screen.drops.count == 1 && screen.calls("move").isEmpty)
    #expect(screen.shown == "ABCD")
  }

  @Test("T3, C11, D1: a drag delegate alone reorders, and takes nothing else", arguments: ListKind.allCases)
  func noDropDelegate(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.list.setDropDelegate(nil)
    screen.canMove = { $0 != "D" }
    try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
    let fixed = try await screen.lift([0, 3], to: screen.on([0, 0])).drop()
    let foreign = try await screen.dragIn(to: screen.on([0, 0])).drop()
    #expect(fixed.operation == .cancel && foreign.operation == .cancel)
    #expect(screen.shown == "BACD")
  }

  @Test("T4, T6, Z1: a movable row with no items reorders as a stand-in")
  func standIn() async throws {
    let screen = ListScreen(.table)
    screen.items = { _ in [] }
    let drag = try screen.lift([0, 0], to: screen.after([0, 1]))
    #expect(drag.items.map(\.itemProvider.registeredTypeIdentifiers) == [[]])
    await drag.drop()
    #expect(screen.shown == "BACD")
    for name in ["willBegin", "dragEnd", "canHandle"] { #expect(screen.calls(name).count == 1) }
    #expect(try await screen.lift([0, 0], to: .outside).drop().operation == .cancel)
  }

  @Test("T6: a drop delegate can refuse a stand-in", arguments: [true, false])
  func standInRefused(byCanHandle: Bool) async throws {
    let screen = ListScreen(.table)
    screen.items = { _ in [] }
    if byCanHandle { screen.canHandle = { _ in false } } else { screen.propose(.forbidden, .unspecified) }
    try await screen.lift([0, 0], to: screen.on([0, 2])).drop()
    #expect(screen.held == "ABCD" && screen.shown == "ABCD")
  }

  @Test("C5, Z1: a collection's item with no drag items does not lift, movable though it is")
  func noStandInForItems() throws {
    let screen = ListScreen(.collection)
    screen.items = { _ in [] }
    #expect(throws: StageError.self) { try screen.lift([0, 0]) }
    try screen.stage.focus(at: [0, 0], in: screen.list)
    screen.stage.press(.down, modifiers: .alternate)
    #expect(screen.calls("willBegin").isEmpty && screen.stage.overlays.isEmpty && screen.shown == "ABCD")
  }

  @Test("T5, C5, Z1: an entry that is not movable and has no items starts nothing", arguments: ListKind.allCases)
  func nothingToLift(kind: ListKind) {
    let screen = ListScreen(kind)
    (screen.items, screen.canMove) = ({ _ in [] }, { _ in false })
    #expect(throws: StageError.self) { try screen.lift([0, 0]) }
    #expect(screen.events == ["itemsForBeginning"] && screen.stage.overlays.isEmpty)
  }

  @Test("T7: a row released where it began moves to its own path", arguments: [true, false])
  func releasedInPlace(wanders: Bool) async throws {
    let screen = ListScreen(.table)
    let drag = try screen.lift([0, 1])
    if wanders { for spot in [screen.after([0, 3]), screen.before([0, 1])] { try drag.move(to: spot) } }
    await drag.drop()
    #expect(screen.calls("move") == ["move [0, 1] [0, 1]"] && screen.drops.isEmpty)
  }

  @Test("T8, C4: the list has moved the entry already, and may be reloaded", arguments: ListKind.allCases, 0..<3)
  func insideTheMove(kind: ListKind, variant: Int) async throws {
    let screen = ListScreen(kind, "ABC|D")
    var seen: [Int] = []
    screen.onCall = {
      guard $0 == "move" else { return }
      seen = [screen.list.count(in: 0), screen.list.count(in: 1)]
      if variant == 1 { screen.list.reloadData() }
      if variant == 2 { screen.list.reload(sections: [0, 1]) }
    }
    try await screen.lift([0, 0], to: screen.after([1, 0])).drop()
    #expect(seen == [2, 2])
    #expect(screen.shown == "BC|DA" && screen.stage.misuses.isEmpty)
    #expect(screen.list.cells.allSatisfy { $0.alpha == 1 } && screen.stage.overlays.isEmpty)
  }

  @Test("T9, C6: the delegate's target is both the gap and the destination", arguments: ListKind.allCases)
  func retargeting(kind: ListKind) async throws {
    let screen = ListScreen(kind, "ABC|DE")
    var proposed: [IndexPath] = []
    screen.target = {
      proposed.append($0)
      return $0.section == 0 && $0.item < 2 ? $0 : [0, 1]
    }
    let drag = try screen.lift([0, 0])
    #expect(proposed.isEmpty)
    try drag.move(to: screen.at(y: 200))
    #expect(proposed.last?.section == 1)
    #expect(screen.list.frame([0, 1]).minY == 0 && screen.list.frame([0, 2]).minY == 88)
    await drag.drop()
    #expect(screen.calls("move") == ["move [0, 0] [0, 1]"])
  }

  @Test("T9: a target that does not exist is brought into range", arguments: ListKind.allCases)
  func wildTarget(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.target = { _ in [9, 99] }
    try await screen.lift([0, 0], to: screen.at(y: 70)).drop()
    #expect(screen.shown == "BCDA")
  }

  @Test("T10: the reorder control works with no session")
  func reorderControl() async throws {
    let screen = ListScreen(.table, "ABCDE")
    (screen.canEdit, screen.canMove) = ({ $0 != "B" }, { $0 != "C" })
    screen.target = { [0, min($0.row, 3)] }
    _ = screen.stage
    for cell in screen.table.visibleCells { cell.showsReorderControl = false }
    screen.table.setEditing(true, animated: false)
    #expect(screen.table.visibleCells.map(\.showsReorderControl) == [true, false, false, true, true])
    func grip() throws -> UIView { try #require(screen.table.hitTest(CGPoint(x: 460, y: 22), with: nil)) }
    let drag = try screen.stage.lift(grip())
    try drag.move(to: screen.at(y: 210))
    #expect(!screen.table.hasActiveDrag && !screen.table.hasActiveDrop)
    await drag.drop()
    #expect(screen.log == ["move [0, 0] [0, 3]"] && screen.shown == "BCDAE")
    screen.canEdit = { _ in true }
    screen.table.reloadData()
    screen.table.layoutIfNeeded()
    try await screen.stage.lift(grip()).drop()
    #expect(screen.log.last == "move [0, 0] [0, 0]")
  }

  @Test("C1, X1, Z6: an entry that is not movable reorders through performDropWith", arguments: ListKind.allCases)
  func throughPerformDrop(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.canMove = { _ in false }
    try await screen.lift([0, 0], to: screen.before([0, 3])).drop()
    #expect(screen.drops.first?.sources == [[0, 0]] && screen.drops.first?.destination == [0, 2])
    #expect(screen.shown == "BCAD")
  }

  @Test("A move method that leaves the counts wrong is reported", arguments: ListKind.allCases)
  func wrongMove(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.onCall = { if $0 == "move" { screen.model[0].append("Z") } }
    try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
    #expect(screen.stage.misuses.count == 1 && screen.shown == "BACDZ")
  }

  @Test("X1: a reorder crosses a long table of self-sizing rows and titled sections")
  func selfSizing() async throws {
    let screen = ListScreen(showing: UITableView(), (0..<30).map { section in (0..<10).map { "\(section).\($0)" } })
    (screen.headerHeight, screen.height) = (UITableView.automaticDimension, { _ in UITableView.automaticDimension })
    screen.table.estimatedRowHeight = 100
    try await screen.lift([20, 3], to: screen.start(of: 29), screen.after([4, 9])).drop()
    #expect(screen.calls("move") == ["move [20, 3] [4, 10]"])
  }
}
