import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct RelayoutTests {
  private func grid(_ side: CGFloat, _ direction: UICollectionView.ScrollDirection = .vertical)
    -> UICollectionViewFlowLayout
  {
    let layout = UICollectionViewFlowLayout()
    (layout.itemSize, layout.scrollDirection) = (CGSize(width: side, height: side), direction)
    return layout
  }

  /// 500 items, scrolled to part of the way through a line.
  private func scrolled(_ layout: UICollectionViewLayout) -> (FoldersScreen, Stage) {
    let screen = FoldersScreen(collectionViewLayout: layout)
    let stage = Stage(screen)
    screen.show([(0..<500).map(String.init)])
    screen.collectionView.scrollToItem(at: [0, 257], at: .top, animated: false)
    screen.collectionView.contentOffset.y += 60
    screen.view.layoutIfNeeded()
    return (screen, stage)
  }

  @Test("G2: the first item in view stays there when the layout changes", arguments: 0..<8, [true, false])
  func newLayout(change: Int, animated: Bool) async throws {
    let layout = grid(100)
    let (screen, stage) = scrolled(change == 7 ? listLayout() : layout)
    let view: UICollectionView = screen.collectionView
    let first = try #require(view.indexPathsForVisibleItems.first)
    switch change {
    case 0: view.setCollectionViewLayout(grid(40), animated: animated)
    case 1: view.setCollectionViewLayout(listLayout(), animated: animated)
    case 2: view.setCollectionViewLayout(grid(100, .horizontal), animated: animated)
    case 3: layout.itemSize = CGSize(width: 200, height: 200)
    case 4: view.frame.size.width = 330
    case 5: view.frame.size.width = 900
    default: view.collectionViewLayout = grid(140)
    }
    if change == 6 { screen.show([(0..<500).map(String.init)]) }
    try await stage.settle()
    #expect(view.indexPathsForVisibleItems.prefix(17).contains(first))
  }

  @Test("G2: resizing to and fro ends where it began, and an app's own offset wins")
  func noCreep() {
    let (screen, stage) = scrolled(grid(100))
    let view: UICollectionView = screen.collectionView
    let offset = view.contentOffset
    for width in [340, 560, 230, 800, 340, 480] as [CGFloat] {
      view.frame.size.width = width
      view.layoutIfNeeded()
    }
    #expect(abs(view.contentOffset.y - offset.y) < 0.01)
    (view.collectionViewLayout, view.contentOffset) = (grid(50), CGPoint(x: 0, y: 77))
    view.layoutIfNeeded()
    #expect(view.contentOffset.y == 77 && stage.misuses.isEmpty)
  }

  @Test("G2: a table keeps its first row over a new row height")
  func rowHeight() {
    let screen = ListScreen(.table, count: 500)
    screen.useUniformSize()
    _ = screen.stage
    screen.table.scrollToRow(at: [0, 257], at: .top, animated: false)
    screen.table.rowHeight = 70
    #expect(screen.table.indexPathsForVisibleRows?.first == [0, 257])
  }
}
