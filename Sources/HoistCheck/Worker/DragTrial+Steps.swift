import HoistCore
import HoistTesting

extension DragTrial {
  /// Says whether the drag went as planned, so that there is something to judge.
  func takeSteps() async -> Bool {
    let scout = Scout(stage)
    guard scout.offers(dragCase) else { return false }
    watchLists(scout)
    if case .gesture(let path, _) = dragCase.source { return await slide(from: path) }
    guard let drag = await begin() else { return false }
    attempt.didBegin = true
    do {
      try steer(drag)
    } catch {
      attempt.code.removeLast()
      write("await drag.cancel()")
      await drag.cancel()
      await worker.rest()
      // An attempt at a view that is not there was no drag of its own.
      attempt.didBegin = false
      return false
    }
    guard drag.isActive else { return false }
    await end(drag)
    return true
  }

  private func watchLists(_ scout: Scout) {
    let lists: [ListView] = scout.dragLists
    var origin: Int?
    switch dragCase.source {
    case .entries(let paths, let list), .selection(let paths, let list):
      attempt.controller = lists[list].controllerName
      let isAlone: Bool = dragCase.target.list ?? list == list
      (origin, source) = (
        list, WatchedList(lists[list], called: isAlone ? "list" : "source", near: paths.first, on: stage)
      )
    case .view(let index): attempt.controller = stage.draggableViews[index].controllerName
    case .foreign, .gesture: break
    }
    if let list = dragCase.target.list {
      attempt.controller = lists[list].controllerName
      target = list == origin ? source : WatchedList(lists[list], called: "list", near: aim(in: lists[list]), on: stage)
    }
    write((source === target ? [source] : [source, target]).compactMap { $0?.declaration(by: scout) }.flatMap { $0 })
  }

  /// The position, with the dragged entries in place, that the drag is aimed before or at. Nil for blank space.
  private func aim(in list: ListView) -> EntryPath? {
    switch dragCase.target {
    case .place(.start(let section), _): EntryPath(section, 0)
    case .place(.before(let path), _), .place(.on(let path), _): path
    case .place(.after(let path), _), .place(.nested(let path, _), _): path.advanced(by: 1)
    case .end(let section, _): EntryPath(section, list.presentation.counts.dropFirst(section).first ?? 0)
    default: nil
    }
  }

  private func begin() async -> Drag? {
    switch dragCase.source {
    case .entries(let paths, _): return await lift(paths[0], adding: paths.dropFirst())
    case .selection(let paths, _):
      guard let source, let list = source.list else { return nil }
      for path in paths {
        write("try stage.tap(at: \(path), in: \(source.variable))")
        try? stage.tap(at: path.indexPath, in: list)
      }
      attempt.rules.insert(.m1)
      // A tap may do more than select.
      guard source.read()?.data == source.before else { return nil }
      return await lift(paths[0], adding: [])
    case .view(let index):
      let view: UIView = stage.draggableViews[index]
      cargo = view.firstText.isEmpty ? "A \(className(of: view))" : view.firstText
      attempt.story = "\(cargo) was lifted."
      write("let drag = try stage.lift(stage.draggableViews[\(index)])")
      guard let drag = try? stage.lift(view) else { return giveUp() }
      return drag
    case .foreign(let item, let loading): return dragIn(item, loading)
    case .gesture: return nil
    }
  }

  /// Nothing says what such a drag should do, so it counts only if the order changes, and is held only to agreement.
  private func slide(from path: EntryPath) async -> Bool {
    guard let target, let list = target.list, let end = aim(in: list) else { return false }
    attempt.method = Method(owners: [attempt.controller], label: Method.gesture)
    attempt.story = "\(name(of: path, in: target)) was pressed, and slid to \(name(of: end, in: target))."
    write(
      "let finger = try stage.press(on: .on(\(path), in: list))", "stage.advance(by: .seconds(1))",
      "try finger.move(to: .on(\(end), in: list), over: .seconds(1))", "finger.release()", "try await stage.settle()")
    guard let finger = try? stage.press(on: .on(path.indexPath, in: list)) else { return false }
    stage.advance(by: .seconds(1))
    try? finger.move(to: .on(end.indexPath, in: list), over: .seconds(1))
    finger.release()
    await worker.rest()
    attempt.didBegin = target.read().map { $0.screen != $0.before } ?? false
    attempt.wasAccepted = attempt.didBegin
    return true
  }

  private func lift(_ first: EntryPath, adding others: ArraySlice<EntryPath>) async -> Drag? {
    guard let source, let list = source.list else { return nil }
    cargo = name(of: first, in: source)
    attempt.story = "\(cargo) was lifted."
    write("let drag = try stage.lift(at: \(first), in: \(source.variable))")
    guard let drag = try? stage.lift(at: first.indexPath, in: list) else { return giveUp() }
    for path in others {
      attempt.rules.insert(.m3)
      write("try drag.add(at: \(path), in: \(source.variable))")
      try? drag.add(at: path.indexPath, in: list)
    }
    var seen: Set<EntryPath> = []
    release.sources = list.draggedEntries.compactMap { $0 }.filter { seen.insert($0).inserted }
    // An app that changes its list as the drag begins has made these positions mean something else.
    if list.presentation.counts != source.before.map(\.count) { release.sources = [] }
    attempt.isSeveral = release.sources.count > 1
    if !release.sources.isEmpty { cargo = release.sources.map { name(of: $0, in: source) }.spoken }
    guard others.isEmpty || attempt.isSeveral else {
      write("await drag.cancel()")
      await drag.cancel()
      await worker.rest()
      return nil
    }
    return drag
  }

