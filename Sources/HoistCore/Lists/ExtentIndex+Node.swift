extension ExtentIndex {
  /// Neighbours of one extent, in 16 bytes.
  struct Run {
    let length: Double
    let stamp: Int32
    private var storedCount: Int32

    init(_ extent: Extent, count: Int) { (length, stamp, storedCount) = (extent.length, extent.stamp, Int32(count)) }

    var extent: Extent { Extent(length, stamp: stamp) }
    var total: Double { length * Double(storedCount) }
    var count: Int {
      get { Int(storedCount) }
      set { storedCount = Int32(newValue) }
    }

    func canAbsorb(_ other: Run) -> Bool { extent == other.extent && count + other.count <= Int32.max }
  }

  /// A node of a B-tree: runs in a leaf, and children elsewhere. Nodes split when full and vanish when empty; they
  /// never merge, since that would not lower the depth that the insertions so far have bounded.
  struct Node {
    private static var mostChildren: Int { 16 }
    private static var mostRuns: Int { 64 }

    private(set) var count: Int = 0
    private(set) var total: Double = 0
    private var runs: [Run]
    private(set) var children: [Node]
    /// In place of the runs of a leaf that was filled with lone measurements of one stamp, at a quarter of the size.
    private var packed: [Float] = []
    private var packedStamp: Int32 = 0

    init(runs: [Run] = [], children: [Node] = []) {
      self.runs = runs
      self.children = children
      summarize()
    }

    func locate(_ index: Int, from start: Double) -> (offset: Double, extent: Extent) {
      var (rest, offset): (Int, Double) = (index, start)
      for child in children.indices {
        if rest < children[child].count { return children[child].locate(rest, from: offset) }
        (rest, offset) = (rest - children[child].count, offset + children[child].total)
      }
      for run in runs {
        if rest < run.count { return (offset + run.length * Double(rest), run.extent) }
        (rest, offset) = (rest - run.count, offset + run.total)
      }
      guard rest < packed.count else { return (offset, Extent(0)) }
      return (packed[..<rest].reduce(offset) { $0 + Double($1) }, Extent(Double(packed[rest]), stamp: packedStamp))
    }

    func index(at offset: Double) -> Int {
      var (index, start): (Int, Double) = (0, 0)
      for child in children.indices {
        if offset < start + children[child].total { return index + children[child].index(at: offset - start) }
        (index, start) = (index + children[child].count, start + children[child].total)
      }
      for run in runs {
        if offset < start + run.total { return index + min(Int((offset - start) / run.length), run.count - 1) }
        (index, start) = (index + run.count, start + run.total)
      }
      for length in packed {
        if offset < start + Double(length) { return index }
        (index, start) = (index + 1, start + Double(length))
      }
      // Only rounding gets here.
      return max(count - 1, 0)
    }

    /// Returns the second half of this node if it had to split.
    mutating func insert(_ run: Run, at index: Int) -> Node? {
      if children.isEmpty {
        insertIntoLeaf(run, at: index)
      } else {
        var (child, rest): (Int, Int) = (0, index)
        while rest > children[child].count { (child, rest) = (child + 1, rest - children[child].count) }
        if let sibling = children[child].insert(run, at: rest) { children.insert(sibling, at: child + 1) }
      }
      guard runs.count > Self.mostRuns || children.count > Self.mostChildren else {
        summarize()
        return nil
      }
      var sibling = Node(runs: Self.split(&runs), children: Self.split(&children))
      summarize()
      pack()
      sibling.pack()
      return sibling
    }

    mutating func remove(_ range: Range<Int>) {
      defer { summarize() }
      unpack()
      var (place, rest, left): (Int, Int, Int) = (0, range.lowerBound, range.count)
      while left > 0 {
        let size: Int = children.isEmpty ? runs[place].count : children[place].count
        let share: Int = min(max(size - rest, 0), left)
        if share == size, children.isEmpty {
          runs.remove(at: place)
        } else if share == size {
          children.remove(at: place)
        } else {
          if children.isEmpty {
            runs[place].count -= share
          } else if share > 0 {
            children[place].remove(rest..<rest + share)
          }
          place += 1
        }
        (rest, left) = (max(rest - size, 0), left - share)
      }
      mergeRun(intoPreviousAt: place)
    }

    /// Has one element change places within a leaf. False, with nothing changed, if it would have to leave it.
    mutating func move(from source: Int, to destination: Int) -> Bool {
      var start: Int = 0
      for child in children.indices {
        let end: Int = start + children[child].count
        if source < end {
          return (start..<end).contains(destination)
            && children[child].move(from: source - start, to: destination - start)
        }
        start = end
      }
      guard runs.count + 2 <= Self.mostRuns else { return false }
      let extent: Extent = locate(source, from: 0).extent
      remove(source..<source + 1)
      return insert(Run(extent, count: 1), at: destination) == nil
    }

    private mutating func insertIntoLeaf(_ run: Run, at index: Int) {
      unpack()
      var (place, rest): (Int, Int) = (0, index)
      while place < runs.count, rest >= runs[place].count { (place, rest) = (place + 1, rest - runs[place].count) }
      if rest > 0 {
        runs[place].count -= rest
        runs.insert(Run(runs[place].extent, count: rest), at: place)
        place += 1
      }
      runs.insert(run, at: place)
      mergeRun(intoPreviousAt: place + 1)
      mergeRun(intoPreviousAt: place)
    }

    private mutating func mergeRun(intoPreviousAt place: Int) {
      guard place > 0, place < runs.count, runs[place - 1].canAbsorb(runs[place]) else { return }
      runs[place - 1].count += runs.remove(at: place).count
    }

    private mutating func pack() {
      guard let stamp = runs.first?.stamp,
        runs.allSatisfy({ $0.count == 1 && $0.stamp == stamp && Double(Float($0.length)) == $0.length })
      else { return }
      (packed, packedStamp, runs) = (runs.map { Float($0.length) }, stamp, [])
    }

    private mutating func unpack() {
      guard !packed.isEmpty else { return }
      (runs, packed) = (packed.map { Run(Extent(Double($0), stamp: packedStamp), count: 1) }, [])
    }

    /// Summing afresh keeps rounding errors from building up.
    private mutating func summarize() {
      var (count, total): (Int, Double) = (0, 0)
      for child in children.indices { (count, total) = (count + children[child].count, total + children[child].total) }
      for run in runs { (count, total) = (count + run.count, total + run.total) }
      (self.count, self.total) = (count, total)
    }

    /// Both halves get storage of their own size, which is what keeps a fully measured list small.
    private static func split<Element>(_ elements: inout [Element]) -> [Element] {
      let second: [Element] = Array(elements[(elements.count / 2)...])
      elements = Array(elements[..<(elements.count / 2)])
      return second
    }
  }
}
