import HoistReorder
import HoistTesting
import Testing

/// The app changes things itself: during a binding's edit, or between an edit and its undo.
@MainActor @Suite struct ObserverTests {
  enum Reaction: CaseIterable {
    case reload, reloadAndLayOut, refilter, read, sort, dropEmptySections, insert

    @MainActor func run(on shelf: Shelf) {
      switch self {
      case .reload: shelf.binding.reload()
      case .reloadAndLayOut:
        shelf.list.reloadData()
        shelf.list.layoutIfNeeded()
      case .refilter: shelf.binding.filter = shelf.binding.filter
      case .read: _ = shelf.binding.count(inSection: 0)
      case .sort: shelf.sections = shelf.sections.map { $0.sorted(by: >) }
      case .dropEmptySections: shelf.sections.removeAll(where: \.isEmpty)
      case .insert: shelf.binding.insert(["N"], at: [0, 0])
      }
    }
  }

  @Test("The list shows the model whatever an observer of the array does", arguments: Kind.allCases, Reaction.allCases)
  func observers(kind: Kind, reaction: Reaction) async throws {
    for isFiltered in [false, true] {
      let shelf = Shelf("A|BxCD|E", kind)
      shelf.binding.importing(String.self) { [$0] }
      if isFiltered { shelf.binding.filter = { $0 != "x" } }
      let stage = Stage(shelf)
      func expect(_ letters: String, after edit: () async throws -> Void) async throws {
        shelf.observer = { shelf in
          shelf.observer = nil
          reaction.run(on: shelf)
        }
        try await edit()
        try await stage.settle()
        #expect(shelf.sections.joined().filter { $0 != "N" }.sorted().joined() == letters)
        stage.expect(shelf, shelf.letters, shown: shelf.letters.filter { !isFiltered || $0 != "x" })
      }
      try await expect("BCDx") {
        try stage.select([0, 0], [2, 0], in: shelf.list)
        stage.press(.delete)
      }
      let section = try #require(shelf.sections.firstIndex { $0.contains("B") })
      try await expect("BCDx") {
        try await stage.drag([section, 0], in: shelf.list, to: .after([section, 1], in: shelf.list))
      }
      try await expect("BCDx") { shelf.binding.move([[section, 0], [section, 1]], to: [section, 3]) }
      try await expect("BCDYZx") {
        let drag = stage.dragIn(["Y", "Z"].map { NSItemProvider(object: $0) })
        try drag.move(to: .before([section, 1], in: shelf.list))
        await drag.drop()
      }
    }
  }

  @Test func anObserverMayChangeTheOtherModelOfAMove() async throws {
    let (left, right) = (Shelf("ABC", .table), Shelf("X", .table))
    right.observer = { _ in left.sections[0].removeFirst() }
    let stage = Stage(left, right)
    try await stage.drag([0, 2], in: left.list, to: .before([0, 0], in: right.list))
    stage.expect(left, "B")
    stage.expect(right, "CX")
  }

  @Test(arguments: Kind.allCases) func aFilterFollowsTheAppsOwnUpdates(kind: Kind) {
    let shelf = Shelf("cBaD", kind)
    var hidden = ["a", "c"]
    shelf.binding.filter = { !hidden.contains($0) }
    let stage = Stage(shelf)
    shelf.sections[0].sort()
    shelf.list.reloadData()
    stage.expect(shelf, "BDac", shown: "BD")
    shelf.sections[0].reverse()
    (shelf.list as? UITableView)?.reloadSections([0], with: .none)
    (shelf.list as? UICollectionView)?.reloadSections([0])
    stage.expect(shelf, "caDB", shown: "DB")
    hidden = ["D"]
    shelf.list.reloadData()
    stage.expect(shelf, "caDB", shown: "caB")
    shelf.sections[0][0] = "D"
    (shelf.list as? UITableView)?.reloadRows(at: [[0, 0]], with: .none)
    (shelf.list as? UICollectionView)?.reloadItems(at: [[0, 0]])
    stage.expect(shelf, "DaDB", shown: "DaB")
  }

  @Test(arguments: [("AB|C", 1, "ABC"), ("A|B|CD", 2, "A|BC"), ("C", 0, "C")])
  func undoOutlivesASection(letters: String, section: Int, restored: String) {
    let shelf = Shelf(letters, .table)
    let stage = Stage(shelf)
    shelf.binding.remove(at: [[section, 0]])
    shelf.sections.remove(at: section)
    shelf.binding.reload()
    stage.control("z")
    stage.expect(shelf, restored)
  }

  @Test func undoFindsASectionThatHasShifted() {
    struct Album { var name: String, songs: [String] }
    final class Library { var albums = ["A", "B", "C"].map { Album(name: $0, songs: [$0 + "1", $0 + "2"]) } }
    let (library, table) = (Library(), UITableView())
    let binding = table.bind(to: .sections(library, \.albums, elements: \.songs, title: \.name)) { _, _ in }
    let stage = Stage(showing: [table])
    binding.remove(at: [[1, 0], [2, 1]])
    library.albums.removeFirst()
    binding.reload()
    stage.control("z")
    #expect(library.albums.map(\.songs) == [["B1", "B2"], ["C1", "C2"]] && stage.misuses.isEmpty)
  }
}
