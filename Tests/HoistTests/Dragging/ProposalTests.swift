import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct ProposalTests {
  @Test(
    "O1, Z8: cancel and forbidden prevent a drop, and only two operations have badges", arguments: ListKind.allCases)
  func operations(kind: ListKind) async throws {
    var badges: [UIDropOperation: Int] = [:]
    for operation in [UIDropOperation.cancel, .forbidden, .copy, .move] {
      let screen = ListScreen(kind)
      screen.propose(operation, .unspecified)
      let drag = try screen.lift([0, 0], to: screen.on([0, 2]))
      badges[operation] = screen.stage.overlays.flatMap(\.subviews).count - 1
      #expect(await drag.drop().operation == operation)
      #expect(screen.drops.count == (operation == .copy || operation == .move ? 1 : 0))
    }
    #expect(badges == [.cancel: 0, .forbidden: 1, .copy: 1, .move: 0])
  }

  @Test("O2, O3: a move that is not allowed is a cancel", arguments: ListKind.allCases, [true, false])
  func disallowedMove(kind: ListKind, isForeign: Bool) async throws {
    let screen = ListScreen(kind)
    screen.allowsMove = false
    screen.propose(.move, .insertAtDestinationIndexPath)
    let drag = try isForeign ? screen.dragIn() : screen.lift([0, 0])
    try drag.move(to: screen.on([0, 2]))
    #expect(screen.dropSessions.first?.allowsMoveOperation == false)
    #expect(await drag.drop().operation == .cancel)
    #expect(screen.drops.isEmpty && screen.held == "ABCD")
  }

  @Test("O2: Ctrl turns a move between lists into a copy, and leaves a reorder alone", arguments: ListKind.allCases)
  func controlKey(kind: ListKind) async throws {
    let (screen, other) = (ListScreen(kind), ListScreen(kind, "E"))
    let stage = ListScreen.share(screen, other)
    other.proposal = { session, _ in (session.allowsMoveOperation ? .move : .copy, .insertAtDestinationIndexPath) }
    let drag = try screen.lift([0, 0], to: other.before([0, 0]))
    #expect(drag.operation == .move)
    stage.heldModifiers = .control
    #expect(drag.operation == .copy)
    try drag.move(to: screen.after([0, 1]))
    await drag.drop()
    #expect(screen.shown == "BACD")
  }

  @Test("O4: a drop that changes nothing leaves the list as it was", arguments: ListKind.allCases)
  func unchanged(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    (screen.canMove, screen.onDrop) = ({ _ in false }, { _ in })
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(screen.shown == "ABCD")
    #expect(screen.list.cells.map(\.frame.minY) == [0, 44, 88, 132])
    #expect(screen.list.cells.allSatisfy { $0.alpha == 1 } && !screen.list.hasUncommittedUpdates)
  }

  @Test("O5, V6: insert-at opens a gap, insert-into highlights", arguments: ListKind.allCases, 0..<3)
  func intents(kind: ListKind, rawIntent: Int) async throws {
    #expect(UITableViewDropProposal(operation: .copy).intent == .unspecified)
    let intent = try #require(DropIntent(rawValue: rawIntent))
    let screen = ListScreen(kind, "ABC")
    screen.propose(.copy, intent)
    let drag = try screen.dragIn(to: screen.at(y: 60))
    #expect(screen.list.frame([0, 2]).minY == (intent == .insertAtDestinationIndexPath ? 132 : 88))
    let middle: UICellConfigurationState.DropState =
      intent == .insertIntoDestinationIndexPath ? .targeted : .notTargeted
    #expect(screen.list.cells.map(\.configurationState.cellDropState) == [.notTargeted, middle, .notTargeted])
    await drag.drop()
    #expect(screen.drops.first?.intent == intent && screen.drops.first?.destination == [0, 1])
    #expect(screen.list.cells.allSatisfy { $0.configurationState.cellDropState == .none })
  }

  @Test("O6, O7: a table picks the intent from the quarter of the row", arguments: [true, false])
  func automatic(fromAbove: Bool) async throws {
    let cases: [(y: CGFloat, isInto: Bool, row: Int)] = [
      (47, false, 1), (54, false, 1), (56, true, 1), (76, true, 1), (78, false, 2), (86, false, 2), (190, false, 4),
    ]
    for (y, isInto, row) in cases {
      let screen = ListScreen(.table)
      screen.propose(.copy, .automatic)
      let drag = try screen.dragIn()
      if fromAbove { try drag.move(to: screen.at(y: 2)) }
      try drag.move(to: screen.at(y: y))
      await drag.drop()
      let drop = try #require(screen.drops.first)
      #expect(drop.intent == (isInto ? .insertIntoDestinationIndexPath : .insertAtDestinationIndexPath), "at \(y)")
      #expect(drop.destination == [0, row], "at \(y)")
    }
  }

  @Test("O7: the latest proposal decides", arguments: ListKind.allCases)
  func latestProposal(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.proposal = { ($1 == [0, 3] ? .forbidden : .copy, .insertIntoDestinationIndexPath) }
    try await screen.dragIn(to: screen.on([0, 0]), screen.on([0, 3])).drop()
    #expect(screen.drops.isEmpty)
    try await screen.dragIn(to: screen.on([0, 3]), screen.on([0, 0])).drop()
    #expect(screen.drops.count == 1)
  }

  @Test("O8: several own entries open a gap and keep their cells", arguments: ListKind.allCases)
  func severalOwn(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.select([0, 0], [0, 1])
    let drag = try screen.lift([0, 0], to: screen.before([0, 3]))
    #expect(screen.list.cells.map(\.frame.minY) == [0, 44, 88, 176])
    await drag.drop()
    #expect(screen.drops.first?.destination == [0, 3] && screen.shown == "CABD")
  }

  @Test("O5: a list that drops into some entries and reorders among others", arguments: ListKind.allCases)
  func mixedIntents(kind: ListKind) async throws {
    let screen = ListScreen(kind, "ABfD")
    screen.onDrop = { _ in }
    screen.proposal = { (.move, $1 == [0, 2] ? .insertIntoDestinationIndexPath : .insertAtDestinationIndexPath) }
    let drag = try screen.lift([0, 0], to: screen.at(y: 110))
    for y in 111...114 {
      try drag.move(to: screen.at(y: CGFloat(y)))
      #expect(screen.list.cell([0, 2])?.configurationState.cellDropState == .targeted)
    }
    await drag.drop()
    #expect(screen.drops.first?.destination == [0, 2] && screen.calls("move").isEmpty)
  }
}
