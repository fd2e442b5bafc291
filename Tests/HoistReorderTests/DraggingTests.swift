import HoistReorder
import HoistTesting
import Testing

@MainActor @Suite struct DraggingTests {
  @Test(arguments: Kind.allCases) func oneEntryReordersAndUndoes(kind: Kind) async throws {
    let shelf = Shelf("ABCD|EF", kind)
    let stage = Stage(shelf)
    try await stage.drag([0, 0], in: shelf.list, to: .after([0, 2], in: shelf.list))
    stage.expect(shelf, "BCAD|EF")
    try await stage.drag([1, 1], in: shelf.list, to: .before([0, 1], in: shelf.list))
    stage.expect(shelf, "BFCAD|E")
    stage.control("z")
    stage.expect(shelf, "BCAD|EF")
    stage.control("z")
    stage.expect(shelf, "ABCD|EF")
    stage.redo()
    stage.expect(shelf, "BCAD|EF")
    #expect(shelf.changes == [.move, .move, .undo, .undo, .redo])
  }

  @Test(arguments: Kind.allCases) func aScatteredSelectionKeepsItsOrder(kind: Kind) async throws {
    let shelf = Shelf("ABCD|EFG", kind)
    let stage = Stage(shelf)
    try stage.select([1, 2], [0, 0], [0, 2], in: shelf.list)
    try await stage.drag([0, 2], in: shelf.list, to: .before([1, 1], in: shelf.list))
    stage.expect(shelf, "BD|EACGF")
    #expect(shelf.binding.selectedElements == ["A", "C", "G"])
    stage.control("z")
    stage.expect(shelf, "ABCD|EFG")
  }

  @Test(arguments: Kind.allCases) func entriesMoveAndCopyBetweenLists(kind: Kind) async throws {
    let (left, right) = (Shelf("ABC", kind), Shelf("XY", .table))
    right.binding.duplicating { $0.lowercased() }.sharing(by: .forbidden)
    let stage = Stage(left, right)
    try await stage.drag([0, 0], in: left.list, to: .before([0, 1], in: right.list))
    let drag = try stage.lift(at: [0, 0], in: left.list)
    stage.heldModifiers = .control
    try drag.move(to: .blank(in: right.list))
    await drag.drop()
    stage.heldModifiers = []
    #expect(try await stage.drag([0, 0], in: right.list, to: .on([0, 0], in: left.list)) == .forbidden)
    stage.expect(left, "BC")
    stage.expect(right, "XAYb")
    for _ in 0..<2 { stage.control("z") }
    stage.expect(left, "ABC")
    stage.expect(right, "XY")
    #expect(left.changes == [.move, .undo])
  }

  @Test(arguments: Kind.allCases) func rulesSayWhatMovesWhere(kind: Kind) async throws {
    let shelf = Shelf("ABC|DE", kind)
    shelf.binding.movable { $0 != "A" }.accepting { $0.destination.section == 0 }
    let stage = Stage(shelf)
    #expect(throws: StageError.self) { try stage.lift(at: [0, 0], in: shelf.list) }
    #expect(try await stage.drag([0, 1], in: shelf.list, to: .on([1, 1], in: shelf.list)) == .forbidden)
    try await stage.drag([1, 0], in: shelf.list, to: .before([0, 1], in: shelf.list))
    stage.expect(shelf, "ADBC|E")
    try stage.select([0, 0], [0, 1], in: shelf.list)
    stage.press(.delete)
    stage.expect(shelf, "ABC|E")
  }

  @Test(arguments: Kind.allCases) func aFilterKeepsHiddenElements(kind: Kind) async throws {
    let shelf = Shelf("aBcDeFg", kind)
    shelf.binding.filter = { $0 == $0.uppercased() }
    let stage = Stage(shelf)
    try await stage.drag([0, 1], in: shelf.list, to: .on([0, 1], in: shelf.list))
    stage.expect(shelf, "aBcDeFg", shown: "BDF")
    try await stage.drag([0, 0], in: shelf.list, to: .after([0, 2], in: shelf.list))
    stage.expect(shelf, "acDeFBg", shown: "DFB")
    shelf.binding.filter = { $0 != "F" }
    stage.control("z")
    stage.expect(shelf, "aBcDeFg", shown: "aBcDeg")
  }

