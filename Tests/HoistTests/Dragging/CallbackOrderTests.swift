import HoistTesting
import Testing
import UIKit

/// Dims itself while its item flies back, and comes back when the session ends.
@MainActor private final class Dimming: UIView, UIDragInteractionDelegate {
  var log: [String] = []

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: UIDragSession) -> [UIDragItem] {
    log.append("lift")
    return [ListScreen.item("A")]
  }
  func dragInteraction(
    _ interaction: UIDragInteraction, item: UIDragItem, willAnimateCancelWith animator: UIDragAnimating
  ) {
    animator.addAnimations { self.alpha = 0.2 }
    animator.addCompletion { _ in self.log.append("landed") }
  }
  func dragInteraction(_ interaction: UIDragInteraction, session: UIDragSession, didEndWith operation: UIDropOperation)
  {
    alpha = 1
    log.append("end")
  }
}

@MainActor private final class TwoPaths: NSObject, UICollectionViewDelegate {
  var sources: [Int] = []

  func collectionView(
    _ view: UICollectionView, targetIndexPathForMoveFromItemAt path: IndexPath, toProposedIndexPath proposed: IndexPath
  ) -> IndexPath {
    sources.append(path.item)
    return proposed
  }
}

/// A diffable table whose drop delegate proposes nothing, and that reorders in either of the two methods.
@MainActor private final class Animals: UITableViewController, UITableViewDragDelegate, UITableViewDropDelegate {
  final class Source: UITableViewDiffableDataSource<Int, String> {
    var onMove: (Int, Int) -> Void = { _, _ in }

    override func tableView(_ table: UITableView, canMoveRowAt path: IndexPath) -> Bool { true }
    override func tableView(_ table: UITableView, moveRowAt path: IndexPath, to end: IndexPath) {
      onMove(path.row, end.row)
    }
  }

  var names = ["Ant", "Bee", "Cow"]
  var drops = 0
  lazy var source = Source(tableView: tableView) { _, _, name in
    let cell = UITableViewCell()
    cell.textLabel?.text = name
    return cell
  }

  override func viewDidLoad() {
    (tableView.dragDelegate, tableView.dropDelegate) = (self, self)
    move(0, to: 0)
  }

  func move(_ row: Int, to end: Int) {
    names.insert(names.remove(at: row), at: end)
    var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
    snapshot.appendSections([0])
    snapshot.appendItems(names)
    source.apply(snapshot, animatingDifferences: false)
  }

  func tableView(_ table: UITableView, itemsForBeginning session: UIDragSession, at path: IndexPath) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider())]
  }
  func tableView(_ table: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    drops += 1
    if let path = coordinator.items[0].sourceIndexPath, let end = coordinator.destinationIndexPath {
      move(path.row, to: end.row)
    }
  }
}

@MainActor @Suite struct CallbackOrderTests {
  @Test("I6: a cancelled drag ends after its animations, or as soon as they cannot be waited for", arguments: 0..<3)
  func endOfCancel(way: Int) async throws {
    let view = Dimming()
    view.addInteraction(UIDragInteraction(delegate: view))
    let stage = Pad.stage(view)
    _ = try stage.lift(view)
    if way == 2 { stage.window.isHidden = true } else { stage.press(.escape) }
    #expect(view.log == (way == 2 ? ["lift", "end"] : ["lift"]))
    if way == 1 { _ = try stage.lift(view) }
    stage.advance(by: .seconds(1))
    #expect(
      view.log == [["lift", "landed", "end"], ["lift", "end", "lift", "landed"], ["lift", "end", "landed"]][way])
    #expect(view.alpha == 1)
  }

  @Test("M4, D7: a list that has said no is not asked again when items join", arguments: ListKind.allCases)
  func refusalStands(kind: ListKind) throws {
    let screen = ListScreen(kind)
    screen.canHandle = { $0.items.count > 1 }
    let drag = try screen.lift([0, 0], to: screen.on([0, 1]))
    try drag.add(at: [0, 3], in: screen.list)
    #expect(drag.items.count == 2 && drag.operation == .cancel && screen.calls("canHandle").count == 1)
  }

  @Test("C6: the form with two paths gets the current position in an interactive movement", arguments: [true, false])
  func twoPaths(isInteractive: Bool) async throws {
    let (screen, delegate) = (ListScreen(.collection), TwoPaths())
    screen.collection.delegate = delegate
    _ = screen.stage
    let points = (1...3).map { screen.list.frame([0, $0]).center }
    if isInteractive {
      #expect(screen.collection.beginInteractiveMovementForItem(at: [0, 0]))
      points.forEach(screen.collection.updateInteractiveMovementTargetPosition)
    } else {
      _ = try screen.lift([0, 0], to: screen.after([0, 1]), screen.after([0, 2]), screen.after([0, 3]))
    }
    #expect(delegate.sources == (isInteractive ? [0, 1, 2] : [0, 0, 0]))
  }

  @Test("V1: a reorder that a collection commits is shaped by the drop parameters", arguments: ListKind.allCases)
  func committedReorder(kind: ListKind) async throws {
    let screen = ListScreen(kind)
    try await screen.lift([0, 0], to: screen.after([0, 2])).drop()
    #expect(screen.calls("dropParameters") == (kind == .collection ? ["dropParameters [0, 2]"] : []))
  }

  @Test(
    "F8, T3: with no proposal, the drop method gets a reorder that the move method leaves alone",
    arguments: [true, false])
  func eitherMethod(inMoveMethod: Bool) async throws {
    let screen = Animals()
    let stage = Stage(screen)
    let table: UITableView = screen.tableView
    if inMoveMethod { screen.source.onMove = { [unowned screen] in screen.move($0, to: $1) } }
    for (row, spot) in [
      (0, .after([0, 2], in: table)), (1, .before([0, 0], in: table)), (1, .on([0, 1], in: table)),
    ] as [(Int, Spot)] {
      let drag = try stage.lift(at: [0, row], in: table)
      try drag.move(to: spot)
      await drag.drop()
    }
    #expect(screen.names == ["Cow", "Bee", "Ant"] && screen.drops == (inMoveMethod ? 0 : 2))
    try stage.verify(table, shows: [screen.names])
  }
}
