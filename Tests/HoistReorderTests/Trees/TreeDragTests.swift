import HoistReorder
import HoistTesting
import Testing

@MainActor @Suite struct TreeDragTests {
  @Test("Y1: a row's middle means into, and its edges between", arguments: Kind.allCases)
  func zones(kind: Kind) async throws {
    let grove = Grove("a, F(x), b", kind)
    let stage = Stage(grove)
    let frame = try #require(grove.cell(1)).frame
    let drag = try stage.lift(at: [0, 3], in: grove.list)
    var pictures: [String] = []
    for y in stride(from: frame.maxY - 2, to: frame.minY, by: -1) {
      try drag.move(to: .point(CGPoint(x: frame.midX, y: y), in: grove.list))
      let picture = stage.picture(of: grove.list)
      stage.advance(by: .milliseconds(300))
      #expect(stage.picture(of: grove.list) == picture)
      if pictures.last != picture { pictures.append(picture) }
    }
    #expect(pictures == ["a, F([ ], x), b^", "a, >F<(x), b^", "a, [ ], F(x), b^"])
    try drag.move(to: .on([0, 1], in: grove.list))
    await drag.drop()
    stage.expect(grove, "a, F(x, b)")
  }

  @Test(
    "Y3: moving sideways chooses the depth", arguments: Kind.allCases,
    [(0, "F(G(y)), x, z"), (1, "F(G(y), x), z"), (2, "F(G(y, x)), z")])
  func depth(kind: Kind, wish: (level: Int, tree: String)) async throws {
    let grove = Grove("F(G(x, y)), z", kind)
    let stage = Stage(grove)
    try await stage.drag([0, 2], in: grove.list, to: .after([0, 3], in: grove.list, level: wish.level))
    stage.expect(grove, wish.tree)
    stage.control("z")
    stage.expect(grove, "F(G(x, y)), z")
    stage.redo()
    stage.expect(grove, wish.tree)
  }

  @Test("Y3: a last child leaves its folder with no move up or down", arguments: [false, true])
  func outdent(isRightToLeft: Bool) async throws {
    let grove = Grove("F(x, y), z")
    let stage = Stage(grove)
    stage.isRightToLeft = isRightToLeft
    let middle = try #require(grove.cell(2)).center
    let drag = try stage.lift(at: [0, 2], in: grove.list)
    try drag.move(to: .point(CGPoint(x: middle.x + (isRightToLeft ? 40 : -40), y: middle.y), in: grove.list))
    #expect(grove.list.outlineDropPosition.map { [$0.level, $0.index] } == [0, 1])
    await drag.drop()
    stage.expect(grove, "F(x), y, z")
  }

  @Test func aDepthThatIsNotPossibleIsAnError() throws {
    let grove = Grove("F(x, y), z")
    let stage = Stage(grove)
    let drag = try stage.lift(at: [0, 3], in: grove.list)
    let error = #expect(throws: StageError.self) { try drag.move(to: .after([0, 1], in: grove.list, level: 0)) }
    #expect(error?.description.hasSuffix("it can be at only 1.") == true)
  }

  @Test("Y4: a lifted branch takes its descendants along, and a cancel puts it back", arguments: Kind.allCases)
  func branch(kind: Kind) async throws {
    let grove = Grove("F(x, G(y)), a, b", kind)
    let stage = Stage(grove)
    var drag = try stage.lift(at: [0, 0], in: grove.list)
    try drag.move(to: .after([0, 4], in: grove.list))
    #expect(stage.picture(of: grove.list) == "F^+, a, [ ], b")
    await drag.cancel()
    stage.expect(grove, "F(x, G(y)), a, b")
    drag = try stage.lift(at: [0, 0], in: grove.list)
    try drag.move(to: .on([0, 2], in: grove.list))
    #expect(drag.operation == .forbidden)
    try drag.move(to: .after([0, 5], in: grove.list))
    await drag.drop()
    stage.expect(grove, "a, b, F(x, G(y))")
  }

