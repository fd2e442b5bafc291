import HoistProviders
import Testing

@Suite(.timeLimit(.minutes(10))) struct LoadScopeTests {
  let text = NSItemProvider.of(["public.utf8-plain-text": "a"], name: "A")

  @Test("L1: before the drop there is metadata but no data") func beforeDrop() async {
    let scope = LoadScope(holdsResults: true)
    let gated = scope.gated(text)
    #expect(gated.canLoadObject(ofClass: NSString.self) && gated.suggestedName == "A")
    #expect(await gated.string().isUnavailable)
    #expect(await text.string().value == "a")
    #expect(await LoadScope.opened().gated(gated).string().value == "a")
  }

  @Test("L2, L3: a load begun from another's completion works, and a later one fails") func chaining() async {
    let scope = LoadScope.opened()
    let (slow, reply) = NSItemProvider.stalled()
    let gated = scope.gated(text)
    let second = Promise<Answer<String>>()
    scope.gated(slow).loadObject(ofClass: String.self) { _, _ in
      gated.loadObject(ofClass: String.self, completionHandler: second.completion())
    }
    scope.endSession()
    #expect(scope.outstanding == ["a load of NSString"])
    await reply.value(Data(), nil)
    #expect(await second.value.value == "a")
    await scope.endAndWait()
    #expect(await gated.string().isUnavailable)
  }

  @Test("L3, L4, L5: objects come once, in order, on the main queue, without the failures")
  @MainActor func loadObjects() async {
    let scope = LoadScope.opened()
    let (slow, reply) = NSItemProvider.stalled()
    let broken = NSItemProvider.of(Data([0xFF]), as: "public.plain-text")
    let done = Promise<[String]>()
    let chained = Promise<Answer<String>>()
    let progress = scope.loadObjects(ofClass: NSString.self, from: [slow, .of(["public.png": ""]), broken, text]) {
      MainActor.assertIsolated()
      done.fulfil($0 as! [String])
      scope.gated(text).loadObject(ofClass: String.self, completionHandler: chained.completion())
    }
    scope.endSession()
    await reply.value(Data("slow".utf8), nil)
    await scope.endAndWait()
    #expect(await done.value == ["slow", "a"])
    #expect(await chained.value.value == "a")
    #expect(done.count == 1 && progress.isFinished && scope.progress.isFinished)
  }

  @Test("L5: with nothing to load the completion gets an empty array, later") @MainActor func nothing() async {
    let done = Promise<[URL]>()
    LoadScope.opened().loadObjects(ofClass: URL.self, from: [text]) { done.fulfil($0) }
    #expect(done.count == 0)
    #expect(await done.value == [])
  }

  @Test("L6: the session's progress covers and cancels every load") func sessionProgress() async {
    let scope = LoadScope.opened()
    let stalled = Promise<Answer<String>>()
    scope.gated(NSItemProvider.stalled().0).loadObject(ofClass: String.self, completionHandler: stalled.completion())
    _ = await scope.gated(text).string()
    #expect(scope.progress.fractionCompleted == 0.5)
    scope.progress.cancel()
    #expect(await stalled.value.isUnavailable)
    #expect(scope.progress.isCancelled && scope.progress.isFinished)
  }

  @Test("L6: the session's progress follows a load that is under way") func partialProgress() async throws {
    let source = Progress(totalUnitCount: 4)
    source.completedUnitCount = 1
    let scope = LoadScope.opened()
    scope.gated(NSItemProvider.stalled(progress: source).0).loadObject(ofClass: String.self) { _, _ in }
    while scope.progress.completedUnitCount == 0 { try await Task.sleep(for: .milliseconds(5)) }
    #expect(scope.progress.fractionCompleted == 0.25)
    scope.progress.cancel()
  }

  @Test("Held results are delivered in request order, or on request as they come", arguments: [true, false])
  func holding(inOrder: Bool) async {
    let scope = LoadScope.opened(holdsResults: true)
    let (slow, reply) = NSItemProvider.stalled()
    let log = Locked<[String?]>([])
    for provider in [slow, text] {
      scope.gated(provider).loadObject(ofClass: String.self) { text, _ in log.withLock { $0.append(text) } }
    }
    await scope.waitForResult(timeout: .seconds(60))
    #expect(await scope.deliverNext(outOfOrder: !inOrder) == (inOrder ? .waiting : .delivered))
    await reply.value(Data("slow".utf8), nil)
    #expect(log.value == (inOrder ? [] : ["a"]))
    await scope.settle()
    #expect(log.value == (inOrder ? ["slow", "a"] : ["a", "slow"]))
  }

  @Test("A load that a test drives holds up no other, across the process boundary too") @MainActor func parked() async {
    let scope = LoadScope.opened(holdsResults: true)
    let (driven, reply) = NSItemProvider.stalled()
    driven.isDrivenByTest = true
    var log: [[String]] = []
    scope.loadObjects(ofClass: String.self, from: [driven.crossingProcessBoundary(), text]) { log.append($0) }
    scope.loadObjects(ofClass: String.self, from: [text]) { log.append($0) }
    await scope.settle()
    await scope.waitForResult(timeout: .zero)
    #expect(log == [["a"]] && scope.outstanding.count == 2)
    await reply.value(Data("late".utf8), nil)
    await scope.settle()
    #expect(log == [["a"], ["late", "a"]] && scope.outstanding.isEmpty)
  }

  @Test("P9: a result that is held can still be cancelled") func cancellingHeld() async {
    let scope = LoadScope.opened(holdsResults: true)
    let done = Promise<Answer<String>>()
    let progress = scope.gated(text).loadObject(ofClass: String.self, completionHandler: done.completion())
    await scope.waitForResult(timeout: .seconds(60))
    progress.cancel()
    await scope.settle()
    #expect(await done.value.isUnavailable)
  }
}
