import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct HabitTests {
  private final class Deleter: UIViewController {
    var deleted: [[IndexPath]] = []

    override func delete(_ sender: Any?) { deleted.append((view as? ListView)?.selected ?? []) }
  }

  private class Rows: UITableViewController {
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 4 }
    override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
      UITableViewCell()
    }
  }

  private final class OpeningRows: Rows {
    override func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) {
      title = "Opened \(path.row)"
      super.tableView(tableView, didSelectRowAt: path)
    }
  }

  private final class Sizer: NSObject, UITableViewDelegate {}

  private func selection(of screen: ListScreen) -> String { screen.list.selected.map { screen[$0] }.joined() }

  @Test(
    "N1: arrows select in a list that has no delegate, unless Ctrl is held or the habit is off",
    arguments: ListKind.allCases)
  func arrowsSelect(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABCDE")
    screen.useUniformSize()
    let stage = try screen.staged(at: nil)
    try stage.click(at: [0, 0], in: screen.list)
    stage.pressEach(.down, .down)
    #expect(selection(of: screen) == "C")
    stage.press(.down, modifiers: .control)
    #expect(selection(of: screen) == "C")
    screen.list.desktopHabits.remove(.arrowsSelect)
    stage.press(.down)
    #expect(selection(of: screen) == "C")
  }

  @Test("N1: arrows select only where the delegate has no didSelect of its own") func quietDelegates() throws {
    for (rows, selected) in [(Rows(), [[0, 1]]), (OpeningRows(), [])] as [(Rows, [IndexPath])] {
      let stage = Stage(rows)
      try stage.focus(at: [0, 0], in: rows.tableView)
      stage.press(.down)
      #expect(rows.tableView.selected == selected && rows.title == nil)
    }
    let (rows, sizer) = (Rows(), Sizer())
    let stage = Stage(rows)
    rows.tableView.delegate = sizer
    try stage.click(at: [0, 0], in: rows.tableView)
    stage.press(.down)
    #expect(rows.tableView.selected == [[0, 1]] && rows.tableView.delegate === sizer)
  }

  @Test(
    "N2: a command acts on the entry with the ring when the arrows have left the selection behind",
    arguments: ListKind.allCases, [false, true])
  func commands(kind: ListKind, allowsMultiple: Bool) throws {
    let (screen, deleter) = (ListScreen(compact: kind, "ABCD"), Deleter())
    screen.list.allowsMultipleSelection = allowsMultiple
    deleter.view = screen.list
    let stage = Stage(deleter)
    try stage.click(at: [0, 0], in: screen.list)
    stage.pressEach(.down, .down)
    stage.press(.character("c"), modifiers: .control)
    #expect(selection(of: screen) == (allowsMultiple ? "C" : "A"))
    stage.press(.delete)
    #expect(screen.calls("didSelect").count == (allowsMultiple ? 2 : 1))
    stage.press(.down, modifiers: .control)
    stage.press(.delete)
    screen.canSelect = { $0 != [0, 1] }
    stage.pressEach(.up, .up, .delete)
    #expect(deleter.deleted == [[[0, 2]], [[0, 2]], []])
  }

  @Test("N3: a selection is tinted only in the list that has the keyboard, and the ring is apart from both")
  func looks() throws {
    let (first, second) = (ListScreen(compact: .table, "AB"), ListScreen(compact: .table, "CD"))
    let stage = Stage(column: [first.list, second.list])
    func fill(_ screen: ListScreen) -> [CGFloat]? {
      screen.list.cell([0, 0])?.subviews.first { !$0.isHidden && $0.backgroundColor != nil }?.backgroundColor?.cgColor
        .components
    }
    try stage.click(at: [0, 0], in: first.list)
    let tinted = try #require(fill(first))
    try stage.click(at: [0, 0], in: second.list)
    #expect(fill(first) == UIColor.systemFill.cgColor.components && fill(second) == tinted && fill(first) != tinted)
    #expect(first.list.cells.map(\.configurationState.isSelectionInactive) == [true, false])
    stage.press(.down, modifiers: .control)
    #expect(stage.viewWithFocusRing === second.list.cell([0, 1]) && fill(second) == tinted)
  }

  @Test("N4: a rubber band replaces the selection, adds with Shift and toggles with Ctrl") func band() throws {
    let screen = ListScreen(grid: "ABCDEFG")
    let stage = try screen.staged(at: nil)
    try stage.sweep(from: screen.blank, to: screen.on([0, 4]))
    #expect(selection(of: screen) == "")
    screen.list.desktopHabits = .all
    try stage.click(at: [0, 0], in: screen.list)
    let steps: [(IndexPath, UIKeyModifierFlags, String)] = [
      ([0, 4], [], "EF"), ([0, 2], .shift, "CEF"), ([0, 3], .control, "CDG"),
    ]
    for (path, modifiers, expected) in steps {
      try stage.sweep(from: screen.blank, to: screen.on(path), modifiers: modifiers)
      #expect(selection(of: screen) == expected)
    }
    #expect(screen.calls("didSelect").count - screen.calls("didDeselect").count == 3)
  }

  @Test(
    "N4: a band gives back what it leaves, skips what cannot be selected, and Escape calls it off",
    arguments: ListKind.allCases)
  func shrinkingBand(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "AB|CDE")
    (screen.list.desktopHabits, screen.canSelect) = (.all, { $0 != [1, 1] })
    let stage = try screen.staged(at: nil)
    try stage.click(at: [0, 0], in: screen.list)
    let count = screen.list.subviews.count
    let mouse = try stage.press(on: screen.blank, with: .mouse)
    try mouse.move(to: screen.on([0, 1]))
    #expect(selection(of: screen) == "BCE" && screen.list.subviews.count == count + 1)
    try mouse.move(to: screen.on([1, 2]))
    #expect(selection(of: screen) == "E")
    stage.press(.escape)
    try mouse.move(to: screen.on([0, 1]))
    mouse.release()
    #expect(selection(of: screen) == "A" && screen.list.subviews.count == count)
  }

  @Test("N4: a band scrolls the list at its edge, and stops if the counts change", arguments: ListKind.allCases)
  func scrollingBand(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 100)
    (screen.list.desktopHabits, screen.list.allowsMultipleSelection) = (.all, true)
    screen.list.dragInteractionEnabled = false
    let mouse = try screen.stage.press(on: screen.on([0, 2]), with: .mouse)
    try mouse.move(by: CGPoint(x: 0, y: 750))
    screen.stage.advance(by: .seconds(6))
    #expect(screen.list.selected == (2..<100).map { [0, $0] })
    screen.delete(at: [0, 99])
    try mouse.move(by: CGPoint(x: 0, y: -500))
    mouse.release()
    #expect(screen.list.selected.count == 97)
  }

  @Test("N4: a band leaves no holes as it scrolls into rows that were only estimated", arguments: [20.0, 150])
  func estimatedRows(height: CGFloat) throws {
    let screen = ListScreen(.table, count: 2000)
    (screen.list.desktopHabits, screen.list.allowsMultipleSelection) = (.all, true)
    (screen.list.dragInteractionEnabled, screen.height) = (false, { Int($0) ?? 0 > 1900 ? 44 : height })
    let mouse = try screen.stage.press(on: screen.on([0, 1950]), with: .mouse)
    try mouse.move(by: CGPoint(x: 0, y: -900))
    screen.stage.advance(by: .seconds(4))
    try mouse.move(by: CGPoint(x: 20, y: 400))
    mouse.release()
    let first = try #require(screen.list.selected.first).item
    #expect(first < 1890 && screen.list.selected == (first...1950).map { [0, $0] })
  }

  @Test(
    "N5: typing finds an entry whatever its case and accents, and one letter goes round", arguments: ListKind.allCases)
  func typeAhead(kind: ListKind) throws {
    let filler = (0..<40).map { "x\($0)" }
    let screen = ListScreen(
      showing: kind.makeList(), [["Bern", "San José", "Århus"], filler + ["San Remo", "Aalen"]])
    let stage = screen.stage
    try stage.focus(at: [0, 0], in: screen.list)
    stage.pressKeys("a")
    #expect(stage.focusedEntry(in: screen.list) == [0, 0])
    screen.list.desktopHabits = .all
    for (keys, name) in [("san r", "San Remo"), ("ar", "Århus"), ("aaa", "Aalen"), ("q", "Aalen"), ("B", "Bern")] {
      stage.advance(by: .seconds(1.1))
      stage.pressKeys(keys)
      #expect(stage.focusedEntry(in: screen.list).map { screen[$0] } == name)
      #expect(stage.viewWithFocusRing != nil && !screen.list.hasActiveDrag)
    }
    screen.list.typeAheadText = { $0 == [1, 7] ? "Zug" : nil }
    stage.advance(by: .seconds(1.1))
    stage.pressKeys("z")
    #expect(stage.focusedEntry(in: screen.list) == [1, 7])
  }

  @Test("N6: Escape or a click on blank space deselects, and tells the delegate", arguments: ListKind.allCases)
  func deselection(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABC")
    let stage = try screen.staged(at: nil)
    for (habits, expected) in [(DesktopHabits.standard, "B"), (.all, "")] {
      screen.list.desktopHabits = habits
      try stage.click(at: [0, 1], in: screen.list)
      stage.press(.escape)
      #expect(selection(of: screen) == expected)
      try stage.click(at: [0, 1], in: screen.list)
      try stage.click(on: screen.blank)
      #expect(selection(of: screen) == expected)
    }
    #expect(screen.calls("didDeselect").count == 2)
  }
}
