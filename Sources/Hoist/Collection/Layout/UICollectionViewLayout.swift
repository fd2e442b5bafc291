import HoistCore

/// Decides where a collection's cells and supplementary views go.
///
/// In its methods, the collection's counts and index paths are presentation positions, which count gaps and
/// placeholders. A subclass that lays out `numberOfItems(inSection:)` items therefore supports drag and drop as it is.
/// Use `dataSourceIndexPath(forPresentationIndexPath:)` to look an item up in a model.
@preconcurrency @MainActor open class UICollectionViewLayout: NSObject {
  /// What the collection wants its own call of `invalidateLayout()` to say.
  var pendingContext: UICollectionViewLayoutInvalidationContext?
  /// What the view that is being asked about last showed, from which the inherited methods have it fade.
  var leavingAttributes: UICollectionViewLayoutAttributes?
  var decorationMakers: [String: () -> UIView?] = [:]

  /// The class of the attributes that the flow and compositional layouts make.
  open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }
  /// The class of the contexts that it is invalidated with.
  open class var invalidationContextClass: AnyClass { UICollectionViewLayoutInvalidationContext.self }
  /// The direction of reading that its frames are worked out for.
  open var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
  /// Whether the collection mirrors its frames for the other direction of reading. The flow and compositional layouts
  /// always follow the reading.
  open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }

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
  /// The attributes of one decoration view.
  open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  { nil }

  /// Has decoration views of a kind made from a class. Nil undoes that.
  open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
    decorationMakers[elementKind] = viewClass.map { given in
      { (given as? UICollectionReusableView.Type)?.makeRegistered(frame: .zero) }
    }
  }

  /// Has decoration views of a kind made from a nib. Nil undoes that.
  @_disfavoredOverload open func register(_ nib: UINib?, forDecorationViewOfKind elementKind: String) {
    decorationMakers[elementKind] = nib.map { nib in { nib.instantiate(withOwner: nil).first as? UIView } }
  }

  /// Where the collection should be scrolled to after an update, a change of layout or an animated change of size.
  open func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
    proposedContentOffset
  }

  /// Where the collection should come to rest after a swipe.
  open func targetContentOffset(
    forProposedContentOffset proposedContentOffset: CGPoint, withScrollingVelocity velocity: CGPoint
  )
    -> CGPoint
  { proposedContentOffset }

  // MARK: Updates

  /// Called after `prepare()` with all that has changed since the one before, gaps and placeholders included.
  open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
  /// Called once the views have set off for their new places.
  open func finalizeCollectionViewUpdates() {}
  /// Called after `prepare()` when the collection's size changes inside an animation.
  open func prepare(forAnimatedBoundsChange oldBounds: CGRect) {}
  /// Called once the views have set off for their places at the new size.
  open func finalizeAnimatedBoundsChange() {}
  /// It is about to be replaced.
  open func prepareForTransition(to newLayout: UICollectionViewLayout) {}
  /// It is about to replace another.
  open func prepareForTransition(from oldLayout: UICollectionViewLayout) {}
  /// Called on both layouts once one has replaced the other.
  open func finalizeLayoutTransition() {}

  /// What an inserted item comes from: by default, its own place, transparent.
  open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    layoutAttributesForItem(at: itemIndexPath)?.faded
  }
  /// What a deleted item, named by its old position, leaves for: by default, its own place, transparent.
  open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    leavingAttributes?.faded
  }
  /// What an inserted supplementary view comes from.
  open func initialLayoutAttributesForAppearingSupplementaryElement(
    ofKind elementKind: String, at elementIndexPath: IndexPath
  )
    -> UICollectionViewLayoutAttributes?
  { layoutAttributesForSupplementaryView(ofKind: elementKind, at: elementIndexPath)?.faded }
  /// What a deleted supplementary view leaves for.
  open func finalLayoutAttributesForDisappearingSupplementaryElement(
    ofKind elementKind: String, at elementIndexPath: IndexPath
  )
    -> UICollectionViewLayoutAttributes?
  { leavingAttributes?.faded }
  /// What an inserted decoration view comes from.
  open func initialLayoutAttributesForAppearingDecorationElement(
    ofKind elementKind: String, at decorationIndexPath: IndexPath
  )
    -> UICollectionViewLayoutAttributes?
  { layoutAttributesForDecorationView(ofKind: elementKind, at: decorationIndexPath)?.faded }
  /// What a deleted decoration view leaves for.
  open func finalLayoutAttributesForDisappearingDecorationElement(
    ofKind elementKind: String, at decorationIndexPath: IndexPath
  )
    -> UICollectionViewLayoutAttributes?
  { leavingAttributes?.faded }

  /// The supplementary views that an update adds to sections that stay.
  open func indexPathsToInsertForSupplementaryView(ofKind elementKind: String) -> [IndexPath] { [] }
  /// The supplementary views that an update takes from sections that stay.
  open func indexPathsToDeleteForSupplementaryView(ofKind elementKind: String) -> [IndexPath] { [] }
  /// The decoration views that an update adds to sections that stay.
  open func indexPathsToInsertForDecorationView(ofKind elementKind: String) -> [IndexPath] { [] }
  /// The decoration views that an update takes from sections that stay.
  open func indexPathsToDeleteForDecorationView(ofKind elementKind: String) -> [IndexPath] { [] }

  // MARK: Invalidation

  /// Has everything laid out again.
  open func invalidateLayout() {
    invalidateLayout(with: pendingContext.take() ?? makeContext())
  }

  /// Has what `context` names laid out again. An override calls this too.
  open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    collectionView?.placement.layoutWasInvalidated(with: context)
  }

  /// Whether `newBounds` changes the layout, asked while the collection still has the old ones. A new size invalidates it
  /// whatever the answer.
  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }

  /// What scrolling to `newBounds` invalidates.
  open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
    makeContext()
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
  ) -> UICollectionViewLayoutInvalidationContext { makeContext() }

  // MARK: Interactive movement

  /// Where an item that is being moved belongs when held at `position`: by default, in the place of the item there.
  open func targetIndexPath(forInteractivelyMovingItem previousIndexPath: IndexPath, withPosition position: CGPoint)
    -> IndexPath
  {
    collectionView.flatMap { $0.placement.standardZone(at: $0.placement.mirrored(position)) }?.insertion.indexPath
      ?? previousIndexPath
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
    movementContext(from: previousIndexPaths, to: targetIndexPaths, at: targetPosition)
  }

  /// What the end of an interactive movement invalidates.
  open func invalidationContextForEndingInteractiveMovementOfItems(
    toFinalIndexPaths indexPaths: [IndexPath], previousIndexPaths: [IndexPath], movementCancelled: Bool
  ) -> UICollectionViewLayoutInvalidationContext {
    movementContext(from: previousIndexPaths, to: indexPaths, at: .zero)
  }

  func makeContext() -> UICollectionViewLayoutInvalidationContext {
    let wanted = Self.invalidationContextClass as? UICollectionViewLayoutInvalidationContext.Type
    return wanted.flatMap { instantiate($0) as? UICollectionViewLayoutInvalidationContext }
      ?? UICollectionViewLayoutInvalidationContext()
  }

  private func movementContext(from previous: [IndexPath], to targets: [IndexPath], at point: CGPoint)
    -> UICollectionViewLayoutInvalidationContext
  {
    let context: UICollectionViewLayoutInvalidationContext = makeContext()
    context.previousIndexPathsForInteractivelyMovingItems = previous
    context.targetIndexPathsForInteractivelyMovingItems = targets
    context.interactiveMovementTarget = point
    return context
  }

  // MARK: Hooks for Hoist's own subclasses

  /// The supplementary views that a section has before and after its items. Nil unless the layout is one of Hoist's.
  func marginKinds(inSection section: Int) -> [(kind: String, edge: SectionEdge)]? { nil }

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
