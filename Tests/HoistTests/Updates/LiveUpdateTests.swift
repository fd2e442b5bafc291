import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct LiveUpdateTests {
  @Test("U1: a reorder goes on through updates, between the same neighbours", arguments: ListKind.allCases)
  func reorderSurvives(kind: ListKind) async throws {
    let screen = ListScreen(kind, "ABCDE")
    let drag = try screen.lift([0, 1], to: screen.after([0, 3]))
    screen.update(to: "S|YZBCDE") {
      screen.list.insert(sections: [0])
      screen.list.insert([[1, 0], [1, 1]])
      screen.list.delete(entries: [[0, 0]])
    }
    #expect(drag.isActive && screen.list.count(in: 1) == 6)
    screen.stage.advance(by: .seconds(1))
    await drag.drop()
    #expect(screen.calls("move") == ["move [1, 2] [1, 4]"] && screen.shown == "S|YZCDBE")
  }

  @Test("U1: a foreign drag's gap keeps its neighbours", arguments: ListKind.allCases)
  func gapSurvives(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let drag = try screen.dragIn(to: screen.before([0, 2]))
    screen.update(to: "BCD") { screen.list.delete(entries: [[0, 0]]) }
    await drag.drop()
    #expect(screen.shown == "BXCD")
  }

  @Test("U2, U4: reloadData throws away the reorder, and leaves no ghost", arguments: ListKind.allCases)
  func reloading(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.onDrop = { _ in }
    let drag = try screen.lift([0, 0], to: screen.after([0, 2]))
    screen.list.reloadData()
    #expect(screen.shown == "ABCD" && !screen.list.hasUncommittedUpdates)
    await drag.drop()
    #expect(screen.calls("move").isEmpty && screen.drops.map(\.sources) == [[nil]])
    #expect(screen.shown == "ABCD" && screen.stage.overlays.isEmpty)
    #expect(screen.list.cells.map(\.alpha) == [1, 1, 1, 1])
  }

  @Test("U3, U4: after an update, only a collection reports the source", arguments: ListKind.allCases)
  func sourcePath(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    (screen.canMove, screen.onDrop) = ({ _ in false }, { _ in })
    let drag = try screen.lift([0, 1], to: screen.after([0, 2]))
    screen.update(to: "ZABCD") { screen.list.insert([[0, 0]]) }
    await drag.drop()
    #expect(screen.drops.first?.sources == [kind == .table ? nil : [0, 2]])
    // With no source to remove, the destination counts the entry as still in place.
    #expect(screen.drops.first?.destination == [0, kind == .table ? 4 : 3])
  }

  @Test("U4: an entry that is lost under a drag counts as foreign", arguments: ListKind.allCases, 0..<3)
  func lostEntry(kind: ListKind, way: Int) async throws {
    let screen = ListScreen(kind, "AB|CD")
    screen.onDrop = { _ in }
    let drag = try screen.lift([0, 0], to: screen.after([1, 0]))
    switch way {
    case 0: screen.update(to: "B|CD") { screen.list.delete(entries: [[0, 0]]) }
    case 1: screen.list.reload(sections: [0])
    default: screen.update(to: "CD") { screen.list.delete(sections: [0]) }
    }
    await drag.drop()
    #expect(screen.calls("move").isEmpty && screen.drops.map(\.sources) == [[nil]])
    #expect(screen.shown == screen.held && screen.stage.misuses.isEmpty && screen.stage.overlays.isEmpty)
  }

  @Test("U1: the list may be updated or reloaded inside any callback", arguments: ListKind.allCases, [true, false])
  func insideCallbacks(kind: ListKind, reloads: Bool) async throws {
    let names = [
      "dragParameters", "willBegin", "allowsMove", "canHandle", "enter", "update", "exit", "dragEnd", "dropEnd",
    ]
    for name in names {
      let screen = ListScreen(kind, "ABCDE")
      screen.onDrop = { _ in }
      screen.onCall = {
        guard $0 == name, screen.held.contains("A") else { return }
        screen.model[0].removeAll { $0 == "A" }
        if reloads { screen.list.reloadData() } else { screen.list.delete(entries: [[0, 0]]) }
      }
      try await screen.lift([0, 1], to: .outside, screen.at(y: 154)).drop()
      #expect(screen.shown == screen.held && screen.held.sorted() == Array("BCDE"), "in \(name)")
      #expect(screen.stage.misuses.isEmpty && screen.stage.overlays.isEmpty, "in \(name)")
      #expect(screen.calls("dragEnd").count == 1 && !screen.list.hasUncommittedUpdates, "in \(name)")
    }
  }

  @Test("A reorder right after a delete", arguments: ListKind.allCases)
  func afterDelete(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    _ = screen.stage
    screen.update(to: "BCD") { screen.list.delete(entries: [[0, 0]]) }
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(screen.calls("move") == ["move [0, 0] [0, 2]"] && screen.shown == "CDB")
  }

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

  @Test("T2, C4: an entry that stops being movable under a drag is not moved", arguments: ListKind.allCases)
  func noLongerMovable(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.onDrop = { _ in }
    let drag = try screen.lift([0, 0], to: screen.after([0, 2]))
    screen.canMove = { _ in false }
    screen.list.reload([[0, 0]])
    await drag.drop()
    #expect(screen.calls("move").isEmpty && screen.drops.count == 1 && screen.shown == "ABCD")
  }

  @Test("U1: a drop on blank space is asked about again after an update", arguments: ListKind.allCases)
  func blankSpaceAfterUpdate(kind: ListKind) async throws {
    let screen = ListScreen(kind, "A|B")
    screen.propose(.copy, .unspecified)
    let drag = try screen.dragIn(to: screen.blank)
    #expect(drag.operation == .copy)
    screen.model = [["B"], ["A"]]
    screen.propose(.forbidden, .unspecified)
    screen.list.moveSection(0, toSection: 1)
    #expect(await drag.drop().operation == .forbidden)
  }
}
