import HoistCore

/// Carries hierarchies over a whole snapshot, which lists only the items that show and says nothing of their depth.
///
/// The snapshot decides what shows, and in what order. Within that, an item keeps its parent wherever it can, and a
/// collapsed item takes what it hides wherever it goes.
struct OutlineReconciler<Section: Hashable & Sendable, Item: Hashable & Sendable> {
  typealias Outline = NSDiffableDataSourceSectionSnapshot<Item>

  let outlines: [Section: Outline]
  let old: NSDiffableDataSourceSnapshot<Section, Item>
  let new: NSDiffableDataSourceSnapshot<Section, Item>

  /// The hierarchies that show exactly the items of `new`. Sections that are unchanged keep theirs.
  var result: [Section: Outline] {
    var kept: [Section: Outline] = [:]
    var changed: Set<Section> = []
    for (section, outline) in outlines {
      let (shown, remains): ([Item], Bool) = (outline.visibleItems, new.indexOfSection(section) != nil)
      guard !remains || new.itemIdentifiers(inSection: section) != shown else {
        kept[section] = outline
        continue
      }
      if remains { changed.insert(section) }
      // A flat section becomes a hierarchy when a parent moves there.
      changed.formUnion(shown.lazy.filter { !outline.children(of: $0).isEmpty }.compactMap(new.sectionIdentifier))
    }
    for section in changed { kept[section] = rebuild(section) }
    return kept
  }

  private func rebuild(_ section: Section) -> Outline {
    let items: [Item] = new.itemIdentifiers(inSection: section)
    let diff = ListDiff(
      from: old.indexOfSection(section) == nil ? [] : old.itemIdentifiers(inSection: section), to: items)
    let arrivals = Set<Int>(diff.inserted + diff.moved.map(\.to))
    let staying: [Int] = items.indices.filter { !arrivals.contains($0) }
    let stayers = Set<Item>(staying.map { items[$0] })
    var result = Outline()
    // The expanded items that the next one could go into, outermost first, and the depth of their children.
    var (open, depths): ([Item], [Item: Int]) = ([], [:])
    var nextStaying: Int = 0
    for (index, item) in items.enumerated() {
      func depth(of item: Item, amongStayers: Bool) -> Int {
        guard let source = source(of: item, or: section) else { return 0 }
        let ancestors: some Sequence<Item> = sequence(first: item, next: source.parent).dropFirst()
        return ancestors.lazy.compactMap { !amongStayers || stayers.contains($0) ? depths[$0] : nil }.first { _ in true
        } ?? 0
      }
      if nextStaying < staying.count, staying[nextStaying] == index { nextStaying += 1 }
      // What arrives amid a branch joins it, or it would cut the rest of the branch off from its parent.
      let least: Int = nextStaying < staying.count ? depth(of: items[staying[nextStaying]], amongStayers: true) : 0
      let level: Int = max(depth(of: item, amongStayers: false), least)
      for closed in open[level...] { depths[closed] = nil }
      open.removeSubrange(level...)
      result.append([item], to: open.last)
      guard let source = source(of: item, or: section) else { continue }
      if !copyHiddenDescendants(of: item, from: source, to: &result), source.isExpanded(item) {
        result.expand([item])
        open.append(item)
        depths[item] = open.count
      }
    }
    return result
  }

  /// The hierarchy that had `item`. One that was hidden is looked for only in the section where it now shows.
  private func source(of item: Item, or section: Section) -> Outline? {
    outlines[old.sectionIdentifier(containingItem: item) ?? section].flatMap { $0.contains(item) ? $0 : nil }
  }

  /// Says whether there were any. One that the new snapshot shows has left, with all that it holds.
  private func copyHiddenDescendants(of item: Item, from source: Outline, to result: inout Outline) -> Bool {
    var (pending, didCopy): ([Item], Bool) = ([item], false)
    while let parent = pending.popLast() {
      let hidden: [Item] = source.children(of: parent).filter { old.path(of: $0) == nil && new.path(of: $0) == nil }
      guard !hidden.isEmpty else { continue }
      result.append(hidden, to: parent)
      result.expand(hidden.filter(source.isExpanded))
      pending += hidden
      didCopy = true
    }
    return didCopy
  }
}

extension NSDiffableDataSourceSectionSnapshot {
  func children(of item: ItemIdentifierType) -> [ItemIdentifierType] {
    store.slot(of: item).map { store.identifiers(inGroup: $0 + 1) } ?? []
  }
}
