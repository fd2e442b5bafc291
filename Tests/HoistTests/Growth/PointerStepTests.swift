import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct PointerStepTests {
  private final class Flow: UICollectionViewFlowLayout {
    var queries = 0

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
      queries += 1
      return super.layoutAttributesForElements(in: rect)
    }
  }

  private final class Grid: LetterGrid, UICollectionViewDropDelegate {
    var updates = 0
    var operation = UIDropOperation.move
    var onUpdate: () -> Void = {}

    override func viewDidLoad() { collectionView.dropDelegate = self }
    func collectionView(_ view: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator) {}

    func collectionView(
      _ view: UICollectionView, dropSessionDidUpdate session: UIDropSession, withDestinationIndexPath path: IndexPath?
    ) -> UICollectionViewDropProposal {
      updates += 1
      onUpdate()
      return UICollectionViewDropProposal(operation: operation, intent: .insertAtDestinationIndexPath)
    }
  }

  /// Takes the hits of all points to its right.
  private final class Greedy: UIView {
    var edge: CGFloat = .infinity
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { point.x > edge ? self : nil }
  }

  private let layout = Flow()
  private let grid: Grid
  private let stage: Stage
  private let drag: Drag
  private let start: CGPoint

  init() throws {
    layout.itemSize = CGSize(width: 100, height: 100)
    grid = Grid("ABCDEFGHIJKL", layout)
    let root = UIViewController()
    grid.view.frame = CGRect(origin: .zero, size: Stage.standardSize)
    root.view.addSubview(grid.view)
    stage = Stage(root)
    start = try #require(grid.collectionView.cellForItem(at: [0, 5])).center
    drag = try stage.lift(at: [0, 5], in: grid.collectionView)
  }

  private func creep(_ distances: Range<Int>) throws {
    for distance in distances {
      try drag.move(to: .point(CGPoint(x: start.x + CGFloat(distance), y: start.y), in: grid.collectionView))
    }
  }

  @Test func aMoveWithinTheGapOnlyAsksTheDelegate() throws {
    try creep(0..<3)
    (layout.queries, grid.updates) = (0, 0)
    try creep(3..<23)
    #expect(layout.queries == 0)
    #expect(grid.updates == 20)
    #expect(stage.window.subviews.last?.center == CGPoint(x: start.x + 22, y: start.y))
    grid.operation = .forbidden
    try creep(23..<24)
    #expect(drag.operation == .forbidden && grid.updates == 21)
  }

  @Test(arguments: [false, true]) func aViewThatComesInTheWayIsObeyed(hasOwnHitTest: Bool) throws {
    try creep(0..<3)
    let greedy = Greedy()
    let cover = hasOwnHitTest ? greedy : UIView(frame: CGRect(x: start.x + 10.5, y: 0, width: 50, height: 800))
    grid.view.superview?.addSubview(cover)
    try creep(3..<6)
    greedy.edge = start.x + 10.5
    try creep(6..<11)
    #expect(drag.operation == .move)
    try creep(11..<12)
    #expect(drag.operation == .cancel)
  }

  @Test func aCallbackReadsCellsWhereTheyAreThoughNoFrameHasCome() throws {
    let (list, window) = (grid.collectionView!, stage.window)
    let neighbour = try #require(list.cellForItem(at: [0, 6]))
    try creep(0..<3)
    var (seen, isReading) = ([CGPoint](), false)
    grid.onUpdate = { if isReading { seen.append(neighbour.center) } }
    window.send(PointerEvent(.move, at: neighbour.center))
    #expect(neighbour.center != start)
    isReading = true
    window.send(PointerEvent(.move, at: CGPoint(x: neighbour.center.x + 1, y: start.y)))
    #expect(seen == [start])
  }
}
