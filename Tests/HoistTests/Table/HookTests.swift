import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct HookTests {
  private final class Directory: UITableViewController, UITableViewDataSourcePrefetching {
    var log: [String] = []
    var prefetched: Set<IndexPath> = []

    override func viewDidLoad() { tableView.prefetchDataSource = self }
    override func numberOfSections(in view: UITableView) -> Int { 3 }
    override func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { 50 }
    override func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
    override func sectionIndexTitles(for view: UITableView) -> [String]? { ["A", "B", "C"] }
    override func tableView(_ view: UITableView, canFocusRowAt path: IndexPath) -> Bool { path.row != 1 }
    func tableView(_ view: UITableView, prefetchRowsAt paths: [IndexPath]) { prefetched.formUnion(paths) }
    func tableView(_ view: UITableView, cancelPrefetchingForRowsAt paths: [IndexPath]) { prefetched.subtract(paths) }

    override func tableView(_ view: UITableView, contextMenuConfigurationForRowAt path: IndexPath, point: CGPoint)
      -> UIContextMenuConfiguration?
    {
      UIContextMenuConfiguration { _ in UIMenu(children: [UIAction(title: "Call") { _ in self.log.append("call") }]) }
    }

    override func tableView(
      _ view: UITableView, willDisplayContextMenu configuration: UIContextMenuConfiguration,
      animator: (any UIContextMenuInteractionAnimating)?
    ) { log.append("open") }
    override func tableView(
      _ view: UITableView, willEndContextMenuInteraction configuration: UIContextMenuConfiguration,
      animator: (any UIContextMenuInteractionAnimating)?
    ) { log.append("close") }

    override func scrollViewWillEndDragging(
      _ view: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
      if refreshControl == nil { targetContentOffset.pointee.y = 500 }
    }
  }

  private let screen = Directory()

  @Test func theRowsAheadArePrefetchedAndCalledOffOnAJump() throws {
    let stage = Stage(screen)
    let next = try #require(screen.tableView.indexPathsForVisibleRows?.last).row + 1
    #expect(screen.prefetched.min() == [0, next])
    screen.tableView.scrollToRow(at: [2, 0], at: .top, animated: false)
    stage.advance(by: .milliseconds(20))
    #expect(screen.prefetched.min() == [2, next])
  }

  @Test func theSectionIndexJumps() throws {
    let stage = Stage(screen)
    try stage.tap("C")
    #expect(screen.tableView.indexPathsForVisibleRows?.first == [2, 0])
  }

  @Test func pullingRefreshes() throws {
    let stage = Stage(screen)
    let control = UIRefreshControl()
    control.addAction(UIAction { [screen] _ in screen.log.append("refresh") }, for: .valueChanged)
    screen.refreshControl = control
    try stage.swipe(screen.tableView, by: CGPoint(x: 0, y: 250))
    #expect(screen.log == ["refresh"] && control.isRefreshing)
  }

  @Test func theDelegateChoosesWhereASwipeEnds() throws {
    let stage = Stage(screen)
    try stage.swipe(screen.tableView, by: CGPoint(x: 0, y: -100))
    stage.advance(by: .seconds(5))
    #expect(abs(screen.tableView.contentOffset.y - 500) < 0.01)
  }

  @Test func theDelegateHearsOfItsMenuAndKeepsTheFocusOffARow() throws {
    let stage = Stage(screen)
    try stage.openMenu(at: [0, 0], in: screen.tableView)
    try stage.choose("Call")
    stage.press(.down)
    #expect(screen.log == ["open", "close", "call"] && stage.focusedEntry(in: screen.tableView) == [0, 2])
  }

  @Test func aScreenReaderGetsCustomActions() throws {
    let stage = Stage(screen)
    let cell = try #require(screen.tableView.cellForRow(at: [0, 0]))
    cell.accessibilityValue = "unread"
    cell.accessibilityCustomActions = [
      UIAccessibilityCustomAction(name: "Archive") { [screen] in
        screen.log.append($0.name)
        return true
      }
    ]
    #expect(
      stage.accessibleDescription(of: cell).actions == ["Archive"]
        && stage.accessibleDescription(of: cell).value == "unread")
    try stage.performAccessibilityAction("Archive", of: cell)
    #expect(screen.log == ["Archive"])
    #expect(throws: StageError.self) { try stage.performAccessibilityAction("Burn", of: cell) }
  }

  @Test(arguments: [false, true]) func aPropertyAnimatorPausesAndGoesOnEitherWay(isReversed: Bool) {
    let stage = Stage(screen)
    var ends: [UIViewAnimatingPosition] = []
    let animator = UIViewPropertyAnimator(duration: 1, curve: .linear) { [screen] in screen.view.alpha = 0 }
    animator.addCompletion { ends.append($0) }
    animator.startAnimation()
    stage.advance(by: .milliseconds(500))
    animator.pauseAnimation()
    stage.advance(by: .seconds(2))
    #expect(abs(animator.fractionComplete - 0.5) < 0.05 && ends.isEmpty)
    animator.isReversed = isReversed
    animator.startAnimation()
    stage.advance(by: .seconds(1))
    #expect(ends == [isReversed ? .start : .end] && screen.view.alpha == (isReversed ? 1 : 0))
  }

  @Test func aScrollViewZoomsItsContent() {
    final class Zoomer: NSObject, UIScrollViewDelegate {
      let content = UIView(frame: CGRect(x: 0, y: 0, width: 400, height: 900))
      func viewForZooming(in scrollView: UIScrollView) -> UIView? { content }
    }
    let (scroll, zoomer) = (UIScrollView(frame: CGRect(x: 0, y: 0, width: 300, height: 300)), Zoomer())
    scroll.addSubview(zoomer.content)
    (scroll.delegate, scroll.maximumZoomScale) = (zoomer, 2)
    scroll.zoomScale = 5
    #expect(scroll.zoomScale == 2 && scroll.contentSize == CGSize(width: 800, height: 1800))
  }
}
