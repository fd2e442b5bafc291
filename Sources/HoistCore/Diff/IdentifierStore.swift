/// Unique identifiers arranged in numbered, ordered groups, with constant-time look-ups in both directions.
///
/// An identifier keeps one *slot* for as long as it is stored, and order is a matter of slots alone. So reordering
/// hashes nothing, and a reordered copy goes on sharing its hash table with the original.
package struct IdentifierStore<Identifier: Hashable & Sendable>: Sendable {
  private var slots: [Identifier: Int] = [:]
  private var identifiers: [Identifier?] = []
  private var freeSlots: [Int] = []
  package private(set) var order: SlotOrder = SlotOrder()

  package init() {}

  package var count: Int { slots.count }

  /// - Complexity: O(1).
  package func slot(of identifier: Identifier) -> Int? { slots[identifier] }

  /// For each slot, the slot that its identifier has in `other`, or -1.
  ///
  /// This is all the generic work of a diff. It is one loop, so that type metadata is fetched once, not per item.
  func slots(in other: Self) -> [Int] {
    var matches: [Int] = Array(repeating: -1, count: identifiers.count)
    let candidates: [Identifier?] = other.identifiers
    let candidateCount: Int = candidates.count
    var expected: Int = 0
    for slot in 0..<matches.count {
      guard let identifier: Identifier = identifiers[slot] else { continue }
      // Whether a store was edited or rebuilt, neighbours tend to stay neighbours, and comparing is cheaper than hashing.
      if expected < candidateCount, let candidate: Identifier = candidates[expected], candidate == identifier {
        matches[slot] = expected
        expected += 1
      } else if let match: Int = other.slots[identifier] {
        matches[slot] = match
        expected = match + 1
      }
    }
    return matches
  }

  /// The identifier's group and its index there.
  /// - Complexity: O(1).
  package func place(of identifier: Identifier) -> EntryPath? { slots[identifier].map(order.place(of:)) }

  /// The identifier in a slot that is in use.
  package subscript(slot: Int) -> Identifier {
    guard let identifier: Identifier = identifiers[slot] else { preconditionFailure("Slot \(slot) is free") }
    return identifier
  }

  package func identifiers(inGroup group: Int) -> [Identifier] { order[group].map { self[$0] } }

  /// Inserts the identifiers that are new, and returns the rest.
  package mutating func insert(_ additions: [Identifier], at place: EntryPath) -> [Identifier] {
    if slots.isEmpty { slots.reserveCapacity(additions.count) }
    var added: [Int] = []
    var duplicates: [Identifier] = []
    for identifier in additions {
      let slot: Int = freeSlots.last ?? identifiers.count
      if let existing: Int = slots.updateValue(slot, forKey: identifier) {
        slots[identifier] = existing
        duplicates.append(identifier)
        continue
      }
      if freeSlots.popLast() == nil { identifiers.append(identifier) } else { identifiers[slot] = identifier }
      added.append(slot)
    }
    order.insert(added, at: place)
    return duplicates
  }

  /// Frees slots that are in use. A slot may be listed more than once.
  package mutating func remove(slots removals: [Int]) {
    var freed: [Int] = []
    for slot in removals {
      guard let identifier: Identifier = identifiers[slot].take() else { continue }
      slots[identifier] = nil
      freed.append(slot)
    }
    order.remove(freed)
    // Reversed, so that identifiers which are put back in order get their old slots, where a diff looks first.
    freeSlots += freed.reversed()
  }

  /// Moves a slot to a place counted after its removal.
  package mutating func move(_ slot: Int, to place: EntryPath) { order.move(slot, to: place) }

  /// Moves a slot to just before another (`offset` 0) or just after it (`offset` 1).
  package mutating func move(_ slot: Int, beside anchor: Int, offset: Int) {
    let source: EntryPath = order.place(of: slot)
    let target: EntryPath = order.place(of: anchor)
    let shift: Int = source.section == target.section && source.index < target.index ? -1 : 0
    order.move(slot, to: target.advanced(by: offset + shift))
  }
}
