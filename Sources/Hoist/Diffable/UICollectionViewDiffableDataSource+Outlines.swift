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
    let place: OutlinePlace? = core.list?.aimedPlace
    let parent: ItemIdentifierType? = place?.parent.flatMap(core.current.item)
    if let place, from == to {
      changed[from]?.move([item], to: parent, at: place.index)
      return changed
    }
    let subtree: Outline = old.snapshot(of: item, includingParent: true)
    changed[from]?.delete([item])
    var outline: Outline = changed[to] ?? snapshot(for: to)
    if let place {
      outline.graft(subtree.store.order[0], of: subtree, at: outline.store.order.end(ofGroup: 0))
      outline.move([item], to: parent, at: place.index)
      return changed.merging([to: outline]) { $1 }
    }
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
  package var hasHierarchy: Bool { !nestedSections.isEmpty }
  package var isBinding: Bool { false }

  package func node(at path: EntryPath) -> OutlineNode? {
    guard let (item, _, outline) = locate(path), let slot = outline.store.slot(of: item) else { return nil }
    let place: EntryPath = outline.store.order.place(of: slot)
    var node = OutlineNode(index: place.index, siblingCount: outline.store.order.count(ofGroup: place.section))
    (node.level, node.childCount) = (outline.level(of: item), outline.store.order.count(ofGroup: slot + 1))
    (node.isExpanded, node.canExpand) = (outline.isExpanded(item), node.childCount > 0)
    node.isFolder = node.isExpanded || node.canExpand
    return node
  }

  package func parent(of path: EntryPath) -> EntryPath? {
    locate(path).flatMap { $0.outline.parent(of: $0.item) }.flatMap(core.current.path)
  }

  package func descendantCount(at path: EntryPath) -> Int {
    guard let (item, _, outline) = locate(path), let slot = outline.store.slot(of: item) else { return 0 }
    return outline.subtrees(of: [slot]).count - 1
  }

  package func setExpanded(_ isExpanded: Bool, at path: EntryPath, wholly: Bool) {
    guard let (item, section, before) = locate(path) else { return }
    let below: [ItemIdentifierType] =
      wholly ? before.snapshot(of: item).items.filter { !before.children(of: $0).isEmpty } : []
    let changing: [ItemIdentifierType] = ([item] + below).filter {
      before.isExpanded($0) != isExpanded
        && (isExpanded ? sectionSnapshotHandlers.shouldExpandItem : sectionSnapshotHandlers.shouldCollapseItem)?($0)
          ?? true
    }
    guard !changing.isEmpty else { return }
    for item in changing {
      (isExpanded ? sectionSnapshotHandlers.willExpandItem : sectionSnapshotHandlers.willCollapseItem)?(item)
    }
    // A handler may have applied a snapshot of its own.
    var outline: Outline = snapshot(for: section)
    for item in changing where outline.contains(item) {
      if isExpanded,
        let children = sectionSnapshotHandlers.snapshotForExpandingParent?(item, outline.snapshot(of: item))
      {
        outline.replace(childrenOf: item, using: children)
      }
      if isExpanded { outline.expand([item]) } else { outline.collapse([item]) }
    }
    apply(outline, to: section)
  }

  package func fold(at path: EntryPath) -> () -> Void {
    guard case (let item, let section, var outline)? = locate(path) else { return {} }
    outline.collapse([item])
    folded.insert(item)
    apply(outline, to: section)
    return { [weak self] in
      guard let self, folded.remove(item) != nil,
        case (let section, var outline)? = outlines.first(where: { $1.contains(item) })
      else { return }
      outline.expand([item])
      apply(outline, to: section)
    }
  }

  package func locator(of path: EntryPath) -> () -> EntryPath? {
    { [weak self, item = core.current.item(at: path)] in item.flatMap { self?.core.current.path(of: $0) } }
  }

  package func allRows(inSection section: Int) -> [OutlineRow] {
    guard let outline = core.current.section(at: section).map(snapshot) else { return [] }
    return outline.items.map { OutlineRow(identity: $0, level: outline.level(of: $0), isShown: outline.isVisible($0)) }
  }
}
