import HoistCore

/// What a data source needs: the snapshot by position.
extension NSDiffableDataSourceSnapshot {
  /// The batch that turns `old` into this snapshot, with the fewest moves. Reloads are not part of it.
  package func changes(from old: Self) -> SectionedDiff { contents.changes(from: old.contents) }

  package func path(of item: ItemIdentifierType) -> EntryPath? {
    contents.items.slot(of: item).map(contents.path(ofSlot:))
  }

  package func item(at path: EntryPath) -> ItemIdentifierType? { contents.slot(at: path).map { contents.items[$0] } }

  package func section(at index: Int) -> SectionIdentifierType? {
    contents.group(at: index).map { contents.sections[$0] }
  }

  /// How many items the section at a position has; 0 if there is no such section.
  package func count(inSectionAt index: Int) -> Int {
    contents.group(at: index).map { contents.items.order.count(ofGroup: $0) } ?? 0
  }

  /// Moves an item to a position counted after its removal.
  package mutating func moveItem(from source: EntryPath, to destination: EntryPath) {
    let lastIndex: Int = count(inSectionAt: destination.section) - (source.section == destination.section ? 1 : 0)
    guard let slot: Int = contents.slot(at: source), let group: Int = contents.group(at: destination.section),
      destination.index >= 0, destination.index <= lastIndex
    else {
      return problems.append("An item cannot move from \(source) to \(destination): the snapshot has no such position.")
    }
    contents.items.move(slot, to: EntryPath(group, destination.index))
  }

  /// Forgets which sections and items were to be reloaded or reconfigured.
  package mutating func clearReloads() {
    reloadedSections = []
    reloadedItems = []
    reconfiguredItems = []
  }

  /// Replaces a section's items, and returns the batch for that. It costs what that section holds.
  mutating func changeItems(inSection section: SectionIdentifierType, to items: [ItemIdentifierType]) -> ListBatch {
    var batch = ListBatch()
    guard let index = indexOfSection(section) else {
      batch.sections.inserted = [numberOfSections]
      replaceItems(inSection: section, with: items)
      return batch
    }
    let old: [ItemIdentifierType] = itemIdentifiers(inSection: section)
    let origins = [ItemIdentifierType: Int](uniqueKeysWithValues: zip(old, 0...))
    replaceItems(inSection: section, with: items)
    let diff = ListDiff(origins: itemIdentifiers(inSection: section).map { origins[$0] ?? -1 }, oldCount: old.count)
    (batch.entries.deleted, batch.entries.inserted) = (
      diff.deleted.map { EntryPath(index, $0) }, diff.inserted.map { EntryPath(index, $0) }
    )
    batch.entries.moved = diff.moved.map { (EntryPath(index, $0.from), EntryPath(index, $0.to)) }
    return batch
  }

  /// Replaces a section's items, first appending the section if it is absent.
  package mutating func replaceItems(inSection section: SectionIdentifierType, with items: [ItemIdentifierType]) {
    if indexOfSection(section) == nil { appendSections([section]) }
    guard let group: Int = contents.sections.slot(of: section) else { return }
    contents.items.remove(slots: contents.items.order[group])
    contents.items.append(items, toGroup: group, .item, problems: &problems, call: "apply(_:to:)")
  }
}
