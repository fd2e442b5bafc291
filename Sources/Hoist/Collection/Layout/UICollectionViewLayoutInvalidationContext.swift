/// Says what has changed in a layout.
@preconcurrency @MainActor open class UICollectionViewLayoutInvalidationContext: NSObject {
  /// The change of slots behind it, which lets Hoist's own layouts keep the rest.
  var edit: SlotEdit?
  /// The size that a view has asked for, if that is what changed.
  var preferred: UICollectionViewLayoutAttributes?
  var isForScrolling: Bool = false

  /// Whether the collection has reloaded.
  open private(set) var invalidateEverything: Bool = false
  /// Where the items of an interactive movement were.
  open private(set) var previousIndexPathsForInteractivelyMovingItems: [IndexPath]?
  /// Where the items of an interactive movement are now.
  open private(set) var targetIndexPathsForInteractivelyMovingItems: [IndexPath]?
  /// Where the items of an interactive movement are being held.
  open private(set) var interactiveMovementTarget: CGPoint = .zero

  /// Creates a context that invalidates all sizes and positions.
  public override init() { super.init() }

  /// Whether the numbers of sections or items may have changed.
  open var invalidateDataSourceCounts: Bool { invalidateEverything || edit != nil }

  /// Whether the sizes that views have asked for still hold.
  var keepsFits: Bool {
    if case .batch = edit { return false }
    return edit != nil || preferred != nil || isForScrolling || targetIndexPathsForInteractivelyMovingItems != nil
  }

  static func everything() -> UICollectionViewLayoutInvalidationContext {
    let context = UICollectionViewLayoutInvalidationContext()
    context.invalidateEverything = true
    return context
  }

  static func movement(from previous: [IndexPath], to targets: [IndexPath], at point: CGPoint)
    -> UICollectionViewLayoutInvalidationContext
  {
    let context = UICollectionViewLayoutInvalidationContext()
    context.previousIndexPathsForInteractivelyMovingItems = previous
    context.targetIndexPathsForInteractivelyMovingItems = targets
    context.interactiveMovementTarget = point
    return context
  }
}
