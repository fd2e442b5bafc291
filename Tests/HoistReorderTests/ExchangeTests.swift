import HoistReorder
import HoistTesting
import Testing

@MainActor @Suite struct ExchangeTests {
  struct Unreadable: Error {}

  /// A shelf that exchanges text, and makes an element of each letter of it.
  func shelf(_ letters: String, _ kind: Kind) -> Shelf {
    let shelf = Shelf(letters, kind)
    shelf.binding.exporting { NSItemProvider(object: $0) }.importing(String.self) { text in
      guard text != "!" else { throw Unreadable() }
      return text.map(String.init)
    }
    return shelf
  }

  func drop(_ texts: [String], at spot: Spot, on stage: Stage) async throws {
    let drag = stage.dragIn(texts.map { NSItemProvider(object: $0) })
    try drag.move(to: spot)
    await drag.drop()
  }

  @Test("H5, H9: items arrive through placeholders, in order, and undo as one", arguments: Kind.allCases)
  func importing(kind: Kind) async throws {
    let shelf = shelf("AB", kind)
    var errors = 0
    shelf.binding.onError { _ in errors += 1 }
    let stage = Stage(shelf)
    try await drop(["XY", "!", "Z"], at: .before([0, 1], in: shelf.list), on: stage)
    stage.expect(shelf, "AB", shown: "ALoading…Loading…Loading…B")
    try await stage.settle()
    stage.expect(shelf, "AXYZB")
    #expect(errors == 1)
    stage.control("z")
    stage.expect(shelf, "AB")
    stage.redo()
    stage.expect(shelf, "AXYZB")
  }

  @Test(arguments: [false, true]) func importsSurviveAFilter(changesMeanwhile: Bool) async throws {
    let shelf = shelf("AbC", .table)
    shelf.binding.filter = { $0 == $0.uppercased() }
    let stage = Stage(shelf)
    try await drop(["xYz"], at: .before([0, 1], in: shelf.list), on: stage)
    if changesMeanwhile { shelf.binding.reload() }
    try await stage.settle()
    stage.expect(shelf, "AbxYzC", shown: "AYC")
  }

  @Test(arguments: [[0, 1, 2], [2, 0, 1], [1, 2, 0]]) func importsKeepTheirOrderThroughAReload(order: [Int])
    async throws
  {
    let shelf = shelf("AB", .table)
    let stage = Stage(shelf)
    let items = ["WX", "Y", "Z"].map { ManualProvider($0) }
    let drag = stage.dragIn(items)
    try drag.move(to: .before([0, 1], in: shelf.list))
    await drag.drop()
    for index in order {
      items[index].complete()
      try await stage.settle()
      shelf.binding.reload()
    }
    stage.expect(shelf, "AWXYZB")
  }

  @Test func manyItemsShareOnePlaceholder() async throws {
    let shelf = shelf("A", .table)
    let stage = Stage(shelf)
    let digits = (0..<100).map { String($0 % 10) }
    try await drop(digits, at: .blank(in: shelf.list), on: stage)
    try await stage.settle()
    stage.expect(shelf, "A" + digits.joined())
  }

  @Test(arguments: Kind.allCases) func onlyAnExportingListLetsItemsOut(kind: Kind) async throws {
    for (shelf, count) in [(shelf("AB", kind), 1), (Shelf("AB", kind), 0)] {
      let stage = Stage(shelf)
      let drag = try stage.lift(at: [0, 0], in: shelf.list)
      try drag.move(to: .outside)
      #expect(await drag.drop().exported.count == count)
      stage.expect(shelf, "AB")
    }
  }

  @Test(arguments: Kind.allCases) func cutCopyPasteAndDeleteCanBeUndone(kind: Kind) throws {
    let shelf = shelf("ABCD", kind)
    let stage = Stage(shelf)
    try stage.select([0, 0], [0, 2], in: shelf.list)
    stage.control("x")
    stage.expect(shelf, "BD")
    #expect(stage.clipboardForOthers.count == 2)
    try stage.select([0, 0], in: shelf.list)
    stage.control("v")
    stage.expect(shelf, "BACD")
    stage.control("c")
    stage.control("v")
    stage.expect(shelf, "BACACD")
    stage.press(.delete)
    for letters in ["BACD", "BACACD", "BACD", "BD", "ABCD"] {
      stage.expect(shelf, letters)
      stage.control("z")
    }
  }

  @Test func pastesFromAnotherProgram() async throws {
    let shelf = shelf("AB", .table)
    let stage = Stage(shelf)
    try stage.select([0, 0], in: shelf.list)
    stage.copyElsewhere(["X", "!", "YZ"].map { NSItemProvider(object: $0) })
    stage.control("v")
    try await stage.settle()
    stage.expect(shelf, "AXYZB")
  }

  @Test func badClipboardsChangeNothing() async throws {
    let shelf = shelf("AB", .table)
    let stage = Stage(shelf)
    try stage.select([0, 0], in: shelf.list)
    stage.control("v")
    stage.copyElsewhere([NSItemProvider(object: UIColor.red)])
    stage.control("v")
    stage.refusesClipboard = true
    stage.control("x")
    try await stage.settle()
    stage.expect(shelf, "AB")
    #expect(shelf.changes.isEmpty)
  }
}
