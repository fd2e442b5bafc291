import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct PlaceholderTests {
  @Test("H1: a placeholder's cell is filled each time that it comes into view", arguments: ListKind.allCases)
  func filling(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 100)
    var fills = 0
    screen.onDrop = { drop in
      _ = drop.placeholder(for: drop.dragItems[0], at: [0, 1]) {
        $0.title = "p"
        fills += 1
      }
    }
    try await screen.dragIn(to: screen.before([0, 1])).drop()
    let first = fills
    for y in [2000, 0] {
      screen.list.contentOffset.y = CGFloat(y)
      screen.list.layoutIfNeeded()
    }
    #expect(first >= 1 && fills == first + 1)
    #expect(screen.shown.hasPrefix("0p12"))
    screen.log = []
    let spot = try #require(screen.list.hitTest(CGPoint(x: 100, y: 66), with: nil))
    try screen.stage.tap(spot)
    #expect(throws: StageError.self) { try screen.stage.lift(spot) }
    #expect(screen.log.isEmpty)
  }

  @Test("H2, H3: only the presentation counts a placeholder", arguments: ListKind.allCases)
  func twoKindsOfPosition(kind: ListKind) async throws {
    let screen = ListScreen(kind, "AB")
    let list = screen.list
    screen.select([0, 1])
    _ = try await screen.dropPlaceholders("p", at: [0, 1])
    let (onPlaceholder, onB) = (CGPoint(x: 50, y: 66), CGPoint(x: 50, y: 110))
    #expect(list.count(in: 0) == 2 && list.selected == [[0, 1]])
    #expect(list.path(at: onPlaceholder) == nil && list.path(at: onB) == [0, 1])
    #expect(list.cell([0, 1])?.title == "B")
    list.performUsingPresentationValues {
      #expect(list.count(in: 0) == 3 && list.selected == [[0, 2]])
      #expect(list.path(at: onPlaceholder) == [0, 1] && list.path(at: onB) == [0, 2])
      #expect(list.cell([0, 1])?.title == "p")
    }
  }

  @Test("H3, H11: hit-testing during a reorder", arguments: ListKind.allCases)
  func hitTestingInReorder(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let drag = try screen.lift([0, 0], to: screen.after([0, 2]))
    let top = CGPoint(x: 50, y: 22)
    #expect(screen.list.path(at: top) == [0, 1] && screen.list.hasUncommittedUpdates)
    screen.list.performUsingPresentationValues { #expect(screen.list.path(at: top) == [0, 0]) }
    await drag.drop()
    #expect(!screen.list.hasUncommittedUpdates)
  }

  @Test("H4: translating between the two", arguments: ListKind.allCases)
  func translating(kind: ListKind) async throws {
    let screen = ListScreen(kind, "AB")
    let list = screen.list
    #expect(list.presentationIndexPath(forDataSourceIndexPath: [0, 1]) == [0, 1])
    #expect(list.dataSourceSectionIndex(forPresentationSectionIndex: 0) == 0)
    _ = try await screen.dropPlaceholders("p", at: [0, 1])
    #expect(list.presentationIndexPath(forDataSourceIndexPath: [0, 1]) == [0, 2])
    #expect(list.dataSourceIndexPath(forPresentationIndexPath: [0, 2]) == [0, 1])
    #expect(list.dataSourceIndexPath(forPresentationIndexPath: [0, 1]) == nil)
    #expect(list.presentationIndexPath(forDataSourceIndexPath: nil) == nil)
    #expect(list.presentationSectionIndex(forDataSourceSectionIndex: 3) == NSNotFound)
  }

  @Test("H5, H6: a commit gets the number of real entries before it", arguments: ListKind.allCases)
  func committing(kind: ListKind) async throws {
    let screen = ListScreen(kind, "AB")
    let placeholders = try await screen.dropPlaceholders("pq", at: [0, 1])
    #expect(screen.commit(placeholders[1], as: "Q") == [0, 1])
    #expect(screen.shown == "ApQB")
    #expect(screen.commit(placeholders[0], as: "P") == [0, 1])
    #expect(screen.shown == "APQB" && screen.held == "APQB" && screen.stage.misuses.isEmpty)
  }

  @Test("H5, H7: placeholders keep their order however they are committed", arguments: ListKind.allCases, [0, 1])
  func anyOrder(kind: ListKind, step: Int) async throws {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
      let screen = ListScreen(kind, "ABC")
      let placeholders = try await screen.dropPlaceholders("pqr", at: [0, 1], step: step)
      #expect(screen.shown == "ApqrBC")
      for index in order { screen.commit(placeholders[index], as: ["P", "Q", "R"][index]) }
      #expect(screen.shown == "APQRBC" && screen.held == "APQRBC")
    }
  }

  @Test("H7: a path beyond the end is clamped", arguments: ListKind.allCases)
  func clamping(kind: ListKind) async throws {
    let screen = ListScreen(kind, "AB|C")
    _ = try await screen.dropPlaceholders("pq", at: [0, 9], step: 1)
    #expect(screen.shown == "ABpq|C")
  }

  @Test("H8: a commit may hold an empty batch, and must add one entry", arguments: ListKind.allCases, 0..<3)
  func commitCounts(kind: ListKind, added: Int) async throws {
    let screen = ListScreen(kind, "AB")
    let placeholder = try await screen.dropPlaceholders("p", at: [0, 1])[0]
    let result = "A" + String(repeating: "P", count: added) + "B"
    _ = placeholder.commit { _ in screen.update(to: result) {} }
    #expect(screen.shown == result)
    #expect(screen.stage.misuses.count == (added == 1 ? 0 : 1))
  }

  @Test("H9, H11, B7: a placeholder that is gone commits and deletes nothing", arguments: ListKind.allCases, 0..<4)
  func gone(kind: ListKind, way: Int) async throws {
    let screen = ListScreen(kind, "AB|C")
    let placeholder = try await screen.dropPlaceholders("p", at: [0, 1])[0]
    #expect(screen.list.hasUncommittedUpdates)
    switch way {
    case 0: #expect(placeholder.delete())
    case 1: screen.list.reloadData()
    case 2: screen.commit(placeholder, as: "P")
    default: screen.update(to: "C") { screen.list.delete(sections: [0]) }
    }
    #expect(screen.commit(placeholder, as: "!") == nil && !placeholder.delete())
    #expect(screen.shown == ["AB|C", "AB|C", "APB|C", "C"][way] && !screen.list.hasUncommittedUpdates)
  }

  @Test("H10: updates shift a placeholder with its neighbours", arguments: ListKind.allCases)
  func shifting(kind: ListKind) async throws {
    let screen = ListScreen(kind, "ABC")
    let placeholder = try await screen.dropPlaceholders("p", at: [0, 2])[0]
    screen.update(to: "YZABC") { screen.list.insert([[0, 0], [0, 1]]) }
    #expect(screen.shown == "YZABpC")
    screen.update(to: "S|YZAC") {
      screen.list.insert(sections: [0])
      screen.list.delete(entries: [[0, 3]])
    }
    #expect(screen.shown == "S|YZApC")
    #expect(screen.commit(placeholder, as: "P") == [1, 3])
  }

  @Test("H5, U1: placeholders are committed and deleted under another drag", arguments: ListKind.allCases)
  func underAnotherDrag(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    let placeholders = try await screen.dropPlaceholders("pq", at: [0, 1])
    let drag = try screen.lift([0, 1], to: screen.after([0, 2]))
    screen.commit(placeholders[1], as: "Q")
    #expect(placeholders[0].delete())
    await drag.drop()
    #expect(screen.calls("move") == ["move [0, 2] [0, 3]"] && screen.shown == "AQCBD")
  }

  @Test("H10: a reorder that passes a placeholder leaves it where it was shown", arguments: ListKind.allCases)
  func reorderPastPlaceholder(kind: ListKind) async throws {
    for (source, y) in [(0, 110), (0, 154), (3, 66), (3, 110), (1, 110), (2, 110)] {
      let screen = ListScreen(kind)
      _ = try await screen.dropPlaceholders("p", at: [0, 2])
      screen.onDrop = { _ in }
      let drag = try screen.lift([0, source], to: screen.at(y: CGFloat(y)))
      var before: [String] = []
      screen.list.performUsingPresentationValues { before = screen.list.cells.compactMap(\.title) }
      await drag.drop()
      #expect(screen.shown == before.joined(), "\(source) to \(y)")
    }
  }

  @Test("H11: only a table counts a gap as an uncommitted update", arguments: ListKind.allCases)
  func gap(kind: ListKind) throws {
    let screen = ListScreen(kind)
    _ = try screen.dragIn(to: screen.before([0, 1]))
    #expect(screen.list.hasUncommittedUpdates == (kind == .table))
  }

  @Test("H9: a failed load leaves no placeholder once the app deletes it", arguments: ListKind.allCases)
  func failedLoad(kind: ListKind) async throws {
    let screen = ListScreen(kind, "AB")
    screen.onDrop = { drop in
      for item in drop.dragItems {
        nonisolated(unsafe) let placeholder = drop.placeholder(for: item, at: [0, 1]) { $0.title = "p" }
        _ = item.itemProvider.loadObject(ofClass: String.self) { text, _ in
          DispatchQueue.main.async {
            if let text { screen.commit(placeholder, as: text) } else { _ = placeholder.delete() }
          }
        }
      }
    }
    let drag = screen.stage.dragIn([failingProvider(), ListScreen.provider("Y")])
    try drag.move(to: screen.before([0, 1]))
    await drag.drop()
    #expect(screen.shown == "AppB")
    try await screen.stage.settle()
    #expect(screen.shown == "AYB" && !screen.list.hasUncommittedUpdates)
  }

  @Test(
    "Placeholders may be dropped inside a batch, or after their sources are deleted", arguments: ListKind.allCases,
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

  @Test("H10: setNeedsCellUpdate fills a placeholder's cell again")
  func cellUpdate() async throws {
    let screen = ListScreen(.collection, "A")
    var (title, context): (String, (any UIDragAnimating)?) = ("p", nil)
    screen.onDrop = { context = $0.placeholder(for: $0.dragItems[0], at: [0, 0]) { $0.title = title }.context }
    try await screen.dragIn(to: screen.blank).drop()
    title = "q"
    (context as? any UICollectionViewDropPlaceholderContext)?.setNeedsCellUpdate()
    #expect(screen.shown == "qA")
  }
}
