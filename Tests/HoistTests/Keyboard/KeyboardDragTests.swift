import HoistTesting
import Testing

private let reorder: DropAnswer = (.move, .insertAtDestinationIndexPath)
private let into: DropAnswer = (.move, .insertIntoDestinationIndexPath)
private let forbidden: DropAnswer = (.forbidden, .unspecified)

@MainActor @Suite struct KeyboardDragTests {
  private func drops(on screen: ListScreen) -> [String] {
    screen.drops.map { drop in
      let names = drop.dragItems.compactMap { $0.localObject as? String }.joined()
      return "\(names) \(drop.intent == into.intent ? "into" : "at") \(drop.destination ?? [])"
    }
  }

  @Test("K6, K10, K14: a keyboard drag makes a pointer's calls, and is announced", arguments: ListKind.allCases)
  func reordering(kind: ListKind) async throws {
    func calls(_ stage: Stage) -> [String] {
      stage.transcript.filter { !$0.hasPrefix("dropSessionDidUpdate") && !$0.hasPrefix("target") }
    }
    let (screen, twin) = (ListScreen(compact: kind, "ABCD"), ListScreen(compact: kind, "ABCD"))
    let (stage, pointer) = try (screen.staged(), twin.staged())
    stage.pressEach(.space, .down, .down, .return)
    try await stage.settle()
    let drag = try pointer.lift(at: [0, 0], in: twin.list)
    try drag.move(to: .after([0, 2], in: twin.list))
    await drag.drop()
    #expect(screen.held == "BCAD")
    #expect(calls(stage) == calls(pointer))
    #expect(stage.focusedEntry(in: screen.list) == [0, 2])
    #expect(stage.announcements[0].hasPrefix("A lifted, position 1 of 4."))
    #expect(stage.announcements[1...] == ["A, position 2 of 4.", "A, position 3 of 4.", "A dropped, position 3 of 4."])
  }

  @Test(
    "K7: every position is reached, in empty sections with no header too",
    arguments: [(ListKind.table, false), (.collection, false), (.collection, true)])
  func everyPosition(kind: ListKind, isGrid: Bool) throws {
    let orders = [
      "A|B|||CD|", "|AB|||CD|", "|BA|||CD|", "|B|A||CD|", "|B||A|CD|", "|B|||ACD|", "|B|||CAD|", "|B|||CDA|",
      "|B|||CD|A",
    ]
    let (next, back): (Key, Key) = isGrid ? (.right, .left) : (.down, .up)
    for (index, order) in orders.enumerated() {
      for isFromEnd in [false, true] {
        let screen = ListScreen(compact: kind, orders[1], isGrid: isGrid)
        screen.useUniformSize()
        let stage = try screen.staged(at: [1, 0])
        stage.pressEach(.space, isFromEnd ? .end : .home)
        for _ in 0..<(isFromEnd ? orders.count - 1 - index : index) { stage.press(isFromEnd ? back : next) }
        stage.press(.space)
        #expect(screen.held == order)
        #expect(stage.texts(in: screen.list) == screen.model)
      }
    }
  }

