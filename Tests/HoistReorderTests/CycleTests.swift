import HoistReorder
import HoistTesting
import Testing

@MainActor @Suite struct CycleTests {
  final class Folder: NSObject {
    var children: [Folder]

    init(_ children: Folder...) { self.children = children }
  }

  final class Tree {
    var all = [1, 2, 3, 4]
    var children = [[1, 4], [2], [3], [], []]
  }

  @Test("A folder goes into no folder that lies within it", arguments: 0..<4) func folders(target: Int) async throws {
    let tree = Tree()
    let (sidebar, list) = (UITableView(), UITableView())
    sidebar.bind(to: .array(tree, \.all)) { _, _ in }.holding { .array(tree, \.children[$0]) }
    list.bind(to: .array(tree, \.children[0])) { _, _ in }
    let stage = Stage(showing: [sidebar, list])
    #expect(
      try await stage.drag([0, 0], in: list, to: .on([0, target], in: sidebar)) == (target < 3 ? .forbidden : .move))
    #expect(tree.children == (target < 3 ? Tree().children : [[4], [2], [3], [], [1]]))
  }

  @Test("Nor does it go there through a list of that folder's contents, or the clipboard") func lists() async throws {
    let inner = Folder(Folder())
    let root = Folder(Folder(Folder(inner)), Folder())
    let (top, deep) = (UITableView(), UITableView())
    let binding = top.bind(to: .array(root, \.children)) { _, _ in }
    deep.bind(to: .array(inner, \.children)) { _, _ in }
    let stage = Stage(showing: [top, deep])
    #expect(try await stage.drag([0, 0], in: top, to: .blank(in: deep)) == .forbidden)
    try stage.select([0, 0], in: top)
    binding.copySelection(to: .array(inner, \.children))
    stage.control("c")
    try stage.select([0, 0], in: deep)
    stage.control("v")
    #expect(inner.children.count == 1)
    #expect(try await stage.drag([0, 1], in: top, to: .blank(in: deep)) == .move)
  }
}
