import HoistCore

/// A collection's data source that is given whole snapshots, and works out the updates itself.
@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>:
  NSObject, UICollectionViewDataSource, SnapshotBacked
{
  /// Gives the cell for an item.
  public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
  /// Gives a supplementary view of a kind.
  public typealias SupplementaryViewProvider = (UICollectionView, String, IndexPath) -> UICollectionReusableView?

  /// The closures that allow reordering and hear of it.
  public struct ReorderingHandlers {
    /// Whether an item can be reordered. Without this, none can.
    public var canReorderItem: ((ItemIdentifierType) -> Bool)?
    /// Called before the snapshot takes the new order.
    public var willReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
    /// Called once the snapshot has the new order.
    public var didReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?

    /// Creates a set with no handlers.
    public init() {}
  }

  let core: DiffableDataSourceCore<SectionIdentifierType, ItemIdentifierType>
  private let cellProvider: CellProvider
  /// The hierarchies that were applied to sections.
  private(set) var outlines: [SectionIdentifierType: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>] = [:]
  /// The sections whose hierarchies are not flat.
  private(set) var nestedSections: Set<SectionIdentifierType> = []
  /// The items that are closed only because they are being dragged.
  var folded: Set<ItemIdentifierType> = []
  /// What the reordering handlers have applied, which waits until the commit is over. Nil outside a commit.
  private var deferred: [() -> Void]?

  /// Gives the headers, footers and other supplementary views.
  open var supplementaryViewProvider: SupplementaryViewProvider?
  /// The closures that allow reordering and hear of it.
  open var reorderingHandlers: ReorderingHandlers = ReorderingHandlers()

  /// The closures that have a say in expanding and collapsing, and hear of it.
  open var sectionSnapshotHandlers: SectionSnapshotHandlers<ItemIdentifierType> = SectionSnapshotHandlers()

  /// Creates a data source, and makes it that of `collectionView`, which does not retain it.
  public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
    core = DiffableDataSourceCore(list: collectionView)
    self.cellProvider = cellProvider
    super.init()
    collectionView.dataSource = self
  }

  var plainCounts: [Int]? {
    type(of: self) == UICollectionViewDiffableDataSource<SectionIdentifierType, ItemIdentifierType>.self
      ? core.current.contents.counts : nil
  }
  var diffing: any DiffingDataSource { core }

  /// Updates the collection to show `snapshot`, with the fewest moves.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true,
    completion: (() -> Void)? = nil
  ) {
    afterAnyCommit { [self] in
      reconcileOutlines(with: snapshot)
      core.apply(snapshot, animation: animatingDifferences ? .fade : nil, completion: completion)
    }
  }

  /// Updates the collection to show `snapshot`, and returns when it does.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true
  ) async {
    await core.waiting { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0) }
  }

  /// Reloads the collection from `snapshot`, without comparing.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>, completion: (() -> Void)? = nil
  ) {
    afterAnyCommit { [self] in
      reconcileOutlines(with: snapshot)
      core.reload(with: snapshot, completion: completion)
    }
  }

  /// Reloads the collection from `snapshot`, and returns when that is done.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  ) async {
    await core.waiting { applySnapshotUsingReloadData(snapshot, completion: $0) }
  }

  /// Makes one section show the visible items of `snapshot`. A section that is not there yet is appended.
  open func apply(
    _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    afterAnyCommit { [self] in
      keep(snapshot, for: section)
      core.apply(
        snapshot.visibleItems, to: section, problems: snapshot.problems, animation: animatingDifferences ? .fade : nil,
        completion: completion)
    }
  }

  /// Makes one section show the visible items of `snapshot`, and returns when it does.
  open func apply(
    _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
    animatingDifferences: Bool = true
  ) async {
    await core.waiting { apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: $0) }
  }

  /// A copy of the current snapshot.
  open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { core.current }

  /// The items of one section, with the hierarchy that was applied to it, as later snapshots have left that.
  open func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType> {
    outlines[section]
      ?? .flat(core.current.indexOfSection(section) == nil ? [] : core.current.itemIdentifiers(inSection: section))
  }

  /// The identifier of the section at an index.
  open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { core.current.section(at: index) }
  /// The index of a section.
  open func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
    core.current.indexOfSection(sectionIdentifier)
  }
  /// The identifier of the item at a position.
  open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
    core.current.item(at: EntryPath(indexPath))
  }
  /// The position of an item.
  open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
    core.current.path(of: itemIdentifier)?.indexPath
  }
  /// The sections and their sizes, for debugging.
  open func description() -> String { core.summary }

  /// The snapshot's number of sections.
  open func numberOfSections(in collectionView: UICollectionView) -> Int { core.current.numberOfSections }
  /// The snapshot's number of items in a section.
  open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    core.current.count(inSectionAt: section)
  }

  /// The cell provider's cell.
  open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    core.cell(at: indexPath) { cellProvider(collectionView, indexPath, $0) } ?? UICollectionViewCell()
  }

  /// The supplementary view provider's view.
  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView {
    if let view = supplementaryViewProvider?(collectionView, kind, indexPath) { return view }
    collectionView.engine.report(
      "The layout has a view of the kind \"\(kind)\" at \(indexPath). Return one from supplementaryViewProvider.")
    return UICollectionReusableView()
  }

  /// The titles of the index at the edge.
  open func indexTitles(for collectionView: UICollectionView) -> [String]? { nil }
  /// The item that a title of the index leads to.
  open func collectionView(_ collectionView: UICollectionView, indexPathForIndexTitle title: String, at index: Int)
    -> IndexPath
  { IndexPath(item: 0, section: index) }

  /// The answer of `canReorderItem`, or false without it.
  open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
    itemIdentifier(for: indexPath).flatMap { reorderingHandlers.canReorderItem?($0) } ?? false
  }

  /// Gives the snapshot the new order, between the calls of `willReorder` and `didReorder`.
  open func collectionView(
    _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) {
    var final: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> = core.current
    // The app hears of the branch as it was before the lift closed it.
    func reopened(_ outline: Outline) -> Outline {
      var open: Outline = outline
      open.expand(folded.filter(outline.contains))
      return open
    }
    let moved: [SectionIdentifierType: Outline] = outlines(
      moving: EntryPath(sourceIndexPath), to: EntryPath(destinationIndexPath)
    ).mapValues(reopened)
    if moved.isEmpty { final.moveItem(from: EntryPath(sourceIndexPath), to: EntryPath(destinationIndexPath)) }
    // An item may be in a snapshot only once, so each section is emptied before any is filled.
    for section in moved.keys { final.replaceItems(inSection: section, with: []) }
    for (section, outline) in moved { final.replaceItems(inSection: section, with: outline.visibleItems) }
    var transaction =
      NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>(from: core.current, to: final)
    for (section, outline) in moved { transaction.outlines[section] = (reopened(snapshot(for: section)), outline) }
    folded = []
    deferred = []
    reorderingHandlers.willReorder?(transaction)
    for (section, outline) in moved { keep(outline, for: section) }
    core.apply(final, animation: .fade, completion: nil)
    reorderingHandlers.didReorder?(transaction)
    for work in deferred.take() ?? [] { work() }
  }

  private func keep(_ outline: Outline, for section: SectionIdentifierType) {
    outlines[section] = outline
    outlines[section]?.problems = []
    if outline.isNested { nestedSections.insert(section) } else { nestedSections.remove(section) }
  }

  private func reconcileOutlines(with snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>)
  {
    outlines = OutlineReconciler(outlines: outlines, old: core.current, new: snapshot).result
    nestedSections = Set(outlines.filter(\.value.isNested).keys)
  }

  private func afterAnyCommit(_ work: @escaping () -> Void) {
    guard deferred != nil else { return work() }
    core.list?.scene?.recorder?.tell(.applyWhileReordering)
    deferred?.append(work)
  }
}