  @Test("K7: the gap goes up and down a grid, and by pages")
  func twoDimensions() throws {
    let screen = ListScreen(grid: "ABCDEFGH||IJ")
    let stage = try screen.staged(at: [0, 1])
    stage.pressEach(.space, .down, .right, .space)
    #expect(screen.held == "ACDEFBGH||IJ")
    stage.pressEach(.space, .down, .down, .space)
    #expect(screen.held == "ACDEFGH|B|IJ")
    let long = ListScreen(compact: .table, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    try long.staged().pressEach(.space, .pageDown, .pageDown, .space)
    #expect(long.model[0][18] == "A")
    #expect(long.list.cell([0, 18]) != nil)
  }

  @Test("K3, K7: in an app's own layout of columns, Left and Right change section, to an empty one too")
  func columns() throws {
    final class Columns: UICollectionViewLayout {
      override var collectionViewContentSize: CGSize { CGSize(width: 300, height: 400) }

      override func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes = UICollectionViewLayoutAttributes(forCellWith: path)
        attributes.frame = CGRect(x: 100 * path.section, y: 50 * path.item, width: 90, height: 40)
        return attributes
      }

      override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        (0..<3).flatMap { section in
          (0..<collectionView!.numberOfItems(inSection: section)).compactMap {
            layoutAttributesForItem(at: [section, $0])
          }
        }
      }
    }
    let screen = ListScreen(grid: "ABC|DEF|")
    let stage = try screen.staged()
    screen.collection.collectionViewLayout = Columns()
    stage.pressEach(.down, .right, .space, .left, .down, .space)
    #expect(screen.held == "ABEC|DF|")
    stage.pressEach(.right, .right, holding: .alternate)
    #expect(screen.held == "ABC|DF|E")
  }

  @Test("K8: a long refusal ends at the next section, after a bounded number of questions")
  func longRefusal() throws {
    let screen = ListScreen(compact: .table, String(repeating: "A", count: 20_000) + "|B")
    var asked = 0
    screen.proposal = { _, path in
      asked += 1
      return path?.section == 0 ? forbidden : reorder
    }
    let stage = try screen.staged()
    stage.pressEach(.space, .down, .space)
    #expect(screen.model[1] == ["A", "B"])
    #expect(asked < 5000)
  }

  @Test("K8: refused and redirected positions are skipped", arguments: ListKind.allCases)
  func refusals(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABCDEF")
    screen.proposal = { $1?.item == 1 || $1?.item == 5 ? forbidden : reorder }
    screen.target = { $0.item == 2 ? [0, 0] : $0 }
    let stage = try screen.staged()
    stage.pressEach(.space, .down, .end, .down, .space)
    #expect(
      stage.announcements[1...3] == ["A, position 4 of 6.", "A, position 5 of 6.", "A can go no further that way."])
    #expect(screen.held == "BCDEAF")
  }

  @Test("K8: the drag stops on an entry that takes a drop into it", arguments: ListKind.allCases)
  func droppingInto(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABCD")
    screen.proposal = { $1?.item == 2 ? into : reorder }
    screen.onDrop = { _ in }
    let stage = try screen.staged()
    stage.pressEach(.space, .down, .down, .space)
    #expect(drops(on: screen) == ["A into [0, 2]"])
    #expect(stage.announcements.last == "A dropped, into C.")
    #expect(stage.focusedEntry(in: screen.list) == [0, 2])
  }

  @Test("K8: under an automatic intent, entries and the places between them take turns")
  func automatic() throws {
    let screen = ListScreen(compact: .table, "ABC")
    screen.propose(.move, .automatic)
    let stage = try screen.staged()
    stage.pressEach(.space, .down, .down, .down, .down, .escape)
    #expect(stage.announcements[1...4] == ["A, into B.", "A, position 2 of 3.", "A, into C.", "A, position 3 of 3."])
  }

  @Test(
    "K6, K11: a selection lifts whole, and the focus follows it", arguments: ListKind.allCases,
    ListScreen.DropStyle.allCases)
  func selection(kind: ListKind, style: ListScreen.DropStyle) throws {
    let screen = ListScreen(compact: kind, "ABCDE")
    screen.dropStyle = style
    let stage = try screen.staged()
    stage.press(.down, modifiers: .shift)
    stage.pressEach(.space, .down, .down, .space)
    #expect(screen.held == "CDABE")
    #expect(stage.announcements.last == "2 items dropped, position 3 of 5.")
    #expect(stage.focusedEntry(in: screen.list) == [0, 2])
  }

  @Test("K10, D11: Escape or a click puts everything back", arguments: ListKind.allCases, [false, true])
  func cancel(kind: ListKind, byClick: Bool) async throws {
    let screen = ListScreen(compact: kind, "ABCDEFGHIJKLMNOP")
    let stage = try screen.staged()
    stage.pressEach(.space, .end)
    if byClick { try stage.tap(screen.list) } else { stage.press(.escape) }
    try await stage.settle()
    #expect(stage.texts(in: screen.list) == screen.model && screen.model[0][0] == "A")
    #expect(stage.transcript.suffix(2) == ["dropSessionDidEnd", "dragSessionDidEnd"])
    #expect(stage.announcements.last == "Drag cancelled. A went back.")
    #expect(screen.list.contentOffset.y == 0)
  }

  @Test("K7, U1: the gap keeps its neighbours through an update, and survives a reload", arguments: ListKind.allCases)
  func updates(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABCD")
    let stage = try screen.staged()
    stage.pressEach(.space, .down)
    screen.insert("X", at: [0, 0])
    stage.pressEach(.down, .space)
    #expect(screen.held == "XBCAD")
    stage.pressEach(.space, .down)
    screen.model = [["Y"]]
    screen.list.reloadData()
    stage.pressEach(.up, .space)
    #expect(screen.held == "AY" && stage.misuses.isEmpty)
  }

  @Test("K9, K11: Tab goes round the targets that take the drop, and the focus follows into a list")
  func tab() throws {
    let (first, second) = (ListScreen(compact: .table, "AB"), ListScreen(grid: "CD"))
    let (bin, wall) = (Pad.make("Bin", drags: false), Pad.make("Wall", drags: false))
    wall.operation = .forbidden
    second.list.accessibilityLabel = "Done"
    let stage = Stage(column: [first.list, wall, bin, second.list])
    try stage.focus(at: [0, 1], in: first.list)
    stage.pressEach(.space, .tab)
    #expect(stage.viewWithFocusRing === bin)
    stage.pressEach(.tab, .tab)
    stage.press(.tab, modifiers: .shift)
    stage.pressEach(.right, .space)
    let said = ["B, on Bin.", "B, position 1 of 3 in Done.", "B, position 2 of 2.", "B, position 1 of 3 in Done."]
    #expect(Array(stage.announcements[1...4]) == said)
    #expect(second.held == "CBD")
    #expect(stage.focusedEntry(in: second.list) == [0, 1])
  }

  @Test("K9, K10: Tab goes on to another window, and the keys come back after a cancel")
  func windows() throws {
    let (first, second) = (ListScreen(compact: .table, "AB"), ListScreen(compact: .table, ""))
    let stage = try first.staged()
    stage.openWindow(second.controller)
    stage.pressEach(.space, .tab, .escape, .down)
    #expect(stage.focusedEntry(in: first.list) == [0, 1])
    stage.pressEach(.space, .tab, .space)
    #expect(second.held == "B")
    #expect(stage.focusedEntry(in: second.list) == [0, 0])
  }

  @Test("K11: the focus goes to an entry that arrives after the drop", arguments: ListKind.allCases)
  func lateArrival(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABC")
    screen.propose(.copy, .insertAtDestinationIndexPath)
    screen.onDrop = { _ in }
    let stage = try screen.staged()
    stage.pressEach(.space, .down, .space)
    #expect(drops(on: screen) == ["A at [0, 2]"])
    screen.insert("A", at: [0, 2])
    screen.insert("X", at: [0, 0])
    #expect(stage.focusedEntry(in: screen.list) == [0, 3])
  }

  @Test("K9, K16: a plain view lifts, and descriptors name the points to lift from and drop on")
  func plainViews() async throws {
    let (tile, bin) = (Pad.make("Tile", drops: false), Pad.make("Bin", drags: false))
    let stage = Stage(column: [tile, bin])
    stage.pressEach(.tab, .space, .tab, .return)
    #expect(stage.announcements.last == "Tile dropped, on Bin.")
    try await stage.settle()
    func points(in view: UIView) -> [UIAccessibilityLocationDescriptor] {
      [10, 20].map { UIAccessibilityLocationDescriptor(name: "P\($0)", point: CGPoint(x: $0, y: 5), in: view) }
    }
    tile.accessibilityDragSourceDescriptors = points(in: tile)
    (bin as NSObject).accessibilityDropPointDescriptors = points(in: bin)
    stage.pressEach(.right, .space, .tab, .tab, .tab, .space)
    #expect(tile.events + bin.events == ["lift 150", "lift 20", "drop 150", "drop 10"])
    #expect(stage.announcements.suffix(3) == ["P20, on P20.", "P20, on P10.", "P20 dropped, on P10."])
  }

  @Test("K12: Alt with an arrow moves one step at once, and never into an entry", arguments: ListKind.allCases)
  func nudge(kind: ListKind) async throws {
    let screen = ListScreen(compact: kind, "ABCD|")
    screen.proposal = { $1 == [0, 2] ? into : reorder }
    let stage = try screen.staged()
    stage.pressEach(.left, .up, .down, .down, holding: .alternate)
    #expect(screen.held == "BCDA|")
    stage.press(.down, modifiers: .alternate)
    try await stage.settle()
    #expect(stage.texts(in: screen.list) == [["B", "C", "D"], ["A"]])
    #expect(stage.announcements.first == "A can go no further that way.")
    #expect(stage.announcements.last == "A dropped, position 1 of 1 in section 2.")
  }

  @Test("K13, K14: the key and the wording can be replaced", arguments: ListKind.allCases)
  func replaced(kind: ListKind) throws {
    let screen = ListScreen(compact: kind, "ABC")
    let stage = try screen.staged()
    let window = stage.window
    window.dragKey = DragKey(.character("m"), modifiers: .control)
    window.dragWording = { announcement in
      guard case .moved(let subject, to: .position(let position, let count, _, _)) = announcement else { return nil }
      return "\(subject.name), Platz \(position) von \(count)"
    }
    stage.press(.space)
    #expect(stage.transcript.isEmpty && screen.list.selected.isEmpty)
    stage.press(.character("m"), modifiers: .control)
    stage.press(.down)
    stage.press(.character("m"), modifiers: .control)
    #expect(screen.held == "BAC")
    #expect(stage.announcements[0].contains("Ctrl+M") && stage.announcements[1] == "A, Platz 2 von 3")
  }

  @Test("K6, T10: with no drag delegate, a row lifts only while it shows a reorder control")
  func editing() throws {
    let screen = ListScreen(compact: .table, "ABC")
    let stage = try screen.staged()
    screen.table.dragDelegate = nil
    stage.press(.space)
    #expect(screen.list.selected == [[0, 0]])
    screen.list.isEditing = true
    stage.pressEach(.space, .down, .space)
    #expect(screen.held == "BAC")
    #expect(!stage.transcript.contains("dragSessionWillBegin"))
  }

  @Test("K17: under reduced animation a drop is over in one frame", arguments: ListKind.allCases, [false, true])
  func reducedMotion(kind: ListKind, isReduced: Bool) throws {
    let screen = ListScreen(compact: kind, "ABC")
    let stage = try screen.staged()
    stage.reducesMotion = isReduced
    stage.pressEach(.space, .down, .space)
    stage.advance(by: .milliseconds(16))
    #expect(stage.transcript.contains("dropSessionDidEnd") == isReduced)
  }
}
