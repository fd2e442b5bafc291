import HoistTesting
import Testing
import UIKit

private typealias Snapshot = NSDiffableDataSourceSnapshot<Int, String>

@MainActor private func snapshot(_ text: String) -> Snapshot {
  var snapshot = Snapshot()
  for (section, names) in ListScreen.sections(text).enumerated() {
    snapshot.appendSections([section])
    snapshot.appendItems(names, toSection: section)
  }
  return snapshot
}

private final class MovingSource: UITableViewDiffableDataSource<Int, String> {
  var onMove: () -> Void = {}

  override func tableView(_ table: UITableView, canMoveRowAt path: IndexPath) -> Bool { true }
  override func tableView(_ table: UITableView, moveRowAt path: IndexPath, to end: IndexPath) { onMove() }
}

/// A list screen whose data source has been replaced by a diffable one.
@MainActor private final class Diffed {
  let screen: ListScreen
  private(set) var table: UITableViewDiffableDataSource<Int, String>?
  private(set) var grid: UICollectionViewDiffableDataSource<Int, String>?

  init(_ kind: ListKind, _ text: String, moves: Bool = false) {
    screen = ListScreen(kind, "ABCDEFG|ABCDEFG|ABCDEFG")
    screen.onDrop = { _ in }
    let make: (UITableView, IndexPath, String) -> UITableViewCell? = {
      let cell = $0.dequeueReusableCell(withIdentifier: "cell", for: $1)
      cell.textLabel?.text = $2
      return cell
    }
    if kind == .table {
      table =
        moves
        ? MovingSource(tableView: screen.table, cellProvider: make)
        : UITableViewDiffableDataSource(tableView: screen.table, cellProvider: make)
    } else {
      let registration = UICollectionView.CellRegistration<UICollectionViewCell, String> { cell, _, name in
        var content = UIListContentConfiguration.cell()
        content.text = name
        cell.contentConfiguration = content
      }
      grid = UICollectionViewDiffableDataSource(collectionView: screen.collection) {
        $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
      }
      if moves { grid?.reorderingHandlers.canReorderItem = { $0 != "D" } }
    }
    apply(text)
    _ = screen.stage
  }

  var names: String { (table?.snapshot() ?? grid?.snapshot())?.itemIdentifiers.joined() ?? "" }

  func apply(_ text: String, animated: Bool = false, completion: (() -> Void)? = nil) {
    table?.apply(snapshot(text), animatingDifferences: animated, completion: completion)
    grid?.apply(snapshot(text), animatingDifferences: animated, completion: completion)
  }
}

@MainActor @Suite struct DiffableTests {
  @Test("F1: every small snapshot shows, and keeps the selection", arguments: ListKind.allCases)
  func everySmallSnapshot(kind: ListKind) {
    let list = Diffed(kind, "AB|C")
    for (round, text) in (ListScreen.arrangements(of: "ABCX") + ["CA", "C|B|A"]).enumerated() {
      list.apply("AB|C")
      list.screen.list.select([0, 0])
      list.apply(text, animated: round.isMultiple(of: 7))
      #expect(list.screen.shown == text)
      #expect(list.screen.list.selected.first == ListScreen.path(of: "A", in: text))
    }
    #expect(list.screen.stage.misuses.isEmpty)
  }

  @Test("F1: a duplicate is reported, a reload does not diff, and completions wait", arguments: ListKind.allCases)
  func applying(kind: ListKind) async throws {
    let list = Diffed(kind, "AB")
    var completions = 0
    list.apply("ABA") { completions += 1 }
    #expect(list.screen.stage.misuses.count == 1 && list.screen.shown.sorted() == ["A", "B"])
    list.screen.list.select([0, 0])
    list.table?.applySnapshotUsingReloadData(snapshot("BAC")) { completions += 1 }
    list.grid?.applySnapshotUsingReloadData(snapshot("BAC")) { completions += 1 }
    #expect(list.screen.shown == "BAC" && list.screen.list.selected.isEmpty && completions == 0)
    try await list.screen.stage.settle()
    #expect(completions == 2)
  }

  @Test("F2: the list's own update methods are misuse", arguments: ListKind.allCases)
  func ownMethods(kind: ListKind) {
    let list = Diffed(kind, "AB")
    list.screen.list.insert([[0, 0]])
    list.screen.list.delete(entries: [[0, 0]])
    list.screen.list.move([0, 0], to: [0, 1])
    #expect(list.screen.stage.misuses.count == 3 && list.screen.shown == "AB")
  }

