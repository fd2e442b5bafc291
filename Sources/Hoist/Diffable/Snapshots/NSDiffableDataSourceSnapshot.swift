import HoistCore

/// The sections and items of a list at one moment, each named by a unique identifier.
///
/// An edit that repeats an identifier, or names one that is absent, skips that identifier. The mistake is reported
/// when the snapshot is applied.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>: Sendable
where SectionIdentifierType: Hashable & Sendable, ItemIdentifierType: Hashable & Sendable {
  var contents: SectionedIdentifiers<SectionIdentifierType, ItemIdentifierType> = SectionedIdentifiers()
  var reloadedSections: Set<SectionIdentifierType> = []
  var reloadedItems: Set<ItemIdentifierType> = []
  var reconfiguredItems: Set<ItemIdentifierType> = []
  /// Mistakes made while editing, for the data source to report and then clear.
  package var problems: [String] = []
  /// What iOS lets pass, though it is likely a mistake. A data source passes these on too.
  var warnings: [String] = []

  /// Creates a snapshot with no sections.
  public init() {}

  /// How many items there are in all sections together.
  public var numberOfItems: Int { contents.items.count }

  /// How many sections there are.
  public var numberOfSections: Int { contents.sections.count }

  /// Every section, in order.
  public var sectionIdentifiers: [SectionIdentifierType] { contents.sections.identifiers(inGroup: 0) }

  /// Every item, in order.
  public var itemIdentifiers: [ItemIdentifierType] { contents.groups.flatMap(contents.items.identifiers(inGroup:)) }

  /// The sections that applying this snapshot reloads, in order.
  public var reloadedSectionIdentifiers: [SectionIdentifierType] {
    reloadedSections.compactMap(indexOfSection).sorted().compactMap(section(at:))
  }

  /// The items that get new cells when this snapshot is applied, in order.
  public var reloadedItemIdentifiers: [ItemIdentifierType] { inOrder(reloadedItems) }

  /// The items whose existing cells are configured again when this snapshot is applied, in order.
  public var reconfiguredItemIdentifiers: [ItemIdentifierType] { inOrder(reconfiguredItems) }

  /// How many items a section has. Asking about an absent section is misuse.
  public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
    contents.sections.slot(queried: identifier, .section, in: #function).map { contents.items.order.count(ofGroup: $0) }
      ?? 0
  }

  /// A section's items, in order. Asking about an absent section is misuse.
  public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
    contents.sections.slot(queried: identifier, .section, in: #function).map(contents.items.identifiers(inGroup:)) ?? []
  }

  /// The section that holds an item, or nil if the item is absent.
  public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
    contents.items.place(of: identifier).map { contents.sections[$0.section] }
  }

  /// An item's position in `itemIdentifiers`, or nil if it is absent.
  ///
  /// - Complexity: O(*s*), where *s* sections precede the item's.
  public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? {
    guard let path: EntryPath = path(of: identifier) else { return nil }
    return contents.groups[..<path.section].reduce(path.index) { $0 + contents.items.order.count(ofGroup: $1) }
  }

  /// A section's position, or nil if it is absent.
  public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
    contents.sections.place(of: identifier)?.index
  }

  private func inOrder(_ items: Set<ItemIdentifierType>) -> [ItemIdentifierType] {
    items.compactMap(path(of:)).sorted().compactMap(item(at:))
  }
}
