import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct SpotTests {
  @Test("X1, X5: every spot leads where it says", arguments: AwkwardList.allCases, ["A", "C", "E", "X"] as [Character])
  func everySpot(list: AwkwardList, name: Character) throws {
    let text = list.makeScreen().held
    for offset in 0...text.count {
      let screen = list.makeScreen()
      let marked = "\(text.prefix(offset))*\(text.dropFirst(offset))"
      let path = try #require(ListScreen.path(of: "*", in: marked))
      let expected = String(marked.filter { $0 != name }.map { $0 == "*" ? name : $0 })
      let drag = try ListScreen.path(of: name, in: text).map { try screen.lift($0) } ?? screen.dragIn()
      // Under an automatic intent an own entry is no reorder, so its source is still in place.
      if list == .automatic { screen.onDrop = { _ in } }
      do {
        try drag.move(
          to: path.item == 0 ? screen.start(of: path.section) : screen.after([path.section, path.item - 1]))
      } catch {
        Issue.record("\(marked): \(error)")
        continue
      }
      drag.release()
      if list == .automatic {
        #expect(screen.drops.first?.destination == path, "\(marked)")
      } else {
        #expect(screen.shown == expected, "\(marked)")
      }
    }
  }

  @Test("Spots scroll a long list, in both directions", arguments: ListKind.allCases, [true, false])
  func longList(kind: ListKind, isOwn: Bool) async throws {
    let screen = ListScreen(kind, count: 600)
    screen.headerHeight = 30
    screen.height = { CGFloat(30 + (Int($0) ?? 0) % 3 * 25) }
    for boundary in [600, 0, 333] {
      let name = isOwn ? screen[[0, 200]] : "X"
      let previous = boundary == 0 ? nil : screen[[0, boundary - 1]]
      let drag = try isOwn ? screen.lift([0, 200]) : screen.dragIn()
      try drag.move(to: boundary == 0 ? screen.before([0, 0]) : screen.after([0, boundary - 1]))
      await drag.drop()
      #expect(screen.model[0][previous.flatMap(screen.model[0].firstIndex).map { $0 + 1 } ?? 0] == name)
    }
  }

  @Test("A spot that does not exist is an error that says why", arguments: ListKind.allCases)
  func missingSpots(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 40)
    let drag = try screen.dragIn()
    for spot in [screen.on([0, 40]), screen.start(of: 1), screen.blank, .view(UIView())] {
      #expect(throws: StageError.self) { try drag.move(to: spot) }
    }
  }
}
