import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct SeveralItemsTests {
  private func names(_ drag: Drag) -> String { drag.items.map { $0.localObject as? String ?? "?" }.joined() }

  @Test("M1, M2: a selection lifts in ascending order, and stays selected", arguments: ListKind.allCases)
  func selectionLifts(kind: ListKind) async throws {
    let screen = ListScreen(kind, "ABC|DE")
    screen.select([1, 1], [0, 2], [0, 0])
    screen.items = { $0 == "C" ? [ListScreen.item("C"), ListScreen.item("c")] : [ListScreen.item($0)] }
    let drag = try screen.lift([1, 1], to: screen.before([0, 1]))
    #expect(names(drag) == "ACcE")
    #expect(screen.calls("itemsForBeginning").count == 3)
    #expect(Set(screen.dragSessions.map { ObjectIdentifier($0) }).count == 1)
    #expect(screen.stage.overlays.flatMap(\.tree).contains { ($0 as? UILabel)?.text == "4" })
    await drag.cancel()
    #expect(screen.list.selected == [[0, 0], [0, 2], [1, 1]])
    #expect(screen.calls("didSelect").isEmpty && screen.calls("didDeselect").isEmpty)
  }

  @Test("M1, M2, Z3: an unselected entry lifts alone", arguments: ListKind.allCases)
  func unselected(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.select([0, 0], [0, 1])
    let drag = try screen.lift([0, 3], to: screen.before([0, 0]))
    #expect(names(drag) == "D")
    await drag.drop()
    #expect(screen.list.selected.map { screen[$0] } == ["A", "B"])
  }

  @Test("M2: entries off screen lift too, and those with no items stay", arguments: ListKind.allCases)
  func offscreen(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 300)
    screen.select([0, 299], [0, 1], [0, 2], [0, 150])
    screen.items = { $0 == "2" ? [] : [ListScreen.item($0)] }
    let drag = try screen.lift([0, 1], to: screen.before([0, 5]))
    #expect(screen.list.cell([0, 2])?.configurationState.cellDragState == UICellConfigurationState.DragState.none)
    await drag.drop()
    #expect(screen.drops.first?.sources == [[0, 1], [0, 150], [0, 299]])
    #expect(screen.model[0].prefix(8) == ["0", "2", "3", "4", "1", "150", "299", "5"])
  }

  @Test("M2: if the pressed entry has no items, the others stay", arguments: ListKind.allCases, [true, false])
  func pressedRefuses(kind: ListKind, movable: Bool) {
    let screen = ListScreen(kind)
    screen.select([0, 0], [0, 1])
    screen.canMove = { _ in movable }
    screen.items = { $0 == "B" ? [] : [ListScreen.item($0)] }
    let drag = try? screen.lift([0, 1])
    #expect(drag.map(names) == (movable && kind == .table ? "?" : nil))
    #expect(screen.list.cell([0, 0])?.dragStates == [])
  }

  @Test("M3, M4, D6: a tap adds an entry, and the drop side is asked again", arguments: ListKind.allCases)
  func adding(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 60)
    var point = CGPoint.zero
    screen.addedItems = {
      point = $1
      return [ListScreen.item($0)]
    }
    let drag = try screen.lift([0, 40])
    screen.log = []
    try drag.add(at: [0, 35], in: screen.list)
    #expect(point.y > 35 * 44 && point.y < 36 * 44)
    #expect(screen.events.filter { $0 != "dragParameters" } == ["itemsForAdding", "canHandle", "update"])
    try drag.add(at: [0, 35], in: screen.list)
    try drag.add(at: [0, 40], in: screen.list)
    #expect(screen.calls("itemsForAdding") == ["itemsForAdding [0, 35]"])
    #expect(names(drag) == "4035")
    #expect(screen.list.selected.isEmpty)
  }

  @Test("M3: a tap that adds nothing selects or deselects", arguments: ListKind.allCases)
  func addingNothing(kind: ListKind) throws {
    let screen = ListScreen(kind)
    screen.list.allowsMultipleSelection = true
    screen.addedItems = { _, _ in [] }
    let drag = try screen.lift([0, 0])
    try drag.add(at: [0, 2], in: screen.list)
    #expect(screen.list.selected == [[0, 2]])
    try drag.add(at: [0, 2], in: screen.list)
    #expect(screen.list.selected.isEmpty && names(drag) == "A")
  }

  @Test("M4, X11, X12: items join from another list", arguments: ListKind.allCases, ListKind.allCases)
  func addingFromAnother(kind: ListKind, other: ListKind) async throws {
    let (screen, second) = (ListScreen(kind), ListScreen(other, "EF"))
    ListScreen.share(screen, second)
    let drag = try screen.lift([0, 3])
    try drag.add(at: [0, 1], in: second.list)
    try drag.add(at: [0, 0], in: screen.list)
    try drag.move(to: screen.before([0, 2]))
    await drag.drop()
    #expect(screen.drops.first?.sources == [[0, 3], nil, [0, 0]])
    #expect(screen.drops.first?.dragItems == screen.dropSessions.first?.items)
    #expect(screen.shown == "BDFAC")
    #expect(second.calls("willBegin").count == 1 && second.calls("dragEnd").count == 1)
    #expect(!second.list.hasActiveDrag)
  }

  @Test("M4, D7: a list that cannot handle what joined lets go of the drag", arguments: ListKind.allCases)
  func joinedItemRefused(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.canHandle = { $0.items.count == 1 }
    let drag = try screen.lift([0, 0], to: screen.after([0, 1]))
    try drag.add(at: [0, 3], in: screen.list)
    #expect(await drag.drop().operation == .cancel)
    #expect(screen.shown == "ABCD" && screen.calls("dropEnd").count == 1)
  }

  @Test("M5, O3: local objects stay in the app", arguments: ListKind.allCases)
  func localObjects(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.canMove = { _ in false }
    screen.onCall = { if $0 == "willBegin" { screen.dragSessions.last?.localContext = 7 } }
    try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
    #expect(screen.drops[0].dragItems[0].localObject as? String == "A")
    #expect(screen.drops[0].session.localDragSession?.localContext as? Int == 7)
    let exported = try await screen.lift([0, 0], to: .outside).drop().exported
    let back = screen.stage.dragIn(exported)
    try back.move(to: screen.before([0, 0]))
    await back.drop()
    let drop = try #require(screen.drops.last)
    #expect(drop.dragItems.count == 1 && drop.dragItems[0].localObject == nil)
    #expect(drop.session.localDragSession == nil && !drop.session.allowsMoveOperation)
  }

  @Test("M5: a restricted session is not offered to other apps", arguments: ListKind.allCases, [true, false])
  func restricted(kind: ListKind, hasSecondWindow: Bool) async throws {
    let screen = ListScreen(kind)
    screen.isRestricted = true
    if hasSecondWindow { screen.stage.openWindow(UIViewController()) }
    let outcome = try await screen.lift([0, 0], to: .outside).drop()
    #expect(outcome.exported.isEmpty && outcome.operation == .cancel)
    #expect(screen.dropSessions.first?.isRestrictedToDraggingApplication == true)
  }

  @Test("M2: pressing on a selection of many with the mouse does not shrink it", arguments: ListKind.allCases)
  func pressKeepsSelection(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.list.allowsMultipleSelection = true
    try screen.stage.click(at: [0, 0], in: screen.list)
    try screen.stage.click(at: [0, 2], in: screen.list, modifiers: .shift)
    let drag = try screen.lift([0, 1])
    #expect(names(drag) == "ABC" && screen.list.selected.count == 3)
  }
}
