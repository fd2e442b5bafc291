import HoistCore

/// Decides where a collection's cells and supplementary views go.
///
/// In its methods, the collection's counts and index paths are presentation positions, which count gaps and
/// placeholders. A subclass that lays out `numberOfItems(inSection:)` items therefore supports drag and drop as it is.
/// Use `dataSourceIndexPath(forPresentationIndexPath:)` to look an item up in a model.
@preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
  /// What the collection wants its own call of `invalidateLayout()` to say.
  var pendingContext: UICollectionViewLayoutInvalidationContext?

  /// The collection that it lays out.
  open internal(set) weak var collectionView: UICollectionView?

  /// Creates a layout.
  public override init() { super.init() }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init()
    coder.finish(self, as: UICollectionViewLayout.self)
  }

  /// Called before anything else is asked, and again after each invalidation.
  open func prepare() {}
  /// The size of all that it lays out.
  open var collectionViewContentSize: CGSize { .zero }
  /// The attributes of every element that reaches into `rect`.
  open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }
  /// The attributes of one item.
  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? { nil }
  /// The attributes of one supplementary view.
  open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  { nil }

  // MARK: Invalidation

  /// Has everything laid out again.
  open func invalidateLayout() {
    invalidateLayout(with: pendingContext.take() ?? UICollectionViewLayoutInvalidationContext())
  }

  /// Has what `context` names laid out again. An override calls this too.
  open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    collectionView?.placement.layoutWasInvalidated(keepingFits: context.keepsFits)
  }

  /// Whether scrolling to `newBounds` changes the layout. A change of size always does.
  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

  /// What scrolling to `newBounds` invalidates.
  open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
    UICollectionViewLayoutInvalidationContext()
  }

  /// Whether the size that a view has asked for changes the layout.
  open func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool { false }

  /// What the size that a view has asked for invalidates.
  open func invalidationContext(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext { UICollectionViewLayoutInvalidationContext() }

  // MARK: Interactive movement

  /// Where an item that is being moved belongs when held at `position`: by default, in the place of the item there.
  open func targetIndexPath(forInteractivelyMovingItem previousIndexPath: IndexPath, withPosition position: CGPoint)
    -> IndexPath
  {
    collectionView?.placement.standardZone(at: position)?.insertion.indexPath ?? previousIndexPath
  }

  /// The attributes of an item that the app is moving. Their transform and opacity are applied to its picture.
  open func layoutAttributesForInteractivelyMovingItem(at indexPath: IndexPath, withTargetPosition position: CGPoint)
    -> UICollectionViewLayoutAttributes
  {
    let attributes: UICollectionViewLayoutAttributes =
      layoutAttributesForItem(at: indexPath)?.copy() as? UICollectionViewLayoutAttributes
      ?? UICollectionViewLayoutAttributes(forCellWith: indexPath)
    (attributes.center, attributes.zIndex) = (position, .max)
    return attributes
  }

  /// What a step of an interactive movement invalidates.
  open func invalidationContext(
    forInteractivelyMovingItems targetIndexPaths: [IndexPath], withTargetPosition targetPosition: CGPoint,
    previousIndexPaths: [IndexPath], previousPosition: CGPoint
  ) -> UICollectionViewLayoutInvalidationContext {
    .movement(from: previousIndexPaths, to: targetIndexPaths, at: targetPosition)
  }

  /// What the end of an interactive movement invalidates.
  open func invalidationContextForEndingInteractiveMovementOfItems(
    toFinalIndexPaths indexPaths: [IndexPath], previousIndexPaths: [IndexPath], movementCancelled: Bool
  ) -> UICollectionViewLayoutInvalidationContext {
    .movement(from: previousIndexPaths, to: indexPaths, at: .zero)
  }

  // MARK: Hooks for Hoist's own subclasses

  /// The supplementary views that a section may have before and after its items.
  func marginKinds(inSection section: Int) -> [(kind: String, edge: SectionEdge)] {
    [SectionEdge.header, .footer].map { ($0.elementKind, $0) }
  }

  /// Where a further item of a section would go. Of a layout that Hoist does not know, the guess is beside the last
  /// item if the content has room there, and otherwise at the start of a new line.
  func frameForAppending(inSection section: Int, of geometry: CollectionGeometry) -> CGRect? {
    let count: Int = geometry.presentation.slotCount(in: section)
    guard let last = geometry.frame(ofSlot: EntryPath(section, count - 1)) else { return nil }
    let before: CGRect? = geometry.frame(ofSlot: EntryPath(section, count - 2))
    let step: CGFloat = before.flatMap { $0.minY == last.minY ? last.minX - $0.minX : nil } ?? last.width
    let beside: CGRect = last.offsetBy(dx: step, dy: 0)
    let room: CGFloat = max(geometry.contentSize.width, geometry.collection.bounds.width)
    if beside.minX >= 0, beside.maxX <= room + 0.5 { return beside }
    return CGRect(
      x: geometry.frame(ofSlot: EntryPath(section, 0))?.minX ?? last.minX, y: last.maxY, width: last.width,
      height: last.height)
  }
}
