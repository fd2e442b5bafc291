import HoistCore

/// Items in sections, arranged by a layout object.
@preconcurrency @MainActor open class UICollectionView: ListView {
  /// How long a drag rests before the items make way for it.
  public enum ReorderingCadence: Int, Sendable {
    /// Not at all, a quarter of a second, or 0.6 seconds.
    case immediate, fast, slow
  }

  /// The directions in which a layout can scroll.
  public enum ScrollDirection: Int, Sendable {
    /// Up and down, or sideways.
    case vertical, horizontal
  }

  /// The kind of a section's header.
  nonisolated public static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
  /// The kind of a section's footer.
  nonisolated public static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

  private(set) lazy var placement: CollectionGeometry = CollectionGeometry(collection: self)
  /// Whether a movable item reorders when no drag delegate lifts it, as under a `UICollectionViewController`.
  var reordersByStandardGesture: Bool = false
  /// True while `beginInteractiveMovementForItem(at:)` is lifting an item.
  var isBeginningMovement: Bool = false
  private(set) weak var dataSourceOutline: (any OutlineSource)?
  weak var interactiveMovement: ActiveDrag?

  /// The source of its items.
  open weak var dataSource: (any UICollectionViewDataSource)? {
    didSet {
      dataSourceOutline = dataSource as? any OutlineSource
      engine.reload(eagerly: false)
    }
  }
  /// The object that supplies the items of a drag.
  open weak var dragDelegate: (any UICollectionViewDragDelegate)?
  /// The object that takes drops.
  open weak var dropDelegate: (any UICollectionViewDropDelegate)?
  /// The object that is told which items are about to come into view.
  open weak var prefetchDataSource: (any UICollectionViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
  /// How long a drag rests before the gap moves.
  open var reorderingCadence: ReorderingCadence = .immediate
  /// The object that hears of selection and scrolling, and that may give the layout its sizes.
  open weak var delegate: (any UICollectionViewDelegate)? {
    didSet {
      scrollDelegate = delegate
      placement.reload()
    }
  }

  /// The object that places the items.
  open var collectionViewLayout: UICollectionViewLayout {
    didSet {
      let new: UICollectionViewLayout = collectionViewLayout
      let views: [UICollectionReusableView] = engine.visible.all.values.compactMap { $0 as? UICollectionReusableView }
      new.collectionView = self
      oldValue.prepareForTransition(to: new)
      new.prepareForTransition(from: oldValue)
      for view in views { view.willTransition(from: oldValue, to: new) }
      if oldValue !== new { oldValue.collectionView = nil }
      engine.anchoring.expectNewLayout()
      placement.reload()
      placement.updates.replaced = oldValue
      for view in views { view.didTransition(from: oldValue, to: new) }
    }
  }

  /// Creates a collection.
  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    layout.collectionView = self
  }

  /// Reports misuse, since a collection needs a layout, and goes on with a flow layout.
  public override convenience init(frame: CGRect) {
    Misuse.report("A UICollectionView was made with no layout. Use init(frame:collectionViewLayout:).")
    self.init(frame: frame, collectionViewLayout: UICollectionViewFlowLayout())
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    collectionViewLayout = UICollectionViewFlowLayout()
    super.init(coder: coder)
    collectionViewLayout.collectionView = self
    coder.finish(self, as: UICollectionView.self)
  }

