import HoistCore
import Testing

struct CoreGrowthTests {
  @Test("The nodes that a look-up or an edit visits grow with the logarithm of the measured rows")
  func nodesVisited() {
    var index = ExtentIndex(repeating: ExtentIndex.Extent(44), count: 1_000_000_000)
    #expect(index.depth == 1)
    var depths: [Int] = []
    for row in 0..<4096 {
      index[row * 7919 % 4096 * 1000] = ExtentIndex.Extent(50, stamp: 1)
      if row == 255 || row == 4095 { depths.append(index.depth) }
    }
    #expect(depths == [2, 4])
  }

  @Test("A placeholder is found however the others have come and gone")
  func placeholdersAreFound() throws {
    var presentation = Presentation(counts: [10])
    var slots: [Int?] = Array(repeating: nil, count: 10)
    for id in 0..<120 {
      let index = id * 37 % (slots.count + 1)
      presentation.insertPlaceholder(id, at: EntryPath(0, index))
      slots.insert(id, at: index)
      if id % 3 == 2, let gone = slots.firstIndex(of: id / 2) {
        presentation.removePlaceholder(id / 2, leavingEntry: id % 2 == 0)
        if id % 2 == 0 { slots[gone] = nil } else { slots.remove(at: gone) }
      }
      let found = (0...id).map { presentation.position(of: .placeholder($0))?.index }
      let expected = (0...id).map { slots.firstIndex(of: $0) }
      #expect(found == expected)
    }
    var batch = ListBatch()
    batch.sections.inserted = [0]
    _ = presentation.apply(try BatchPlan(batch, from: presentation.counts, to: [3] + presentation.counts, noun: "row"))
    let expected = slots.firstIndex(of: 119).map { EntryPath(1, $0) }
    #expect(presentation.position(of: .placeholder(119)) == expected)
  }
}