  @Test("Y5: resting on a closed folder opens it, until the drop goes elsewhere", arguments: [false, true])
  func springing(dropsInside: Bool) async throws {
    let grove = Grove("F(G(x)), H(y), a")
    let stage = Stage(grove)
    grove.binding.expandedIDs = ["H"]
    let drag = try stage.lift(at: [0, 3], in: grove.list)
    for row in [1, 0, 1] {
      try drag.move(to: .on([0, row], in: grove.list))
      stage.advance(by: .seconds(3))
    }
    #expect(stage.picture(of: grove.list) == "F(>G<(x)), H(y), a^")
    try drag.move(to: .after([0, dropsInside ? 2 : 4], in: grove.list, level: 1))
    await drag.drop()
    if dropsInside {
      stage.expect(grove, "F(G(x), a), H(y)", shown: "F(G+, a), H(y)")
    } else {
      stage.expect(grove, "F(G(x)), H(y, a)", shown: "F+, H(y, a)")
    }
  }

  @Test("Y5: nothing springs on the dragged rows or on a forbidden target") func noSpringing() throws {
    let grove = Grove("F(x), G(y)")
    grove.binding.accepting { $0.parent?.id != "G" }.collapseAll()
    let stage = Stage(grove)
    let drag = try stage.lift(at: [0, 0], in: grove.list)
    for row in [1, 0] {
      try drag.move(to: .on([0, row], in: grove.list))
      stage.advance(by: .seconds(3))
      #expect(stage.picture(of: grove.list) == "F^+, G+" && drag.operation == .forbidden)
    }
  }

  @Test("Y6: rows of different depths move together and in order, and each once", arguments: Kind.allCases)
  func several(kind: Kind) async throws {
    let grove = Grove("F(x, G(y)), a, H", kind)
    let stage = Stage(grove)
    try stage.select([0, 4], [0, 3], [0, 2], [0, 1], in: grove.list)
    try await stage.drag([0, 4], in: grove.list, to: .on([0, 5], in: grove.list))
    #expect(grove.roots.spelled == "F, H(x, G(y), a)")
    stage.control("z")
    #expect(grove.roots.spelled == "F(x, G(y)), a, H" && stage.misuses.isEmpty)
  }

  @Test("Y6: a folder that joins a drag takes the place of its child") func joining() async throws {
    let grove = Grove("F(x), G")
    let stage = Stage(grove)
    let drag = try stage.lift(at: [0, 1], in: grove.list)
    try drag.add(at: [0, 0], in: grove.list)
    try drag.move(to: .on([0, 2], in: grove.list))
    await drag.drop()
    #expect(grove.roots.spelled == "G(F(x))")
  }

  @Test("Y8: a line shows in place of the gap", arguments: Kind.allCases) func line(kind: Kind) async throws {
    let (grove, shelf) = (Grove("F(x), a, b", kind), Shelf("ABC", kind))
    let stage = Stage(showing: [grove.list, shelf.list])
    for (list, picture) in [(grove.list, "F(x, [ ]), a^, b"), (shelf.list, "A, [ ], B, C^")] {
      list.dropIndicator = .line
      let frames = list.subviews.filter { $0 is UITableViewCell || $0 is UICollectionViewCell }.map { ($0, $0.frame) }
      let drag = try stage.lift(at: [0, 2], in: list)
      try drag.move(to: list === shelf.list ? .after([0, 0], in: list) : .after([0, 1], in: list, level: 1))
      stage.advance(by: .seconds(1))
      #expect(stage.picture(of: list) == picture && frames.allSatisfy { $0.frame == $1 })
      await drag.drop()
    }
    stage.expect(grove, "F(x, a), b")
    stage.expect(shelf, "ACB")
  }

