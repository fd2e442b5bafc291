import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct JobGrowthTests {
  /// An identifier that counts how often it is hashed or compared.
  private struct Counted: Hashable, Sendable {
    final class Count: @unchecked Sendable { var value = 0 }

    let number: Int
    let count: Count

    func hash(into hasher: inout Hasher) {
      count.value += 1
      hasher.combine(number)
    }
    static func == (left: Self, right: Self) -> Bool {
      left.count.value += 1
      return left.number == right.number
    }
  }

  private final class Row: UIView {
    var measurements = 0
    override var intrinsicContentSize: CGSize {
      measurements += 1
      return CGSize(width: 100, height: 30)
    }
  }

  @Test func applyingOneSectionReadsNoOther() {
    let screen = UICollectionViewController(collectionViewLayout: UICollectionViewFlowLayout())
    screen.collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "item")
    let source = UICollectionViewDiffableDataSource<Int, Counted>(collectionView: screen.collectionView) {
      view, path, _ in
      view.dequeueReusableCell(withReuseIdentifier: "item", for: path)
    }
    let (stage, count) = (Stage(screen), Counted.Count())
    func apply(_ numbers: [Int], to section: Int) {
      var snapshot = NSDiffableDataSourceSectionSnapshot<Counted>()
      snapshot.append(numbers.map { Counted(number: section * 100 + $0, count: count) })
      source.apply(snapshot, to: section)
    }
    for section in 0..<100 { apply(Array(0..<10), to: section) }
    count.value = 0
    apply([3, 0, 1, 20], to: 50)
    #expect(count.value < 400)
    #expect(source.snapshot().itemIdentifiers(inSection: 50).map(\.number) == [5003, 5000, 5001, 5020])
    #expect(screen.collectionView.numberOfItems(inSection: 50) == 4 && stage.misuses.isEmpty)
  }

  @Test func scrollingAStackSolvesNothing() {
    let (screen, scroll, rows) = (UIViewController(), UIScrollView(), (0..<300).map { _ in Row() })
    let stack = UIStackView(arrangedSubviews: rows)
    (stack.axis, stack.translatesAutoresizingMaskIntoConstraints, screen.view) = (.vertical, false, scroll)
    scroll.addSubview(stack)
    NSLayoutConstraint.activate([
      stack.topAnchor.constraint(equalTo: scroll.topAnchor),
      stack.bottomAnchor.constraint(equalTo: scroll.bottomAnchor),
      stack.leadingAnchor.constraint(equalTo: scroll.leadingAnchor),
    ])
    let stage = Stage(screen)
    let before = rows[0].measurements
    scroll.contentOffset.y = 500
    stage.advance(by: .milliseconds(20))
    #expect(rows[0].measurements == before && rows[299].frame.minY == 8970 && scroll.contentSize.height == 9000)
    scroll.contentOffset.y = 600
    rows[0].isHidden = true
    stage.advance(by: .milliseconds(20))
    #expect(rows[299].frame.minY == 8940)
  }

  @Test func aLongSnapshotKeepsItsOrderThroughSingleEdits() {
    var (snapshot, plain) = (NSDiffableDataSourceSnapshot<Int, Int>(), Array(0..<500))
    snapshot.appendSections([0])
    snapshot.appendItems(plain)
    for item in 500..<1500 {
      let index = item * 7919 % plain.count
      snapshot.insertItems([item], afterItem: plain[index])
      plain.insert(item, at: index + 1)
      if item.isMultiple(of: 3) { snapshot.deleteItems([plain.remove(at: item % 50)]) }
    }
    snapshot.deleteItems(Array(plain[100..<700]))
    plain.removeSubrange(100..<700)
    #expect(snapshot.itemIdentifiers == plain && plain.map(snapshot.indexOfItem) == Array(plain.indices))
  }
}