  @Test func anEntryThatNoLongerPassesTheFilterIsHiddenOnceItMoves() async throws {
    let shelf = Shelf("ABC", .table)
    shelf.binding.filter = { $0 == $0.uppercased() }
    let stage = Stage(shelf)
    shelf.sections[0][0] = "a"
    try await stage.drag([0, 0], in: shelf.list, to: .after([0, 2], in: shelf.list))
    stage.expect(shelf, "BCa", shown: "BC")
  }

  @Test(arguments: Kind.allCases) func theKeyboardReordersAndTheMenuEdits(kind: Kind) async throws {
    let shelf = Shelf("ABC", kind)
    let stage = Stage(shelf)
    try stage.focus(at: [0, 0], in: shelf.list)
    for key in [Key.space, .end, .space] { stage.press(key) }
    try await stage.settle()
    stage.expect(shelf, "BCA")
    try stage.select([0, 1], in: shelf.list)
    let button = UIButton(frame: CGRect(x: 0, y: 700, width: 50, height: 50))
    button.menu = UIMenu(children: [shelf.binding.editMenu])
    stage.window.addSubview(button)
    #expect(try stage.openMenu(of: button) == ["Cut", "Copy", "Delete"])
    try stage.choose("Cut")
    stage.expect(shelf, "BA")
  }

  @Test("every filter, selection and destination of five elements") func filtersExhaustively() {
    let letters = ["A", "B", "C", "D", "E"]
    let shelf = Shelf("", .table)
    let stage = Stage(shelf)
    for filterMask in 0..<32 {
      let shown = letters.indices.filter { filterMask >> $0 & 1 == 1 }.map { letters[$0] }
      for mask in 0..<(1 << shown.count) {
        for row in 0...shown.count {
          shelf.sections = [letters]
          shelf.binding.filter = shown.contains
          let sources = shown.indices.filter { mask >> $0 & 1 == 1 }.map { IndexPath(row: $0, section: 0) }
          var expected = shown
          Rearrangement(moving: sources, to: [0, row], counts: [shown.count])?.apply(to: &expected)
          shelf.binding.move(sources, to: [0, row])
          let moved = sources.map { shown[$0.row] }
          let result = shelf.sections[0]
          let keepsOthers = result.filter { !moved.contains($0) } == letters.filter { !moved.contains($0) }
          if !keepsOthers || result.filter(shown.contains) != expected {
            Issue.record("\(moved) to \(row) in \(shown)")
          }
        }
      }
    }
    #expect(stage.misuses.isEmpty)
  }

  @Test("U1: the model may change under a drag", arguments: Kind.allCases) func liveUpdates(kind: Kind) async throws {
    let shelf = Shelf("ABCDE", kind)
    let stage = Stage(shelf)
    try stage.select([0, 0], [0, 2], in: shelf.list)
    let drag = try stage.lift(at: [0, 0], in: shelf.list)
    shelf.sections = [["X", "B", "Y", "C", "D", "E"]]
    shelf.binding.reload()
    try drag.move(to: .after([0, 5], in: shelf.list))
    await drag.drop()
    stage.expect(shelf, "XBYDEC")
  }

  @Test func aStepThatNoLongerAppliesIsDropped() async throws {
    let shelf = Shelf("ABC", .table)
    let stage = Stage(shelf)
    try await stage.drag([0, 0], in: shelf.list, to: .after([0, 2], in: shelf.list))
    shelf.sections = [["C", "A", "Z"]]
    shelf.binding.reload()
    stage.control("z")
    stage.expect(shelf, "CAZ")
    #expect(stage.window.undoManager?.canUndo == false && stage.window.undoManager?.canRedo == false)
  }

  @Test func undoKeepsWhatTheAppHasEditedSince() {
    struct Note: Hashable, Identifiable {
      let id: Int
      var text: String
    }
    final class Notes { var all = [Note(id: 1, text: "a"), Note(id: 2, text: "b")] }
    let (notes, table) = (Notes(), UITableView())
    let binding = table.bind(to: .array(notes, \.all)) { cell, note in cell.textLabel?.text = note.text }
    let stage = Stage(showing: [table])
    binding.move([[0, 0]], to: [0, 2])
    notes.all[1].text = "edited"
    stage.control("z")
    #expect(notes.all.map(\.text) == ["edited", "b"])
  }

