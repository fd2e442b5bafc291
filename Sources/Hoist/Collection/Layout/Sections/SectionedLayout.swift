import HoistCore

/// What the flow layout and the compositional layout have in common: sections that follow one another.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _SectionedLayout: UICollectionViewLayout {
  private var storedStack: SectionStack?

  /// Works out the sections, unless the last result still holds.
  open override func prepare() { _ = stack }

  /// The size of all the sections.
  open override var collectionViewContentSize: CGSize { stack?.contentSize ?? .zero }

  /// The cells and supplementary views that reach into `rect`.
  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    guard let stack else { return nil }
    return stack.sections(in: rect).flatMap { section in
      let cells: [UICollectionViewLayoutAttributes] = stack.items(ofSection: section, in: rect).compactMap {
        cell(at: EntryPath(section, $0), of: stack, within: rect)
      }
      let margins: [UICollectionViewLayoutAttributes] = stack.sections[section].margins.indices.map {
        margin($0, in: section, of: stack)
      }
      return cells + margins.filter { $0.frame.intersects(rect) }
    }
  }

  /// The place of one item.
  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    stack.flatMap { cell(at: EntryPath(indexPath), of: $0, within: nil) }
  }

  /// The place of a header, a footer or another view at a section's edge.
  open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    guard let stack, let section = indexPath.first, stack.sections.indices.contains(section) else { return nil }
    return stack.sections[section].margins.firstIndex { $0.kind == elementKind }.map {
      margin($0, in: section, of: stack)
    }
  }

  /// Forgets what `context` has made stale. A moving gap or a resized cell leaves all other lines as they are.
  open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    if let edit = context.edit {
      if storedStack?.apply(edit, size: ownSize) != true { storedStack = nil }
    } else if let preferred = context.preferred {
      storedStack?.setSize(preferred.size, ofKind: preferred.representedElementKind, at: EntryPath(preferred.indexPath))
    } else if !context.keepsFits {
      storedStack = nil
    }
    super.invalidateLayout(with: context)
  }

  /// True if a view that sizes itself wants another size.
  open override func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool { preferredAttributes.size != originalAttributes.size }

  /// Describes every section. Nil lays nothing out.
  func makeStack(for collection: UICollectionView) -> SectionStack? { nil }
  /// The size that the entry in a slot has wherever it stands, turned as the sections are.
  func ownSize(ofSlot position: EntryPath) -> CGSize? { nil }

  override func frameForAppending(inSection section: Int, of geometry: CollectionGeometry) -> CGRect? {
    stack?.frameForAppending(inSection: section)
  }

  override func marginKinds(inSection section: Int) -> [(kind: String, edge: SectionEdge)] {
    guard let stack, stack.sections.indices.contains(section) else { return [] }
    return stack.sections[section].margins.map { ($0.kind, $0.edge) }
  }

  private var stack: SectionStack? {
    if storedStack == nil, let collection = collectionView {
      collection.engine.loadIfNeeded()
      storedStack = collection.engine.askingForViews { makeStack(for: collection) }
    }
    return storedStack
  }

  private func cell(at position: EntryPath, of stack: SectionStack, within rect: CGRect?)
    -> UICollectionViewLayoutAttributes?
  {
    guard let frame = stack.frame(ofItem: position), rect?.intersects(frame) ?? true else { return nil }
    let attributes = UICollectionViewLayoutAttributes(forCellWith: position.indexPath)
    attributes.frame = frame
    attributes.fitting = stack.sections[position.section].fitting
    attributes.list = stack.sections[position.section].list
    return attributes
  }

  private func margin(_ index: Int, in section: Int, of stack: SectionStack) -> UICollectionViewLayoutAttributes {
    let margin: SectionPlan.Margin = stack.sections[section].margins[index]
    let attributes = UICollectionViewLayoutAttributes(
      forSupplementaryViewOfKind: margin.kind, with: IndexPath(item: 0, section: section))
    let view: CGRect = collectionView.map { $0.bounds.inset(by: $0.contentInset) } ?? .zero
    attributes.frame = stack.frame(ofMargin: index, inSection: section, view: view)
    attributes.zIndex = margin.isPinned ? max(margin.zIndex, 10) : margin.zIndex
    attributes.fitting = margin.sizesItself ? .height : []
    attributes.list = stack.sections[section].list
    return attributes
  }
}
