import HoistCore
import HoistTesting

/// Chooses the drags to try on a screen. Each series is played on one launch for as long as nothing goes wrong.
struct Planner {
  /// Up to this many entries, each is dragged to every place.
  private static let exhaustiveLimit: Int = 4
  private static let listLimit: Int = 3
  private static let viewLimit: Int = 3

  private let survey: Survey
  private var dice: Dice

  init(_ survey: Survey, seed: UInt64) { (self.survey, dice) = (survey, Dice(seed: seed)) }

  /// The drags of the app's own entries and views.
  mutating func ownSeries() -> [[DragCase]] {
    var series: [[DragCase]] = []
    for list in lists where survey.lists[list].lifts && !entries(of: list).isEmpty {
      let sample: [EntryPath] = sample(entries(of: list), count: 3)
      let sources: [DragCase.Source] = sample.map { .entries([$0], list: list) }
      let pairs: [DragCase.Source] = pairs(of: list)
      series.append(reorders(in: list))
      series.append(spread(sources, over: survey.lists[list].nestedPlaces.map { .place($0, list: list) }))
      series.append(pairs.flatMap { self.drops(of: $0, near: list) })
      for other in lists where other != list && survey.lists[other].takesDrops {
        let places: [DragCase.Target] = places(in: other)
        series.append(spread(sources, over: places) + spread(Array(pairs.prefix(1)), over: Array(places.prefix(1))))
      }
      let cancels: [DragCase] = sources.map { source in
        DragCase(source: source, target: .place(.start(0), list: list), isCancelled: true)
      }
      let ends: [DragCase] =
        spread(sources, over: [.outside]) + sources.reversed().flatMap { spread([$0], over: views) }
      series.append(cancels + ends + spread(Array(pairs.prefix(1)), over: views))
    }
    for list in lists where survey.lists[list].followsGestures {
      let near: [EntryPath] = sample(Array(entries(of: list).prefix(5)), count: 3)
      series.append(
        near.flatMap { path in
          spread([.gesture(path, list: list)], over: near.filter { $0 != path }.map { .place(.on($0), list: list) })
        })
    }
    let sources: [DragCase.Source] = (0..<min(survey.draggableViews, Self.viewLimit)).map(DragCase.Source.view)
    let places: [DragCase.Target] = lists.filter { survey.lists[$0].takesDrops }.flatMap { self.places(in: $0) }
    let cancels: [DragCase] = sources.map { DragCase(source: $0, target: .outside, isCancelled: true) }
    let drops: [DragCase] = sources.flatMap { spread([$0], over: views) } + spread(sources, over: places + [.outside])
    return (series + [cancels + drops]).filter { !$0.isEmpty }
  }

  /// One drop of each kind of item on each list and view, to learn what they accept.
  func foreignProbes() -> [[DragCase]] {
    let starts: [DragCase.Target] = lists.filter { survey.lists[$0].takesDrops }.flatMap { list in
      [DragCase.Target.place(.start(0), list: list)]
        + entries(of: list).dropFirst().prefix(1).map { .place(.on($0), list: list) }
    }
    let targets: [DragCase.Target] = starts + views.prefix(survey.droppableViews)
    let probes: [DragCase] = ForeignItem.allCases.flatMap { spread([.foreign($0, .prompt)], over: targets) }
    return probes.isEmpty ? [] : [probes]
  }

  /// The other places, and late and failing loads, for a kind of item that each list or view has accepted.
  mutating func foreignSeries(after probes: [Attempt]) -> [[DragCase]] {
    var seen: Set<DragCase.Target> = []
    let accepted: [Attempt] = probes.filter { $0.wasAccepted && $0.flaw == nil }
    let taken: [Attempt] = accepted.filter { $0.placement.map { $0.result != .unchanged } ?? $0.didLoad }
    return taken.compactMap { probe in
      let target: DragCase.Target = probe.dragCase.target
      guard case .foreign(let item, _) = probe.dragCase.source,
        seen.insert(target.list.map { .end(section: 0, list: $0) } ?? target).inserted
      else { return nil }
      let places: [DragCase.Target] = target.list.map { self.places(in: $0) } ?? []
      let slow: [DragCase.Target] = [target] + places.filter { if case .end = $0 { true } else { false } }.suffix(1)
      return spread([.foreign(item, .prompt)], over: places) + spread([.foreign(item, .late)], over: slow)
        + [
          DragCase(source: .foreign(item, .failing), target: target),
          DragCase(source: .foreign(item, .prompt), target: target, isCancelled: true),
        ]
    }
  }

  private var lists: Range<Int> { 0..<min(survey.lists.count, Self.listLimit) }

  /// One more than shows at rest, for a bin that appears only during a drag.
  private var views: [DragCase.Target] { (0...min(survey.droppableViews, Self.viewLimit)).map(DragCase.Target.view) }

