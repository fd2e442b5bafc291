import HoistCore

/// A scrolling column of rows, in sections.
@preconcurrency @MainActor open class UITableView: ListView {
  /// How sections are set apart.
  public enum Style: Int, Sendable {
    /// Edge to edge with headers that stay in view; edge to edge with space between; as rounded boxes.
    case plain, grouped, insetGrouped
  }

  /// How a row comes or goes.
  public enum RowAnimation: Int, Sendable {
    /// It fades, slides to or from a side, does nothing, or collapses.
    case fade, right, left, top, bottom, none, middle
    /// The table chooses.
    case automatic = 100
  }

  /// Where on screen a row is scrolled to.
  public enum ScrollPosition: Int, Sendable {
    /// With `none`, the table scrolls no further than it must.
    case none, top, middle, bottom
  }

  /// The height that asks for a row, header or footer to be as high as its content.
  nonisolated public static let automaticDimension: CGFloat = -1

  private(set) lazy var rows: TableGeometry = TableGeometry(table: self)

  /// How its sections are set apart.
  open private(set) var style: Style
  /// The source of its rows.
  open weak var dataSource: (any UITableViewDataSource)? { didSet { engine.reload(eagerly: false) } }
  /// The object that supplies the items of a drag.
  open weak var dragDelegate: (any UITableViewDragDelegate)?
  /// The object that takes drops.
  open weak var dropDelegate: (any UITableViewDropDelegate)?
  /// The object that is told which rows are about to come into view.
  open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
  /// The colour of the titles in the index at the edge.
  open var sectionIndexColor: UIColor? { didSet { setNeedsLayout() } }
  /// The object that gives heights and headers, and hears of selection and scrolling.
  open weak var delegate: (any UITableViewDelegate)? {
    didSet {
      scrollDelegate = delegate
      invalidateHeights()
    }
  }

  /// The height of rows for which the delegate gives none.
  open var rowHeight: CGFloat = automaticDimension { didSet { if rowHeight != oldValue { invalidateHeights() } } }
  /// The height assumed for rows that have not been on screen. Zero has every row's height asked for at once.
  open var estimatedRowHeight: CGFloat = automaticDimension {
    didSet { if estimatedRowHeight != oldValue { invalidateHeights() } }
  }
  /// The height of headers for which the delegate gives none.
  open var sectionHeaderHeight: CGFloat = automaticDimension { didSet { invalidateHeights() } }
  /// The height assumed for a header that has not been on screen. If automatic, it is that of the first section's.
  open var estimatedSectionHeaderHeight: CGFloat = automaticDimension { didSet { invalidateHeights() } }
  /// The height assumed for a footer that has not been on screen. If automatic, it is that of the first section's.
  open var estimatedSectionFooterHeight: CGFloat = automaticDimension { didSet { invalidateHeights() } }
  /// The height of footers for which the delegate gives none.
  open var sectionFooterHeight: CGFloat = automaticDimension { didSet { invalidateHeights() } }
  /// Whether there are lines between rows.
  open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine { didSet { setNeedsLayout() } }
  /// The colour of the lines between rows.
  open var separatorColor: UIColor? = .separator { didSet { setNeedsLayout() } }
  /// How far the lines between rows stop short of the sides.
  open var separatorInset: UIEdgeInsets = UIEdgeInsets(left: 16) { didSet { setNeedsLayout() } }
  /// A view above the first section, as high as its frame.
  open var tableHeaderView: UIView? { didSet { replace(oldValue, with: tableHeaderView) } }
  /// A view below the last section, as high as its frame.
  open var tableFooterView: UIView? { didSet { replace(oldValue, with: tableFooterView) } }

