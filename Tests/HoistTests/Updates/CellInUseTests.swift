import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct CellInUseTests {
  @MainActor private final class Stubborn: NSObject, UITextFieldDelegate {
    var ends = 0

    func textFieldShouldEndEditing(_ field: UITextField) -> Bool { false }
    func textFieldDidEndEditing(_ field: UITextField) { ends += 1 }
  }

  private func scroll(_ screen: ListScreen, by y: CGFloat) throws {
    for _ in 0..<4 { try screen.stage.scroll(screen.list, by: CGPoint(x: 0, y: y / 4)) }
  }

  @Test(
    "R1, R2: an edit stays with its entry off screen, and then the list has the focus", arguments: ListKind.allCases)
  func scrolledAway(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 80)
    _ = screen.stage
    let cell = try #require(screen.list.cell([0, 1]))
    try screen.stage.tap(cell.field)
    try screen.stage.typeText("a")
    try scroll(screen, by: 1200)
    screen.insert("new", at: [0, 0])
    try screen.stage.typeText("b")
    #expect(cell.field.text == "ab" && cell.title == "1" && screen.list.cell([0, 2]) === cell)
    #expect(!screen.list.cells.contains { $0 === cell } && !cell.frame.intersects(screen.list.bounds))
    try scroll(screen, by: -1200)
    #expect(screen.list.cells[2] === cell && cell.frame == screen.list.frame([0, 2]))
    cell.field.resignFirstResponder()
    screen.stage.press(.down)
    #expect(screen.list.isFirstResponder && screen.list.focusedIndexPath == [0, 3])
  }

  @Test("R2: an edit ends with its cell, whatever the delegate says", arguments: ListKind.allCases, 0..<4)
  func replaced(kind: ListKind, way: Int) throws {
    let (screen, delegate) = (ListScreen(kind, "AB|CD"), Stubborn())
    _ = screen.stage
    let field = try #require(screen.list.cell([0, 0])).field
    field.delegate = delegate
    try screen.stage.tap(field)
    switch way {
    case 0: screen.list.reloadData()
    case 1: screen.list.reload([[0, 0]])
    case 2: screen.list.reload(sections: [0])
    default: screen.delete(at: [0, 0])
    }
    #expect(throws: StageError.self) { try screen.stage.typeText("lost") }
    #expect(delegate.ends == 1 && screen.list.isFirstResponder)
  }

  @Test("R2: the list leaves the focus to another field, or to a clicked entry", arguments: ListKind.allCases)
  func movedOn(kind: ListKind) throws {
    let screen = ListScreen(kind)
    _ = screen.stage
    let fields = screen.list.cells.map(\.field)
    for field in fields { try screen.stage.tap(field) }
    #expect(fields[3].isFirstResponder)
    try screen.stage.click(at: [0, 1], in: screen.list)
    #expect(screen.list.focusedIndexPath == [0, 1])
  }

  @Test(
    "R1: a cell that is pressed or dragged from is kept until that is over", arguments: ListKind.allCases,
    [true, false])
  func held(kind: ListKind, isDragged: Bool) async throws {
    let screen = ListScreen(kind, count: 80)
    _ = screen.stage
    let (cell, part) = (try #require(screen.list.cell([0, 3])), isDragged ? Pad.make(drops: false) : UIButton())
    part.frame = CGRect(x: 100, y: 0, width: 60, height: 40)
    cell.addSubview(part)
    let point = part.convert(part.bounds.center, to: nil)
    if isDragged {
      _ = try screen.stage.lift(part)
    } else {
      screen.stage.window.send(PointerEvent(.down, at: point, device: .mouse))
    }
    try scroll(screen, by: 1200)
    #expect(cell.title == "3" && !cell.isHidden)
    if isDragged {
      screen.stage.press(.escape)
    } else {
      screen.stage.window.send(PointerEvent(.up, at: point, device: .mouse))
    }
    try await screen.stage.settle()
    try scroll(screen, by: 40)
    #expect(screen.list.cell([0, 3]) == nil)
  }
}