  @Test func anEntryCanHoldAnotherModel() async throws {
    final class Folders { var numbers = [0, 1] }
    let (open, closed, folders, sidebar) = (Shelf("ABC", .table), Shelf("X", .table), Folders(), UITableView())
    let shelves = [open, closed]
    sidebar.bind(to: .array(folders, \.numbers)) { cell, number in cell.textLabel?.text = shelves[number].letters }
      .holding { .sections(shelves[$0], \.sections) }
    let stage = Stage(showing: [sidebar, open.list])
    #expect(try await stage.drag([0, 1], in: open.list, to: .on([0, 0], in: sidebar)) == .cancel)
    try await stage.drag([0, 1], in: open.list, to: .on([0, 1], in: sidebar))
    stage.expect(open, "AC")
    #expect(stage.texts(in: sidebar) == [["AC", "XB"]])
    stage.control("z")
    #expect(stage.texts(in: sidebar) == [["ABC", "X"]])
  }

  @Test func anEntryCanHoldElementsOfItsOwnType() async throws {
    let (sidebar, open, closed) = (Shelf("12", .table), Shelf("AB", .table), Shelf("X", .table))
    sidebar.binding.holding { .sections($0 == "1" ? open : closed, \.sections) }
    let stage = Stage(sidebar, open)
    try await stage.drag([0, 0], in: open.list, to: .on([0, 1], in: sidebar.list))
    try await stage.drag([0, 0], in: sidebar.list, to: .after([0, 1], in: sidebar.list))
    #expect([sidebar, open, closed].map(\.letters) == ["21", "B", "XA"])
  }

  @Test func twoArraysOfOneSectionAreTwoModels() async throws {
    struct Day { var open = ["A", "B"], done = ["X"] }
    final class Diary { var days = [Day()] }
    let (diary, tables) = (Diary(), [UITableView(), UITableView()])
    for (table, elements) in zip(tables, [\Day.open, \Day.done]) {
      table.bind(to: .sections(diary, \.days, elements: elements)) { cell, task in cell.textLabel?.text = task }
    }
    let stage = Stage(showing: tables)
    try await stage.drag([0, 0], in: tables[0], to: .before([0, 0], in: tables[1]))
    #expect(diary.days[0].open == ["B"] && diary.days[0].done == ["A", "X"])
    #expect(tables.map(stage.texts) == [[["B"]], [["A", "X"]]] && stage.misuses.isEmpty)
  }

  @Test func theAppKeepsItsOwnDataSourceAndDelegate() async throws {
    final class Screen: UITableViewController {
      var letters = ["A", "B", "C"]
      var chosen: [IndexPath] = []
      override func viewDidLoad() { tableView.bind(to: .array(self, \.letters)) }
      override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { letters.count }
      override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        chosen.append(indexPath)
      }
      override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        cell.textLabel?.text = letters[indexPath.row]
        return cell
      }
    }
    let screen = Screen()
    let stage = Stage(screen)
    try await stage.drag([0, 0], in: screen.tableView, to: .after([0, 1], in: screen.tableView))
    try stage.click(at: [0, 2], in: screen.tableView)
    #expect(stage.texts(in: screen.tableView) == [["B", "A", "C"]])
    #expect(screen.letters == ["B", "A", "C"] && screen.chosen == [[0, 2]])
  }

  @Test func tenThousandOfAMillionMoveAndComeBack() async throws {
    final class Numbers { var all = Array(0..<1_000_000) }
    let (numbers, table) = (Numbers(), UITableView())
    table.allowsMultipleSelection = true
    table.bind(to: .array(numbers, \.all)) { cell, number in cell.textLabel?.text = String(number) }
    let stage = Stage(showing: [table])
    let picked = Array(stride(from: 0, to: 1_000_000, by: 100))
    for row in picked { table.selectRow(at: [0, row], animated: false, scrollPosition: .none) }
    try await stage.drag([0, 0], in: table, to: .before([0, 3], in: table))
    let isMoved = Array(numbers.all.prefix(10_003)) == [1, 2] + picked + [3]
    stage.control("z")
    let isRestored = numbers.all == Array(0..<1_000_000)
    #expect(isMoved && isRestored && stage.misuses.isEmpty)
  }

  @Test func theBindingLivesAsLongAsItsList() {
    weak var binding: ListBinding<String>?
    do {
      let shelf = Shelf("A", .table)
      binding = shelf.binding
      #expect(binding != nil)
    }
    #expect(binding == nil)
  }
}