  private func entries(of list: Int) -> [EntryPath] { EntryPath.all(in: survey.lists[list].counts) }

  /// The runs of entries within which drags stay: the whole of a short list, or each end of a long one.
  private func regions(of list: Int) -> [[EntryPath]] {
    let all: [EntryPath] = entries(of: list)
    return all.count > Excerpt.longest
      ? [all.prefix(Excerpt.length / 2), all.suffix(Excerpt.length / 2)].map(Array.init) : [all]
  }

  /// The first, the last, and seeded ones in between.
  private mutating func sample(_ entries: [EntryPath], count: Int) -> [EntryPath] {
    guard entries.count > count else { return entries }
    var inner = [EntryPath](entries.dropFirst().dropLast())
    let chosen: [EntryPath] = (2..<count).map { _ in inner.remove(at: dice.number(below: inner.count)) }
    return (entries.prefix(1) + chosen + entries.suffix(1)).sorted()
  }

  private mutating func reorders(in list: Int) -> [DragCase] {
    var cases: [DragCase] = []
    let regions: [[EntryPath]] = regions(of: list)
    for region in regions {
      let sources: [EntryPath] = sample(region, count: regions.count == 1 ? Self.exhaustiveLimit : 3)
      // Neighbours show a destination that is off by one, and the third entry a swap, in the fewest entries.
      let marks: [EntryPath] = Set(sources + region.prefix(3)).sorted()
      var sections: [Int] = Set(marks.map(\.section)).sorted()
      if regions.count == 1 {
        sections += survey.lists[list].counts.indices.filter { survey.lists[list].counts[$0] == 0 }.prefix(1)
      }
      let starts: [Step.Destination] = sections.filter { regions.count == 1 || region.contains(EntryPath($0, 0)) }
        .map(Step.Destination.start)
      var places: [Step.Destination] = starts + marks.map(Step.Destination.after)
      if region.last == entries(of: list).last { places.append(.blank) }
      for source in sources {
        // Before and after itself are one place.
        let useful: [Step.Destination] = places.filter { $0 != .after(source) }
        cases += spread([.entries([source], list: list)], over: useful.map { .place($0, list: list) })
      }
      cases += spread(
        [.entries(Array(region.prefix(1)), list: list)],
        over: region.dropFirst().prefix(2).map { .place(.on($0), list: list) })
    }
    // A move to another section changes the counts that the rest were planned for.
    func crosses(_ dragCase: DragCase) -> Bool {
      guard case .entries(let paths, _) = dragCase.source, case .place(let place, _) = dragCase.target else {
        return false
      }
      switch place {
      case .start(let section): return section != paths[0].section
      case .after(let path), .on(let path): return path.section != paths[0].section
      default: return paths[0].section != survey.lists[list].counts.count - 1
      }
    }
    return cases.filter { !crosses($0) } + cases.filter(crosses)
  }

  /// Neighbours, strangers in both orders, and a selection.
  private func pairs(of list: Int) -> [DragCase.Source] {
    let first = [EntryPath](entries(of: list).prefix(4))
    guard first.count > 2 else { return first.count == 2 ? [.entries(first, list: list)] : [] }
    let pairs: [[EntryPath]] = [[first[0], first[1]], [first[1], first[first.count - 1]], [first[2], first[0]]]
    return pairs.map { .entries($0, list: list) }
      + (survey.lists[list].allowsMultipleSelection ? [.selection(pairs[1], list: list)] : [])
  }

  private func drops(of pair: DragCase.Source, near list: Int) -> [DragCase] {
    let region: [EntryPath] = regions(of: list)[0]
    let places: [Step.Destination] = [.start(0)] + region.suffix(1).map(Step.Destination.after)
    return spread([pair], over: places.map { .place($0, list: list) })
  }

  /// Where to put what arrives from elsewhere. Blank space comes first, since an empty list is so only once.
  private mutating func places(in list: Int) -> [DragCase.Target] {
    let counts: [Int] = survey.lists[list].counts
    let inner: [EntryPath] = sample(regions(of: list)[0], count: 3).dropLast()
    let empty: [Int] = Array(counts.indices.filter { counts[$0] == 0 }.prefix(1))
    let places: [Step.Destination] =
      counts.isEmpty
      ? [.blank]
      : [.start(0), .blank] + inner.map { .after($0) } + inner.prefix(1).map { .on($0) } + empty.map { .start($0) }
    return places.map { .place($0, list: list) }
      + Set([0, counts.count - 1]).sorted().filter(counts.indices.contains)
      .map { .end(section: $0, list: list) }
  }

  /// One drag to each target, from the sources in turn.
  private func spread(_ sources: [DragCase.Source], over targets: [DragCase.Target]) -> [DragCase] {
    sources.isEmpty ? [] : targets.enumerated().map { DragCase(source: sources[$0 % sources.count], target: $1) }
  }
}
