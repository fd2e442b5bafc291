import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct TouchTests {
  @Test("K18: a held finger lifts, a second adds, and a swipe scrolls", arguments: ListKind.allCases)
  func touch(kind: ListKind) async throws {
    let screen = ListScreen(compact: kind, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    let stage = try screen.staged(at: nil)
    let drag = try stage.hold(at: [0, 0], in: screen.list)
    try drag.add(at: [0, 2], in: screen.list)
    try drag.move(to: .after([0, 4], in: screen.list))
    await drag.drop()
    #expect(screen.held.hasPrefix("BDEACF"))
    stage.clearTranscript()
    try stage.swipe(screen.list, by: CGPoint(x: 0, y: -100))
    #expect(abs(screen.list.contentOffset.y - 100) < 1)
    stage.advance(by: .seconds(1))
    #expect(screen.list.contentOffset.y > 150)
    #expect(stage.transcript.isEmpty && screen.list.selected.isEmpty)
  }

  @Test("K18: a finger lifts after resting for 0.325 s within 10 points", arguments: ListKind.allCases, [9, 11])
  func resting(kind: ListKind, slip: Int) {
    let screen = ListScreen(kind)
    screen.stage.window.send(PointerEvent(.down, at: CGPoint(x: 100, y: 22), device: .finger(0)))
    screen.stage.window.send(PointerEvent(.move, at: CGPoint(x: 100 + slip, y: 22), device: .finger(0)))
    screen.stage.advance(by: .milliseconds(315))
    #expect(screen.calls("itemsForBeginning").isEmpty)
    screen.stage.advance(by: .milliseconds(20))
    #expect(screen.calls("itemsForBeginning") == (slip < 10 ? ["itemsForBeginning [0, 0]"] : []))
  }
}
