import HoistCore

/// What a reorder does to a diffable data source, for bringing the app's model into line.
public struct NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>: Sendable
where SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable {
  /// The list before the reorder.
  public let initialSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  /// The list after the reorder.
  public let finalSnapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  /// The sections that are hierarchies, before and after.
  var outlines:
    [SectionIdentifierType: (
      initial: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>,
      final: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
    )] = [:]

  package init(
    from initial: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    to final: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  ) {
    initialSnapshot = initial
    finalSnapshot = final
  }

  /// The changes that turn the initial `itemIdentifiers` into the final ones.
  ///
  /// - Complexity: O(*n* log *n*). It is worked out when read, so a handler that ignores it pays nothing.
  public var difference: CollectionDifference<ItemIdentifierType> {
    CollectionDifference(fewestMovesFrom: initialSnapshot.itemIdentifiers, to: finalSnapshot.itemIdentifiers)
  }

  /// One transaction for each section whose items changed, in order.
  ///
  /// - Complexity: O(*n*).
  public var sectionTransactions: [NSDiffableDataSourceSectionTransaction<SectionIdentifierType, ItemIdentifierType>] {
    let deleted: [SectionIdentifierType] = initialSnapshot.sectionIdentifiers.filter {
      finalSnapshot.indexOfSection($0) == nil
    }
    return (finalSnapshot.sectionIdentifiers + deleted).compactMap { section in
      let before: [ItemIdentifierType] = initialSnapshot.items(ifPresent: section)
      let after: [ItemIdentifierType] = finalSnapshot.items(ifPresent: section)
      // A change of depth alone leaves the items that show in their order.
      guard before != after || outlines[section] != nil else { return nil }
      return NSDiffableDataSourceSectionTransaction(
        sectionIdentifier: section, initialSnapshot: outlines[section]?.initial ?? .flat(before),
        finalSnapshot: outlines[section]?.final ?? .flat(after))
    }
  }
}

/// What a reorder does to one section.
public struct NSDiffableDataSourceSectionTransaction<SectionIdentifierType, ItemIdentifierType>: Sendable
where SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable {
  /// The section that changed.
  public let sectionIdentifier: SectionIdentifierType
  /// The section before the reorder.
  public let initialSnapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
  /// The section after the reorder.
  public let finalSnapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>

  /// The changes that turn the section's initial items into its final ones.
  public var difference: CollectionDifference<ItemIdentifierType> {
    CollectionDifference(fewestMovesFrom: initialSnapshot.items, to: finalSnapshot.items)
  }
}

extension NSDiffableDataSourceSnapshot {
  fileprivate func items(ifPresent section: SectionIdentifierType) -> [ItemIdentifierType] {
    indexOfSection(section) == nil ? [] : itemIdentifiers(inSection: section)
  }
}

extension NSDiffableDataSourceSectionSnapshot {
  /// An outline of roots alone.
  package static func flat(_ items: [ItemIdentifierType]) -> Self {
    var outline = Self()
    outline.append(items)
    return outline
  }
}
