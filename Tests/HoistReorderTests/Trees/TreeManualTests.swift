import HoistReorder
import HoistTesting
import Testing

/// The listings of the manual's page on trees.
@MainActor @Suite struct TreeManualTests {
  struct Bookmark: Hashable, Identifiable {
    let id: UUID = UUID()
    var name: String
    var children: [Bookmark]?
  }

  final class Bookmarks: UITableViewController {
    var roots = [Bookmark(name: "F", children: [Bookmark(name: "x"), Bookmark(name: "y")])]
    var binding: ListBinding<Bookmark>?

    override func viewDidLoad() {
      binding = tableView.bind(to: .tree(self, \.roots, children: \.children)) { cell, node in
        cell.textLabel?.text = node.name
      }
      binding?.expandAll()
    }
  }

  @Test func outdenting() async throws {
    let screen = Bookmarks()
    let (stage, list) = (Stage(screen), screen.tableView!)
    let drag = try stage.lift(at: [0, 1], in: list)
    try drag.move(to: .after([0, 2], in: list, level: 0))
    #expect(stage.picture(of: list) == "F(x^, y), [ ]")
    await drag.drop()
    #expect(stage.picture(of: list) == "F(y), x")
  }

  @Test func everyMove() async throws { #expect(try await Stage.checkEveryMove { Bookmarks() }.drops > 10) }

  @Test func arithmetic() {
    var roots = [Bookmark(name: "F", children: [Bookmark(name: "x")]), Bookmark(name: "y")]
    TreeRearrangement(moving: [[1]], to: [0, 0])?.apply(to: &roots, children: \.children)
    #expect(roots[0].children?.map(\.name) == ["y", "x"])
  }
}
