import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct DropProgressLookTests {
  @Test("The progress of a slow drop fits a narrow window, and mirrors", arguments: [false, true])
  func narrow(isRightToLeft: Bool) async throws {
    let screen = ListScreen(.table)
    screen.stage = Stage(screen.controller, size: CGSize(width: 260, height: 400))
    screen.stage.isRightToLeft = isRightToLeft
    screen.onDrop = { $0.session.loadObjects(ofClass: String.self) { _ in } }
    let drag = screen.stage.dragIn([ManualProvider("late")])
    try drag.move(to: screen.on([0, 0]))
    await drag.drop()
    screen.stage.advance(by: .seconds(1))
    let button = try #require(screen.stage.dropProgressCancelButton)
    let card = try #require(button.superview)
    #expect(screen.stage.window.bounds.contains(card.frame))
    #expect(
      card.subviews.allSatisfy {
        card.bounds.contains($0.frame) && ($0 === button || !$0.frame.intersects(button.frame))
      })
    #expect((button.center.x < card.bounds.midX) == isRightToLeft)
  }
}
