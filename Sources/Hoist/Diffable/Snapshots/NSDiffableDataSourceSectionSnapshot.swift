import HoistCore

/// The items of one section as an outline: any item can have children, which show while it is expanded.
///
/// An edit that repeats an identifier, or names one that is absent, skips that identifier. The mistake is reported
/// when the snapshot is applied.
public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>: Sendable
where ItemIdentifierType: Hashable & Sendable {
  /// The roots are group 0, and the children of slot *s* are group *s* + 1.
  var store: IdentifierStore<ItemIdentifierType> = IdentifierStore() {
    didSet { positions = OutlinePositions() }
  }
  var expandedSlots: Set<Int> = []
  private var positions: OutlinePositions = OutlinePositions()
  /// Mistakes made while editing, for the data source to report and then clear.
  package var problems: [String] = []

  /// Creates an empty outline.
  public init() {}

  /// Creates a copy of another outline.
  public init(_ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>) { self = snapshot }

  /// Every item, each parent followed by its descendants.
  public var items: [ItemIdentifierType] { subtrees(of: store.order[0]).map { store[$0] } }

  /// The items that have no parent.
  public var rootItems: [ItemIdentifierType] { store.identifiers(inGroup: 0) }

  /// The items whose ancestors are all expanded, in order.
  public var visibleItems: [ItemIdentifierType] {
    subtrees(of: store.order[0], entering: expandedSlots.contains).map { store[$0] }
  }

  /// The expanded items, visible or not, in order.
  public var expandedItems: [ItemIdentifierType] {
    subtrees(of: store.order[0]).filter(expandedSlots.contains).map { store[$0] }
  }

  /// Whether an item is present and expanded.
  public func isExpanded(_ item: ItemIdentifierType) -> Bool {
    store.slot(of: item).map(expandedSlots.contains) ?? false
  }

  /// Whether an item is present and all its ancestors are expanded.
  public func isVisible(_ item: ItemIdentifierType) -> Bool {
    store.slot(of: item).map { ancestors(of: $0).allSatisfy(expandedSlots.contains) } ?? false
  }

  /// Whether an item is anywhere in the outline.
  public func contains(_ item: ItemIdentifierType) -> Bool { store.slot(of: item) != nil }

  /// How many ancestors an item has. Asking about an absent item is misuse.
  public func level(of item: ItemIdentifierType) -> Int {
    store.slot(queried: item, .item, in: #function).map { ancestors(of: $0).count } ?? 0
  }

  /// An item's position in `items`, or nil if it is absent.
  ///
  /// - Complexity: O(*n*) for the first call after an edit, and then O(1).
  public func index(of item: ItemIdentifierType) -> Int? {
    store.slot(of: item).flatMap { positions.position(of: $0, in: subtrees(of: store.order[0])) }
  }

  /// An item's parent, or nil if it is a root or absent.
  public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? {
    store.slot(of: child).flatMap(parentSlot(of:)).map { store[$0] }
  }

  /// The part of the outline below an item, with or without the item itself. Asking about an absent item is misuse.
  public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false)
    -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
  {
    var part = Self()
    if let slot: Int = store.slot(queried: parent, .item, in: #function) {
      part.graft(includingParent ? [slot] : store.order[slot + 1], of: self, at: EntryPath(0, 0))
    }
    return part
  }

  /// The outline as indented text, with `-` before an expanded parent and `+` before a collapsed one.
  public func visualDescription() -> String {
    subtrees(of: store.order[0]).map { slot in
      let mark: String = store.order[slot + 1].isEmpty ? " " : expandedSlots.contains(slot) ? "-" : "+"
      return String(repeating: "  ", count: ancestors(of: slot).count) + "\(mark) \(store[slot])"
    }.joined(separator: "\n")
  }

  /// The slots and their descendants in outline order. It loops, so that no outline is too deep for the stack.
  func subtrees(of roots: [Int], entering shouldEnter: (Int) -> Bool = { _ in true }) -> [Int] {
    var visited: [Int] = []
    var pending: [Int] = roots.reversed()
    while let slot: Int = pending.popLast() {
      visited.append(slot)
      if shouldEnter(slot) { pending += store.order[slot + 1].reversed() }
    }
    return visited
  }

  /// Whether any item has children, or is open to have some.
  var isNested: Bool { store.count > store.order.count(ofGroup: 0) || !expandedSlots.isEmpty }

  private func parentSlot(of slot: Int) -> Int? {
    let group: Int = store.order.place(of: slot).section
    return group == 0 ? nil : group - 1
  }

  private func ancestors(of slot: Int) -> [Int] { Array(sequence(first: slot, next: parentSlot(of:)).dropFirst()) }
}

/// Each slot's position in one version of an outline. It is worked out on demand, since any edit can change them all.
private final class OutlinePositions: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var positions: [Int: Int] = [:]

  func position(of slot: Int, in order: @autoclosure () -> [Int]) -> Int? {
    lock.withLock {
      if positions.isEmpty { positions = Dictionary(uniqueKeysWithValues: zip(order(), 0...)) }
      return positions[slot]
    }
  }
}
