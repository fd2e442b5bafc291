/// The arrangement of an `IdentifierStore`'s slots. It is not generic, so it is fast for every type of identifier.
///
/// A group is a row of short blocks, so that an edit renumbers one block and not all that follows it.
package struct SlotOrder: Sendable {
  private struct Block {
    var slots: [Int] = []
    var group: Int
  }

  /// Its blocks in order, and the index after the last slot of each.
  private struct Group {
    var blocks: [Int] = []
    var ends: [Int] = []
  }

  /// A block that grows to twice this is split.
  private static let blockLength: Int = 96

  private var groups: [Group] = []
  private var blocks: [Block] = []
  /// Where each block is in its group's row.
  private var ranks: [Int] = []
  private var freeBlocks: [Int] = []
  /// Each slot's block, and its index there.
  private var homes: [(block: Int, index: Int)] = []

  /// The slots of a group, in order. A group that was never filled is empty.
  package subscript(group: Int) -> [Int] {
    guard group < groups.count else { return [] }
    let row: [Int] = groups[group].blocks
    return row.count == 1 ? blocks[row[0]].slots : row.flatMap { blocks[$0].slots }
  }

  package func count(ofGroup group: Int) -> Int { group < groups.count ? groups[group].ends.last ?? 0 : 0 }

  package func counts(ofGroups groups: [Int]) -> [Int] { groups.map(count) }

  /// The slot at an index of a group, if there is one.
  package func slot(at place: EntryPath) -> Int? {
    guard place.index >= 0, place.index < count(ofGroup: place.section) else { return nil }
    let rank: Int = rank(at: place)
    return blocks[groups[place.section].blocks[rank]].slots[place.index - start(of: rank, in: place.section)]
  }

  /// A slot's group, as `section`, and its index there.
  package func place(of slot: Int) -> EntryPath {
    let (block, index): (Int, Int) = homes[slot]
    let group: Int = blocks[block].group
    return EntryPath(group, start(of: ranks[block], in: group) + index)
  }

  /// The place after the last slot of a group.
  package func end(ofGroup group: Int) -> EntryPath { EntryPath(group, count(ofGroup: group)) }

  mutating func insert(_ slots: [Int], at place: EntryPath) {
    guard let highest: Int = slots.max() else { return }
    let group: Int = place.section
    homes += repeatElement((block: 0, index: 0), count: max(0, highest + 1 - homes.count))
    groups += repeatElement(Group(), count: max(0, group + 1 - groups.count))
    if groups[group].blocks.isEmpty { groups[group] = Group(blocks: [makeBlock([], in: group)], ends: [0]) }
    let rank: Int = rank(at: place)
    let (block, index): (Int, Int) = (groups[group].blocks[rank], place.index - start(of: rank, in: group))
    blocks[block].slots.insert(contentsOf: slots, at: index)
    guard blocks[block].slots.count >= 2 * Self.blockLength else {
      renumber(block, from: index)
      return shiftEnds(of: group, from: rank, by: slots.count)
    }
    let all: [Int] = blocks[block].slots
    let parts: [Int] = stride(from: 0, to: all.count, by: Self.blockLength).map {
      makeBlock(Array(all[$0..<min($0 + Self.blockLength, all.count)]), in: group)
    }
    blocks[block].slots = []
    groups[group].blocks.insert(contentsOf: parts, at: rank)
    reindex(group)
  }

  mutating func remove(_ slots: [Int]) {
    if slots.count == 1 { return remove(slots[0]) }
    var touched: Set<Int> = []
    for slot in slots {
      blocks[homes[slot].block].slots[homes[slot].index] = -1
      touched.insert(homes[slot].block)
    }
    for block in touched {
      blocks[block].slots.removeAll { $0 < 0 }
      renumber(block, from: 0)
    }
    for group in Set(touched.map { blocks[$0].group }).sorted() { reindex(group) }
  }

  mutating func move(_ slot: Int, to destination: EntryPath) {
    remove(slot)
    insert([slot], at: destination)
  }

  private mutating func remove(_ slot: Int) {
    let (block, index): (Int, Int) = homes[slot]
    blocks[block].slots.remove(at: index)
    guard !blocks[block].slots.isEmpty else { return reindex(blocks[block].group) }
    renumber(block, from: index)
    shiftEnds(of: blocks[block].group, from: ranks[block], by: -1)
  }

  /// The block that holds a place. The end of a group is in its last.
  private func rank(at place: EntryPath) -> Int {
    let ends: [Int] = groups[place.section].ends
    return min(ends.indices.partitionPoint { ends[$0] > place.index }, ends.count - 1)
  }

  private func start(of rank: Int, in group: Int) -> Int { rank == 0 ? 0 : groups[group].ends[rank - 1] }

  private mutating func makeBlock(_ slots: [Int], in group: Int) -> Int {
    if freeBlocks.isEmpty {
      freeBlocks.append(blocks.count)
      blocks.append(Block(group: group))
      ranks.append(0)
    }
    let block: Int = freeBlocks.removeLast()
    (blocks[block], ranks[block]) = (Block(slots: slots, group: group), 0)
    renumber(block, from: 0)
    return block
  }

  private mutating func renumber(_ block: Int, from start: Int) {
    let slots: [Int] = blocks[block].slots
    for index in start..<slots.count { homes[slots[index]] = (block, index) }
  }

  private mutating func shiftEnds(of group: Int, from rank: Int, by distance: Int) {
    groups[group].ends.withUnsafeMutableBufferPointer { ends in
      for index in rank..<ends.count { ends[index] &+= distance }
    }
  }

  /// Drops a group's empty blocks, and counts the rest again.
  private mutating func reindex(_ group: Int) {
    var row = Group()
    for block in groups[group].blocks {
      guard !blocks[block].slots.isEmpty else {
        freeBlocks.append(block)
        continue
      }
      ranks[block] = row.blocks.count
      row.blocks.append(block)
      row.ends.append((row.ends.last ?? 0) + blocks[block].slots.count)
    }
    groups[group] = row
  }
}
