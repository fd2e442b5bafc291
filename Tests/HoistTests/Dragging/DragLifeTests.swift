import HoistTesting
import Testing
import UIKit

/// Implements only `performDropWith`.
@MainActor private final class MinimalDropDelegate: NSObject, UITableViewDropDelegate, UICollectionViewDropDelegate {
  let full: ListDelegates

  init(replacing full: ListDelegates, of list: ListView) {
    self.full = full
    super.init()
    list.setDropDelegate(self)
  }

  func tableView(_ view: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    full.tableView(view, performDropWith: coordinator)
  }
  func collectionView(_ view: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator) {
    full.collectionView(view, performDropWith: coordinator)
  }
}

@MainActor @Suite struct DragLifeTests {
  @Test("D1: nothing lifts without a drag delegate, or with dragging switched off", arguments: ListKind.allCases)
  func preconditions(kind: ListKind) {
    let screen = ListScreen(kind)
    #expect(screen.list.dragInteractionEnabled)
    screen.list.dragInteractionEnabled = false
    #expect(throws: StageError.self) { try screen.lift([0, 0]) }
    screen.list.dragInteractionEnabled = true
    screen.list.setDragDelegate(nil)
    #expect(throws: StageError.self) { try screen.lift([0, 0]) }
    #expect(screen.log.isEmpty)
  }

  @Test("D1, D2: a list that cannot be dragged from still takes drops", arguments: ListKind.allCases)
  func dropsAlone(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.list.setDragDelegate(nil)
    screen.list.dragInteractionEnabled = false
    try await screen.dragIn(to: screen.before([0, 1])).drop()
    #expect(screen.shown == "AXBCD")
  }

  @Test("D2, Z9: dragging may be switched on after the delegates are set", arguments: ListKind.allCases)
  func orderOfSetUp(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.list.dragInteractionEnabled = false
    screen.list.connect(to: screen.delegates)
    screen.list.dragInteractionEnabled = true
    try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
    #expect(screen.shown == "BACD")
  }

  @Test("D3, V6: letting go of a lift that never moved begins no session", arguments: ListKind.allCases)
  func abandonedLift(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let drag = try screen.stage.hold(at: [0, 1], in: screen.list)
    #expect(screen.events == ["itemsForBeginning", "dragParameters"])
    await drag.drop()
    #expect(screen.events == ["itemsForBeginning", "dragParameters"])
    #expect(screen.list.cell([0, 1])?.dragStates == ["lifting", "none"])
    #expect(screen.stage.overlays.isEmpty)
  }

  @Test("D4, D5: the opening order, with each question asked once", arguments: ListKind.allCases)
  func opening(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.select([0, 0], [0, 2])
    var states: [String: [String]] = [:]
    screen.onCall = { states[$0] = screen.list.cell([0, 2])?.dragStates }
    let drag = try screen.lift([0, 2])
    let expected = [
      "itemsForBeginning [0, 0]", "itemsForBeginning [0, 2]", "dragParameters [0, 0]", "dragParameters [0, 2]",
      "willBegin", "allowsMove", "isRestricted", "canHandle", "enter", "update",
    ]
    #expect(screen.log == expected)
    #expect(states["dragParameters"] == [])
    #expect(states["isRestricted"] == ["lifting"])
    #expect(states["canHandle"] == ["lifting", "dragging"])
    screen.onCall = { _ in }
    try drag.move(to: .outside)
    try drag.move(to: screen.after([0, 3]))
    await drag.drop()
    for name in ["willBegin", "allowsMove", "isRestricted", "dragEnd"] { #expect(screen.calls(name).count == 1) }
  }

  @Test("D6, D10: enter, update and exit repeat, and the end comes once", arguments: ListKind.allCases)
  func hovering(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.onDrop = { _ in }
    let drag = try screen.dragIn(to: screen.at(y: 20))
    #expect(screen.log == ["canHandle", "enter", "update"])
    try drag.move(to: screen.at(y: 22))
    #expect(screen.calls("update").count == 2)
    try drag.move(to: .outside)
    try drag.move(to: screen.at(y: 20))
    await drag.drop()
    #expect(screen.events == ["canHandle", "enter", "update", "exit", "enter", "update", "performDrop", "dropEnd"])
    #expect(screen.calls("dropEnd").count == 1)
  }

  @Test("D7: a delegate that cannot handle a session hears no more of it", arguments: ListKind.allCases)
  func cannotHandle(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.canHandle = { _ in false }
    let outcome = try await screen.dragIn(to: screen.on([0, 1]), .outside, screen.on([0, 2])).drop()
    #expect(outcome.operation == .cancel)
    #expect(screen.log == ["canHandle"])
  }

  @Test("D8: the drop, the drag's end, and after the animation the drop's end", arguments: ListKind.allCases)
  func accepted(kind: ListKind) async throws {
    for movable in [true, false] {
      let screen = ListScreen(kind)
      screen.canMove = { _ in movable }
      screen.onDrop = { _ in }
      let drag = try screen.lift([0, 0], to: screen.after([0, 2]))
      screen.log = []
      drag.release()
      screen.stage.advance(by: .milliseconds(100))
      let shaping = movable && kind == .collection ? ["dropParameters"] : []
      #expect(screen.events == [movable ? "move" : "performDrop", "dragEnd"] + shaping)
      try await screen.stage.settle()
      #expect(screen.events.dropFirst(2 + shaping.count) == ["dropEnd"])
    }
  }

  @Test("D9, D11: a refusal or a cancel ends the drop side first", arguments: ListKind.allCases, 0..<3)
  func refused(kind: ListKind, way: Int) async throws {
    let screen = ListScreen(kind)
    if way == 0 { screen.propose(.cancel, .unspecified) }
    let drag = try screen.lift([0, 0], to: screen.on([0, 2]))
    screen.log = []
    if way == 1 { screen.stage.press(.escape) }
    if way == 2 { await drag.cancel() } else { await drag.drop() }
    #expect(screen.log == ["dropEnd", "dragEnd"])
    #expect(screen.shown == "ABCD")
    #expect(screen.stage.overlays.isEmpty)
  }

  @Test("D9, D10: each list that was entered hears the end, and no other", arguments: ListKind.allCases)
  func everyVisitEnds(kind: ListKind) async throws {
    let (first, second, third) = (ListScreen(kind), ListScreen(kind, "EF"), ListScreen(kind, "GH"))
    ListScreen.share(first, second, third)
    first.isRestricted = true
    try await first.lift([0, 0], to: second.on([0, 0]), first.on([0, 1]), .outside).drop()
    #expect(first.log.suffix(3) == ["exit", "dropEnd", "dragEnd"])
    #expect(second.events == ["canHandle", "enter", "update", "exit", "dropEnd"])
    #expect(third.log.isEmpty)
  }

  @Test("D11: hasActiveDrag and hasActiveDrop inside each callback", arguments: ListKind.allCases)
  func activity(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.canMove = { _ in false }
    var (dragging, dropping): (Set<String>, Set<String>) = ([], [])
    screen.onCall = {
      if screen.list.hasActiveDrag { dragging.insert($0) }
      if screen.list.hasActiveDrop { dropping.insert($0) }
    }
    screen.onDrop = { _ in }
    try await screen.lift([0, 0], to: .outside, screen.on([0, 2])).drop()
    #expect(
      dragging == ["willBegin", "allowsMove", "isRestricted", "canHandle", "enter", "update", "exit", "performDrop"])
    #expect(dropping == ["enter", "update", "performDrop"])
  }

