/// Unique items in unique sections.
package struct SectionedIdentifiers<Section: Hashable & Sendable, Item: Hashable & Sendable>: Sendable {
  /// The sections, all in group 0.
  package var sections: IdentifierStore<Section> = IdentifierStore()
  /// The items, grouped by their section's slot, so that rearranging sections touches no item.
  package var items: IdentifierStore<Item> = IdentifierStore()

  package init() {}

  /// The sections' slots in order, which are also the numbers of the item groups.
  package var groups: [Int] { sections.order[0] }

  package var counts: [Int] { items.order.counts(ofGroups: groups) }

  /// The number of the item group of the section at a position.
  package func group(at section: Int) -> Int? { sections.order.slot(at: EntryPath(0, section)) }

  /// - Complexity: O(1).
  package func path(ofSlot slot: Int) -> EntryPath { items.order.path(of: slot, in: sections.order) }

  /// - Complexity: O(log *n*).
  package func slot(at path: EntryPath) -> Int? {
    group(at: path.section).flatMap { items.order.slot(at: EntryPath($0, path.index)) }
  }

  /// The batch that turns `old` into this, with the fewest moves.
  /// - Complexity: O(*n* log *n*).
  package func changes(from old: Self) -> SectionedDiff {
    SectionedDiff(
      from: (old.sections.order, old.items.order), to: (sections.order, items.order),
      oldSectionSlots: sections.slots(in: old.sections), oldItemSlots: items.slots(in: old.items))
  }
}

extension SectionedDiff {
  fileprivate init(
    from old: (sections: SlotOrder, items: SlotOrder), to new: (sections: SlotOrder, items: SlotOrder),
    oldSectionSlots: [Int], oldItemSlots: [Int]
  ) {
    let groups: [Int] = new.sections[0]
    self.init(
      sectionOrigins: groups.map { oldSectionSlots[$0] < 0 ? -1 : old.sections.place(of: oldSectionSlots[$0]).index },
      entryOrigins: groups.map { group in
        new.items[group].map { oldItemSlots[$0] < 0 ? nil : old.items.path(of: oldItemSlots[$0], in: old.sections) }
      },
      oldCounts: old.sections[0].map { old.items.count(ofGroup: $0) })
  }
}

extension SlotOrder {
  /// A slot's place, with its group replaced by that group's position among `sections`.
  fileprivate func path(of slot: Int, in sections: SlotOrder) -> EntryPath {
    let place: EntryPath = place(of: slot)
    return EntryPath(sections.place(of: place.section).index, place.index)
  }
}
