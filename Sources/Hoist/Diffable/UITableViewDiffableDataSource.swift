import HoistCore

/// A table's data source that is given whole snapshots, and works out the updates itself.
///
/// To allow reordering, subclass it and override `tableView(_:canMoveRowAt:)` and `tableView(_:moveRowAt:to:)`.
@preconcurrency @MainActor
open class UITableViewDiffableDataSource<
  SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable
>:
  NSObject, UITableViewDataSource, SnapshotBacked
{
  /// Gives the cell for an item.
  public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

  private let core: DiffableDataSourceCore<SectionIdentifierType, ItemIdentifierType>
  private let cellProvider: CellProvider

  /// How rows come and go when a snapshot is applied with animation.
  open var defaultRowAnimation: UITableView.RowAnimation = .automatic

  /// Creates a data source, and makes it that of `tableView`, which does not retain it.
  public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
    core = DiffableDataSourceCore(list: tableView)
    self.cellProvider = cellProvider
    super.init()
    tableView.dataSource = self
  }

  var plainCounts: [Int]? {
    type(of: self) == UITableViewDiffableDataSource<SectionIdentifierType, ItemIdentifierType>.self
      ? core.current.contents.counts : nil
  }
  var diffing: any DiffingDataSource { core }

  /// Updates the table to show `snapshot`, with the fewest moves.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true,
    completion: (() -> Void)? = nil
  ) {
    core.apply(
      snapshot, animation: animatingDifferences ? ListAnimation(defaultRowAnimation) : nil, completion: completion)
  }

  /// Updates the table to show `snapshot`, and returns when it does.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true
  ) async {
    await core.waiting { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0) }
  }

  /// Reloads the table from `snapshot`, without comparing.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>, completion: (() -> Void)? = nil
  ) {
    core.reload(with: snapshot, completion: completion)
  }

  /// Reloads the table from `snapshot`, and returns when that is done.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  ) async {
    await core.waiting { applySnapshotUsingReloadData(snapshot, completion: $0) }
  }

  /// A copy of the current snapshot.
  open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { core.current }
  /// The identifier of the section at an index.
  open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { core.current.section(at: index) }
  /// The index of a section.
  open func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
    core.current.indexOfSection(sectionIdentifier)
  }
  /// The identifier of the item at a row.
  open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
    core.current.item(at: EntryPath(indexPath))
  }
  /// The row of an item.
  open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? {
    core.current.path(of: itemIdentifier)?.indexPath
  }
  /// The sections and their sizes, for debugging.
  open func description() -> String { core.summary }

  /// The snapshot's number of sections.
  open func numberOfSections(in tableView: UITableView) -> Int { core.current.numberOfSections }
  /// The snapshot's number of items in a section.
  open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    core.current.count(inSectionAt: section)
  }

  /// The cell provider's cell.
  open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    core.cell(at: indexPath) { cellProvider(tableView, indexPath, $0) } ?? UITableViewCell()
  }

  /// The titles of the index at the edge.
  open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
  /// The section that a title of the index leads to.
  open func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int {
    index
  }
  /// False unless overridden.
  open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { false }
  /// An override sees the snapshot from before the move, and applies one with the new order. Otherwise the row goes back.
  open func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) {}
  /// None unless overridden.
  open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
  /// None unless overridden.
  open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
  /// True unless overridden.
  open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { true }
  /// An override applies a snapshot with the row deleted or a new one inserted.
  open func tableView(
    _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {}
}
