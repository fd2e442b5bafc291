import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct OutlineTests {
  @Test func anOutlineExpandsThroughItsHandlers() throws {
    let screen = FoldersScreen(collectionViewLayout: listLayout(.sidebar))
    screen.accessories = [.outlineDisclosure(options: .init(style: .header))]
    let stage = Stage(screen)
    screen.showOutline()
    screen.source.sectionSnapshotHandlers.shouldCollapseItem = { $0 != "Fruit" }
    screen.source.sectionSnapshotHandlers.snapshotForExpandingParent = { _, children in
      var more = children
      more.append(["Walnut"])
      return more
    }
    for path in [[0, 4], [0, 2], [0, 0]] as [IndexPath] { try stage.tap(at: path, in: screen.collectionView) }
    #expect(
      stage.texts(in: screen.collectionView) == [["Fruit", "Apple", "Citrus", "Nuts", "Pecan", "Walnut", "Salt"]])
    let levels = screen.collectionView.visibleCells.map { ($0 as? UICollectionViewListCell)?.indentationLevel }
    #expect(levels == [0, 1, 1, 0, 1, 1, 0])
    #expect(screen.collectionView.indexPathsForSelectedItems == [])
  }

  @Test func anOutlineItemMovesWithWhatItHolds() async throws {
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    let stage = Stage(screen)
    screen.showOutline()
    var reported: NSDiffableDataSourceSectionSnapshot<String>?
    screen.source.reorderingHandlers.didReorder = { reported = $0.sectionTransactions.first?.finalSnapshot }
    var drag = try stage.lift(at: [0, 2], in: screen.collectionView)
    try drag.move(to: .after([0, 5], in: screen.collectionView))
    await drag.drop()
    #expect(stage.texts(in: screen.collectionView) == [["Fruit", "Apple", "Nuts", "Salt", "Citrus", "Lemon"]])
    #expect(reported?.rootItems == ["Fruit", "Nuts", "Salt", "Citrus"])
    drag = try stage.lift(at: [0, 2], in: screen.collectionView)
    try drag.move(to: .before([0, 1], in: screen.collectionView))
    await drag.drop()
    #expect(screen.source.snapshot(for: 0).snapshot(of: "Fruit").items == ["Nuts", "Pecan", "Apple"])
    #expect(stage.misuses.isEmpty)
  }

  @Test func anOutlineRefusesADropIntoTheDraggedItemOrItsDescendants() async throws {
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    let stage = Stage(screen)
    let view = screen.collectionView!
    screen.showOutline()
    let drag = try stage.lift(at: [0, 0], in: view)
    try drag.move(to: .on([0, 2], in: view))
    #expect(drag.operation == .forbidden)
    screen.intent = .insertIntoDestinationIndexPath
    for (item, operation) in [(4, .move), (3, .forbidden), (0, .forbidden)] as [(Int, UIDropOperation)] {
      try drag.move(to: .on([0, item], in: view))
      #expect(drag.operation == operation)
    }
    await drag.drop()
    #expect(screen.source.snapshot(for: 0).rootItems == ["Fruit", "Nuts", "Salt"])
  }
}
