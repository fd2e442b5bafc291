import HoistTesting
import Testing
import UIKit

/// A column that learns of changes only as the strictest layouts do: from its context and its update items.
private final class Column: UICollectionViewLayout {
  final class Context: UICollectionViewLayoutInvalidationContext {}
  final class Backdrop: UICollectionReusableView {}

  var log: [String] = []
  var heights: [[CGFloat]] = []
  var selfSizes = false
  var flips = false
  var target: CGPoint?
  private var isStale = true

  override class var invalidationContextClass: AnyClass { Context.self }
  override var flipsHorizontallyInOppositeLayoutDirection: Bool { flips }
  override var collectionViewContentSize: CGSize {
    CGSize(width: collectionView!.bounds.width, height: heights.joined().reduce(0, +))
  }

  override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    let flags =
      (context.invalidateEverything ? " everything" : "") + (context.invalidateDataSourceCounts ? " counts" : "")
    log.append(context is Context ? "invalidate\(flags)" : "wrong class")
    isStale = isStale || context.invalidateEverything
    super.invalidateLayout(with: context)
  }

  override func prepare() {
    log.append("prepare")
    register(Backdrop.self, forDecorationViewOfKind: "backdrop")
    if isStale { heights = counts.map { Array(repeating: 50, count: $0) } }
    isStale = false
  }

  override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) {
    log += items.map {
      "\($0.updateAction) \($0.indexPathBeforeUpdate.map(Array.init) ?? []) \($0.indexPathAfterUpdate.map(Array.init) ?? [])"
    }
    let old = heights
    for path in items.filter({ $0.updateAction != .reload }).compactMap(\.indexPathBeforeUpdate).sorted(by: >) {
      if path.item == NSNotFound {
        heights.remove(at: path.section)
      } else {
        heights[path.section].remove(at: path.item)
      }
    }
    let arrivals = items.filter { $0.updateAction != .reload }.compactMap { item in
      item.indexPathAfterUpdate.map { ($0, item.indexPathBeforeUpdate) }
    }
    for (path, source) in arrivals.sorted(by: { $0.0 < $1.0 }) {
      if path.item == NSNotFound {
        heights.insert(Array(repeating: 50, count: counts[path.section]), at: path.section)
      } else {
        heights[path.section].insert(source.map { old[$0.section][$0.item] } ?? 50, at: path.item)
      }
    }
    #expect(heights.map(\.count) == counts)
  }

  override func finalizeCollectionViewUpdates() { log.append("finalize") }
  override func targetContentOffset(forProposedContentOffset offset: CGPoint) -> CGPoint { target ?? offset }

  override func initialLayoutAttributesForAppearingItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
    log.append("appearing \(path.item)")
    let attributes = super.initialLayoutAttributesForAppearingItem(at: path)
    attributes?.center.x += 500
    return attributes
  }

  override func finalLayoutAttributesForDisappearingItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
    log.append("disappearing \(path.item)")
    return super.finalLayoutAttributesForDisappearingItem(at: path)
  }

  override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: path)
    let y = (heights[..<path.section].joined() + heights[path.section][..<path.item]).reduce(0, +)
    attributes.frame = CGRect(x: 10, y: y, width: 200, height: heights[path.section][path.item])
    return attributes
  }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    let backdrop = UICollectionViewLayoutAttributes(forDecorationViewOfKind: "backdrop", with: [0, 0])
    (backdrop.frame, backdrop.zIndex) = (CGRect(origin: .zero, size: collectionViewContentSize), -1)
    let items = heights.indices.flatMap { section in
      heights[section].indices.compactMap { layoutAttributesForItem(at: [section, $0]) }
    }
    return (items + [backdrop]).filter { $0.frame.intersects(rect) }
  }

  override func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
    withOriginalAttributes original: UICollectionViewLayoutAttributes
  ) -> Bool {
    selfSizes && preferred.size.height != original.size.height
  }

  override func invalidationContext(
    forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
    withOriginalAttributes original: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext {
    heights[original.indexPath.section][original.indexPath.item] = preferred.size.height
    return super.invalidationContext(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
  }

  private var counts: [Int] { (0..<collectionView!.numberOfSections).map(collectionView!.numberOfItems) }
}

@MainActor @Suite struct LayoutContractTests {
  @Test("A1: an update invalidates, prepares, lists its items, asks how views come and go, and finalizes") func order()
    throws
  {
    let layout = Column()
    let screen = LetterGrid("ABC|D", layout)
    let stage = Stage(screen)
    #expect(!layout.log.contains("wrong class"))
    layout.log = []
    screen.collectionView.performBatchUpdates {
      screen.sections = [["X", "B"], ["D", "C"]]
      screen.collectionView.deleteItems(at: [[0, 0]])
      screen.collectionView.insertItems(at: [[0, 0]])
      screen.collectionView.moveItem(at: [0, 2], to: [1, 1])
    }
    try stage.verify(screen.collectionView, shows: screen.sections)
    #expect(layout.log.prefix(2) == ["invalidate counts", "prepare"] && layout.log.last == "finalize")
    #expect(layout.log.dropFirst(2).prefix(3) == ["delete [0, 0] []", "move [0, 2] [1, 1]", "insert [] [0, 0]"])
    #expect(Set(layout.log.dropFirst(5).dropLast()) == ["appearing 0", "disappearing 0"])
  }

  @Test("A2: a layout that follows only its update items keeps up with every drag") func drags() async throws {
    let report = try await Stage.checkEveryMove { LetterGrid("AB||CD", Column()) }
    #expect(report.drops > 20)
  }

  @Test("A2: it keeps up with updates in the middle of a drag") func updatesMidDrag() async throws {
    let changes: [ScreenChange<LetterGrid>] = [
      ScreenChange("insert section #", choices: \.sections.count) { screen, section in
        screen.sections.insert([UUID().uuidString], at: section)
        screen.collectionView.insertSections([section])
      },
      ScreenChange("delete in section #", choices: \.sections.count) { screen, section in
        guard !screen.sections[section].isEmpty else { return }
        screen.sections[section].removeFirst()
        screen.collectionView.deleteItems(at: [[section, 0]])
      },
    ]
    #expect(try await Stage.explore(sequences: 25, changes: changes) { LetterGrid("ABC|DEF", Column()) }.drops > 10)
  }

  @Test("A3: cells are asked their size, and a context's adjustment scrolls") func selfSizing() {
    let layout = Column()
    layout.selfSizes = true
    let screen = LetterGrid(String(repeating: "A", count: 60), layout)
    screen.sections[0][1] = "Three\nlines\nhigh"
    let stage = Stage(screen)
    #expect(
      layout.heights[0][1] > layout.heights[0][0] + 20 && screen.frame([0, 2])?.minY == screen.frame([0, 1])?.maxY)
    let context = Column.Context()
    context.contentOffsetAdjustment.y = 30
    layout.invalidateLayout(with: context)
    stage.advance(by: .milliseconds(20))
    #expect(screen.collectionView.contentOffset.y == 30)
  }

  @Test("A4: after an update the layout chooses the offset") func targetOffset() {
    let layout = Column()
    let screen = LetterGrid(String(repeating: "A", count: 60), layout)
    let stage = Stage(screen)
    layout.target = CGPoint(x: 0, y: 150)
    screen.sections[0].removeLast()
    screen.collectionView.deleteItems(at: [[0, 59]])
    stage.advance(by: .seconds(1))
    #expect(screen.collectionView.contentOffset.y == 150)
  }

  @Test("A5: decoration views are the layout's own, and frames are mirrored if it asks", arguments: [false, true])
  func decorationAndMirroring(flips: Bool) async throws {
    let layout = Column()
    layout.flips = flips
    let screen = LetterGrid("ABC", layout)
    screen.collectionView.semanticContentAttribute = .forceRightToLeft
    let stage = Stage(screen)
    #expect(screen.collectionView.subviews.filter { $0 is Column.Backdrop }.map(\.frame.height) == [150])
    #expect(screen.frame([0, 0])?.minX == (flips ? screen.collectionView.bounds.width - 210 : 10))
    let drag = try stage.lift(at: [0, 0], in: screen.collectionView)
    try drag.move(to: .after([0, 2], in: screen.collectionView))
    await drag.drop()
    try stage.verify(screen.collectionView, shows: [["B", "C", "A"]])
  }

  @Test func aFlowSubclassGetsItsOwnAttributesAndContext() throws {
    final class Flow: UICollectionViewFlowLayout {
      final class Attributes: UICollectionViewLayoutAttributes {}
      var contexts: [UICollectionViewLayoutInvalidationContext] = []
      override class var layoutAttributesClass: AnyClass { Attributes.self }
      override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
        contexts.append(context)
        super.invalidateLayout(with: context)
      }
    }
    let layout = Flow()
    let stage = Stage(LetterGrid("AB", layout))
    layout.itemSize.width = 70
    stage.advance(by: .milliseconds(20))
    #expect((layout.layoutAttributesForItem(at: [0, 1]) as? Flow.Attributes)?.size.width == 70)
    #expect(
      !layout.contexts.isEmpty && layout.contexts.allSatisfy { $0 is UICollectionViewFlowLayoutInvalidationContext })
  }
}
