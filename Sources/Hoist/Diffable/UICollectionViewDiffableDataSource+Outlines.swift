import HoistCore

extension UICollectionViewDiffableDataSource {
  /// The closures that have a say in expanding and collapsing, and hear of it. Only what the user does calls them.
  public struct SectionSnapshotHandlers<Item: Hashable & Sendable> {
    /// Whether an item may expand.
    public var shouldExpandItem: ((Item) -> Bool)?
    /// An item is about to expand.
    public var willExpandItem: ((Item) -> Void)?
    /// Whether an item may collapse.
    public var shouldCollapseItem: ((Item) -> Bool)?
    /// An item is about to collapse.
    public var willCollapseItem: ((Item) -> Void)?
    /// The children to show for an item that is expanding, given those that it has.
    public var snapshotForExpandingParent:
      ((Item, NSDiffableDataSourceSectionSnapshot<Item>) -> NSDiffableDataSourceSectionSnapshot<Item>)?

    /// Creates a set with no handlers.
    public init() {}
  }

  typealias Outline = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>

  /// The hierarchies after the item at `source` has moved to `destination` with all that it holds. Empty if neither
  /// section is a hierarchy.
  func outlines(moving source: EntryPath, to destination: EntryPath) -> [SectionIdentifierType: Outline] {
    guard let item = core.current.item(at: source), let from = core.current.section(at: source.section),
      let to = core.current.section(at: destination.section), outlines[from] != nil || outlines[to] != nil
    else { return [:] }
    var changed: [SectionIdentifierType: Outline] = [from: snapshot(for: from)]
    guard let old = changed[from] else { return [:] }
    let subtree: Outline = old.snapshot(of: item, includingParent: true)
    changed[from]?.delete([item])
    var outline: Outline = changed[to] ?? snapshot(for: to)
    let others: [ItemIdentifierType] = core.current.itemIdentifiers(inSection: to).filter { $0 != item }
    let index: Int = min(destination.index, others.count)
    let (previous, next): (ItemIdentifierType?, ItemIdentifierType?) = (
      others[..<index].last(where: outline.contains), others[index...].first(where: outline.contains)
    )
    // Where one branch ends and a shallower one goes on, the item keeps as near to its own depth as it can.
    let level: Int = min(old.level(of: item), previous.map(outline.level) ?? 0)
    if let next, outline.level(of: next) >= level {
      outline.insert(subtree, before: next)
    } else if let previous,
      let sibling = sequence(first: previous, next: outline.parent).first(where: { outline.level(of: $0) == level })
    {
      outline.insert(subtree, after: sibling)
    } else {
      outline = subtree
    }
    changed[to] = outline
    return changed
  }

  private func locate(_ path: EntryPath) -> (
    item: ItemIdentifierType, section: SectionIdentifierType, outline: Outline
  )? {
    guard !outlines.isEmpty, let section = core.current.section(at: path.section), let outline = outlines[section],
      let item = core.current.item(at: path), outline.contains(item)
    else { return nil }
    return (item, section, outline)
  }
}

extension UICollectionViewDiffableDataSource: OutlineSource {
  func node(at path: EntryPath) -> OutlineNode? {
    locate(path).map { OutlineNode(level: $0.outline.level(of: $0.item), isExpanded: $0.outline.isExpanded($0.item)) }
  }

  func ancestors(of path: EntryPath) -> [EntryPath] {
    guard let (item, _, outline) = locate(path) else { return [] }
    return sequence(first: item, next: outline.parent).dropFirst().compactMap(core.current.path)
  }

  func setExpanded(_ isExpanded: Bool, at path: EntryPath) {
    let handlers: SectionSnapshotHandlers<ItemIdentifierType> = sectionSnapshotHandlers
    guard let (item, section, before) = locate(path), before.isExpanded(item) != isExpanded,
      (isExpanded ? handlers.shouldExpandItem : handlers.shouldCollapseItem)?(item) ?? true
    else { return }
    (isExpanded ? handlers.willExpandItem : handlers.willCollapseItem)?(item)
    // A handler may have applied a snapshot of its own.
    var outline: Outline = snapshot(for: section)
    guard outline.contains(item) else { return }
    if isExpanded, let children = handlers.snapshotForExpandingParent?(item, outline.snapshot(of: item)) {
      outline.replace(childrenOf: item, using: children)
    }
    if isExpanded { outline.expand([item]) } else { outline.collapse([item]) }
    apply(outline, to: section)
  }
}