  private func giveUp() -> Drag? {
    attempt.code = []
    return nil
  }

  private func dragIn(_ item: ForeignItem, _ loading: DragCase.Loading) -> Drag {
    for index in 1...(loading == .late ? 2 : 1) {
      worker.itemCount += 1
      let (provider, code): (ManualProvider, [String]) = item.make(number: worker.itemCount, called: "item\(index)")
      providers.append(provider)
      attempt.code += code + (loading == .prompt ? ["item\(index).complete()"] : [])
      if loading == .prompt { provider.complete() }
    }
    attempt.isSeveral = providers.count > 1
    cargo = (attempt.isSeveral ? "Two \(item.words.plural)" : item.words.one) + " from another app"
    write("let drag = stage.dragIn([\(providers.indices.map { "item\($0 + 1)" }.joined(separator: ", "))])")
    return stage.dragIn(providers)
  }

  /// Moves to the target, and leaves the story ready for how the drag ends.
  private func steer(_ drag: Drag) throws {
    switch dragCase.target {
    case .outside:
      tell("dragged", "out of the app")
      write("try drag.move(to: .outside)")
      try drag.move(to: .outside)
      try requireEscape()
    case .view(let index):
      let view: UIView? = stage.droppableViews.dropFirst(index).first
      tell("dragged", view.map { $0.firstText.isEmpty ? "onto a \(className(of: $0))" : "onto \($0.firstText)" } ?? "")
      if let view, source == nil { attempt.controller = view.controllerName }
      write("try drag.move(to: .view(stage.droppableViews[\(index)]))")
      guard let view else { throw Obstacle("There is no such view.") }
      try drag.move(to: .view(view))
      seekWelcome(for: drag, in: view, called: "stage.droppableViews[\(index)]")
      try requireEscape()
    case .end(let section, _): try move(drag, to: end(of: section))
    case .place(.blank, _):
      // The way to blank space leads past the end, as it does for a person.
      if let last = target?.before.lastIndex(where: { !$0.isEmpty }) { try move(drag, to: end(of: last)) }
      try move(drag, to: .blank)
    case .place(let place, _): try move(drag, to: place)
    }
  }

  /// A view often takes drops only over one of the views inside it.
  private func seekWelcome(for drag: Drag, in view: UIView, called name: String) {
    guard stage.window.scene?.drags.current?.targetView === view else { return }
    let start: Int = attempt.code.count
    let parts: [UIView] = stage.viewsOnShow.filter { $0 !== view && $0.isDescendant(of: view) && !$0.bounds.isEmpty }
    for part in parts.prefix(12) where drag.operation != .move && drag.operation != .copy {
      let point: CGPoint = part.convert(part.bounds.center, to: view)
      guard point.x.isFinite, point.y.isFinite, view.bounds.contains(point) else { continue }
      attempt.code.removeSubrange(start...)
      write("try drag.move(to: .point(CGPoint(x: \(point.x), y: \(point.y)), in: \(name)))")
      try? drag.move(to: .point(point, in: view))
    }
  }

  /// A reorder control keeps its drag within the list, and a list may cover a view.
  private func requireEscape() throws {
    if stage.window.scene?.drags.current?.targetView is ListView { throw Obstacle("The drag is still over a list.") }
  }

  private func end(of section: Int) -> Step.Destination {
    let count: Int = target?.before.dropFirst(section).first?.count ?? 0
    return count == 0 ? .start(section) : .after(EntryPath(section, count - 1))
  }

  private func move(_ drag: Drag, to place: Step.Destination) throws {
    guard let target else { return }
    let words: String =
      switch place {
      case .after(let path): "after \(name(of: path, in: target))"
      case .nested(let path, let level): "after \(name(of: path, in: target)), at level \(level)"
      case .before(let path): "before \(name(of: path, in: target))"
      case .on(let path): "on \(name(of: path, in: target))"
      case .start(let section) where target.before.entry(at: EntryPath(section, 0)) != nil:
        "before \(name(of: EntryPath(section, 0), in: target))"
      case .start(let section):
        target.before.joined().isEmpty ? "into an empty list" : "into the empty section \(section)"
      case .blank, .outside: "on blank space"
      }
    tell(
      "held",
      words + (dragCase.route == .between && source != nil && !target.before.joined().isEmpty ? " in another list" : "")
    )
    attempt.rules.insert(.d6)
    attempt.lacksDestination = place == .blank || target.before.joined().isEmpty
    write("try drag.move(to: \(place.code(in: target.variable)))")
    guard let list = target.list else { throw Obstacle("The list is gone.") }
    try drag.move(to: place.spot(in: list))
    // A person waits for the gap before letting go.
    if list.isGapBehind {
      write("stage.advance(by: .milliseconds(700))")
      stage.advance(by: .milliseconds(700))
    }
    release.inserts = release.inserts || list.presentation.gap != nil
  }

