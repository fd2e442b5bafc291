import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct InteractionTests {
  final class Mute: NSObject, UIDropInteractionDelegate {}

  final class Paster: UIViewController {
    var pasted: [NSItemProvider] = []
    override func paste(itemProviders: [NSItemProvider]) { pasted += itemProviders }
  }

  let source = Pad.make()
  let target = Pad.make()

  @Test("I1, I2, I3: an accepted drag calls both sides in order") func accepted() async throws {
    source.handles = false
    let stage = Pad.stage(source, target)
    let drag = try stage.lift(source)
    let opening = [
      "itemsForBeginning", "previewForLifting", "willAnimateLiftWith", "sessionWillBegin", "sessionAllowsMoveOperation",
      "sessionIsRestrictedToDraggingApplication", "prefersFullSizePreviewsFor", "sessionDidMove", "canHandle",
    ]
    #expect(stage.callNames == opening)
    try drag.move(to: .view(target))
    stage.clearTranscript()
    await drag.drop()
    try await stage.settle()
    let closing = [
      "willEndWith", "performDrop", "previewForDropping", "willAnimateDropWith", "didEndWith", "concludeDrop",
      "sessionDidEnd", "sessionDidTransferItems",
    ]
    #expect(stage.callNames == closing)
    #expect(target.received == ["A"])
    #expect(source.positions == [.end])
  }

  @Test("I1, I2: with no sessionDidUpdate the drop is refused, and each item flies back") func refused() async throws {
    let (plain, mute) = (UIView(), Mute())
    plain.addInteraction(UIDropInteraction(delegate: mute))
    (source.handles, source.offered) = (false, ["A", "B"])
    let stage = Pad.stage(source, plain)
    let drag = try stage.lift(source)
    try drag.move(to: .view(plain))
    stage.clearTranscript()
    await drag.drop()
    try await stage.settle()
    let back = ["previewForCancelling", "willAnimateCancelWith"]
    let expected = ["willEndWith"] + back + back + ["sessionDidEnd", "didEndWith"]
    #expect(stage.callNames == expected)
  }

  @Test("I1: an abandoned lift is played backward, and no items means no lift") func abandoned() async throws {
    let stage = Pad.stage(source)
    stage.window.send(PointerEvent(.down, at: source.center, device: .finger(0)))
    stage.advance(by: .milliseconds(400))
    #expect(source.alpha == 0.5)
    stage.window.send(PointerEvent(.up, at: source.center, device: .finger(0)))
    try await stage.settle()
    #expect(source.positions == [.start])
    #expect(source.alpha == 1)
    #expect(!stage.callNames.contains("sessionWillBegin"))
    source.offered = []
    #expect(throws: StageError.self) { try stage.lift(source) }
  }

  @Test("I4: willAdd goes to every interaction that has given items") func adding() async throws {
    target.offered = ["B", "C"]
    let stage = Pad.stage(source, target)
    let drag = try stage.lift(source)
    try stage.tap(target)
    #expect(drag.items.count == 3)
    #expect(source.addedCounts == [2])
    #expect(target.addedCounts == [2])
    await drag.cancel()
  }

  @Test("I4: a drag waits for the one before to land, unless both are allowed", arguments: [false, true])
  func overlapping(isAllowed: Bool) throws {
    (target.interactions[1] as? UIDropInteraction)?.allowsSimultaneousDropSessions = isAllowed
    let stage = Pad.stage(target)
    let first = stage.dragIn([Pad.text("1")])
    try first.move(to: .view(target))
    first.release()
    let second = stage.dragIn([Pad.text("2")])
    try second.move(to: .view(target))
    #expect(second.operation == (isAllowed ? .copy : .cancel))
    stage.advance(by: .seconds(1))
    #expect(second.operation == .copy)
  }

  @Test("I5: the deepest view that can handle the drag gets it", arguments: [false, true])
  func depth(innerHandles: Bool) async throws {
    let stage = Pad.stage(target)
    source.frame = target.bounds
    source.handles = innerHandles
    target.addSubview(source)
    let drag = stage.dragIn([Pad.text("x")])
    try drag.move(to: .view(source))
    await drag.drop()
    try await stage.settle()
    #expect((innerHandles ? source : target).received == ["x"])
    #expect((innerHandles ? target : source).received.isEmpty)
  }

  @Test("I5: a paste configuration alone takes a copy of the items that match") func pasting() async throws {
    let screen = Paster()
    screen.pasteConfiguration = UIPasteConfiguration(forAccepting: String.self)
    let stage = Stage(screen)
    let drag = stage.dragIn([NSItemProvider(object: UIColor.red), Pad.text("x")])
    try drag.move(to: .view(screen.view))
    let outcome = await drag.drop()
    #expect(outcome.operation == .copy)
    #expect(screen.pasted.count == 1)
  }

  @Test("O2: Ctrl forbids a move, but a row that can only reorder still does") func control() async throws {
    target.operation = .move
    let stage = Pad.stage(source, target)
    let drag = try stage.lift(source)
    try drag.move(to: .view(target))
    #expect(drag.operation == .move)
    stage.heldModifiers = .control
    #expect(drag.operation == .cancel)

    let screen = ListScreen(.table)
    screen.stage.heldModifiers = .control
    let reorder = try screen.stage.lift(at: [0, 0], in: screen.list)
    try reorder.move(to: .after([0, 2], in: screen.list))
    await reorder.drop()
    #expect(screen.model == [["B", "C", "A", "D"]])
    #expect(screen.dropSessions.last?.allowsMoveOperation == false)
  }

  @Test("Z4: a table takes a drop through an interaction of its own") func onATable() async throws {
    let table = UITableView()
    table.addInteraction(UIDropInteraction(delegate: target))
    let stage = Pad.stage(table)
    let drag = stage.dragIn([Pad.text("x")])
    try drag.move(to: .view(table))
    await drag.drop()
    try await stage.settle()
    #expect(target.received == ["x"])
  }
}
