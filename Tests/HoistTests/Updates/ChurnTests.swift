import HoistTesting
import Testing
import UIKit

/// Changes a list at random, through its model and its update methods.
@MainActor private struct Churn {
  let screen: ListScreen
  var seed: UInt64
  var placeholders: [TestedPlaceholder] = []
  private var serial = 0

  init(_ screen: ListScreen, seed: UInt64) { (self.screen, self.seed) = (screen, seed) }

  mutating func random(below limit: Int) -> Int {
    seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(seed >> 33) % max(limit, 1)
  }

  mutating func step(_ drag: Drag) throws {
    let (list, section, other) = (screen.list, random(below: screen.model.count), random(below: screen.model.count))
    let path: IndexPath = [section, random(below: screen.model[section].count)]
    let exists = !screen.model[section].isEmpty
    serial += 1
    switch random(below: 14) {
    case 0: screen.insert("n\(serial)", at: path)
    case 1 where exists: screen.delete(at: path)
    case 2 where exists:
      let name = screen.model[section].remove(at: path.item)
      let end: IndexPath = [other, random(below: screen.model[other].count + 1)]
      screen.model[other].insert(name, at: end.item)
      list.move(path, to: end)
    case 3:
      screen.model.insert([], at: section)
      list.insert(sections: [section])
    case 4:
      screen.model.insert(screen.model.remove(at: section), at: other)
      list.moveSection(section, toSection: other)
    case 5 where screen.model.count > 2:
      screen.model.remove(at: section)
      list.delete(sections: [section])
    case 6 where exists: list.reload([path])
    case 7: screen.commit(placeholders[random(below: placeholders.count)], as: "n\(serial)")
    case 8: screen.stage.advance(by: .milliseconds(40))
    default: try drag.move(to: .point(CGPoint(x: 5 + random(below: 470), y: random(below: 600)), in: list))
    }
  }
}

@MainActor @Suite struct ChurnTests {
  @Test("U1, U4, H10: under random updates no entry is lost or shown twice", arguments: AwkwardList.allCases)
  func churning(list: AwkwardList) async throws {
    for seed in 0..<4 {
      let screen = list.makeScreen()
      var churn = Churn(screen, seed: UInt64(seed) * 7919)
      churn.placeholders = try await screen.dropPlaceholders("***", at: [0, seed % 4])
      screen.canMove = { _ in seed % 4 != 1 }
      screen.onDrop = { _ in }
      let drag = try seed % 4 == 2 ? screen.dragIn() : screen.lift([0, seed % 3])
      for _ in 0..<24 {
        try churn.step(drag)
        var frames: [CGRect] = []
        screen.list.performUsingPresentationValues { frames = screen.list.cells.map { $0.frame.insetBy(dx: 1, dy: 1) } }
        #expect(frames.allSatisfy { frame in frames.count(where: frame.intersects) == 1 }, "seed \(seed)")
      }
      await drag.drop()
      #expect(screen.shown.filter { $0 != "*" } == screen.held, "seed \(seed)")
      for placeholder in churn.placeholders { _ = placeholder.delete() }
      #expect(screen.shown == screen.held && !screen.list.hasUncommittedUpdates, "seed \(seed)")
      #expect(screen.stage.misuses == [] && screen.stage.overlays.isEmpty, "seed \(seed)")
    }
  }
}