  @Test("F3, F7: left alone, nothing is movable", arguments: ListKind.allCases)
  func notMovable(kind: ListKind) async throws {
    let list = Diffed(kind, "ABC")
    list.table?.tableView(list.screen.table, moveRowAt: [0, 0], to: [0, 1])
    try await list.screen.lift([0, 0], to: list.screen.after([0, 1])).drop()
    #expect(list.screen.drops.count == 1 && list.screen.shown == "ABC" && list.names == "ABC")
  }

  @Test("C2, C3, F3: canReorderItem alone has the view commit a move")
  func canReorder() async throws {
    let list = Diffed(.collection, "ABCD", moves: true)
    try await list.screen.lift([0, 0], to: list.screen.after([0, 1])).drop()
    #expect(list.screen.drops.isEmpty)
    try await list.screen.lift([0, 3], to: list.screen.before([0, 0])).drop()
    try await list.screen.lift([0, 1]).drop()
    #expect(list.screen.drops.count == 2 && list.screen.shown == "BACD" && list.names == "BACD")
  }

  @Test("F4, F5: the handlers surround the commit, and what they apply waits for it")
  func handlers() async throws {
    let list = Diffed(.collection, "AB|C|E", moves: true)
    var seen: [String] = []
    list.grid?.reorderingHandlers.willReorder = { _ in
      list.apply("B|CA|EZ")
      seen.append(list.names)
    }
    list.grid?.reorderingHandlers.didReorder = { change in
      seen.append(list.names)
      #expect(change.initialSnapshot.itemIdentifiers.applying(change.difference) == ["B", "C", "A", "E"])
      #expect(change.sectionTransactions.map(\.sectionIdentifier) == [0, 1])
    }
    try await list.screen.lift([0, 0], to: list.screen.after([1, 0])).drop()
    #expect(seen == ["ABCE", "BCAE"] && list.screen.shown == "B|CA|EZ")
  }

  @Test(
    "F6, T8: moveRowAt sees the old snapshot, and what it applies shows", arguments: ["B|CA", "ZB|AC", "AB|C", nil])
  func tableSubclass(applied: String?) async throws {
    let list = Diffed(.table, "AB|C", moves: true)
    var seen = ""
    (list.table as? MovingSource)?.onMove = {
      seen = list.names
      if let applied { list.apply(applied, animated: true) }
    }
    try await list.screen.lift([0, 0], to: list.screen.after([1, 0])).drop()
    #expect(seen == "ABC" && list.screen.shown == applied ?? "AB|C" && list.screen.stage.misuses.isEmpty)
  }

  @Test("H8: a snapshot with one more item commits a placeholder", arguments: ListKind.allCases, [true, false])
  func placeholder(kind: ListKind, animated: Bool) async throws {
    let list = Diffed(kind, "AB")
    let placeholders = try await list.screen.dropPlaceholders("pq", at: [0, 1])
    #expect(placeholders[1].commit { _ in list.apply("AQB", animated: animated) })
    #expect(list.screen.shown == "ApQB" && list.screen.stage.misuses.isEmpty)
  }

  @Test("U1: a snapshot applied under a reorder")
  func underADrag() async throws {
    let list = Diffed(.collection, "ABC", moves: true)
    let drag = try list.screen.lift([0, 0], to: list.screen.after([0, 1]))
    list.apply("ZABC", animated: true)
    await drag.drop()
    #expect(list.screen.shown == "ZBAC" && list.names == "ZBAC")
  }

  @Test("A section snapshot shows its visible items")
  func sectionSnapshot() {
    let list = Diffed(.collection, "A|B")
    var outline = NSDiffableDataSourceSectionSnapshot<String>()
    outline.append(["P", "Q"])
    outline.append(["p"], to: "P")
    outline.append(["q"], to: "Q")
    outline.expand(["Q"])
    list.grid?.apply(outline, to: 1)
    #expect(list.screen.shown == "A|PQq" && list.grid?.snapshot(for: 1).items.count == 4)
  }

  @Test("F1: an item appended to a second section moves there, and a stage records it") func appendedTwice() {
    let screen = UITableViewController()
    let stage = Stage(screen)
    let source = UITableViewDiffableDataSource<Int, String>(tableView: screen.tableView) { _, _, _ in UITableViewCell()
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0, 1])
    snapshot.appendItems(["A", "B"], toSection: 0)
    snapshot.appendItems(["A"], toSection: 1)
    source.apply(snapshot)
    source.apply(source.snapshot())
    #expect(source.snapshot().itemIdentifiers == ["B", "A"])
    #expect(stage.misuses.count == 1)
  }
}
