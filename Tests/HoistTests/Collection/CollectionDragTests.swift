import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct CollectionDragTests {
  @Test("C3, C4: an item released at its origin goes to performDropWith", arguments: [true, false])
  func atOrigin(wanders: Bool) async throws {
    let screen = ListScreen(.collection)
    let drag = try screen.lift([0, 1])
    if wanders { for spot in [screen.after([0, 3]), screen.before([0, 1])] { try drag.move(to: spot) } }
    await drag.drop()
    #expect(screen.calls("move").isEmpty && screen.drops.map(\.destination) == [[0, 1]] && screen.shown == "ABCD")
  }

  @Test("X2, X3: the delegate hears of the cell under the pointer, and the gap passes it")
  func hovering() throws {
    let screen = ListScreen(.collection, "ABC|DE")
    screen.headerHeight = 30
    let drag = try screen.lift([0, 0])
    func hover(_ y: CGFloat) throws -> CGFloat {
      try drag.move(to: screen.at(y: y))
      return screen.list.frame([0, 0]).minY
    }
    #expect(try hover(76) == 74 && screen.hovered.last == [0, 1])
    #expect(try hover(78) == 74 && screen.hovered.last == [0, 0])
    #expect(try hover(165) == 118)
    #expect(try hover(194) == 148 && screen.hovered.last == [1, 0])
    screen.propose(.forbidden, .insertAtDestinationIndexPath)
    #expect(try hover(40) == 148)
  }

  @Test("C7, C8: the cadence delays the gap, and not the delegate", arguments: [(1, 0.25), (2, 0.6)])
  func cadence(rawValue: Int, rest: Double) async throws {
    let screen = ListScreen(.collection)
    #expect(screen.collection.reorderingCadence == .immediate)
    screen.collection.reorderingCadence = try #require(.init(rawValue: rawValue))
    let drag = try screen.lift([0, 0], to: screen.at(y: 110))
    screen.stage.advance(by: .seconds(rest - 0.03))
    #expect(screen.hovered.last == [0, 2] && screen.list.frame([0, 0]).minY == 0)
    screen.stage.advance(by: .seconds(0.06))
    #expect(screen.list.frame([0, 0]).minY == 88)
    await drag.drop()
    try await screen.dragIn(to: screen.at(y: 60)).drop()
    #expect(screen.shown == "BXCAD")
  }

  @Test("C9: interactive movement commits a change, and nothing else")
  func interactiveMovement() async throws {
    let screen = ListScreen(.collection)
    let view: UICollectionView = screen.collection
    screen.canMove = { $0 != "D" }
    screen.target = { [0, min($0.item, 2)] }
    _ = screen.stage
    #expect(!view.beginInteractiveMovementForItem(at: [0, 3]) && !view.beginInteractiveMovementForItem(at: [4, 4]))
    for (y, cancels, expected) in [(30, false, "ABCD"), (70, true, "ABCD"), (150, false, "BCAD")] {
      #expect(view.beginInteractiveMovementForItem(at: [0, 0]))
      view.updateInteractiveMovementTargetPosition(CGPoint(x: 100, y: y))
      if cancels { view.cancelInteractiveMovement() } else { view.endInteractiveMovement() }
      try await screen.stage.settle()
      #expect(screen.shown == expected)
    }
    #expect(screen.log == ["move [0, 0] [0, 2]"] && screen.stage.overlays.isEmpty)
  }

  @Test("C10, W2: a controller reorders from a long press, unless told not to", arguments: [true, false])
  func standardGesture(installs: Bool) async throws {
    let screen = GridController(collectionViewLayout: UICollectionViewFlowLayout())
    screen.installsStandardGestureForInteractiveMovement = installs
    let stage = Stage(screen)
    let drag = try? stage.lift(at: [0, 0], in: screen.collectionView)
    try drag?.move(to: .after([0, 2], in: screen.collectionView))
    await drag?.drop()
    #expect(screen.moves == (installs ? [[[0, 0], [0, 2]]] : []))
  }

  @Test("Among mixed sizes the gap is still under a resting pointer", arguments: [true, false])
  func noFlicker(isOwn: Bool) throws {
    let list = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
    let screen = ListScreen(showing: list, ListScreen.sections("aBcDeF|gHi"))
    screen.width = { ["B": 300, "D": 420, "F": 200, "H": 350][$0] ?? 60 }
    screen.height = { $0 == "D" || $0 == "H" ? 110 : 50 }
    let drag = try isOwn ? screen.lift([0, 0]) : screen.dragIn()
    func frames() -> [CGRect] { [[0, 1], [0, 3], [0, 5], [1, 1]].map(screen.list.frame) }
    for step in 0..<80 {
      let point = CGPoint(x: 10.1 + CGFloat(step * 97 % 460), y: 10.1 + CGFloat(step * 37 % 420))
      try drag.move(to: .point(point, in: list))
      let resting = frames()
      for nudge in [0.5, 0, 0.5] {
        try drag.move(to: .point(CGPoint(x: point.x + nudge * 0.1, y: point.y), in: list))
        #expect(frames() == resting, "at \(point)")
      }
    }
  }

  @Test("C3, C8: a release before the gap has moved gives performDropWith the place under the pointer")
  func beforeTheGapMoves() async throws {
    let screen = ListScreen(.collection)
    screen.collection.reorderingCadence = .slow
    try await screen.lift([0, 0], to: screen.at(y: 110)).drop()
    #expect(screen.calls("move").isEmpty && screen.drops.map(\.destination) == [[0, 2]])
  }
}

private final class GridController: UICollectionViewController {
  var moves: [[IndexPath]] = []

  override func viewDidLoad() { collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell") }
  override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 4 }
  override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
  }
  override func collectionView(_ view: UICollectionView, moveItemAt path: IndexPath, to end: IndexPath) {
    moves.append([path, end])
  }
}
