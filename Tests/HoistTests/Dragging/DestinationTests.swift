import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct DestinationTests {
  @Test("X4: a table hears the position that the row would end at")
  func tableHearsFinalPosition() throws {
    let screen = ListScreen(.table)
    let drag = try screen.lift([0, 0], to: screen.at(y: 110))
    #expect(screen.hovered.last == [0, 2])
    try drag.move(to: screen.at(y: 112))
    #expect(screen.hovered.last == [0, 2])
    try drag.move(to: screen.at(y: 190))
    #expect(screen.hovered.last == [0, 3])
  }

  @Test("X5: other drops count with the sources in place", arguments: ListKind.allCases, 0..<4)
  func sourcesInPlace(kind: ListKind, variant: Int) async throws {
    let screen = ListScreen(kind)
    screen.onDrop = { _ in }
    if variant == 0 { screen.propose(.copy, .insertAtDestinationIndexPath) }
    if variant == 1 { screen.select([0, 0], [0, 1]) }
    if variant == 2 { screen.propose(.move, .insertIntoDestinationIndexPath) }
    let drag = try variant == 3 ? screen.dragIn() : screen.lift([0, 0])
    try drag.move(to: variant == 2 ? screen.on([0, 3]) : screen.before([0, 3]))
    if variant != 2 {
      #expect(screen.list.frame([0, 3]).minY == 176)
      try drag.move(to: screen.at(y: 150))
    }
    #expect(screen.hovered.last == [0, 3])
    await drag.drop()
    #expect(screen.drops.first?.destination == [0, 3])
  }

  @Test("X6, X7, Z5: past the last entry, the path is the count", arguments: ListKind.allCases, [20, 40] as [CGFloat])
  func pastTheEnd(kind: ListKind, below: CGFloat) async throws {
    let screen = ListScreen(kind)
    screen.footerHeight = 30
    try await screen.dragIn(to: screen.at(y: 176 + below)).drop()
    #expect(screen.drops.first?.destination == [0, 4] && screen.shown == "ABCDX")
  }

  @Test("X7, Z6: a reorder past the last entry is capped", arguments: ListKind.allCases, [true, false])
  func capped(kind: ListKind, movable: Bool) async throws {
    let screen = ListScreen(kind)
    screen.canMove = { _ in movable }
    try await screen.lift([0, 0], to: screen.at(y: 196)).drop()
    #expect(movable ? screen.calls("move") == ["move [0, 0] [0, 3]"] : screen.drops.first?.destination == [0, 3])
    #expect(screen.hovered.allSatisfy { ($0?.item ?? 0) < 4 })
  }

  @Test("X8, Z5: blank space has no path and no intent", arguments: ListKind.allCases)
  func blankSpace(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let drag = try screen.dragIn(to: screen.before([0, 1]), screen.blank)
    #expect(screen.hovered.last == .some(nil))
    await drag.drop()
    let drop = try #require(screen.drops.first)
    #expect(drop.destination == nil && drop.intent == .unspecified && drop.operation == .copy)
  }

  @Test("X9: a reorder released over blank space commits at its gap", arguments: ListKind.allCases)
  func reorderOverBlank(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    try await screen.lift([0, 0], to: screen.after([0, 3]), screen.blank).drop()
    #expect(screen.calls("move") == ["move [0, 0] [0, 3]"] && screen.drops.isEmpty)
    screen.onDrop = { _ in }
    screen.proposal = { (.move, $1 == nil ? .unspecified : .insertAtDestinationIndexPath) }
    try await screen.lift([0, 0], to: screen.after([0, 3]), screen.blank).drop()
    #expect(screen.calls("move").count == 1 && screen.drops.count == 1)
    #expect(screen.shown == "BCDA")
  }

  @Test(
    "X10: an empty section's header and footer give its start", arguments: ListKind.allCases, [15, 45] as [CGFloat])
  func emptySection(kind: ListKind, depth: CGFloat) async throws {
    let screen = ListScreen(kind, "A||B")
    (screen.headerHeight, screen.footerHeight) = (30, 30)
    try await screen.dragIn(to: screen.at(y: 104 + depth)).drop()
    #expect(screen.drops.first?.destination == [1, 0] && screen.shown == "A|X|B")
  }

  @Test("X10, Z4: a list with no entries gives nil", arguments: ListKind.allCases, 0..<3)
  func emptyList(kind: ListKind, sections: Int) async throws {
    let screen = ListScreen(showing: kind.makeList(), Array(repeating: [], count: sections))
    screen.headerHeight = 30
    screen.onDrop = { _ in
      screen.update(to: "X") {
        screen.list.delete(sections: IndexSet(0..<sections))
        screen.list.insert(sections: [0])
      }
    }
    try await screen.dragIn(to: screen.at(y: 10)).drop()
    #expect(screen.hovered == [nil] && screen.drops.map(\.destination) == [nil])
    #expect(screen.shown == "X" && screen.stage.misuses.isEmpty)
  }

  @Test("X12: a coordinator's answers stay as the list is updated", arguments: ListKind.allCases)
  func fixedAnswers(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.select([0, 1], [0, 2])
    screen.onDrop = { drop in
      screen.update(to: "CD") { screen.list.delete(entries: [[0, 0], [0, 1]]) }
      #expect(drop.sources == [[0, 1], [0, 2]] && drop.destination == [0, 4])
      #expect(drop.operation == .move && drop.intent == .insertAtDestinationIndexPath)
    }
    try await screen.lift([0, 1], to: screen.after([0, 3])).drop()
    #expect(screen.shown == "CD")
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

  @Test(
    "X11: entries travel between lists and windows, with no source path", arguments: ListKind.allCases,
    ListKind.allCases)
  func betweenLists(kind: ListKind, otherKind: ListKind) async throws {
    for isOwnWindow in [false, true] {
      let (screen, other) = (ListScreen(kind), ListScreen(otherKind, "EF"))
      if isOwnWindow {
        other.stage = screen.stage
        screen.stage.openWindow(other.controller)
      } else {
        ListScreen.share(screen, other)
      }
      screen.select([0, 1], [0, 3])
      let outcome = try await screen.lift([0, 1], to: other.before([0, 1])).drop()
      #expect(outcome.operation == .move && other.drops.first?.sources == [nil, nil])
      #expect(other.drops.first?.dragItems.first?.localObject as? String == "B")
      #expect(other.shown == "EBDF" && screen.shown == "ABCD" && screen.stage.overlays.isEmpty)
    }
  }
}