  /// Changes the layout.
  open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
    collectionViewLayout = layout
    if animated { engine.visible.beginTransition() }
  }

  /// Changes the layout, and calls `completion` once the views are in their new places.
  open func setCollectionViewLayout(
    _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
  ) {
    setCollectionViewLayout(layout, animated: animated)
    AnimationBlock.run(animated ? .settle : nil, {}, completion: completion.map { done in { done(true) } })
  }

  /// Puts a layout between the current one and `layout`, whose progress the app then sets.
  @discardableResult open func startInteractiveTransition(
    to layout: UICollectionViewLayout, completion: LayoutInteractiveTransitionCompletion? = nil
  ) -> UICollectionViewTransitionLayout { startTransition(to: layout, completion: completion) }
  /// Goes on to the new layout.
  open func finishInteractiveTransition() { endTransition(isFinished: true) }
  /// Goes back to the old layout.
  open func cancelInteractiveTransition() { endTransition(isFinished: false) }

  // MARK: Reuse

  /// Has cells of `cellClass` made for an identifier. Nil undoes that.
  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    register(cellClass, as: UICollectionViewCell.self, for: ReusePool.Key(identifier: identifier))
  }

  /// Has supplementary views of `viewClass` made for a kind and an identifier. Nil undoes that.
  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) {
    register(viewClass, as: UICollectionReusableView.self, for: ReusePool.Key(kind: kind, identifier: identifier))
  }

  /// Has cells made from a nib for an identifier. Nil undoes that.
  @_disfavoredOverload open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
    register(nib, for: ReusePool.Key(identifier: identifier)) { UICollectionViewCell() }
  }

  /// Has supplementary views made from a nib for a kind and an identifier. Nil undoes that.
  @_disfavoredOverload open func register(
    _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
  ) {
    register(nib, for: ReusePool.Key(kind: kind, identifier: identifier)) { UICollectionReusableView() }
  }

  /// A cell for an item. A class must be registered for the identifier.
  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    registeredCell(identifier, for: indexPath)
  }

  /// A supplementary view. A class must be registered for the kind and the identifier.
  open func dequeueReusableSupplementaryView(
    ofKind kind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    registeredView(identifier, ofKind: kind, for: indexPath)
  }

  // MARK: Items

  /// The number of items in a section.
  open func numberOfItems(inSection section: Int) -> Int { engine.count(in: section) }
  /// The item at a point.
  open func indexPathForItem(at point: CGPoint) -> IndexPath? { engine.indexPath(at: point) }
  /// The item that a cell on screen shows.
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { engine.indexPath(of: cell) }

  /// The cell of an item that is on screen.
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    engine.cell(at: indexPath) as? UICollectionViewCell
  }

  /// The cells on screen, in the order of their items.
  open var visibleCells: [UICollectionViewCell] {
    engine.visibleCells.compactMap { $0.cell as? UICollectionViewCell }
  }

  /// The items on screen, in order.
  open var indexPathsForVisibleItems: [IndexPath] { engine.visibleCells.map(\.indexPath) }

  /// Where and how the layout shows an item.
  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    shownAttributes(at: indexPath)
  }

  /// Where and how the layout shows a supplementary view.
  open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    engine.loadIfNeeded()
    return placement.ask { $0.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath) }
  }

  /// A supplementary view that is on screen.
  open func supplementaryView(forElementKind kind: String, at indexPath: IndexPath) -> UICollectionReusableView? {
    layoutIfNeeded()
    return engine.visible[.supplementary(kind, EntryPath.supplementary(indexPath))] as? UICollectionReusableView
  }

  /// The supplementary views of a kind that are on screen, in order.
  open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
    indexPathsForVisibleSupplementaryElements(ofKind: elementKind).compactMap {
      supplementaryView(forElementKind: elementKind, at: $0)
    }
  }

  /// The positions of the supplementary views of a kind that are on screen, in order.
  open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
    layoutIfNeeded()
    return engine.visible.all.keys.compactMap {
      if case .supplementary(elementKind, let path) = $0 { path.indexPath } else { nil }
    }.sorted()
  }

  /// Scrolls an item into view.
  open func scrollToItem(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    reveal(itemAt: indexPath, at: position, animated: animated)
  }

  // MARK: Selection

  /// The selected items, in ascending order.
  open var indexPathsForSelectedItems: [IndexPath]? { engine.selectedIndexPaths }

  /// Selects an item without telling the delegate. Nil deselects all.
  open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    guard let indexPath else { return engine.selection.select(nil) }
    guard let path = engine.entry(at: indexPath) else { return }
    engine.selection.select(path)
    if !scrollPosition.isEmpty { scrollToItem(at: indexPath, at: scrollPosition, animated: animated) }
  }

  /// Deselects an item without telling the delegate.
  open func deselectItem(at indexPath: IndexPath, animated: Bool) {
    engine.selection.deselect(engine.entry(at: indexPath))
  }

  // MARK: Interactive movement

  /// Picks up an item for the app to move. False if it is not movable or not on screen, or if a drag is under way.
  @discardableResult open func beginInteractiveMovementForItem(at indexPath: IndexPath) -> Bool {
    beginMovement(at: indexPath)
  }
  /// Moves the middle of the item to a point of the collection.
  open func updateInteractiveMovementTargetPosition(_ targetPosition: CGPoint) { steerMovement(to: targetPosition) }
  /// Puts the item down, and tells the data source if its position has changed.
  open func endInteractiveMovement() { finishMovement { $0.drop() } }
  /// Puts the item back where it was.
  open func cancelInteractiveMovement() { finishMovement { $0.cancel() } }

  // MARK: Updates

  /// Inserts items, at their positions after the update.
  open func insertItems(at indexPaths: [IndexPath]) { engine.insert(indexPaths, with: .fade) }
  /// Deletes items, at their positions before the update.
  open func deleteItems(at indexPaths: [IndexPath]) { engine.delete(indexPaths, with: .fade) }
  /// Replaces the cells of items, at their positions before the update.
  open func reloadItems(at indexPaths: [IndexPath]) { engine.reload(indexPaths, with: .fade) }
  /// Has the cells of items filled again, without replacing them.
  open func reconfigureItems(at indexPaths: [IndexPath]) { engine.reconfigure(indexPaths) }
  /// Moves an item from its position before the update to its position after.
  open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) { engine.move(indexPath, to: newIndexPath) }
  /// Inserts sections.
  open func insertSections(_ sections: IndexSet) { engine.insert(sections: sections, with: .fade) }
  /// Deletes sections.
  open func deleteSections(_ sections: IndexSet) { engine.delete(sections: sections, with: .fade) }
  /// Reads sections again.
  open func reloadSections(_ sections: IndexSet) { engine.reload(sections: sections, with: .fade) }

  // An app that has no drag delegate moves its items by a gesture, whether the standard one or its own.
  override func reordersWithoutDragDelegate(_ path: EntryPath) -> Bool {
    dragDelegate == nil || reordersByStandardGesture || super.reordersWithoutDragDelegate(path)
  }
  override func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint {
    let offset: CGPoint = super.restingOffset(proposed: proposed, velocity: velocity)
    return placement.ask { $0.targetContentOffset(forProposedContentOffset: offset, withScrollingVelocity: velocity) }
      ?? offset
  }
  override func makeAdapter() -> any ListAdapter { CollectionAdapter(collection: self) }
}
