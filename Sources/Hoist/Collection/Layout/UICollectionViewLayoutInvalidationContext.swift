import HoistCore

/// Says what has changed in a layout.
@preconcurrency @MainActor open class UICollectionViewLayoutInvalidationContext: NSObject {
  /// The change of slots behind it, which lets Hoist's own layouts keep the rest.
  var edit: SlotEdit?
  /// The size that a view has asked for, if that is what changed.
  var preferred: UICollectionViewLayoutAttributes?
  var isForScrolling: Bool = false

  /// Whether the collection has reloaded.
  open internal(set) var invalidateEverything: Bool = false
  /// Where the items of an interactive movement were.
  open internal(set) var previousIndexPathsForInteractivelyMovingItems: [IndexPath]?
  /// Where the items of an interactive movement are now.
  open internal(set) var targetIndexPathsForInteractivelyMovingItems: [IndexPath]?
  /// Where the items of an interactive movement are being held.
  open internal(set) var interactiveMovementTarget: CGPoint = .zero
  /// How far the collection should scroll along with the change.
  open var contentOffsetAdjustment: CGPoint = .zero
  /// How much the content grows with the change.
  open var contentSizeAdjustment: CGSize = .zero
  /// The items that have been named as changed.
  open private(set) var invalidatedItemIndexPaths: [IndexPath]?
  /// The supplementary views that have been named as changed, by kind.
  open private(set) var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]?
  /// The decoration views that have been named as changed, by kind.
  open private(set) var invalidatedDecorationIndexPaths: [String: [IndexPath]]?

  /// Creates a context that invalidates all sizes and positions.
  public override init() { super.init() }

  /// Whether the numbers of sections or items may have changed. It is false for the steps of an interactive movement.
  open var invalidateDataSourceCounts: Bool { invalidateEverything || edit != nil && !isForMovement }

  /// Names items as changed.
  open func invalidateItems(at indexPaths: [IndexPath]) {
    invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
  }

  /// Names supplementary views as changed.
  open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
    invalidatedSupplementaryIndexPaths = [elementKind: indexPaths].merging(invalidatedSupplementaryIndexPaths ?? [:]) {
      $1 + $0
    }
  }

  /// Names decoration views as changed.
  open func invalidateDecorationElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
    invalidatedDecorationIndexPaths = [elementKind: indexPaths].merging(invalidatedDecorationIndexPaths ?? [:]) {
      $1 + $0
    }
  }

  /// Whether the sizes that views have asked for still hold.
  var keepsFits: Bool {
    if case .batch = edit { return false }
    return edit != nil || preferred != nil || isForScrolling || isForMovement
  }

  private var isForMovement: Bool { targetIndexPathsForInteractivelyMovingItems != nil }
}

/// Says what has changed in a flow layout.
@preconcurrency @MainActor
open class UICollectionViewFlowLayoutInvalidationContext: UICollectionViewLayoutInvalidationContext {
  /// Whether the delegate's sizes must be read again.
  open var invalidateFlowLayoutDelegateMetrics: Bool = true
  /// Whether the attributes must be made again, as they are for each question.
  open var invalidateFlowLayoutAttributes: Bool = true

  override var keepsFits: Bool {
    super.keepsFits || edit == nil && !invalidateEverything && !invalidateFlowLayoutDelegateMetrics
  }
}
