import HoistCore
import HoistGTK

/// Two lists of identifiers: a tenth are deleted, a tenth are inserted and twenty move.
struct DiffCase {
  private static let moves: Int = 20

  private let old: [Int]
  private var new: [Int] = []

  init(count: Int) {
    old = Array(0..<count)
    for identifier in old {
      if identifier % 10 != 3 { new.append(identifier) }
      if identifier % 10 == 7 { new.append(count + identifier) }
    }
    for turn in 0..<Self.moves {
      guard let source = new.firstIndex(of: turn * (count / 200) * 10) else { continue }
      new.insert(new.remove(at: source), at: (source + count / 3) % new.count)
    }
  }

  /// What a diffable data source does when a snapshot is applied. The two snapshots share no storage.
  @MainActor func measureHoist() {
    let (before, after): (NSDiffableDataSourceSnapshot<Int, Int>, NSDiffableDataSourceSnapshot<Int, Int>) = (
      snapshot(of: old), snapshot(of: new)
    )
    for _ in 0..<5 {
      measure("diff") {
        require(after.changes(from: before).movedEntries.count == Self.moves, "there were exactly twenty moves")
      }
    }
  }

  func measureStandardLibrary() {
    measure("diff") { require(!new.difference(from: old).isEmpty, "the lists differ") }
  }

  @MainActor private func snapshot(of identifiers: [Int]) -> NSDiffableDataSourceSnapshot<Int, Int> {
    var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
    snapshot.appendSections([0])
    snapshot.appendItems(identifiers)
    return snapshot
  }
}
