/// Neighbouring positions of one section.
package struct EntryRun: Equatable, Sendable {
  package var section: Int
  package var indices: Range<Int>

  package init(_ section: Int, _ indices: Range<Int>) { (self.section, self.indices) = (section, indices) }

  package init(from start: EntryPath, count: Int = 1) { self.init(start.section, start.index..<start.index + count) }

  package var start: EntryPath { EntryPath(section, indices.lowerBound) }
  /// The position after its last.
  package var end: EntryPath { EntryPath(section, indices.upperBound) }
  package var count: Int { indices.count }
  package var paths: some Sequence<EntryPath> { indices.lazy.map { [section] in EntryPath(section, $0) } }
}

/// Ascending ranges that have been taken out of a sequence, or put into it. Each look-up is O(log k) for k ranges.
struct Holes {
  private var ranges: [Range<Int>] = []
  /// How many elements the ranges before each hold, and at the end how many all do.
  private var totals: [Int] = [0]

  var count: Int { totals[ranges.count] }

  mutating func append(_ range: Range<Int>) {
    totals.append(count + range.count)
    ranges.append(range)
  }

  func contains(_ index: Int) -> Bool {
    let next: Int = ranges.indices.partitionPoint { ranges[$0].upperBound > index }
    return next < ranges.count && ranges[next].lowerBound <= index
  }

  /// How many of the elements before `index` are in no hole.
  func rank(of index: Int) -> Int {
    let next: Int = ranges.indices.partitionPoint { ranges[$0].upperBound > index }
    return (next < ranges.count ? min(index, ranges[next].lowerBound) : index) - totals[next]
  }

  /// The index of the element that has that rank.
  func index(ofRank rank: Int) -> Int {
    rank + totals[ranges.indices.partitionPoint { ranges[$0].lowerBound - totals[$0] > rank }]
  }
}
