import HoistTesting
import Testing
import UIKit

/// A collection that scrolls sideways is, from right to left, the mirror image of itself.
@MainActor @Suite struct RightToLeftTests {
  let screens = [false, true].map { isRightToLeft in
    let screen = ListScreen(.collection, count: 30)
    (screen.collection.collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection = .horizontal
    (screen.width, screen.height) = ({ _ in 100 }, { _ in 700 })
    screen.stage.isRightToLeft = isRightToLeft
    return screen
  }

  /// How far each entry on screen is from the side at which reading starts.
  func distances(_ screen: ListScreen) -> [String: CGFloat] {
    screen.collection.indexPathsForVisibleItems.reduce(into: [:]) { result, path in
      guard let cell = screen.collection.cellForItem(at: path) else { return }
      let frame = cell.convert(cell.bounds, to: nil)
      result[screen[path]] = screen.stage.isRightToLeft ? screen.stage.window.bounds.width - frame.maxX : frame.minX
    }
  }

  func spot(_ distance: CGFloat, in screen: ListScreen) -> Spot {
    .point(CGPoint(x: screen.stage.isRightToLeft ? 480 - distance : distance, y: 300), in: screen.stage.window)
  }

  @Test func opensAtItsFirstEntry() {
    #expect(screens.allSatisfy { distances($0) == ["0": 0, "1": 100, "2": 200, "3": 300, "4": 400] })
  }

  @Test func staysStillWhenResizedOrAddedTo() {
    for screen in screens {
      screen.collection.scrollToItem(at: [0, 10], at: .centeredHorizontally, animated: false)
      screen.stage.window.frame.size.width = 600
      screen.insert("last", at: [0, 30])
      screen.stage.window.layoutIfNeeded()
      #expect(distances(screen)["10"] == 190)
    }
  }

  @Test func aGapPushesOnlyWhatComesAfterIt() async throws {
    for screen in screens {
      let drag = try screen.dragIn(to: spot(230, in: screen))
      #expect(distances(screen) == ["0": 0, "1": 100, "2": 300, "3": 400])
      await drag.drop()
      #expect(distances(screen) == ["0": 0, "1": 100, "X": 200, "2": 300, "3": 400])
    }
  }

  @Test func aDropFromFarBackLeavesTheScreenWhereItIs() async throws {
    var results: [[String: CGFloat]] = []
    for screen in screens {
      screen.select([0, 0], [0, 1])
      let drag = try screen.lift([0, 0], to: screen.on([0, 15]))
      screen.collection.scrollToItem(at: [0, 15], at: .centeredHorizontally, animated: false)
      try drag.move(to: spot(220, in: screen))
      let before = distances(screen)["14"]
      await drag.drop()
      #expect(before != nil && distances(screen)["14"] == before)
      results.append(distances(screen))
    }
    #expect(results[0] == results[1])
  }
}
