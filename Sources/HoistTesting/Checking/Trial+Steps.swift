import Hoist
import HoistCore

// Each step is written to the script before it is taken, so that the script ends with the step in which an app traps.
extension Trial {
  /// Takes a step if it can be taken, and says whether it was.
  @discardableResult func take(_ step: Step) async -> Bool {
    guard finding == nil, canTake(step) else { return false }
    steps.append(step)
    do {
      try await perform(step)
    } catch {
      obstacle = error
      // Even an attempt moves the pointer or scrolls, so a replay must make it too.
      script.tolerateLastLine()
      judgeMisuse()
      return false
    }
    judgeMisuse()
    return true
  }

  private func canTake(_ step: Step) -> Bool {
    let isDragging: Bool = drag?.isActive == true
    let presentation: Presentation = list.presentation
    switch step {
    case .lift(let path), .tap(let path): return !isDragging && presentation.contains(path)
    case .dragIn: return !isDragging
    case .add(let path): return isDragging && foreignNumbers.isEmpty && presentation.contains(list.shownPath(of: path))
    case .move(.before(let path)), .move(.after(let path)), .move(.on(let path)), .move(.nested(let path, _)):
      return isDragging && presentation.contains(list.shownPath(of: path))
    case .move(.start(let section)): return isDragging && presentation.counts.indices.contains(section)
    case .move, .drop, .release, .cancel: return isDragging
    case .complete(let number), .fail(let number): return stalled[number] != nil
    case .wait: return true
    case .change(let index, let choice): return choice < subject.changes[index].choices(screen)
    }
  }

  private func perform(_ step: Step) async throws {
    switch step {
    case .lift(let path):
      script.addDrag("try stage.lift(at: \(path), in: list)")
      (draggedNames, foreignNumbers) = ([], [])
      drag = try stage.lift(at: path.indexPath, in: list)
      noteDraggedNames()
    case .add(let path):
      script.add("try \(script.drag).add(at: \(path), in: list)")
      try drag?.add(at: path.indexPath, in: list)
      noteDraggedNames()
    case .tap(let path):
      script.add("try stage.tap(at: \(path), in: list)")
      try stage.tap(at: path.indexPath, in: list)
      promise = nil
      await judge(.unknown)
    case .dragIn(let numbers, let isLate): dragIn(numbers, isLate: isLate)
    case .move(let destination):
      script.add("try \(script.drag).move(to: \(destination.code(in: "list")))")
      try drag?.move(to: destination.spot(in: list))
    case .drop: await drop()
    case .release:
      script.add("\(script.drag).release()")
      ledger.expect(drag?.items.count ?? 0)
      drag?.release()
      (promise, isInMotion) = (nil, true)
    case .cancel:
      script.add("await \(script.drag).cancel()")
      situation = "After cancelling at \(stage.picture(of: list)): "
      nesting = PromisedNesting(in: list, operation: .cancel)
      await drag?.cancel()
      await judge(.arrivals)
    case .complete(let number), .fail(let number): await answer(number, succeeds: step == .complete(number))
    case .wait(let milliseconds): wait(milliseconds)
    case .change(let index, let choice):
      let change: ScreenChange<Screen> = subject.changes[index]
      let call: String = change.call.split(separator: "#", omittingEmptySubsequences: false)
        .joined(separator: "\(choice)")
      script.add("screen.\(call)")
      situation = "After \(call): "
      stage.run { change.perform(screen, choice) }
      promise = nil
      await judge(.unknown)
    }
  }

  private func wait(_ milliseconds: Int) {
    script.add("stage.advance(by: .milliseconds(\(milliseconds)))")
    stage.advance(by: .milliseconds(milliseconds))
  }

  private func noteDraggedNames() {
    let entries: [[String]] = list.outlineSource == nil ? ledger.entries : stage.entryTexts(in: list)
    for case let path? in list.draggedEntries.dropFirst(draggedNames.count) {
      draggedNames += [entries.entry(at: path)].compactMap { $0 }
    }
  }

