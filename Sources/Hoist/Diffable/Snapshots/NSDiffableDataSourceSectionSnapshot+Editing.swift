import HoistCore

extension NSDiffableDataSourceSectionSnapshot {
  /// Adds items after a parent's last child, or after the last root.
  public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
    var group: Int = 0
    if let parent {
      guard let slot: Int = slots(of: [parent]).first else { return }
      group = slot + 1
    }
    edit { $0.append(items, toGroup: group, .item, problems: &$1) }
  }

  /// Adds items as siblings just before another.
  public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
    edit { $0.insert(items, beside: item, offset: 0, .item, problems: &$1) }
  }

  /// Adds items as siblings just after another.
  public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
    edit { $0.insert(items, beside: item, offset: 1, .item, problems: &$1) }
  }

  /// Adds another outline, its roots becoming siblings just before an item.
  public mutating func insert(
    _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, before item: ItemIdentifierType
  ) {
    insert(snapshot, beside: item, offset: 0)
  }

  /// Adds another outline, its roots becoming siblings just after an item.
  public mutating func insert(
    _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, after item: ItemIdentifierType
  ) {
    insert(snapshot, beside: item, offset: 1)
  }

  /// Removes items and their descendants.
  public mutating func delete(_ items: [ItemIdentifierType]) { removeSubtrees(of: items.compactMap(store.slot(of:))) }

  /// Moves items, in their order and with their descendants, to just before a child of `parent`, or of the roots.
  ///
  /// `index` is counted with the items still in place, as in `OutlineDropPosition`, and the end is any beyond the last.
  /// An item whose ancestor moves too stays inside it. Moving an item into itself is misuse. This method is Hoist's own.
  public mutating func move(_ items: [ItemIdentifierType], to parent: ItemIdentifierType?, at index: Int) {
    let moving = Set<Int>(slots(of: items))
    guard let group: Int = parent.map({ slots(of: [$0]).first.map { $0 + 1 } }) ?? 0 else { return }
    let roots: [Int] = subtrees(of: store.order[0]) { !moving.contains($0) }.filter(moving.contains)
    guard !subtrees(of: roots).contains(group - 1) else {
      return problems.append(
        "\(#function) was asked to move an item into itself. Check the parent against the items first.")
    }
    let next: Int? = store.order[group].dropFirst(max(index, 0)).first { !moving.contains($0) }
    for slot in roots {
      if let next {
        store.move(slot, beside: next, offset: 0)
      } else {
        store.move(
          slot, to: store.order.end(ofGroup: group).advanced(by: store.order.place(of: slot).section == group ? -1 : 0))
      }
    }
  }

  /// Removes every item.
  public mutating func deleteAll() {
    store = IdentifierStore()
    expandedSlots = []
  }

  /// Shows these items' children.
  public mutating func expand(_ items: [ItemIdentifierType]) { expandedSlots.formUnion(slots(of: items)) }

  /// Hides these items' descendants, which remember whether they were expanded.
  public mutating func collapse(_ items: [ItemIdentifierType]) { expandedSlots.subtract(slots(of: items)) }

  /// Replaces everything below a parent with another outline.
  public mutating func replace(
    childrenOf parent: ItemIdentifierType, using snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
  ) {
    guard let slot: Int = slots(of: [parent]).first else { return }
    removeSubtrees(of: store.order[slot + 1])
    problems += snapshot.problems
    graft(snapshot.store.order[0], of: snapshot, at: EntryPath(slot + 1, 0))
  }

  /// Copies subtrees of another outline in. The children of a duplicate go to the occurrence that was here first.
  mutating func graft(_ roots: [Int], of source: Self, at place: EntryPath, call: String = #function) {
    var duplicates: [ItemIdentifierType] = store.insert(roots.map { source.store[$0] }, at: place)
    for sourceSlot in source.subtrees(of: roots) {
      guard let slot: Int = store.slot(of: source.store[sourceSlot]) else { continue }
      if source.expandedSlots.contains(sourceSlot) { expandedSlots.insert(slot) }
      let children: [ItemIdentifierType] = source.store.identifiers(inGroup: sourceSlot + 1)
      if !children.isEmpty { duplicates += store.insert(children, at: store.order.end(ofGroup: slot + 1)) }
    }
    problems += SnapshotProblem.duplicates(duplicates, .item, in: call)
  }

  private mutating func insert(_ source: Self, beside item: ItemIdentifierType, offset: Int, call: String = #function) {
    problems += source.problems
    if let place: EntryPath = store.place(beside: item, offset: offset, .item, in: call, problems: &problems) {
      graft(source.store.order[0], of: source, at: place, call: call)
    }
  }

  private mutating func edit(_ change: (inout IdentifierStore<ItemIdentifierType>, inout [String]) -> Void) {
    var found: [String] = []
    change(&store, &found)
    problems += found
  }

  private mutating func removeSubtrees(of roots: [Int]) {
    // One root may lie below another; its subtree is still walked once.
    var entered: Set<Int> = []
    let removals: [Int] = subtrees(of: roots) { entered.insert($0).inserted }
    expandedSlots.subtract(removals)
    store.remove(slots: removals)
  }

  private mutating func slots(of items: [ItemIdentifierType], call: String = #function) -> [Int] {
    store.slots(of: items, .item, in: call, problems: &problems)
  }
}