  @Test("Y9: keys open, close and go to the parent or first child", arguments: Kind.allCases)
  func keys(kind: Kind) throws {
    let grove = Grove("F(G(x), y), a", kind)
    let stage = Stage(grove)
    grove.binding.collapseAll()
    try stage.focus(at: [0, 1], in: grove.list)
    let steps: [(Key, Int, String)] = [
      (.up, 0, "F+, a"), (.right, 0, "F(G+, y), a"), (.right, 1, "F(G+, y), a"), (.character("+"), 1, "F(G(x), y), a"),
      (.down, 2, "F(G(x), y), a"), (.left, 1, "F(G(x), y), a"), (.left, 1, "F(G+, y), a"), (.left, 0, "F(G+, y), a"),
      (.character("-"), 0, "F+, a"), (.character("*"), 0, "F(G(x), y), a"),
    ]
    for (key, row, picture) in steps {
      stage.press(key)
      #expect(stage.focusedEntry(in: grove.list) == [0, row] && stage.picture(of: grove.list) == picture, "\(key)")
    }
    let heard = stage.accessibleDescription(of: try #require(grove.cell(1)))
    #expect([heard.level, heard.position, heard.count] == [1, 1, 2] && heard.isExpanded == true)
  }

  @Test("Y10: in a keyboard drag, the sideways keys change the depth", arguments: [false, true])
  func keyboardDrag(isRightToLeft: Bool) async throws {
    let grove = Grove("Work(x, y), a, b")
    let stage = Stage(grove)
    stage.isRightToLeft = isRightToLeft
    try stage.focus(at: [0, 3], in: grove.list)
    for key in [Key.space, isRightToLeft ? .left : .right] { stage.press(key) }
    #expect(stage.announcements.last?.contains("in Work, position 3 of 3") == true, "\(stage.announcements)")
    stage.press(.space)
    try await stage.settle()
    stage.expect(grove, "Work(x, y, a), b")
  }

  @Test func aBranchMovesBetweenTrees() async throws {
    let (left, right) = (Grove("F(x, G(y)), a"), Grove("H(b)", .collection))
    let stage = Stage(left, right)
    try await stage.drag([0, 2], in: left.list, to: .after([0, 1], in: right.list, level: 1))
    #expect([left, right].map(\.roots.spelled) == ["F(x), a", "H(b, G(y))"])
    stage.control("z")
    #expect([left, right].map(\.roots.spelled) == ["F(x, G(y)), a", "H(b)"] && stage.misuses.isEmpty)
  }

  @Test func itemsFromOutsideLandInAFolderInOrder() async throws {
    let grove = Grove("F(x), a")
    grove.binding.importing(String.self) { [Node(id: $0)] }
    let stage = Stage(grove)
    let items = [ManualProvider("p"), ManualProvider("q")]
    let drag = stage.dragIn(items)
    try drag.move(to: .after([0, 1], in: grove.list, level: 1))
    await drag.drop()
    for item in items.reversed() {
      item.complete()
      try await stage.settle()
    }
    stage.expect(grove, "F(x, p, q), a")
  }

  @Test func aFilterKeepsTheAncestorsOfItsMatches() async throws {
    let grove = Grove("F(x, G(y1, z)), H(w), y2")
    let stage = Stage(grove)
    grove.binding.collapseAll()
    grove.binding.filter = { $0.id.hasPrefix("y") }
    #expect(stage.picture(of: grove.list) == "F(G(y1)), y2")
    try await stage.drag([0, 3], in: grove.list, to: .before([0, 2], in: grove.list))
    stage.expect(grove, "F(x, G(y2, y1, z)), H(w)", shown: "F(G(y2, y1))")
    grove.binding.filter = nil
    #expect(stage.picture(of: grove.list) == "F+, H+")
  }

  @Test func cutAndPasteTakeABranchWhole() throws {
    let grove = Grove("F(G(x)), H(y)")
    let stage = Stage(grove)
    try stage.select([0, 1], [0, 2], in: grove.list)
    stage.control("x")
    try stage.select([0, 2], in: grove.list)
    stage.control("v")
    #expect(grove.roots.spelled == "F, H(y, G(x))" && stage.misuses.isEmpty)
  }

  @Test func childrenLoadOnOpening() async throws {
    struct Offline: Error {}
    let grove = Grove("F, G")
    var (loads, errors) = ([String](), 0)
    grove.binding.onError { _ in errors += 1 }.loadingChildren { folder in
      loads.append(folder.id)
      guard folder.id == "F" else { throw Offline() }
      return Node.parse("x, y")
    }
    let stage = Stage(grove)
    for (row, isOpen) in [(1, true), (0, true), (0, false), (0, true)] {
      grove.binding.setExpanded(isOpen, at: [0, row])
      try await stage.settle()
    }
    stage.expect(grove, "F(x, y), G", shown: "F(x, y), G+")
    #expect(loads == ["G", "F"] && errors == 1 && grove.binding.expandedIDs == ["F"])
  }

  @Test func aThousandLevelsCanBeDragged() async throws {
    let grove = Grove("")
    grove.roots = [(0..<1000).reduce(Node(id: "x")) { Node(id: "F\($1)", children: [$0]) }, Node(id: "a")]
    grove.binding.expandAll()
    let stage = Stage(grove)
    try await stage.drag([0, 1000], in: grove.list, to: .after([0, 1001], in: grove.list, level: 0))
    #expect(grove.roots.map(\.id) == ["F999", "a", "x"] && grove.binding.level(at: [0, 999]) == 999)
  }
}
