import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct DropCornerTests {
  @Test("U1, U2: a release never names a place that an update has taken away", arguments: ListKind.allCases, 0..<4)
  func vanishedDestination(kind: ListKind, variant: Int) async throws {
    let screen = ListScreen(kind, "A|BCDEF")
    screen.onDrop = { _ in }
    if variant < 2 { screen.propose(.copy, .insertIntoDestinationIndexPath) }
    let drag = try screen.dragIn(to: screen.on([1, 4]))
    screen.model.removeLast()
    if variant.isMultiple(of: 2) { screen.list.reloadData() } else { screen.list.delete(sections: [1]) }
    await drag.drop()
    #expect(screen.drops.map(\.destination) == [nil])
  }

  @Test(
    "U4, C9, T10: a reorder with no session survives the loss of its entry", arguments: ListKind.allCases,
    [true, false])
  func sessionlessLoss(kind: ListKind, reloads: Bool) async throws {
    let screen = ListScreen(kind)
    screen.list.isEditing = true
    let stage = screen.stage
    let drag = try screen.table.map { try stage.lift(#require($0.hitTest(CGPoint(x: 460, y: 22), with: nil))) }
    screen.collection?.beginInteractiveMovementForItem(at: [0, 0])
    func move(to y: CGFloat) throws {
      try drag?.move(to: screen.at(y: y))
      screen.collection?.updateInteractiveMovementTargetPosition(CGPoint(x: 100, y: y))
    }
    try move(to: 110)
    screen.model[0].removeFirst()
    if reloads { screen.list.reloadData() } else { screen.list.delete(entries: [[0, 0]]) }
    try move(to: 60)
    screen.collection?.endInteractiveMovement()
    drag?.release()
    try await stage.settle()
    #expect(screen.log.isEmpty && screen.shown == "BCD" && stage.overlays.isEmpty && stage.misuses.isEmpty)
  }

  @Test("C3, C8: a release before the gap has moved gives performDropWith the place under the pointer")
  func beforeTheGapMoves() async throws {
    let screen = ListScreen(.collection)
    screen.collection.reorderingCadence = .slow
    try await screen.lift([0, 0], to: screen.at(y: 110)).drop()
    #expect(screen.calls("move").isEmpty && screen.drops.map(\.destination) == [[0, 2]])
  }

  @Test("V3: a coordinator may be used after the session has ended", arguments: ListKind.allCases)
  func lateUse(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    (screen.canMove, screen.onDrop) = ({ _ in false }, { _ in })
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    let drop = try #require(screen.drops.first)
    screen.accept(drop)
    var positions: [UIViewAnimatingPosition] = []
    drop.drop(drop.dragItems[0], toEntryAt: [0, 2]).addCompletion { positions.append($0) }
    try await screen.stage.settle()
    #expect(screen.shown == "BCAD" && positions == [.end] && screen.stage.overlays.isEmpty)
  }

  @Test(
    "H7: placeholders may be dropped inside a batch, or after their sources are deleted", arguments: ListKind.allCases,
    [true, false])
  func placeholderAmongUpdates(kind: ListKind, isInBatch: Bool) async throws {
    let screen = ListScreen(kind, "ABCD")
    screen.onDrop = { drop in
      @MainActor func place() { _ = drop.placeholder(for: drop.dragItems[0], at: [0, 2]) { $0.title = "p" } }
      screen.update(to: "BCD") {
        screen.list.delete(entries: [[0, 0]])
        if isInBatch { place() }
      }
      if !isInBatch { place() }
    }
    screen.canMove = { _ in false }
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(screen.shown == "BCpD" && screen.stage.misuses.isEmpty)
  }

  @Test("H1: a table's placeholder has its own height")
  func placeholderHeight() async throws {
    let screen = ListScreen(.table)
    screen.height = { _ in 70 }
    let placeholder = try await screen.dropPlaceholders("p", at: [0, 0])[0]
    #expect(screen.list.frame([0, 0]).minY == 44)
    screen.commit(placeholder, as: "P")
    #expect(screen.list.frame([0, 1]).minY == 70)
  }

  @Test("X1: a reorder crosses a long table of self-sizing rows and titled sections")
  func selfSizing() async throws {
    let screen = ListScreen(showing: UITableView(), (0..<30).map { section in (0..<10).map { "\(section).\($0)" } })
    (screen.headerHeight, screen.height) = (UITableView.automaticDimension, { _ in UITableView.automaticDimension })
    screen.table.estimatedRowHeight = 100
    try await screen.lift([20, 3], to: screen.start(of: 29), screen.after([4, 9])).drop()
    #expect(screen.calls("move") == ["move [20, 3] [4, 10]"])
  }

  @Test("T1: a row that stops being movable under a drag is not moved", arguments: ListKind.allCases)
  func noLongerMovable(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.onDrop = { _ in }
    let drag = try screen.lift([0, 0], to: screen.after([0, 2]))
    screen.canMove = { _ in false }
    screen.list.reload([[0, 0]])
    await drag.drop()
    #expect(screen.calls("move").isEmpty && screen.drops.count == 1 && screen.shown == "ABCD")
  }
}
