import HoistCore

/// A layout that fills line after line with items, and gives each section a header and a footer.
@preconcurrency @MainActor open class UICollectionViewFlowLayout: _SectionedLayout {
  /// The value of `estimatedItemSize` that lets cells size themselves, starting from `itemSize`.
  public static let automaticSize: CGSize = CGSize(
    width: CGFloat.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)

  /// The direction in which the lines follow one another.
  open var scrollDirection: UICollectionView.ScrollDirection = .vertical {
    didSet { invalidate(if: scrollDirection != oldValue) }
  }
  /// The size of items for which the delegate gives none.
  open var itemSize: CGSize = CGSize(width: 50, height: 50) { didSet { invalidate(if: itemSize != oldValue) } }
  /// If not zero, cells size themselves, and this is assumed until they have.
  open var estimatedItemSize: CGSize = .zero { didSet { invalidate(if: estimatedItemSize != oldValue) } }
  /// The space between lines.
  open var minimumLineSpacing: CGFloat = 10 { didSet { invalidate(if: minimumLineSpacing != oldValue) } }
  /// The least space between the items of a line.
  open var minimumInteritemSpacing: CGFloat = 10 { didSet { invalidate(if: minimumInteritemSpacing != oldValue) } }
  /// The space around each section's items.
  open var sectionInset: UIEdgeInsets = .zero { didSet { invalidate(if: sectionInset != oldValue) } }
  /// The size of headers in the direction of scrolling. Zero leaves them out.
  open var headerReferenceSize: CGSize = .zero { didSet { invalidate(if: headerReferenceSize != oldValue) } }
  /// The size of footers in the direction of scrolling. Zero leaves them out.
  open var footerReferenceSize: CGSize = .zero { didSet { invalidate(if: footerReferenceSize != oldValue) } }
  /// Whether a header stays in view while its section does.
  open var sectionHeadersPinToVisibleBounds: Bool = false {
    didSet { invalidate(if: sectionHeadersPinToVisibleBounds != oldValue) }
  }
  /// Whether a footer stays in view while its section does.
  open var sectionFootersPinToVisibleBounds: Bool = false {
    didSet { invalidate(if: sectionFootersPinToVisibleBounds != oldValue) }
  }

  /// The flow layout's own kind of context.
  open override class var invalidationContextClass: AnyClass { UICollectionViewFlowLayoutInvalidationContext.self }

  override func makeStack(for collection: UICollectionView) -> SectionStack? {
    FlowReader(layout: self, collection: collection).stack
  }

  override func ownSize(ofSlot position: EntryPath) -> CGSize? {
    guard let collection = collectionView else { return nil }
    return collection.engine.askingForViews { FlowReader(layout: self, collection: collection).size(ofSlot: position) }
  }

  private func invalidate(if hasChanged: Bool) { if hasChanged { invalidateLayout() } }
}
