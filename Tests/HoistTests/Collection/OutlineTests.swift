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

  /// The outline is Fruit(Apple Citrus(Lemon)) Nuts[Pecan] Salt, where square brackets hold what is collapsed.
  @Test(
    "F9: a whole snapshot keeps the hierarchy, and what is collapsed",
    arguments: [
      ("Fruit Citrus Lemon Nuts Salt", "Fruit(Citrus(Lemon)) Nuts[Pecan] Salt"),
      ("Fruit Apple Lemon Nuts Salt", "Fruit(Apple Lemon) Nuts[Pecan] Salt"),
      ("Fruit Apple Citrus Lemon Salt", "Fruit(Apple Citrus(Lemon)) Salt"),
      ("Fruit Apple Fig Citrus Lemon Nuts Salt Tea", "Fruit(Apple Fig Citrus(Lemon)) Nuts[Pecan] Salt Tea"),
      ("Salt Nuts Fruit Citrus Lemon Apple", "Salt Nuts[Pecan] Fruit(Citrus(Lemon) Apple)"),
      ("Fruit Apple Nuts Citrus Lemon Salt", "Fruit(Apple Nuts[Pecan] Citrus(Lemon)) Salt"),
      ("Fruit Apple Citrus Lemon Nuts Salt Pecan", "Fruit(Apple Citrus(Lemon)) Nuts Salt Pecan"),
      ("Fruit Apple Salt|Tea Nuts Citrus Lemon", "Fruit(Apple) Salt|Tea Nuts[Pecan] Citrus(Lemon)"),
    ])
  func wholeSnapshot(items: String, expected: String) {
    func spell(_ outline: NSDiffableDataSourceSectionSnapshot<String>) -> String {
      outline.rootItems.map { item in
        let children = spell(outline.snapshot(of: item))
        return item + (children.isEmpty ? "" : outline.isExpanded(item) ? "(\(children))" : "[\(children)]")
      }.joined(separator: " ")
    }
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    let stage = Stage(screen)
    screen.showOutline()
    let sections = items.split(separator: "|").map { $0.split(separator: " ").map(String.init) }
    screen.show(sections)
    let outlines = sections.indices.map(screen.source.snapshot)
    #expect(outlines.map(spell).joined(separator: "|") == expected)
    #expect(outlines.map(\.visibleItems) == sections && stage.misuses.isEmpty)
  }

  @Test("F9: any order of any of an outline's items shows as given, and loses nothing collapsed")
  func everyWholeSnapshot() {
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    screen.loadViewIfNeeded()
    let orders = ["Fruit", "Citrus", "Lemon", "Nuts", "Fig"].reduce([[String]()]) { orders, name in
      orders + orders.flatMap { order in (0...order.count).map { order[..<$0] + [name] + order[$0...] } }
    }
    for order in orders {
      screen.showOutline()
      screen.show([order])
      let outline = screen.source.snapshot(for: 0)
      #expect(outline.visibleItems == order && outline.parent(of: "Pecan") == order.first { $0 == "Nuts" })
    }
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

  @Test("Y2, Y7: a delegate can ask for the parent, and the preview leaves the target in sight") func position()
    async throws
  {
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    let stage = Stage(screen)
    let view = screen.collectionView!
    screen.showOutline()
    let drag = try stage.lift(at: [0, 5], in: view)
    for (level, parent, index) in [(2, [0, 2], 1), (1, [0, 0], 2), (0, nil, 1)] as [(Int, IndexPath?, Int)] {
      try drag.move(to: .after([0, 3], in: view, level: level))
      #expect(view.outlineDropPosition?.parent == parent && view.outlineDropPosition?.index == index)
    }
    try drag.move(to: .on([0, 4], in: view))
    let row = try #require(view.cellForItem(at: [0, 4]).map { $0.convert($0.bounds, to: nil) })
    let card = try #require(stage.window.subviews.last?.subviews.first.map { $0.convert($0.bounds, to: nil) })
    #expect(card.minX > row.midX && card.minY > row.midY)
    await drag.drop()
    #expect(screen.source.snapshot(for: 0).snapshot(of: "Nuts").items == ["Pecan", "Salt"])
  }

  @Test func noMoveInAnOutlineLosesANode() async throws {
    let report = try await Stage.checkEveryMove(checks: .all.subtracting(.landing)) { FoldersScreen.outline() }
    #expect(report.drops > 40)
  }

  @Test func aNodeThatIsFiledElsewhereIsFound() async {
    let failure = await #expect(throws: CheckFailure.self) {
      try await Stage.checkEveryMove {
        let screen = FoldersScreen.outline()
        screen.source.reorderingHandlers.didReorder = { [unowned screen] _ in screen.showOutline() }
        return screen
      }
    }
    #expect("\(failure as Any)".contains("Fruit should be in Nuts, but it is at the top level."))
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
