import HoistTesting
import Testing
import UIKit

/// The places where an app gives a list a length.
enum Length: CaseIterable {
  case rowHeight, estimatedRowHeight, askedRowHeight, headerHeight, tableHeader, separatorInset, indentation
  case tableInset, tableOffset, animatedOffset, tableTransform, tableMargins
  case inset, sideInset, offset, contentSize, itemSize, askedItemSize, estimatedItemSize, sectionInset, lineSpacing
  case itemSpacing, headerSize, groupSize, groupItemSize, groupInsets, groupItemInsets, groupSpacing, groupGap
  case groupSectionInsets, estimatedGroup, contentMargins, textInset

  @MainActor func makeScreen() -> ListScreen {
    let isTable = Self.allCases.prefix { $0 != .inset }.contains(self)
    let screen = ListScreen(isTable ? .table : .collection, count: 40)
    if ![.askedRowHeight, .askedItemSize, .headerHeight].contains(self) {
      screen.width = { _ in 100 }
      screen.useUniformSize()
    }
    _ = screen.stage
    return screen
  }

  @MainActor func set(_ x: CGFloat, on screen: ListScreen) {
    let (list, flow) = (screen.list, screen.collection?.collectionViewLayout as? UICollectionViewFlowLayout)
    let (size, insets) = (CGSize(width: x, height: x), UIEdgeInsets(top: x, left: x, bottom: x, right: x))
    let sides = NSDirectionalEdgeInsets(top: x, leading: x, bottom: x, trailing: x)
    switch self {
    case .rowHeight: screen.table.rowHeight = x
    case .estimatedRowHeight: screen.table.estimatedRowHeight = x
    case .askedRowHeight, .askedItemSize: screen.height = { $0 == "3" ? x : 44 }
    case .headerHeight: screen.headerHeight = x
    case .tableHeader:
      screen.table.tableHeaderView = screen.stage.window.scene?.run { UIView(frame: CGRect(origin: .zero, size: size)) }
    case .separatorInset: screen.table.separatorInset = insets
    case .indentation: for cell in screen.table.visibleCells { (cell.indentationLevel, cell.indentationWidth) = (1, x) }
    case .tableInset, .inset: list.contentInset = insets
    case .sideInset: list.contentInset.left = x
    case .tableOffset, .offset: list.contentOffset.y = x
    case .animatedOffset: list.setContentOffset(CGPoint(x: 0, y: x), animated: true)
    case .tableTransform: list.transform = CGAffineTransform(scaleX: 1, y: x)
    case .tableMargins: list.layoutMargins = insets
    case .contentSize: list.contentSize = size
    case .itemSize: flow?.itemSize = size
    case .estimatedItemSize: flow?.estimatedItemSize = size
    case .sectionInset: flow?.sectionInset = insets
    case .lineSpacing: flow?.minimumLineSpacing = x
    case .itemSpacing: flow?.minimumInteritemSpacing = x
    case .headerSize: flow?.headerReferenceSize = size
    case .contentMargins:
      var content = UIListContentConfiguration.subtitleCell()
      (content.text, content.directionalLayoutMargins) = ("Text", sides)
      list.cell([0, 9])?.contentConfiguration = content
    case .textInset:
      let view = UITextView(frame: CGRect(x: 0, y: 700, width: 100, height: 50))
      list.addSubview(view)
      (view.text, view.textContainerInset) = ("Text", insets)
      _ = view.caretRect(for: view.endOfDocument)
    default: screen.collection.collectionViewLayout = compositional(x, sides)
    }
    if [.askedRowHeight, .askedItemSize, .headerHeight].contains(self) { list.reloadData() }
  }

  @MainActor private func compositional(_ x: CGFloat, _ sides: NSDirectionalEdgeInsets) -> UICollectionViewLayout {
    let item = NSCollectionLayoutItem(
      layoutSize: .init(
        widthDimension: .fractionalWidth(self == .groupItemSize ? x : 0.5), heightDimension: .absolute(44)))
    let height: NSCollectionLayoutDimension =
      self == .estimatedGroup ? .estimated(x) : .absolute(self == .groupSize ? x : 44)
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: height), subitems: [item])
    let section = NSCollectionLayoutSection(group: group)
    if self == .groupItemInsets { item.contentInsets = sides }
    if self == .groupInsets { group.contentInsets = sides }
    if self == .groupSpacing { group.interItemSpacing = .fixed(x) }
    if self == .groupGap { section.interGroupSpacing = x }
    if self == .groupSectionInsets { section.contentInsets = sides }
    return UICollectionViewCompositionalLayout(section: section)
  }
}

@MainActor @Suite struct BadSizeTests {
  @Test(
    "G3: a length that is not finite is reported, and no length stops a drag", arguments: Length.allCases,
    [.nan, .infinity, -.infinity, .greatestFiniteMagnitude, -1000] as [CGFloat])
  func reported(length: Length, value: CGFloat) async throws {
    let screen = length.makeScreen()
    screen.onDrop = { _ in }
    length.set(value, on: screen)
    let drag = try screen.dragIn(to: .point(CGPoint(x: 60, y: 790), in: screen.stage.window))
    screen.stage.advance(by: .milliseconds(150))
    await drag.drop()
    #expect(value.isFinite || !screen.stage.misuses.isEmpty)
    #expect(screen.list.bounds.minY.isFinite && screen.held.count == 70)
  }
}
