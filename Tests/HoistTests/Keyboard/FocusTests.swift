import HoistTesting
import Testing

@MainActor @Suite struct FocusTests {
  private let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

  @Test(
    "K1, K2: a click or the app gives a list the focus, whose ring shows only after a key", arguments: ListKind.allCases
  )
  func ring(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABC")
    let stage = try screen.staged(at: nil)
    #expect(screen.list.becomeFirstResponder())
    #expect(stage.focusedEntry(in: screen.list) == [0, 0])
    try stage.click(at: [0, 1], in: screen.list)
    #expect(stage.viewWithFocusRing == nil)
    stage.press(.down)
    #expect(stage.viewWithFocusRing === screen.list.cell([0, 2]))
    #expect(screen.list.cells.map(\.configurationState.isFocused) == [false, false, true])
    try stage.tap(at: [0, 0], in: screen.list)
    #expect(stage.viewWithFocusRing == nil)
    #expect(screen.list.cells.map(\.configurationState.isFocused) == [false, false, false])
    #expect(stage.focusedEntry(in: screen.list) == [0, 0])
  }

  @Test("K1: Tab stops once in each list, and at buttons and views that can be lifted")
  func tabbing() {
    let (first, second) = (ListScreen(compact: .table, "AB"), ListScreen(grid: "CD"))
    let (tile, button) = (Pad.make("Tile", drops: false), UIButton(type: .system))
    let stage = Stage(column: [first.list, button, Pad.make("Bin", drags: false), tile, second.list])
    stage.press(.down)
    #expect(stage.focusedEntry(in: first.list) == [0, 0])
    for view: UIView in [button, tile, second.list, first.list] {
      stage.press(.tab)
      #expect(stage.focusedView === view)
    }
    stage.press(.tab, modifiers: .shift)
    #expect(stage.focusedView === second.list)
  }

  @Test("K3: keys move the focus over sections and scroll to it, and select nothing", arguments: ListKind.allCases)
  func moving(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ab||" + alphabet)
    let stage = try screen.staged()
    let steps: [(Key, IndexPath)] = [
      (.up, [0, 0]), (.down, [0, 1]), (.right, [0, 1]), (.down, [2, 0]), (.pageDown, [2, 9]), (.end, [2, 25]),
      (.down, [2, 25]), (.pageUp, [2, 16]), (.home, [0, 0]), (.pageUp, [0, 0]),
    ]
    for (key, path) in steps {
      stage.press(key)
      #expect(stage.focusedEntry(in: screen.list) == path)
      #expect(screen.list.bounds.contains(try #require(stage.viewWithFocusRing).frame))
    }
    #expect(screen.calls("didSelect").isEmpty)
    screen.list.selectionFollowsFocus = true
    stage.press(.down)
    #expect(screen.calls("didSelect") == ["didSelect [0, 1]"])
  }

  @Test("K3: arrows go in two dimensions in a grid, mirrored from right to left", arguments: [false, true])
  func grid(isRightToLeft: Bool) throws {
    let screen = ListScreen(grid: "ABCDEFG|HI")
    screen.useUniformSize()
    let stage = try screen.staged()
    stage.isRightToLeft = isRightToLeft
    let (next, back): (Key, Key) = isRightToLeft ? (.left, .right) : (.right, .left)
    let steps: [(Key, IndexPath)] = [
      (next, [0, 1]), (.down, [0, 4]), (.down, [0, 6]), (.down, [1, 0]), (back, [0, 6]), (back, [0, 5]), (.up, [0, 2]),
    ]
    for (key, path) in steps {
      stage.press(key)
      #expect(stage.focusedEntry(in: screen.list) == path)
    }
  }

  @Test("K4: Shift extends, Ctrl keeps the selection, and Ctrl+A takes all that may be", arguments: ListKind.allCases)
  func selecting(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABC|DEF")
    let stage = try screen.staged()
    stage.pressEach(.down, .down, .up, holding: .shift)
    #expect(screen.list.selected == [[0, 0], [0, 1]])
    stage.pressEach(.down, .down, .space, holding: .control)
    stage.press(.down, modifiers: [.control, .shift])
    #expect(screen.list.selected == [[0, 0], [0, 1], [1, 0], [1, 1]])
    screen.canSelect = { $0 != [0, 2] }
    stage.press(.character("a"), modifiers: .command)
    #expect(screen.list.selected == [[0, 0], [0, 1], [1, 0], [1, 1], [1, 2]])
    #expect(screen.calls("didSelect").last == "didSelect [1, 2]")
    stage.press(.character("a"), modifiers: [.control, .shift])
    #expect(screen.list.selected.isEmpty)
  }

  @Test("K4: a delegate that listens hears of every entry of a long range", arguments: ListKind.allCases)
  func longRange(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, String(repeating: "A", count: 1200))
    screen.canSelect = { $0 != [0, 1100] }
    try screen.staged().press(.end, modifiers: .shift)
    #expect(screen.calls("didSelect").count == 1199 && screen.list.selected.count == 1199)
  }

  @Test("K4: Ctrl+A on a million rows holds through an update")
  func million() throws {
    final class Long: UITableViewController {
      var count = 1_000_000
      override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { count }
      override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        UITableViewCell()
      }
    }
    let screen = Long()
    let stage = Stage(screen)
    screen.tableView.allowsMultipleSelection = true
    try stage.focus(at: [0, 0], in: screen.tableView)
    stage.press(.character("a"), modifiers: .control)
    screen.count += 1
    screen.tableView.insertRows(at: [[0, 999_999]], with: .none)
    stage.press(.end)
    #expect(screen.tableView.cellForRow(at: [0, 1_000_000])?.isSelected == true)
    #expect(screen.tableView.cellForRow(at: [0, 999_999])?.isSelected == false)
  }

  @Test("K5: the focus follows its entry, and else stays in its place", arguments: ListKind.allCases)
  func following(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "A|BCD")
    let stage = try screen.staged(at: [1, 1])
    screen.insert("X", at: [1, 0])
    #expect(stage.focusedEntry(in: screen.list) == [1, 2])
    screen.delete(at: [1, 2])
    #expect(stage.focusedEntry(in: screen.list) == [1, 2])
    screen.model[1] = []
    screen.list.reloadData()
    #expect(stage.focusedEntry(in: screen.list) == [0, 0])
    screen.delete(at: [0, 0])
    #expect(stage.viewWithFocusRing === screen.list)
    screen.list.focusedIndexPath = [0, 5]
    #expect(stage.misuses.count == 1)
  }

  @Test("K15: a cell tells its name, selection and place in the whole list", arguments: ListKind.allCases)
  func semantics(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ab|" + alphabet)
    let stage = try screen.staged(at: [1, 20])
    stage.press(.space, modifiers: .control)
    let cell = try #require(screen.list.cell([1, 20]))
    let told = stage.accessibleDescription(of: cell)
    #expect(told.name == "U" && told.isSelected == true)
    #expect([told.position, told.count] == [23, 28])
    cell.accessibilityLabel = "Uniform"
    screen.delete(at: [0, 0])
    #expect(stage.accessibleDescription(of: cell).name == "Uniform")
    #expect(stage.accessibleDescription(of: cell).position == 22)
  }
}
