import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct LifetimeTests {
  @Test("D1: a list or its delegates may be released mid-drag", arguments: ListKind.allCases, [true, false])
  func released(kind: ListKind, removesList: Bool) async throws {
    let other = ListScreen(kind, "E")
    var screen: ListScreen? = ListScreen(kind)
    weak let (weakDelegates, weakList) = (screen?.delegates, screen?.list)
    let stage = ListScreen.share(try #require(screen), other)
    let drag = try stage.lift(at: [0, 0], in: #require(screen?.list))
    try drag.move(to: .after([0, 2], in: #require(screen?.list)))
    if removesList { screen?.list.removeFromSuperview() }
    screen = nil
    try drag.move(to: other.after([0, 0]))
    await drag.drop()
    #expect(other.shown == "EA" && stage.overlays.isEmpty && stage.misuses.isEmpty)
    #expect(weakDelegates == nil)
    #expect(weakList?.hasActiveDrag != true)
  }

  @Test("D1: a reorder comes to nothing once its data source has been released", arguments: ListKind.allCases)
  func dataSourceReleased(kind: ListKind) async throws {
    var screen: ListScreen? = ListScreen(kind)
    let (stage, list) = (try #require(screen?.stage), try #require(screen?.list))
    let drag = try stage.lift(at: [0, 0], in: list)
    try drag.move(to: .after([0, 2], in: list))
    screen = nil
    await drag.drop()
    #expect(stage.misuses.isEmpty && stage.overlays.isEmpty && !list.hasUncommittedUpdates)
  }

  @Test("A screen and its stage are freed after drags", arguments: ListKind.allCases, [true, false])
  func deallocation(kind: ListKind, isFinished: Bool) async throws {
    var survivors: [() -> AnyObject?] = []
    do {
      let screen = ListScreen(kind)
      screen.canMove = { $0 != "D" }
      try await screen.lift([0, 0], to: screen.after([0, 1])).drop()
      try await screen.lift([0, 0], to: .outside).drop()
      let drag = try screen.lift([0, 3], to: screen.before([0, 0]))
      if isFinished { await drag.cancel() }
      let objects: [AnyObject] = [screen, screen.stage, screen.stage.window, screen.controller, screen.list]
      survivors = (objects + screen.list.cells).map { object in { [weak object] in object } }
    }
    #expect(survivors.compactMap { $0().map { "\(type(of: $0))" } } == [])
  }
}