  /// Creates a table.
  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
    if style != .plain { backgroundColor = .systemGroupedBackground }
  }

  /// Creates a plain table.
  public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    style = coder.initial(Style.self) ?? .plain
    super.init(coder: coder)
    if style != .plain { backgroundColor = .systemGroupedBackground }
    coder.finish(self, as: UITableView.self)
  }

  /// Whether what shows differs from the data source, by a placeholder or a gap.
  open override var hasUncommittedUpdates: Bool { super.hasUncommittedUpdates || engine.presentation.gap != nil }

  /// Switches editing on or off.
  open func setEditing(_ editing: Bool, animated: Bool) {
    isEditing = editing
    if animated { AnimationBlock.run(TimingCurve(.easeInOut, duration: 0.2)) { layoutIfNeeded() } }
  }

  // MARK: Reuse

  /// Has cells of `cellClass` made for an identifier. Nil undoes that.
  open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    engine.register(cellClass, as: UITableViewCell.self, for: ReusePool.Key(identifier: identifier)) {
      $0.makeRegistered(as: identifier)
    }
  }

  /// Has headers and footers of `aClass` made for an identifier. Nil undoes that.
  open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    engine.register(aClass, as: UITableViewHeaderFooterView.self, for: .headerFooter(identifier)) {
      $0.makeRegistered(as: identifier)
    }
  }

  /// Has cells made from a nib for an identifier. Nil undoes that.
  @_disfavoredOverload open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
    register(nib, for: ReusePool.Key(identifier: identifier)) { UITableViewCell() }
  }

  /// Has headers and footers made from a nib for an identifier. Nil undoes that.
  @_disfavoredOverload open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
    register(nib, for: .headerFooter(identifier)) { UITableViewHeaderFooterView() }
  }

  /// A cell to reuse, or a new one if a class is registered, or nil.
  open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    engine.pool.dequeue(ReusePool.Key(identifier: identifier)) as? UITableViewCell
  }

  /// A cell for a row. A class must be registered for the identifier.
  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
    registeredCell(identifier, for: indexPath)
  }

  /// A header or footer to reuse, or a new one if a class is registered, or nil.
  open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
    engine.pool.dequeue(.headerFooter(identifier)) as? UITableViewHeaderFooterView
  }

  // MARK: Rows and sections

  /// The number of rows in a section.
  open func numberOfRows(inSection section: Int) -> Int { engine.count(in: section) }
  /// The row at a point.
  open func indexPathForRow(at point: CGPoint) -> IndexPath? { engine.indexPath(at: point) }
  /// The row that a cell on screen shows.
  open func indexPath(for cell: UITableViewCell) -> IndexPath? { engine.indexPath(of: cell) }
  /// The cell of a row that is on screen.
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { engine.cell(at: indexPath) as? UITableViewCell }
  /// The cells on screen, top first.
  open var visibleCells: [UITableViewCell] { engine.visibleCells.compactMap { $0.cell as? UITableViewCell } }
  /// The rows that reach into a rectangle, top first.
  open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
    engine.loadIfNeeded()
    return rows.elements(in: rect).compactMap {
      $0.supplementaryKind == nil ? engine.presentation.slot(at: $0.position) : nil
    }.compactMap(engine.indexPath)
  }
  /// The rows on screen, top first.
  open var indexPathsForVisibleRows: [IndexPath]? { engine.visibleCells.map(\.indexPath) }

  /// Where a row is, or `.zero` if there is none.
  open func rectForRow(at indexPath: IndexPath) -> CGRect {
    engine.slot(at: indexPath).flatMap(engine.frame) ?? .zero
  }

  /// Where a section's header is.
  open func rectForHeader(inSection section: Int) -> CGRect { sectionFrames(section)?.header ?? .zero }
  /// Where a section's footer is.
  open func rectForFooter(inSection section: Int) -> CGRect { sectionFrames(section)?.footer ?? .zero }

  /// Where a whole section is.
  open func rect(forSection section: Int) -> CGRect {
    guard let (header, footer) = sectionFrames(section) else { return .zero }
    return CGRect(x: 0, y: header.minY, width: bounds.width, height: footer.maxY - header.minY)
  }

  /// The header of a section, if it is on screen and of the standard class.
  open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? { view(of: .header, in: section) }
  /// The footer of a section, if it is on screen and of the standard class.
  open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? { view(of: .footer, in: section) }

  /// Scrolls a row into view. The row `NSNotFound` stands for the start of its section, which may be empty.
  open func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    reveal(rowAt: indexPath, at: position, animated: animated)
  }

  // MARK: Selection

  /// The selected rows in ascending order, or nil if there are none.
  open var indexPathsForSelectedRows: [IndexPath]? { engine.selection.paths.isEmpty ? nil : engine.selectedIndexPaths }
  /// The first selected row.
  open var indexPathForSelectedRow: IndexPath? {
    engine.selection.paths.first.flatMap { engine.indexPath(of: .entry($0)) }
  }

  /// Selects a row without telling the delegate. Nil deselects all.
  open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    guard let indexPath else { return engine.selection.select(nil) }
    guard let path = engine.entry(at: indexPath) else { return }
    engine.selection.select(path)
    if scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
  }

  /// Deselects a row without telling the delegate.
  open func deselectRow(at indexPath: IndexPath, animated: Bool) {
    engine.selection.deselect(engine.entry(at: indexPath))
  }

  // MARK: Updates

  /// Opens a batch of updates.
  open func beginUpdates() { engine.beginBatch() }
  /// Closes a batch of updates.
  open func endUpdates() { engine.endBatch() }
  /// Inserts rows, at their positions after the update.
  open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    engine.insert(indexPaths, with: ListAnimation(animation))
  }
  /// Deletes rows, at their positions before the update.
  open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    engine.delete(indexPaths, with: ListAnimation(animation))
  }
  /// Replaces the cells of rows, at their positions before the update.
  open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    engine.reload(indexPaths, with: ListAnimation(animation))
  }
  /// Has the cells of rows filled again, without replacing them.
  open func reconfigureRows(at indexPaths: [IndexPath]) { engine.reconfigure(indexPaths) }
  /// Moves a row from its position before the update to its position after.
  open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) { engine.move(indexPath, to: newIndexPath) }
  /// Inserts sections.
  open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
    engine.insert(sections: sections, with: ListAnimation(animation))
  }
  /// Deletes sections.
  open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
    engine.delete(sections: sections, with: ListAnimation(animation))
  }
  /// Reads sections again.
  open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
    engine.reload(sections: sections, with: ListAnimation(animation))
  }

  /// Reads the titles of the index again.
  open func reloadSectionIndexTitles() { engine.visible.forgetIndex() }

  override var indexColor: UIColor? { sectionIndexColor }
  override func makeAdapter() -> any ListAdapter { TableAdapter(table: self) }
  override func editingDidChange() { engine.selection.select(nil) }

  override func arrangeContents() {
    super.arrangeContents()
    let width: CGFloat = bounds.width
    if let header = tableHeaderView { header.frame = CGRect(x: 0, y: 0, width: width, height: header.frame.height) }
    guard let footer = tableFooterView else { return }
    footer.frame = CGRect(x: 0, y: contentSize.height - footer.frame.height, width: width, height: footer.frame.height)
  }

  private func invalidateHeights() {
    if engine.loading == .done, engine.isIdle { rows.reload() }
    engine.anchoring.expectNewLayout()
    setNeedsLayout()
  }

  private func replace(_ old: UIView?, with new: UIView?) {
    old?.removeFromSuperview()
    if let new { addSubview(new) }
    setNeedsLayout()
  }
}
