import HoistGTK
import Workload

/// Jobs that are easily made quadratic. Each is measured at `scale` times its smallest size.
final class GrowthScreen: UIViewController, UICollectionViewDataSource, UICollectionViewDragDelegate {
  private var itemCount: Int = 0

  func measureEverything(scale: Int) {
    let text = UITextView()
    text.text = (0..<1000 * scale).map {
      "Line \($0) of a text that is long enough to be wrapped in a window of this width."
    }.joined(separator: "\n")
    measure("show-text-view") { show(text) }
    measureStack(rows: 50 * scale)
    measureGrids(scale: scale)
    measureSnapshots(count: 2000 * scale)
    measureSections(count: 100 * scale)
  }

  private func show(_ content: UIView) {
    for old in view.subviews { old.removeFromSuperview() }
    content.frame = view.bounds
    view.addSubview(content)
    await_paint()
  }

  private func measureScrolling(of scrollView: UIScrollView, as name: String) {
    awaitRest()
    for _ in 0..<20 {
      measure(name) {
        scrollView.contentOffset.y += 40
        await_paint()
      }
    }
  }

  private func measureStack(rows: Int) {
    let (scrollView, stack): (UIScrollView, UIStackView) = (UIScrollView(), UIStackView())
    show(UIView())
    measure("show-stack-view") {
      for row in 0..<rows {
        let label = UILabel()
        label.text = "Row \(row)"
        stack.addArrangedSubview(label)
      }
      (stack.axis, stack.spacing, stack.translatesAutoresizingMaskIntoConstraints) = (.vertical, 20, false)
      scrollView.addSubview(stack)
      let content: UILayoutGuide = scrollView.contentLayoutGuide
      NSLayoutConstraint.activate([
        stack.topAnchor.constraint(equalTo: content.topAnchor),
        stack.bottomAnchor.constraint(equalTo: content.bottomAnchor),
        stack.leadingAnchor.constraint(equalTo: content.leadingAnchor),
        stack.trailingAnchor.constraint(equalTo: content.trailingAnchor),
        stack.widthAnchor.constraint(equalTo: scrollView.frameLayoutGuide.widthAnchor),
      ])
      show(scrollView)
    }
    measureScrolling(of: scrollView, as: "stack-view-scroll")
  }

  private func makeGrid(items: Int, _ configure: (UICollectionViewFlowLayout) -> Void) -> UICollectionView {
    let layout = UICollectionViewFlowLayout()
    configure(layout)
    let grid = UICollectionView(frame: .zero, collectionViewLayout: layout)
    grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "item")
    (itemCount, grid.dataSource, grid.dragDelegate) = (items, self, self)
    show(grid)
    return grid
  }

  private func measureGrids(scale: Int) {
    let grid: UICollectionView = makeGrid(items: 10_000 * scale) {
      $0.estimatedItemSize = CGSize(width: 100, height: 40)
    }
    measureScrolling(of: grid, as: "self-sizing-scroll")
    let sizer = ZeroSizer()
    makeGrid(items: 300 * scale) { ($0.minimumLineSpacing, $0.minimumInteritemSpacing) = (0, 0) }.delegate = sizer
    (view.subviews.first as? UICollectionView)?.reloadData()
    await_paint()
    measure("drag-among-empty-items") {
      lift()
      for move in 1...150 { send(.move, y: pointer_y(Int32(move), STEP_STRIDE)) }
      send(.up, y: 700)
      await_paint()
    }
    withExtendedLifetime(sizer, awaitRest)
  }

  private func measureSnapshots(count: Int) {
    var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
    snapshot.appendSections([0])
    snapshot.appendItems([0])
    // A prime stride visits each item once, out of order.
    measure("insert-items-singly") {
      for item in 1..<count { snapshot.insertItems([item], afterItem: item * 7919 % count % item) }
    }
    measure("delete-items-singly") { for item in 0..<count { snapshot.deleteItems([item * 7919 % count]) } }
    require(snapshot.numberOfItems == 0, "every item was deleted")
  }

  private func measureSections(count: Int) {
    let grid: UICollectionView = makeGrid(items: 0) { _ in }
    let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: grid) { grid, path, _ in
      grid.dequeueReusableCell(withReuseIdentifier: "item", for: path)
    }
    grid.layoutIfNeeded()
    measure("apply-each-section") {
      for section in 0..<count {
        var snapshot = NSDiffableDataSourceSectionSnapshot<Int>()
        snapshot.append(Array(section * 10..<section * 10 + 10))
        source.apply(snapshot, to: section, animatingDifferences: false)
      }
      await_paint()
    }
    require(grid.numberOfSections == count, "every section was applied")
  }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { itemCount }
  func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {}

  func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    let cell: UICollectionViewCell = view.dequeueReusableCell(withReuseIdentifier: "item", for: indexPath)
    var content = UIListContentConfiguration.cell()
    content.text = String(repeating: "x", count: 3 + indexPath.item % 7)
    cell.contentConfiguration = content
    return cell
  }

  func collectionView(_ view: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    [UIDragItem(itemProvider: NSItemProvider())]
  }
}

/// Gives all but ten items no size, as apps do to hide them.
private final class ZeroSizer: NSObject, UICollectionViewDelegateFlowLayout {
  func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
    -> CGSize
  {
    indexPath.item.isMultiple(of: view.numberOfItems(inSection: 0) / 10) ? CGSize(width: 400, height: 70) : .zero
  }
}