  @Test("D12: switching dragging off does not stop a drag", arguments: ListKind.allCases)
  func switchedOff(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let drag = try screen.lift([0, 0])
    screen.list.dragInteractionEnabled = false
    try drag.move(to: screen.after([0, 1]))
    await drag.drop()
    #expect(screen.shown == "BACD")
  }

  @Test("D14, D15, Z8: with performDropWith alone, a drop is a copy with no gap", arguments: ListKind.allCases)
  func minimalDelegate(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let delegate = MinimalDropDelegate(replacing: screen.delegates, of: screen.list)
    defer { withExtendedLifetime(delegate) {} }
    let drag = try screen.dragIn(to: screen.on([0, 1]))
    #expect(screen.list.frame([0, 3]).minY == 132)
    #expect(screen.list.cell([0, 1])?.configurationState.cellDropState == .notTargeted)
    await drag.drop()
    let drop = try #require(screen.drops.first)
    #expect(drop.operation == .copy && drop.intent == .unspecified)
    #expect(drop.destination == [0, 1])
  }

  @Test("D15, T3: with performDropWith alone, one own movable entry reorders", arguments: ListKind.allCases)
  func minimalDelegateReorders(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let delegate = MinimalDropDelegate(replacing: screen.delegates, of: screen.list)
    defer { withExtendedLifetime(delegate) {} }
    screen.canMove = { $0 != "D" }
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(screen.shown == "BCAD" && screen.drops.isEmpty)
    try await screen.lift([0, 3], to: screen.on([0, 0])).drop()
    #expect(screen.drops.map(\.operation) == [.copy])
  }

  @Test("D15: each side has one session object for the whole drag", arguments: ListKind.allCases)
  func stableSessions(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.onCall = { _ in MainActor.assertIsolated() }
    let drag = try screen.lift([0, 0], to: screen.after([0, 1]))
    try drag.add(at: [0, 3], in: screen.list)
    await drag.drop()
    #expect(Set(screen.dragSessions.map { ObjectIdentifier($0) }).count == 1)
    #expect(Set(screen.dropSessions.map { ObjectIdentifier($0) }).count == 1)
    #expect(screen.dropSessions.first?.localDragSession === screen.dragSessions.first)
  }

  @Test("D8: a second drag begins while the first is settling", arguments: ListKind.allCases, [0, 2])
  func secondDrag(kind: ListKind, item: Int) async throws {
    let screen = ListScreen(kind)
    try screen.lift([0, 0], to: screen.after([0, 2])).release()
    screen.stage.advance(by: .milliseconds(50))
    let drag = try screen.lift([0, item], to: screen.after([0, 3]))
    #expect(screen.calls("dropEnd").isEmpty)
    screen.stage.advance(by: .seconds(1))
    #expect(screen.calls("dropEnd").count == 1 && screen.list.hasActiveDrop && screen.list.hasActiveDrag)
    await drag.drop()
    #expect(screen.shown == (item == 0 ? "CADB" : "BCDA") && screen.stage.overlays.isEmpty)
  }
}
