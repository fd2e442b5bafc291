import HoistTesting
import Testing
import UIKit

/// Lists that are hard to aim at.
enum AwkwardList: CaseIterable {
  case bare, headers, mixedHeights, grouped, insetGrouped, automatic, column, columnHeaders, grid, mixedGrid, sideways

  @MainActor func makeScreen() -> ListScreen {
    let list: ListView =
      switch self {
      case .bare, .headers, .mixedHeights, .automatic: UITableView()
      case .grouped: UITableView(frame: .zero, style: .grouped)
      case .insetGrouped: UITableView(frame: .zero, style: .insetGrouped)
      case .column, .columnHeaders: ListKind.collection.makeList()
      default: UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
      }
    // A collection's empty section can be pointed at only by its header.
    let isBare = [.column, .mixedGrid, .sideways].contains(self)
    let screen = ListScreen(showing: list, ListScreen.sections(isBare ? "ABC|DE" : "ABC||DE"))
    if [.headers, .grouped, .insetGrouped, .columnHeaders, .grid].contains(self) { screen.headerHeight = 28 }
    if self == .grouped { screen.footerHeight = 18 }
    if self == .mixedHeights { screen.height = { ["A": 20, "B": 150, "D": 90][$0] ?? 44 } }
    if self == .automatic {
      screen.proposal = { session, _ in (session.allowsMoveOperation ? .move : .copy, .automatic) }
    }
    if self == .grid || self == .sideways { (screen.width, screen.height) = ({ _ in 200 }, { _ in 300 }) }
    if self == .mixedGrid { screen.width = { ["A": 60, "B": 330, "D": 250][$0] ?? 140 } }
    if self == .sideways {
      (screen.collection.collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection = .horizontal
    }
    return screen
  }
}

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

  @Test(
    "X11, Z7: entries travel between lists and windows, with no source path", arguments: ListKind.allCases,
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

  @Test("A screen and its stage are freed after drags", arguments: ListKind.allCases, [true, false])
  func deallocation(kind: ListKind, isFinished: Bool) async throws {
    var survivors: [() -> AnyObject?] = []
    do {
      let screen = ListScreen(kind)
      screen.canMove = { $0 != "D" }
      try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
      try await screen.lift([0, 0], to: .outside).drop()
      let drag = try screen.lift([0, 3], to: screen.before([0, 0]))
      if isFinished { await drag.cancel() }
      let objects: [AnyObject] = [screen, screen.stage, screen.stage.window, screen.controller, screen.list]
      survivors = (objects + screen.list.cells).map { object in { [weak object] in object } }
    }
    #expect(survivors.compactMap { $0().map { "\(type(of: $0))" } } == [])
  }
}
