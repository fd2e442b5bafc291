import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct CollectionLayoutTests {
  @Test("The flow layout spreads lines, keeps insets and headers, and reflows", arguments: [true, false])
  func flow(isVertical: Bool) {
    let layout = UICollectionViewFlowLayout()
    layout.scrollDirection = isVertical ? .vertical : .horizontal
    layout.sectionInset = UIEdgeInsets(top: 20, left: 20, bottom: 20, right: 20)
    let list = UICollectionView(frame: .zero, collectionViewLayout: layout)
    let screen = ListScreen(showing: list, ListScreen.sections("ABCD|E"))
    (screen.width, screen.height, screen.headerHeight) = ({ _ in 100 }, { _ in 100 }, 30)
    screen.stage = Stage(screen.controller, size: CGSize(width: 400, height: 400))
    func places() -> [[CGFloat]] {
      list.layoutIfNeeded()
      return [[0, 1], [0, 3], [1, 0]].map(list.frame).map { isVertical ? [$0.minX, $0.minY] : [$0.minY, $0.minX] }
    }
    #expect(places().prefix(2) == [[150, 50], [20, 160]] && places()[2][1] == 330)
    list.frame.size = CGSize(width: 470, height: 470)
    #expect(places().prefix(2) == [[130, 50], [350, 50]] && places()[2][1] == 220)
  }

  @Test("H3: an app's layout makes room for gaps and placeholders with no extra code")
  func customLayout() async throws {
    let layout = StairLayout()
    let screen = ListScreen(showing: UICollectionView(frame: .zero, collectionViewLayout: layout), [["A", "B", "C"]])
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(screen.shown == "BCA")
    let drag = try screen.dragIn(to: screen.before([0, 1]))
    #expect(layout.steps.count == 4 && screen.list.frame([0, 1]).minX == 120)
    await drag.drop()
    _ = try await screen.dropPlaceholders("p", at: [0, 0])
    #expect(screen.shown == "pBXCA" && layout.steps.count == 5 && screen.stage.misuses.isEmpty)
  }

  @Test(
    "A layout with no attributes or with frames that are not finite is reported",
    arguments: [0, .nan, .infinity] as [CGFloat])
  func badLayout(side: CGFloat) async throws {
    let layout = side == 0 ? UICollectionViewLayout() : StairLayout()
    (layout as? StairLayout)?.side = side
    let screen = ListScreen(showing: UICollectionView(frame: .zero, collectionViewLayout: layout), [["A", "B"]])
    try await screen.dragIn(to: .view(screen.list)).drop()
    #expect(screen.stage.misuses.count == 1 && screen.held == "ABX")
  }
}

/// Puts each item below and to the right of the one before.
private final class StairLayout: UICollectionViewLayout {
  var side: CGFloat = 60
  var steps: [UICollectionViewLayoutAttributes] = []

  override func prepare() {
    steps = (0..<(collectionView?.numberOfItems(inSection: 0) ?? 0)).map {
      let step = UICollectionViewLayoutAttributes(forCellWith: [0, $0])
      step.frame = CGRect(x: side * CGFloat($0), y: side * CGFloat($0), width: side, height: side)
      return step
    }
  }
  override var collectionViewContentSize: CGSize { CGSize(width: 480, height: 480) }
  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { steps }
  override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? { steps[path.item] }
}
