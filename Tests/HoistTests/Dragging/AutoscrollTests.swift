import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct AutoscrollTests {
  private func spot(_ screen: ListScreen, y: CGFloat) -> Spot { .point(CGPoint(x: 240, y: y), in: screen.stage.window) }

  private func distance(_ screen: ListScreen, in seconds: Double) -> CGFloat {
    let start = screen.list.contentOffset.y
    screen.stage.advance(by: .seconds(seconds))
    return screen.list.contentOffset.y - start
  }

  @Test("U5: scrolling is faster nearer the edge, and gains over time", arguments: ListKind.allCases)
  func speeds(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 500)
    let drag = try screen.lift([0, 8])
    var distances: [CGFloat] = []
    for y in [740, 765, 795, 30] as [CGFloat] {
      try drag.move(to: spot(screen, y: 400))
      try drag.move(to: spot(screen, y: y))
      distances.append(distance(screen, in: 0.4))
    }
    #expect(distances[0] == 0 && distances[1] > 0 && distances[2] > 2 * distances[1] && distances[3] < 0)
    try drag.move(to: spot(screen, y: 765))
    let (early, later) = (distance(screen, in: 0.5), distance(screen, in: 0.5))
    #expect(later > early)
  }

  @Test("U5: scrolling begins 50 points from either edge", arguments: ListKind.allCases)
  func threshold(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 500)
    let drag = try screen.lift([0, 8])
    try screen.stage.scroll(screen.list, by: CGPoint(x: 0, y: 5000))
    for (y, direction) in [(748, 0), (752, 1), (52, 0), (48, -1)] {
      try drag.move(to: spot(screen, y: 400))
      try drag.move(to: spot(screen, y: CGFloat(y)))
      #expect(Int(distance(screen, in: 1).rounded(.awayFromZero)).signum() == direction, "at \(y)")
    }
  }

  @Test("U5: lifting near an edge scrolls nothing until the pointer pushes", arguments: ListKind.allCases)
  func liftNearEdge(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 100)
    let drag = try screen.lift([0, 17])
    #expect(distance(screen, in: 1) == 0)
    try drag.move(to: spot(screen, y: 798))
    #expect(distance(screen, in: 0.5) > 0)
  }

  @Test("U5: just outside the window, scrolling goes on and the drag stays", arguments: ListKind.allCases)
  func overshoot(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 30)
    let drag = try screen.lift([0, 8], to: spot(screen, y: 790), spot(screen, y: 820))
    #expect(distance(screen, in: 2) > 400)
    try drag.move(to: spot(screen, y: 790))
    let outcome = await drag.drop()
    #expect(outcome.exported.isEmpty && screen.model[0].last == "8")
  }

  @Test("The gap follows the wheel, and the drop leaves the offset alone", arguments: ListKind.allCases)
  func wheel(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 100)
    let drag = try screen.lift([0, 8])
    try screen.stage.scroll(screen.list, by: CGPoint(x: 0, y: 880))
    screen.stage.advance(by: .seconds(0.5))
    await drag.drop()
    #expect(screen.calls("move") == ["move [0, 8] [0, 28]"] && screen.list.contentOffset.y == 880)
  }

  @Test("U5: a drop at the very end does not make the offset jump", arguments: ListKind.allCases)
  func dropAtEnd(kind: ListKind) async throws {
    let screen = ListScreen(kind, count: 30)
    let drag = try screen.dragIn(to: screen.at(y: 790))
    screen.stage.advance(by: .seconds(2))
    let offset = screen.list.contentOffset
    await drag.drop()
    #expect(screen.list.contentOffset == offset && screen.model[0].last == "X")
  }

  @Test("U5: scrolling goes on when the pointer overshoots a list inside the window", arguments: ListKind.allCases)
  func overshootingList(kind: ListKind) throws {
    let screen = ListScreen(kind, count: 100)
    ListScreen.share(screen)
    screen.list.frame.size.height = 400
    _ = try screen.lift([0, 4], to: spot(screen, y: 390), spot(screen, y: 430))
    #expect(distance(screen, in: 0.5) > 100)
  }

  @Test("U5: a sideways collection scrolls sideways, and the gap follows")
  func sideways() async throws {
    let screen = ListScreen(.collection, count: 12)
    (screen.collection.collectionViewLayout as? UICollectionViewFlowLayout)?.scrollDirection = .horizontal
    (screen.width, screen.height) = ({ _ in 100 }, { _ in 800 })
    let drag = try screen.lift([0, 1], to: .point(CGPoint(x: 475, y: 400), in: screen.stage.window))
    screen.stage.advance(by: .seconds(2))
    await drag.drop()
    #expect(screen.list.contentOffset == CGPoint(x: 720, y: 0) && screen.model[0].last == "1")
  }

  @Test("Entries dropped far from their source land where the gap was", arguments: ListKind.allCases, [1, 3])
  func farDrop(kind: ListKind, count: Int) async throws {
    let screen = ListScreen(kind, count: 100)
    screen.canMove = { _ in false }
    screen.select()
    for item in 0..<count { screen.list.select([0, item]) }
    let drag = try screen.lift([0, 0], to: screen.on([0, 60]), screen.before([0, 52]))
    func top(of name: String) -> CGFloat {
      screen.list.frame([0, screen.model[0].firstIndex(of: name) ?? 0]).minY - screen.list.contentOffset.y
    }
    let before = top(of: "51")
    await drag.drop()
    #expect(top(of: "51") == before && top(of: "0") == before + 44)
  }

  @Test("U5: an enclosing scroll view scrolls sideways", arguments: ListKind.allCases)
  func board(kind: ListKind) async throws {
    let (root, board) = (UIViewController(), UIScrollView())
    root.view = board
    board.contentSize = CGSize(width: 1200, height: 800)
    let columns = (0..<4).map { _ in ListScreen(kind) }
    for (index, column) in columns.enumerated() {
      column.list.frame = CGRect(x: 300 * index, y: 0, width: 300, height: 800)
      board.addSubview(column.list)
    }
    let stage = Stage(root)
    let drag = try stage.lift(at: [0, 1], in: columns[0].list)
    try drag.move(to: .point(CGPoint(x: 475, y: 66), in: stage.window))
    stage.advance(by: .seconds(2))
    #expect(board.contentOffset.x == 720)
    await drag.drop()
    #expect(columns[3].held == "ABBCD")
  }
}
