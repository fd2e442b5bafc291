import HoistTesting
import Testing
import UIKit

private final class WrappingTable: UITableView {
  var batches = 0

  override func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    batches += 1
    super.performBatchUpdates({ updates?() }, completion: completion)
  }
}

@MainActor @Suite struct BatchTests {
  private func staged(_ kind: ListKind, _ model: String = "ABCD") -> ListScreen {
    let screen = ListScreen(kind, model)
    _ = screen.stage
    return screen
  }

  @Test("B1: every small batch leads to the model, in either order of calls", arguments: ListKind.allCases)
  func everySmallBatch(kind: ListKind) {
    let screen = staged(kind, "AB|C")
    for (round, text) in ListScreen.arrangements(of: "ABCX").enumerated() {
      screen.model = ListScreen.sections("AB|C")
      screen.list.reloadData()
      screen.select([0, 0])
      screen.list.layoutIfNeeded()
      var calls: [() -> Void] = []
      for name in "ABCX" {
        switch (ListScreen.path(of: name, in: "AB|C"), ListScreen.path(of: name, in: text)) {
        case (let old?, let new?): calls.append { screen.list.move(old, to: new) }
        case (let old?, nil): calls.append { screen.list.delete(entries: [old]) }
        case (nil, let new?): calls.append { screen.list.insert([new]) }
        case (nil, nil): break
        }
      }
      screen.update(to: text) { for call in round.isMultiple(of: 2) ? calls : calls.reversed() { call() } }
      #expect(screen.shown == text)
      #expect(screen.list.selected.first == ListScreen.path(of: "A", in: text))
    }
    #expect(screen.stage.misuses.isEmpty)
  }

  @Test("B1, B5: sections come, go and move, and what happens in them is ignored", arguments: ListKind.allCases)
  func sections(kind: ListKind) {
    let screen = staged(kind, "AB|CD|EF")
    screen.update(to: "F|YZ|AB") {
      screen.list.delete(entries: [[1, 0], [2, 0], [2, 0]])
      screen.list.insert([[1, 1]])
      screen.list.moveSection(2, toSection: 0)
      screen.list.delete(sections: [1])
      screen.list.insert(sections: [1])
    }
    #expect(screen.shown == "F|YZ|AB" && screen.stage.misuses.isEmpty)
  }

  @Test("B2: batches nest, and take effect when the outermost closes", arguments: ListKind.allCases)
  func nesting(kind: ListKind) {
    let screen = staged(kind)
    var didRun = false
    (screen.list as? UITableView)?.beginUpdates()
    screen.update(to: "CD") {
      screen.list.performBatchUpdates { screen.list.delete(entries: [[0, 0]]) }
      didRun = screen.list.count(in: 0) == 4
      screen.list.delete(entries: [[0, 1]])
    }
    (screen.list as? UITableView)?.endUpdates()
    #expect(didRun && screen.shown == "CD" && screen.stage.misuses.isEmpty)
  }

  @Test("B3, B5: wrong counts are reported with section, counts and operations", arguments: ListKind.allCases)
  func wrongCounts(kind: ListKind) throws {
    let screen = staged(kind, "A|BCDEF")
    screen.model = ListScreen.sections("A|DEF")
    screen.list.delete(entries: [[1, 4]])
    let report = try #require(screen.stage.misuses.first).description
    for part in ["section 1", "is 3", "was 5", "1 deleted", "delete [1, 4]"] { #expect(report.contains(part)) }
    #expect(screen.shown == "A|DEF")
    screen.update(to: "A") {}
    #expect(screen.stage.misuses.count == 2 && screen.shown == "A")
  }

  @Test("B4: contradictions are reported, and the list goes on", arguments: ListKind.allCases)
  func contradictions(kind: ListKind) {
    let screen = staged(kind)
    let list = screen.list
    func move(_ from: Int, _ to: Int) -> () -> Void { { list.move([0, from], to: [0, to]) } }
    let cases: [(String, [() -> Void])] = [
      ("ABC", [{ list.delete(entries: [[0, 4]]) }]), ("ABC", [{ list.delete(entries: [[0, -1]]) }]),
      ("ABCDE", [{ list.insert([[0, 5]]) }]), ("ABCD", [{ list.reload([[3, 0]]) }]), ("ABCD", [move(0, 4)]),
      ("BCD", [move(0, 1), { list.delete(entries: [[0, 0]]) }]), ("BACD", [move(0, 1), { list.reload([[0, 0]]) }]),
      ("BACD", [move(0, 1), move(0, 2)]), ("BACD", [move(0, 1), move(2, 1)]),
      ("BAXCD", [move(0, 1), { list.insert([[0, 1]]) }]), ("ABCD", [{ list.reload(sections: [1]) }]),
    ]
    for (index, (text, calls)) in cases.enumerated() {
      screen.model = ListScreen.sections("ABCD")
      list.reloadData()
      list.layoutIfNeeded()
      screen.update(to: text) { for call in calls { call() } }
      #expect(screen.stage.misuses.count == index + 1 && screen.shown == text, "case \(index)")
    }
  }

  @Test("B4, B5: a reload replaces a cell, however often it is named", arguments: ListKind.allCases)
  func reloads(kind: ListKind) {
    let screen = staged(kind)
    screen.update(to: "bcD") {
      screen.list.delete(entries: [[0, 0]])
      screen.list.reload([[0, 1], [0, 1]])
    }
    #expect(screen.shown == "bCD" && screen.stage.misuses.isEmpty)
  }

  @Test("B6: a collection with a reload pending counts before the closure", arguments: [true, false])
  func pendingReload(changesInside: Bool) {
    let screen = staged(.collection)
    screen.list.reloadData()
    if !changesInside { screen.model[0].append("E") }
    screen.update(to: "ABCDE") { screen.list.insert([[0, 4]]) }
    #expect(screen.stage.misuses.count == (changesInside ? 0 : 1) && screen.shown == "ABCDE")
  }

  @Test("B7: a list that has read nothing reloads, and completions come later", arguments: ListKind.allCases)
  func neverLoaded(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    screen.list.insert([[0, 9]])
    #expect(screen.shown == "ABCD")
    var results: [Bool] = []
    screen.list.performBatchUpdates(nil) { results.append($0) }
    #expect(results.isEmpty)
    try await screen.stage.settle()
    #expect(results == [true] && screen.stage.misuses.isEmpty)
  }

  @Test("B2: an override of performBatchUpdates runs once, whatever it passes to super") func batchOverride() {
    let table = WrappingTable()
    var runs = 0
    table.performBatchUpdates { runs += 1 }
    #expect(table.batches == 1)
    #expect(runs == 1)
  }
}
