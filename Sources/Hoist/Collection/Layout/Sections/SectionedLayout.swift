import HoistCore

/// What the flow layout and the compositional layout have in common: sections that follow one another.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _SectionedLayout: UICollectionViewLayout {
  private var storedStack: SectionStack?
  private lazy var attributesType: UICollectionViewLayoutAttributes.Type =
    Self.layoutAttributesClass as? UICollectionViewLayoutAttributes.Type ?? UICollectionViewLayoutAttributes.self
  /// By section. They outlive the stack, so that a section stays scrolled.
  var lanes: [Int: Lane] = [:]
  var badgeKinds: Set<String> = []

  /// Works out the sections, unless the last result still holds.
  open override func prepare() { _ = stack }

  /// The size of all the sections.
  open override var collectionViewContentSize: CGSize { stack?.contentSize ?? .zero }

  /// The cells and supplementary views that reach into `rect`.
  open override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    guard let stack else { return nil }
    return stack.sections(in: rect).flatMap { section in
      let lane: [UICollectionViewLayoutAttributes] = placeLane(ofSection: section, of: stack)
      let items: Range<Int> = stack.items(ofSection: section, in: rect)
      let cells: [UICollectionViewLayoutAttributes] = items.compactMap {
        cell(at: EntryPath(section, $0), of: stack, within: rect)
      }
      adjust(cells, inSection: section, of: stack)
      let margins: [UICollectionViewLayoutAttributes] = stack.sections[section].margins.indices.map {
        margin($0, in: section, of: stack)
      }
      let others: [UICollectionViewLayoutAttributes] =
        margins + lane + backgrounds(ofSection: section, of: stack) + badges(of: items, inSection: section, of: stack)
      return cells + others.filter { $0.frame.intersects(rect) }
    }
  }

  /// The place of one item.
  open override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    guard let stack, let section = indexPath.first, stack.sections.indices.contains(section) else { return nil }
    _ = placeLane(ofSection: section, of: stack)
    return cell(at: EntryPath(indexPath), of: stack, within: nil)
  }

  /// The place of a header, a footer or another view at a section's edge.
  open override func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    guard let stack, let section = indexPath.first, stack.sections.indices.contains(section) else { return nil }
    if let index = stack.sections[section].margins.firstIndex(where: { $0.kind == elementKind }) {
      return margin(index, in: section, of: stack)
    }
    guard let item = collectionView?.engine.presentation.position(of: .entry(EntryPath(indexPath)))?.index else {
      return nil
    }
    return badges(of: item..<item + 1, inSection: section, of: stack).first { $0.representedElementKind == elementKind }
  }

  /// The place of a section's background.
  open override func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    guard let stack, let section = indexPath.first, stack.sections.indices.contains(section) else { return nil }
    return backgrounds(ofSection: section, of: stack).first { $0.representedElementKind == elementKind }
  }

  /// Forgets what `context` has made stale. A moving gap or a resized cell leaves all other lines as they are.
  open override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    if case .batch(_, let sources?, _) = context.edit {
      lanes = Dictionary(
        uniqueKeysWithValues: sources.enumerated().compactMap { new, old in old.flatMap { lanes[$0] }.map { (new, $0) }
        })
    }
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

  override func marginKinds(inSection section: Int) -> [(kind: String, edge: SectionEdge)]? {
    guard let stack, stack.sections.indices.contains(section) else { return [] }
    return stack.sections[section].margins.map { ($0.kind, $0.edge) }
  }

  func makeAttributes(at position: EntryPath, kind: String? = nil, isDecoration: Bool = false)
    -> UICollectionViewLayoutAttributes
  {
    let attributes: UICollectionViewLayoutAttributes = attributesType.init()
    (attributes.indexPath, attributes.representedElementKind) = (position.indexPath, kind)
    (attributes.isDecoration, attributes.fitting) = (isDecoration, [])
    return attributes
  }

  var stack: SectionStack? {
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
    let attributes: UICollectionViewLayoutAttributes = makeAttributes(at: position)
    attributes.frame = frame
    attributes.fitting = stack.sections[position.section].fitting
    attributes.list = stack.sections[position.section].list
    attributes.zIndex = stack.sections[position.section].cell(at: position.index)?.zIndex ?? 0
    if stack.sections[position.section].scrolling != .none { attributes.lane = lane(ofSection: position.section) }
    return attributes
  }

  private func margin(_ index: Int, in section: Int, of stack: SectionStack) -> UICollectionViewLayoutAttributes {
    let margin: SectionPlan.Margin = stack.sections[section].margins[index]
    let attributes: UICollectionViewLayoutAttributes = makeAttributes(at: EntryPath(section, 0), kind: margin.kind)
    let view: CGRect = collectionView.map { $0.bounds.inset(by: $0.contentInset) } ?? .zero
    attributes.frame = stack.frame(ofMargin: index, inSection: section, view: view)
    attributes.zIndex = margin.isPinned ? max(margin.zIndex, 10) : margin.zIndex
    attributes.fitting = margin.sizesItself ? .height : []
    attributes.list = stack.sections[section].list
    return attributes
  }
}