  private func tell(_ verb: String, _ place: String) {
    whereabouts = place
    attempt.story = "\(cargo) \(attempt.isSeveral ? "were" : "was") \(verb) \(place)."
  }

  private func name(of path: EntryPath, in watched: WatchedList) -> String {
    let name: String = watched.before.entry(at: path) ?? ""
    return name.isEmpty || name == Excerpt.unread ? "\(watched.list?.entryNoun ?? "entry") \(path)" : name
  }

  private func end(_ drag: Drag) async {
    guard !dragCase.isCancelled else {
      attempt.story = attempt.story.dropLast() + ", and the drag was cancelled."
      attempt.rules = attempt.rules.subtracting([.d6]).union([.d9])
      write("await drag.cancel()", "try await stage.settle()")
      await drag.cancel()
      return await worker.rest()
    }
    let active: ActiveDrag? = stage.window.scene?.drags.current
    receiver = active?.targetView
    noteWhatShows(of: drag)
    tell("dropped", attempt.isInPlace ? "where it had been" : whereabouts)
    if !release.wasAccepted, dragCase.target != .outside { attempt.story = attempt.story.dropLast() + ", and refused." }
    write("await drag.drop()", "try await stage.settle()")
    release.operation = drag.release().operation
    attempt.wasAccepted = release.wasAccepted && dragCase.target != .outside
    let requests: Int? = active?.loads.requestCount
    if case .foreign(_, let loading) = dragCase.source,
      active?.loads.outstanding.contains(where: { $0.contains("loadObjects") }) == true,
      loading == .failing || providers.allSatisfy({ $0.loadCount == 0 })
    {
      attempt.rules.insert(.l5)
    }
    write()
    await worker.rest()
    if attempt.wasAccepted { await answerLoads() }
    if attempt.wasAccepted, active?.loads.requestCount != requests {
      note(Attempt.Hazard(kind: .lateLoad, method: attempt.method))
    }
    noteUseOfTargetMethod()
  }

  private func noteWhatShows(of drag: Drag) {
    (release.operation, release.itemCount) = (drag.operation, drag.items.count)
    if let list = target?.list, receiver === list { nesting = PromisedNesting(in: list, operation: drag.operation) }
    guard let target, let list = target.list, receiver === list, list.outlineSource == nil,
      list.presentation.counts == target.before.map(\.count),
      dragCase.route != .within || !release.sources.isEmpty
    else {
      (release.inserts, attempt.lacksDestination) = (false, false)
      return
    }
    release.boundary = list.presentation.gap?.boundary ?? list.shownBoundary
    release.aim = release.boundary ?? aim(in: list)
    attempt.isInPlace = list.presentation.gap.map { $0.rider == $0.position } ?? false
    release.isIntoEntry = list.targetedEntry != nil
    release.hasDestination = list.hasDropDestination
    attempt.lacksDestination = !release.hasDestination
    let proposal: String? = stage.transcript.last { $0.hasPrefix("dropSessionDidUpdate") }
    release.inserts =
      release.hasDestination
      ? release.boundary != nil : release.inserts || proposal?.hasSuffix("insertAtDestinationIndexPath") == true
    if proposal?.hasSuffix("not implemented") == true { attempt.rules.insert(.d14) }
    if !release.hasDestination {
      attempt.rules.insert(.x8)
    } else if release.boundary == nil, let aim = release.aim, !list.presentation.contains(aim) {
      attempt.rules.insert(release.isIntoEntry ? .o7 : .x7)
    }
  }

  private func answerLoads() async {
    guard case .foreign(_, let loading) = dragCase.source, loading != .prompt else { return }
    release.failed = loading == .failing
    attempt.rules.insert(release.failed ? .p9 : .p6)
    if target?.list?.hasPlaceholders == true, !release.failed { attempt.rules.insert(.h5) }
    attempt.story += release.failed ? " Its load failed." : " The second loaded before the first."
    for (index, provider) in providers.enumerated().reversed() {
      write("item\(index + 1).\(release.failed ? "fail" : "complete")()", "try await stage.settle()")
      if release.failed { provider.fail() } else { provider.complete() }
      await worker.rest()
    }
  }

  /// Only an answer that differs from the proposal is relied on.
  private func noteUseOfTargetMethod() {
    guard let delegate = (receiver as? UICollectionView)?.delegate, stage.transcript.contains("dragSessionWillBegin")
    else { return }
    let isReliedOn: Bool = stage.transcript.contains { line in
      guard line.hasPrefix("targetIndexPathForMove") else { return false }
      return Set(line.components(separatedBy: " to ").suffix(1).flatMap { $0.components(separatedBy: " -> ") }).count
        > 1
    }
    let method = Method(owners: classNames(of: delegate), label: "targetIndexPathForMove")
    if isReliedOn { note(Attempt.Hazard(kind: .targetMethod, method: method)) }
  }
}
