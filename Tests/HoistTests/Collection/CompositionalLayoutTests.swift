import HoistTesting
import Testing
import UIKit

@MainActor private func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension)
  -> NSCollectionLayoutSize
{
  NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
}

/// One large tile beside a column of two small ones, under a header.
@MainActor private func mosaic() -> UICollectionViewLayout {
  let small = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(1), .fractionalHeight(0.5)))
  let column = NSCollectionLayoutGroup.vertical(
    layoutSize: size(.fractionalWidth(0.25), .fractionalHeight(1)), subitems: [small])
  let large = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(0.75), .fractionalHeight(1)))
  let section = NSCollectionLayoutSection(
    group: .horizontal(layoutSize: size(.fractionalWidth(1), .absolute(100)), subitems: [large, column]))
  section.interGroupSpacing = 10
  section.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: 40, bottom: 0, trailing: 40)
  section.boundarySupplementaryItems = [
    .init(
      layoutSize: size(.fractionalWidth(1), .absolute(30)), elementKind: UICollectionView.elementKindSectionHeader,
      alignment: .top)
  ]
  return UICollectionViewCompositionalLayout(section: section)
}

@MainActor @Suite struct CompositionalLayoutTests {
  @Test func nestedGroupsRepeatUnderTheirHeader() {
    let screen = FoldersScreen(collectionViewLayout: mosaic())
    let stage = Stage(screen)
    screen.show([["A", "B", "C", "D"]])
    let expected = [
      CGRect(x: 40, y: 30, width: 300, height: 100), CGRect(x: 340, y: 30, width: 100, height: 50),
      CGRect(x: 340, y: 80, width: 100, height: 50), CGRect(x: 40, y: 140, width: 300, height: 100),
    ]
    #expect(screen.frames(4) == expected)
    #expect(screen.collectionView.contentSize.height == 240)
    #expect(stage.misuses.isEmpty)
  }

  @Test func aCountOfItemsSharesAGroupLessItsSpacing() {
    let item = NSCollectionLayoutItem(layoutSize: size(.fractionalWidth(1), .fractionalHeight(1)))
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: size(.fractionalWidth(1), .absolute(50)), subitem: item, count: 3)
    group.interItemSpacing = .fixed(15)
    let screen = FoldersScreen(collectionViewLayout: UICollectionViewCompositionalLayout(section: .init(group: group)))
    let stage = Stage(screen)
    screen.show([["A", "B", "C", "D"]])
    #expect(
      screen.frames(4).map { $0?.origin } == [
        .zero, CGPoint(x: 165, y: 0), CGPoint(x: 330, y: 0), CGPoint(x: 0, y: 50),
      ])
    #expect(stage.misuses.isEmpty)
  }

  @Test func listCellsAndHeadersSizeThemselves() {
    let screen = FoldersScreen(collectionViewLayout: listLayout(.insetGrouped, header: true))
    let stage = Stage(screen)
    screen.show([["A", "one\ntwo\nthree", "C"]])
    let expected = [
      CGRect(x: 16, y: 39, width: 448, height: 44), CGRect(x: 16, y: 83, width: 448, height: 80),
      CGRect(x: 16, y: 163, width: 448, height: 44),
    ]
    #expect(screen.frames(3) == expected)
    #expect(stage.misuses.isEmpty)
  }

  @Test("C2, X10: items reorder within and across the sections of each layout", arguments: [0, 1, 2])
  func reorders(kind: Int) async throws {
    let screen = FoldersScreen(
      collectionViewLayout: [mosaic(), listLayout(header: true), listLayout(.insetGrouped, header: true)][kind])
    let stage = Stage(screen)
    let view = screen.collectionView!
    screen.show([["A", "B", "C", "D"], [], ["E"]])
    for (path, spot) in [
      ([0, 0], .after([0, 2], in: view)), ([0, 3], .start(ofSection: 1, in: view)),
      ([0, 0], .after([2, 0], in: view)),
    ] as [(IndexPath, Spot)] {
      let drag = try stage.lift(at: path, in: view)
      try drag.move(to: spot)
      await drag.drop()
    }
    #expect(stage.texts(in: view) == [["C", "A"], ["D"], ["E", "B"]])
    #expect(screen.source.snapshot().itemIdentifiers == ["C", "A", "D", "E", "B"])
  }

  @Test func theReorderHandleWorksOnlyWhileEditingAndNeedsNoSession() async throws {
    let screen = FoldersScreen(collectionViewLayout: listLayout())
    let stage = Stage(screen)
    screen.show([["A", "B", "C"]])
    screen.collectionView.dragDelegate = nil
    screen.installsStandardGestureForInteractiveMovement = false
    #expect(throws: StageError.self) { try stage.lift(at: [0, 0], in: screen.collectionView) }
    screen.isEditing = true
    let drag = try stage.lift(at: [0, 0], in: screen.collectionView)
    try drag.move(to: .after([0, 2], in: screen.collectionView))
    await drag.drop()
    #expect(stage.transcript == ["moveItemAt [0, 0] to [0, 2]"])
  }
}
