import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct PreviewTests {
  private func fixed(_ kind: ListKind) -> ListScreen {
    let screen = ListScreen(kind)
    screen.canMove = { _ in false }
    return screen
  }

  @Test("V1, V2, Z5: parameters shape the preview, and each kind is asked in its turn", arguments: ListKind.allCases)
  func parameters(kind: ListKind) async throws {
    let screen = fixed(kind)
    try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
    #expect(screen.calls("dropParameters") == ["dropParameters [0, 1]"])
    let parameters = UIDragPreviewParameters()
    let standard = parameters.backgroundColor
    parameters.backgroundColor = .red
    parameters.backgroundColor = nil
    #expect(parameters.backgroundColor == standard)
    parameters.visiblePath = UIBezierPath(rect: CGRect(x: 10, y: 4, width: 100, height: 30))
    screen.dragParameters = parameters
    let drag = try screen.lift([0, 0], to: screen.after([0, 1]))
    #expect(screen.stage.overlays.flatMap(\.tree).contains { $0.layer.shadowPath != nil })
    await drag.drop()
    try await screen.dragIn(to: screen.after([0, 1])).drop()
    #expect(
      screen.drops.flatMap(\.previewSizes) == [CGSize(width: 480, height: 44), CGSize(width: 100, height: 30), .zero])
  }

  @Test("V2, V3: drop methods only animate, and finish before the session ends", arguments: ListKind.allCases, 0..<4)
  func animations(kind: ListKind, form: Int) async throws {
    let screen = fixed(kind)
    screen.onDrop = { drop in
      let (item, rect) = (drop.dragItems[0], CGRect(x: 20, y: 10, width: 20, height: 20))
      let animator =
        switch form {
        case 0: drop.drop(item, toEntryAt: [0, 2])
        case 1: drop.drop(item, intoEntryAt: [0, 2], rect: rect)
        case 2: drop.drop(item, to: UIDragPreviewTarget(container: screen.list, center: CGPoint(x: 50, y: 400)))
        default: drop.drop(item, toEntryAt: [7, 7])
        }
      animator.addAnimations { screen.log.append("animations") }
      animator.addCompletion { screen.log.append("\($0)") }
    }
    try screen.lift([0, 0], to: screen.after([0, 3])).release()
    screen.stage.advance(by: .milliseconds(400))
    let card = try #require(screen.stage.overlays.first?.subviews.first)
    let center = try #require(card.superview).convert(card.center, to: screen.list)
    let expected = [CGPoint(x: 240, y: 110), CGPoint(x: 30, y: 108), CGPoint(x: 50, y: 400)]
    if form < 3 { #expect(hypot(center.x - expected[form].x, center.y - expected[form].y) < 8) }
    try await screen.stage.settle()
    #expect(screen.log.suffix(3) == ["animations", "end", "dropEnd"] && screen.calls("animations").count == 1)
    #expect(screen.shown == "ABCD" && screen.stage.misuses.isEmpty && screen.stage.overlays.isEmpty)
  }

  @Test("V4: a preview provider replaces or hides the preview", arguments: ListKind.allCases, [0, 30] as [CGFloat])
  func provider(kind: ListKind, side: CGFloat) async throws {
    let screen = fixed(kind)
    let item = ListScreen.item("A")
    var calls = 0
    item.previewProvider = {
      calls += 1
      return side == 0 ? nil : UIDragPreview(view: UIView(frame: CGRect(x: 0, y: 0, width: side, height: side)))
    }
    screen.items = { _ in [item] }
    let drag = try screen.stage.hold(at: [0, 0], in: screen.list)
    #expect(calls == 0)
    try drag.move(to: screen.after([0, 2]))
    await drag.drop()
    #expect(calls == 1 && screen.drops.first?.previewSizes == [CGSize(width: side, height: side)])
  }

  @Test("V4: a targeted preview with no target needs its view in a window")
  func targeted() throws {
    let screen = ListScreen(.table)
    screen.onCall = { if $0 == "didSelect" { _ = UITargetedDragPreview(view: UIView()) } }
    try screen.stage.tap(at: [0, 0], in: screen.list)
    #expect(screen.stage.misuses.count == 1)
    let cell = try #require(screen.table.cellForRow(at: [0, 1]))
    #expect(UITargetedDragPreview(view: cell).target.center == cell.center)
  }

  @Test("V5, V6: the state dims a cell, survives reuse and ends before the session", arguments: ListKind.allCases)
  func states(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 100)
    screen.propose(.copy, .unspecified)
    screen.onDrop = { _ in }
    let drag = try screen.lift([0, 1])
    #expect(screen.list.cell([0, 1])?.dragStates == ["lifting", "dragging"])
    try drag.move(to: screen.on([0, 80]))
    #expect(screen.list.cells.allSatisfy { $0.alpha == 1 && $0.configurationState.cellDragState == .none })
    try drag.move(to: screen.on([0, 0]))
    #expect(screen.list.cells.filter { $0.alpha < 1 }.map(\.title) == ["1"])
    var seen: [String?] = []
    screen.onCall = { _ in seen.append(screen.list.cell([0, 1])?.dragStates.last) }
    await drag.drop()
    #expect(seen == ["dragging", "none", "none"])
  }

  @Test("V5: a dragged row takes no input unless it asks to")
  func inputWhileDragged() throws {
    let screen = ListScreen(.table)
    screen.propose(.copy, .unspecified)
    _ = try screen.lift([0, 0])
    let cell = try #require(screen.table.cellForRow(at: [0, 0]))
    #expect(screen.table.hitTest(cell.center, with: nil) === screen.table)
    cell.userInteractionEnabledWhileDragging = true
    #expect(screen.table.hitTest(cell.center, with: nil)?.isDescendant(of: cell) == true)
  }

  @Test("V3: a coordinator may be used after the session has ended", arguments: ListKind.allCases)
  func lateUse(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    (screen.canMove, screen.onDrop) = ({ _ in false }, { _ in })
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    let drop = try #require(screen.drops.first)
    screen.accept(drop)
    var positions: [UIViewAnimatingPosition] = []
    drop.drop(drop.dragItems[0], toEntryAt: [0, 2]).addCompletion { positions.append($0) }
    try await screen.stage.settle()
    #expect(screen.shown == "BCAD" && positions == [.end] && screen.stage.overlays.isEmpty)
  }
}
