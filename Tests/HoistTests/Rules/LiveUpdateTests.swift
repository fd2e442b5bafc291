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

  @Test("D1: a list or its delegates may be released mid-drag", arguments: ListKind.allCases, [true, false])
  func released(kind: ListKind, removesList: Bool) async throws {
    let other = ListScreen(kind, "E")
    var screen: ListScreen? = ListScreen(kind)
    weak let (weakDelegates, weakList) = (screen?.delegates, screen?.list)
    let stage = ListScreen.share(try #require(screen), other)
    let drag = try stage.lift(at: [0, 0], in: #require(screen?.list))
    try drag.move(to: .after([0, 2], in: #require(screen?.list)))
    if removesList { screen?.list.removeFromSuperview() }
    screen = nil
    try drag.move(to: other.after([0, 0]))
    await drag.drop()
    #expect(other.shown == "EA" && stage.overlays.isEmpty && stage.misuses.isEmpty)
    #expect(weakDelegates == nil)
    #expect(weakList?.hasActiveDrag != true)
  }

  @Test("D1: a reorder comes to nothing once its data source has been released", arguments: ListKind.allCases)
  func dataSourceReleased(kind: ListKind) async throws {
    var screen: ListScreen? = ListScreen(kind)
    let (stage, list) = (try #require(screen?.stage), try #require(screen?.list))
    let drag = try stage.lift(at: [0, 0], in: list)
    try drag.move(to: .after([0, 2], in: list))
    screen = nil
    await drag.drop()
    #expect(stage.misuses.isEmpty && stage.overlays.isEmpty && !list.hasUncommittedUpdates)
  }

  @Test("A short entry resting over a tall one does not shake", arguments: ListKind.allCases, [0, 2])
  func noShaking(kind: ListKind, source: Int) throws {
    let screen = ListScreen(kind, "aTb")
    screen.height = { $0 == "T" ? 200 : 24 }
    let drag = try screen.lift([0, source])
    let ys = Array(stride(from: CGFloat(4), to: 248, by: 8))
    for y in ys + ys.reversed() {
      try drag.move(to: screen.at(y: y))
      let resting = screen.list.frame([0, 1])
      for nudge in [0.01, 0, 0.01] {
        try drag.move(to: screen.at(y: y + nudge))
        screen.stage.advance(by: .milliseconds(20))
        #expect(screen.list.frame([0, 1]) == resting, "at \(y)")
      }
    }
  }
}
