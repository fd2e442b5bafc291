import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct SplitViewTests {
  let split = UISplitViewController(style: .doubleColumn)
  let sidebar = ListScreen(.table, "AB")
  let detail = ListScreen(.table, "XY")
  let stage: Stage

  init() {
    split.viewControllers = [sidebar.controller, detail.controller]
    stage = Stage(split, size: CGSize(width: 360, height: 500))
    (sidebar.stage, detail.stage) = (stage, stage)
  }

  var button: UIView? { stage.window.tree.first { $0.accessibilityLabel == "Show Sidebar" } }
  var besideSidebar: CGPoint { CGPoint(x: stage.isRightToLeft ? 20 : 340, y: 300) }

  @Test func detailsShowBesideTheSidebar() {
    let next = UIViewController()
    next.title = "Detail"
    stage.window.frame.size.width = 700
    sidebar.controller.showDetailViewController(next, sender: nil)
    stage.window.layoutIfNeeded()
    #expect([sidebar.controller, next].map(\.view.bounds.width) == [220, 480] && stage.windowTitle == "Detail")
    split.hide(.primary)
    stage.window.layoutIfNeeded()
    #expect(next.view.bounds.width == 700)
  }

  @Test func theSidebarGoesAndComesWithTheWidth() {
    #expect(split.displayMode == .secondaryOnly && detail.list.bounds.width == 360 && button != nil)
    #expect(split.primaryColumnWidth == 0 && sidebar.list.bounds.width == 220)
    #expect(throws: StageError.self) { try stage.tap(at: [0, 0], in: sidebar.list) }
    split.show(.primary)
    stage.window.frame.size.width = 700
    stage.window.layoutIfNeeded()
    #expect(split.displayMode == .oneBesideSecondary && detail.list.bounds.width == 480 && button == nil)
    #expect(throws: Never.self) { try stage.tap(at: [0, 0], in: detail.list) }
  }

  @Test(arguments: [false, true]) func aButtonOpensItAndAClickBesideItClosesIt(isRightToLeft: Bool) throws {
    stage.isRightToLeft = isRightToLeft
    try stage.tap(#require(button))
    #expect(split.displayMode == .oneOverSecondary && detail.list.bounds.width == 360)
    #expect(sidebar.list.convert(sidebar.list.bounds, to: nil).minX == (isRightToLeft ? 140 : 0))
    try stage.tap(at: [0, 1], in: sidebar.list)
    #expect(sidebar.table.indexPathForSelectedRow == [0, 1])
    let refusal = #expect(throws: StageError.self) { try stage.tap(at: [0, 0], in: detail.list) }
    #expect(refusal?.description.contains("behind an open sidebar") == true)
    let shade = try #require(stage.window.hitTest(besideSidebar, with: nil) as? UIControl)
    shade.sendActions(for: .touchUpInside)
    #expect(split.displayMode == .secondaryOnly)
  }

  @Test func itTakesTheKeyboardAndEscapeGivesItBack() throws {
    try stage.focus(at: [0, 1], in: detail.list)
    split.show(.primary)
    #expect(sidebar.list.isFirstResponder)
    stage.press(.escape)
    #expect(split.displayMode == .secondaryOnly && stage.focusedEntry(in: detail.list) == [0, 1])
  }

  @Test func showingADetailClosesIt() {
    split.show(.primary)
    let next = UIViewController()
    sidebar.controller.showDetailViewController(next, sender: nil)
    #expect(split.displayMode == .secondaryOnly && next.view.bounds.width == 360 && button != nil)
  }

  @Test func aRestingDragOpensAndClosesIt() async throws {
    let drag = try detail.lift([0, 0], to: .view(#require(button)))
    stage.advance(by: .seconds(1))
    #expect(split.displayMode == .oneOverSecondary)
    try drag.move(to: .point(besideSidebar, in: stage.window))
    stage.advance(by: .seconds(1))
    #expect(split.displayMode == .secondaryOnly)
    try drag.move(to: .view(#require(button)))
    stage.advance(by: .seconds(1))
    try drag.move(to: sidebar.before([0, 1]))
    await drag.drop()
    #expect(sidebar.held == "AXB")
  }
}
