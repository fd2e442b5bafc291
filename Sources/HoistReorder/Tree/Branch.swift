import HoistCore

/// A folder that is open, or has been, or the roots. The nodes inside have no objects of their own, so what a tree costs
/// follows the folders that have been opened.
final class Branch {
  enum Loading { case notYet, underWay, done }

  private(set) weak var parent: Branch?
  /// Its place among its parent's children.
  var index: Int = 0
  /// Nil for the roots.
  let key: AnyHashable?
  var isOpen: Bool
  /// Whether it is closed only because it is being dragged.
  var isFolded: Bool = false
  var loading: Loading = .notYet
  /// How many children the model gives it.
  var count: Int = 0
  /// Under a filter, the indices of those that show.
  var shown: [Int]?
  /// Those of its children that are branches, in order.
  private(set) var branches: [Branch] = []
  /// How many rows its descendants take while it is open.
  private(set) var rows: Int = 0
  /// Where its own row is among those of its parent's descendants.
  private(set) var start: Int = 0

  init(key: AnyHashable?, isOpen: Bool) { (self.key, self.isOpen) = (key, isOpen) }

  deinit {
    // One by one, or a deep tree would take as many frames of the stack.
    while var next = branches.popLast() {
      if isKnownUniquelyReferenced(&next) { branches += next.takeBranches() }
    }
  }

  var isShowing: Bool { isOpen && !isFolded }
  /// How many rows follow its own.
  var extent: Int { isShowing ? rows : 0 }
  var shownCount: Int { shown?.count ?? count }
  /// The indices that lead from the roots to it.
  var path: [Int] { sequence(first: self) { $0.parent }.map(\.index).dropLast().reversed() }

  /// It and all the branches below it, each before those inside it.
  var subtree: [Branch] {
    var (all, next): ([Branch], Int) = ([self], 0)
    while next < all.count {
      all += all[next].branches
      next += 1
    }
    return all
  }

  func branch(at index: Int) -> Branch? {
    let place: Int = branches.indices.partitionPoint { branches[$0].index >= index }
    return place < branches.count && branches[place].index == index ? branches[place] : nil
  }

  func add(_ new: [Branch]) {
    guard !new.isEmpty else { return }
    for branch in new { branch.parent = self }
    branches += new
    branches.sort { $0.index < $1.index }
  }

  func takeBranches() -> [Branch] {
    for branch in branches { branch.parent = nil }
    defer { branches = [] }
    return branches
  }

  /// A child's place among those that show. Nil if it is hidden.
  func rank(of index: Int) -> Int? {
    guard let shown else { return index < count ? index : nil }
    let rank: Int = shown.indices.partitionPoint { shown[$0] >= index }
    return rank < shown.count && shown[rank] == index ? rank : nil
  }

  /// Works out its rows from those of its branches. O(branches).
  func recount() {
    var above: Int = 0
    for branch in branches {
      branch.start = (rank(of: branch.index) ?? 0) + above
      above += branch.extent
    }
    rows = shownCount + above
  }

  func recountUpward() { for branch in sequence(first: self, next: \.parent) { branch.recount() } }

  /// The child that a row among its descendants is, or lies inside. O(log branches).
  func child(at row: Int) -> (index: Int, row: Int, holder: Branch?) {
    let place: Int = branches.indices.partitionPoint { branches[$0].start > row } - 1
    guard place >= 0 else { return (shown?[row] ?? row, row, nil) }
    let branch: Branch = branches[place]
    guard row > branch.start + branch.extent else {
      return (branch.index, branch.start, row > branch.start ? branch : nil)
    }
    let rank: Int = (rank(of: branch.index) ?? 0) + row - branch.start - branch.extent
    return (shown?[rank] ?? rank, row, nil)
  }

  /// The row of the list that shows a child. Nil if it is hidden, or in no tree that has `root`.
  func row(ofChild index: Int, under root: Branch) -> Int? {
    guard var row = rank(of: index) else { return nil }
    if let before = branches[..<branches.indices.partitionPoint(where: { branches[$0].index >= index })].last {
      row += before.start + before.extent - (rank(of: before.index) ?? 0)
    }
    for branch in sequence(first: self, next: \.parent) {
      guard branch !== root else { return row }
      guard branch.isShowing else { return nil }
      row += branch.start + 1
    }
    return nil
  }
}
