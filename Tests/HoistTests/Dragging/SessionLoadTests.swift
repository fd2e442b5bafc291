import HoistTesting
import Testing
import UIKit

@MainActor @Suite struct SessionLoadTests {
  private func load(_ provider: NSItemProvider) async -> String {
    await withCheckedContinuation { result in
      _ = provider.loadObject(ofClass: String.self) { result.resume(returning: $0 ?? "\(($1 as? NSError)?.code ?? 0)") }
    }
  }

  @Test(
    "L1, L2: types can always be read, but loads fail before the drop, and another app's after the end",
    arguments: [true, false])
  func window(isForeign: Bool) async throws {
    let screen = ListScreen(.table)
    screen.canMove = { _ in false }
    let drag = try isForeign ? screen.dragIn() : screen.lift([0, 0])
    try drag.move(to: screen.after([0, 1]))
    let session = try #require(screen.dropSessions.first)
    #expect(session.hasItemsConforming(toTypeIdentifiers: ["public.text"]))
    #expect(await load(session.items[0].itemProvider) == "-1000")
    await drag.drop()
    try await screen.stage.settle()
    #expect(await load(session.items[0].itemProvider) == (isForeign ? "-1000" : "A"))
  }

  @Test("L7: an item's provider stays the app's own object, and serves drag after drag", arguments: ListKind.allCases)
  func ownProvider(kind: ListKind) async throws {
    final class Tagged: NSItemProvider, @unchecked Sendable {}
    let (screen, provider) = (ListScreen(kind), Tagged(object: "A" as NSString))
    var loaded: [String] = []
    (screen.canMove, screen.items) = ({ _ in false }, { _ in [UIDragItem(itemProvider: provider)] })
    screen.onDrop = { $0.session.loadObjects(ofClass: String.self) { loaded += $0 } }
    for isCancelled in [false, true, false] {
      let drag = try screen.lift([0, 0], to: screen.after([0, 1]))
      #expect(screen.dropSessions.last?.items[0].itemProvider as? Tagged === provider)
      if isCancelled { await drag.cancel() } else { await drag.drop() }
      try await screen.stage.settle()
      #expect(await load(provider) == "A")
    }
    #expect(loaded == ["A", "A"] && screen.drops.allSatisfy { $0.dragItems[0].itemProvider === provider })
  }

  @Test("L3: a load may begin in the completion of another")
  func chained() async throws {
    let screen = ListScreen(.table)
    var loaded: [String] = []
    screen.onDrop = { drop in
      _ = drop.session.loadObjects(ofClass: String.self) { first in
        _ = drop.session.loadObjects(ofClass: String.self) { loaded = first + $0 }
      }
    }
    try await screen.dragIn(to: screen.blank).drop()
    try await screen.stage.settle()
    #expect(loaded == ["X", "X"])
  }

  @Test("L4, L5: objects come once and in order, without those that fail or do not qualify")
  func objects() async throws {
    let screen = ListScreen(.table)
    var results: [[String]] = []
    var progress: Progress?
    screen.onDrop = { drop in
      #expect(drop.session.canLoadObjects(ofClass: UIImage.self) && !drop.session.canLoadObjects(ofClass: UIColor.self))
      progress = drop.session.loadObjects(ofClass: NSString.self) {
        dispatchPrecondition(condition: .onQueue(.main))
        results.append($0.compactMap { $0 as? String })
      }
      _ = drop.session.loadObjects(ofClass: URL.self) { results.append($0.map(\.path)) }
      #expect(results.isEmpty)
    }
    let image = NSItemProvider(object: try #require(UIImage(data: png(width: 3, height: 2))))
    let drag = screen.stage.dragIn([ListScreen.provider("X"), failingProvider(), image, ListScreen.provider("Y")])
    try drag.move(to: screen.blank)
    await drag.drop()
    try await screen.stage.settle()
    #expect(results.count == 2 && Set(results) == [["X", "Y"], []] && progress?.isFinished == true)
  }

  @Test("L6: the progress of a slow drop takes no input meant for an entry, and the next drag passes through it")
  func progressOverEntries() async throws {
    let screen = ListScreen(.table, count: 40)
    screen.onDrop = { $0.session.loadObjects(ofClass: String.self) { _ in } }
    let slow = ManualProvider("late")
    let first = screen.stage.dragIn([slow])
    try first.move(to: screen.on([0, 0]))
    await first.drop()
    screen.stage.advance(by: .seconds(1))
    let button = try #require(screen.stage.dropProgressCancelButton)
    let spot = button.convert(CGPoint(x: 40, y: 17), to: screen.list)
    #expect(throws: StageError.self) { try screen.stage.tap(at: [0, Int(spot.y / 44)], in: screen.list) }
    let second = try screen.lift([0, 0], to: .point(spot, in: screen.list))
    #expect(second.operation == .move)
    #expect(!slow.wasCancelled)
  }

  @Test("L6: a slow drop shows progress that can be cancelled, unless it asks not to", arguments: [true, false])
  func progress(shows: Bool) async throws {
    let (target, stalled) = (Pad.make(), NSItemProvider())
    stalled.registerDataRepresentation(forTypeIdentifier: "public.utf8-plain-text", visibility: .all) { _ in nil }
    var progress: Progress?
    target.onDrop = {
      $0.progressIndicatorStyle = shows ? .default : .none
      progress = $0.progress
    }
    let stage = Pad.stage(target)
    let drag = stage.dragIn([stalled])
    try drag.move(to: .view(target))
    await drag.drop()
    #expect(stage.dropProgressCancelButton == nil)
    stage.advance(by: .seconds(1))
    #expect((stage.dropProgressCancelButton != nil) == shows)
    if let button = stage.dropProgressCancelButton { try stage.tap(button) } else { progress?.cancel() }
    try await stage.settle()
    #expect(progress?.isCancelled == true)
    #expect(stage.dropProgressCancelButton == nil)
  }
}
