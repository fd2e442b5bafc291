import HoistCore

extension NSDiffableDataSourceSnapshot {
  // MARK: Items

  /// Adds items to the end of a section, by default the last. One that the snapshot already has is moved there, with
  /// a warning.
  public mutating func appendItems(
    _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
  ) {
    if sectionIdentifier == nil && numberOfSections == 0 {
      return problems.append("\(#function) was called on a snapshot with no sections. Call appendSections(_:) first.")
    }
    let groups: [Int] =
      sectionIdentifier.map { self.groups(of: [$0]) } ?? [contents.group(at: numberOfSections - 1)].compactMap { $0 }
    guard let group: Int = groups.last else { return }
    if contents.items.count > 0 {
      warnings += SnapshotProblem.appendedAgain(identifiers.filter { contents.items.slot(of: $0) != nil })
    }
    deleteItems(identifiers)
    contents.items.append(identifiers, toGroup: group, .item, problems: &problems)
  }

  /// Adds items just before another, or moves them there.
  public mutating func insertItems(_ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType)
  {
    insertItems(identifiers, beside: beforeIdentifier, offset: 0)
  }

  /// Adds items just after another, or moves them there.
  public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType) {
    insertItems(identifiers, beside: afterIdentifier, offset: 1)
  }

  /// Removes items. Those that are not in the snapshot are passed over.
  public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
    if contents.items.count > 0 { contents.items.remove(slots: identifiers.compactMap(contents.items.slot(of:))) }
  }

  /// Removes every item and every section.
  public mutating func deleteAllItems() {
    contents = SectionedIdentifiers()
    clearReloads()
  }

  /// Moves an item to just before another, in any section.
  public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
    contents.items.move(identifier, beside: toIdentifier, offset: 0, .item, problems: &problems)
  }

  /// Moves an item to just after another, in any section.
  public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
    contents.items.move(identifier, beside: toIdentifier, offset: 1, .item, problems: &problems)
  }

  /// Has these items' cells replaced when the snapshot is applied.
  public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
    for slot in slots(of: identifiers) { reloadedItems.insert(contents.items[slot]) }
  }

  /// Has these items' existing cells configured again when the snapshot is applied.
  public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
    for slot in slots(of: identifiers) { reconfiguredItems.insert(contents.items[slot]) }
  }

  // MARK: Sections

  /// Adds empty sections at the end.
  public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
    contents.sections.append(identifiers, toGroup: 0, .section, problems: &problems)
  }

  /// Adds empty sections just before another.
  public mutating func insertSections(
    _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
  ) {
    contents.sections.insert(identifiers, beside: toIdentifier, offset: 0, .section, problems: &problems)
  }

  /// Adds empty sections just after another.
  public mutating func insertSections(
    _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
  ) {
    contents.sections.insert(identifiers, beside: toIdentifier, offset: 1, .section, problems: &problems)
  }

  /// Removes sections and their items. Those that are not in the snapshot are passed over.
  public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
    let groups: [Int] = identifiers.compactMap(contents.sections.slot(of:))
    for group in groups { contents.items.remove(slots: contents.items.order[group]) }
    contents.sections.remove(slots: groups)
  }

  /// Moves a section, with its items, to just before another.
  public mutating func moveSection(
    _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
  ) {
    contents.sections.move(identifier, beside: toIdentifier, offset: 0, .section, problems: &problems)
  }

  /// Moves a section, with its items, to just after another.
  public mutating func moveSection(
    _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
  ) {
    contents.sections.move(identifier, beside: toIdentifier, offset: 1, .section, problems: &problems)
  }

  /// Has these sections reloaded when the snapshot is applied.
  public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
    for group in groups(of: identifiers) { reloadedSections.insert(contents.sections[group]) }
  }

  private mutating func insertItems(
    _ identifiers: [ItemIdentifierType], beside anchor: ItemIdentifierType, offset: Int, call: String = #function
  ) {
    if contents.items.slot(of: anchor) != nil { deleteItems(identifiers.filter { $0 != anchor }) }
    contents.items.insert(identifiers, beside: anchor, offset: offset, .item, problems: &problems, call: call)
  }

  private mutating func slots(of items: [ItemIdentifierType], call: String = #function) -> [Int] {
    contents.items.slots(of: items, .item, in: call, problems: &problems)
  }

  private mutating func groups(of sections: [SectionIdentifierType], call: String = #function) -> [Int] {
    contents.sections.slots(of: sections, .section, in: call, problems: &problems)
  }
}
