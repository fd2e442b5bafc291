/// The lengths of a sequence of things laid end to end, such as the heights of rows.
///
/// Every operation is O(log n). Equal neighbours share one run, so a million rows that have only an estimate cost as
/// little as one, and memory grows only with the rows that have been measured.
package struct ExtentIndex {
  /// One length, with a mark by which its owner can tell a measurement from an estimate.
  package struct Extent: Equatable {
    package var length: Double
    package var stamp: Int32

    package init(_ length: Double, stamp: Int32 = 0) {
      self.length = length
      self.stamp = stamp
    }
  }

  private var root: Node = Node()

  package init(repeating extent: Extent = Extent(0), count: Int = 0) { insert(extent, at: 0, count: count) }

  package init(_ extents: [Extent]) {
    var start: Int = 0
    for end in extents.indices where end + 1 == extents.count || extents[end + 1] != extents[start] {
      insert(extents[start], at: start, count: end + 1 - start)
      start = end + 1
    }
  }

  package var count: Int { root.count }
  package var total: Double { root.total }
  /// How many nodes an operation passes through.
  package var depth: Int { sequence(first: root) { $0.children.first }.reduce(0) { depth, _ in depth + 1 } }

  package subscript(index: Int) -> Extent {
    get { locate(index).extent }
    set {
      guard newValue != self[index] else { return }
      remove(index..<index + 1)
      insert(newValue, at: index)
    }
  }

  /// Where the element at `index` starts, and its extent. For `count`, the total and an empty extent.
  package func locate(_ index: Int) -> (offset: Double, extent: Extent) {
    index < count ? root.locate(max(index, 0), from: 0) : (total, Extent(0))
  }

  /// The element that covers `offset`: 0 before the start and `count` from the end on.
  package func index(at offset: Double) -> Int { offset < total ? root.index(at: max(offset, 0)) : count }

  package mutating func insert(_ extent: Extent, at index: Int, count added: Int = 1) {
    var (position, left): (Int, Int) = (min(max(index, 0), count), added)
    while left > 0 {
      let share: Int = min(left, Int(Int32.max) / 2)
      if let sibling = root.insert(Run(extent, count: share), at: position) { root = Node(children: [root, sibling]) }
      (position, left) = (position + share, left - share)
    }
  }

  @discardableResult package mutating func remove(at index: Int) -> Extent {
    guard (0..<count).contains(index) else { return Extent(0) }
    let extent: Extent = self[index]
    remove(index..<index + 1)
    return extent
  }

  package mutating func remove(_ range: Range<Int>) {
    root.remove(range.clamped(to: 0..<count))
    while root.children.count == 1 { root = root.children[0] }
  }

  /// Moves an element to a position counted after its removal.
  package mutating func move(from source: Int, to destination: Int) {
    guard (0..<count).contains(source), (0..<count).contains(destination), !root.move(from: source, to: destination)
    else {
      return
    }
    insert(remove(at: source), at: destination)
  }
}
