import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct ClickTests {
  @Test("Clicks replace a selection, Ctrl toggles and Shift extends", arguments: ListKind.allCases)
  func clicks(kind: ListKind) throws {
    let screen = ListScreen(kind, "ABC||DEF")
    screen.list.allowsMultipleSelection = true
    let steps: [(IndexPath, UIKeyModifierFlags, String)] = [
      ([0, 1], [], "B"), ([2, 1], .shift, "BCDE"), ([0, 0], .shift, "AB"), ([2, 2], .control, "ABF"),
      ([0, 0], .control, "BF"), ([0, 2], [], "C"),
    ]
    for (path, modifiers, expected) in steps {
      try screen.stage.click(at: path, in: screen.list, modifiers: modifiers)
      #expect(screen.list.selected.map { screen[$0] }.joined() == expected)
    }
    #expect(screen.calls("didSelect").count - screen.calls("didDeselect").count == 1)
    #expect(screen.list.cells.filter(\.configurationState.isSelected).map(\.title) == ["C"])
  }

  @Test("A list of single selection ignores modifiers, and one of none selects nothing", arguments: ListKind.allCases)
  func singleSelection(kind: ListKind) throws {
    let screen = ListScreen(kind)
    try screen.stage.click(at: [0, 0], in: screen.list)
    try screen.stage.click(at: [0, 2], in: screen.list, modifiers: .shift)
    screen.list.allowsSelection = false
    try screen.stage.click(at: [0, 3], in: screen.list)
    #expect(screen.log == ["didSelect [0, 0]", "didDeselect [0, 0]", "didSelect [0, 2]"])
  }
}
