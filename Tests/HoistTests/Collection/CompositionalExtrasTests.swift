import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct CompositionalExtrasTests {
  private func size(_ width: CGFloat, _ height: CGFloat) -> NSCollectionLayoutSize {
    NSCollectionLayoutSize(widthDimension: .absolute(width), heightDimension: .absolute(height))
  }

  private func section(badges: [NSCollectionLayoutSupplementaryItem] = []) -> NSCollectionLayoutSection {
    let item = NSCollectionLayoutItem(layoutSize: size(150, 80), supplementaryItems: badges)
    return NSCollectionLayoutSection(group: .horizontal(layoutSize: size(150, 80), subitems: [item]))
  }

  @Test func badgesHangOnTheirItemsAndABackgroundLiesBehindASection() {
    final class Card: UICollectionReusableView {}
    let anchor = NSCollectionLayoutAnchor(edges: [.top, .trailing], fractionalOffset: CGPoint(x: 0.5, y: 0))
    let section = section(badges: [.init(layoutSize: size(20, 20), elementKind: "badge", containerAnchor: anchor)])
    section.decorationItems = [.background(elementKind: "card")]
    let layout = UICollectionViewCompositionalLayout(section: section)
    layout.register(Card.self, forDecorationViewOfKind: "card")
    let screen = LetterGrid("AB", layout)
    let stage = Stage(screen)
    let origins = screen.collectionView.visibleSupplementaryViews(ofKind: "badge").map(\.frame.origin)
    #expect(origins == [CGPoint(x: 140, y: 0), CGPoint(x: 290, y: 0)] && stage.misuses.isEmpty)
    #expect(screen.collectionView.indexPathsForVisibleSupplementaryElements(ofKind: "badge") == [[0, 0], [0, 1]])
    #expect(screen.collectionView.subviews.filter { $0 is Card }.map(\.frame.height) == [80])
  }

  @Test func aCustomGroupRepeatsItsFrames() async throws {
    let frames = [CGRect(x: 0, y: 0, width: 100, height: 60), CGRect(x: 120, y: 30, width: 100, height: 60)]
    func screen() -> LetterGrid {
      let group = NSCollectionLayoutGroup.custom(layoutSize: size(300, 100)) { _ in frames.map { .init(frame: $0) } }
      return LetterGrid("ABC", UICollectionViewCompositionalLayout(section: .init(group: group)))
    }
    let shown = screen()
    let stage = Stage(shown)
    #expect(
      (0..<3).map { shown.frame([0, $0]) } == frames + [frames[0].offsetBy(dx: 0, dy: 100)] && stage.misuses.isEmpty)
    #expect(try await Stage.checkEveryMove(screen).drops > 8)
  }

  @Test("A6: an orthogonal section scrolls by itself, and its items can be dragged to its far end") func lanes()
    async throws
  {
    let section = section()
    section.orthogonalScrollingBehavior = .continuous
    let screen = LetterGrid("ABCDEFGHIJ|KLMNOPQRST", UICollectionViewCompositionalLayout(section: section))
    let stage = Stage(screen)
    let list: UICollectionView = screen.collectionView
    #expect(screen.frame([1, 1]) == CGRect(x: 150, y: 80, width: 150, height: 80) && screen.frame([0, 9]) == nil)
    try stage.scroll(try #require(list.cellForItem(at: [0, 1])), by: CGPoint(x: 100, y: 0))
    stage.advance(by: .seconds(1))
    #expect([screen.frame([0, 1])?.minX, screen.frame([1, 1])?.minX] == [50, 150] && list.contentOffset == .zero)
    let drag = try stage.lift(at: [0, 1], in: list)
    try drag.move(to: .after([1, 9], in: list))
    await drag.drop()
    try stage.verify(list, shows: ["ACDEFGHIJ", "KLMNOPQRSTB"].map { $0.map(String.init) })
  }
}