  private func dragIn(_ numbers: [Int], isLate: Bool) {
    (draggedNames, foreignNumbers) = ([], numbers)
    let providers: [ManualProvider] = numbers.map { number in
      let name: String = Self.name(ofItem: number)
      let provider: ManualProvider = subject.foreignItem.map { ManualProvider(of: $0(name)) } ?? ManualProvider(name)
      let argument: String = subject.foreignItem == nil ? "\"\(name)\"" : "of: foreignItem(\"\(name)\")"
      script.add("let item\(number) = ManualProvider(\(argument))")
      if isLate {
        stalled[number] = provider
      } else {
        script.add("item\(number).complete()")
        provider.complete()
      }
      return provider
    }
    script.addDrag("stage.dragIn([\(numbers.map { "item\($0)" }.joined(separator: ", "))])")
    drag = stage.dragIn(providers)
  }

  private func answer(_ number: Int, succeeds: Bool) async {
    script.add("item\(number).\(succeeds ? "complete" : "fail")()")
    situation += "Then \(Self.name(ofItem: number)) \(succeeds ? "loaded" : "failed"): "
    let provider: ManualProvider? = stalled.removeValue(forKey: number)
    if succeeds { provider?.complete() } else { provider?.fail() }
    if promise?.waitsFor.remove(number) == nil || !succeeds { promise = nil }
    if !succeeds { failed.insert(number) }
    await settle()
    await judge(.arrivals)
  }

  private func drop() async {
    guard let drag else { return }
    // A person waits for the gap before letting go.
    if list.isGapBehind { wait(700) }
    let isHere: Bool = drag.targetView === list
    let isInto: Bool = list.targetedEntry != nil
    let landing: PromisedLanding? =
      isHere && !isInto && !isInMotion && list.outlineSource == nil ? promisedLanding(of: drag) : nil
    nesting = isHere ? PromisedNesting(in: list, operation: drag.operation) : nil
    let names: [String] = foreignNumbers.isEmpty ? draggedNames : foreignNames
    let blank: String = isHere && !list.hasDropDestination ? " on blank space" : ""
    situation = "After dropping \(names.joined(separator: " and "))\(blank) at \(stage.picture(of: list)): "
    script.add("await \(script.drag).drop()")
    let operation: UIDropOperation = await drag.drop().operation
    await settle()
    guard operation == .copy || operation == .move else { return await judge(.arrivals) }
    if isHere { acceptedDrops += 1 }
    promise = landing.map { ($0, Set(foreignNumbers.filter { stalled[$0] != nil })) }
    // A move may bring back an entry that the app removed on the way.
    let known = Set<String>(ledger.entries.joined())
    ledger.expect(operation == .copy ? drag.items.count : draggedNames.count { !known.contains($0) })
    let isWaiting: Bool = foreignNumbers.contains { stalled[$0] != nil }
    await judge(!isHere || isInto ? .unknown : isWaiting ? .standIns : .arrivals)
  }

  private func promisedLanding(of drag: Drag) -> PromisedLanding? {
    let paths: [EntryPath] = list.draggedEntries.compactMap { $0 }
    let boundary: EntryPath? = list.presentation.gap?.boundary ?? list.shownBoundary
    let isForeign: Bool = !foreignNumbers.isEmpty
    guard !list.isGapBehind, failed.isDisjoint(with: foreignNumbers),
      isForeign || boundary != nil && paths.count == drag.items.count,
      ledger.entries.map(\.count) == list.presentation.counts
    else { return nil }
    return PromisedLanding(
      before: ledger.entries, sources: paths, foreignNames: foreignNames, isCopy: drag.operation == .copy,
      boundary: boundary, hadDestination: list.hasDropDestination)
  }

  private var foreignNames: [String] { foreignNumbers.map(Self.name) }
  private static func name(ofItem number: Int) -> String { "Item \(number)" }
}
