import HoistCore
import HoistTesting

extension Verdict {
  /// Where the items went, if the user was shown where they would and the entries can be told apart.
  var placement: Placement? {
    guard let target, let promise, !release.failed, target.reading.counts == target.reading.dataCounts else {
      return nil
    }
    let (before, after): ([[String]], [[String]]) = (target.reading.before, target.reading.data)
    let isMove: Bool = route == .within && release.operation == .move
    // A list may decline an entry that it already has, and a renamed entry cannot be followed.
    guard isMove ? target.reading.lost.isEmpty : Set(before.joined()).isDisjoint(with: dragged),
      promise.expected != before, target.reading.lost.isEmpty
    else { return nil }
    let origin: EntryPath? = isMove && release.sources.count == 1 ? release.sources.first : nil
    let promised: EntryPath? = release.boundary.map(promise.position)
    let result: Placement.Result = result(of: promise, from: origin, to: promised, in: target.reading)
    let message: String =
      if result == .unchanged {
        "The list accepted the drop, but \(isMove ? "nothing moved" : "nothing arrived")."
      } else {
        "The gap promised \(promise.expected.outline(against: after)), but the list is "
          + "\(after.outline(against: promise.expected))."
      }
    // The app may show what arrives under any name.
    let names: [String] = isMove ? [] : target.reading.gained
    let expected: [[String]] = expected(by: promise, naming: names)
    let assertion: String =
      isMove || !names.isEmpty
      ? target.assertion(expected)
      : "#expect(stage.texts(in: \(target.variable)).joined().count > \(before.joined().count))"
    var isAtEdge: Bool = false
    if case .elsewhere(let path) = result {
      isAtEdge = path.index == 0 || path.index + max(names.count, 1) == after[path.section].count
    }
    return Placement(
      result: result, origin: origin, promised: promised, isAtEdge: isAtEdge,
      flaw: Flaw(
        check: .landing,
        message: names.isEmpty
          ? message
          : "The gap promised \(expected.outline(against: after)), but the list is \(after.outline(against: expected)).",
        rules: release.hasDestination ? [.o5] : isMove ? [.x3] : [], expected: expected, actual: after,
        assertion: assertion))
  }

  private func expected(by promise: PromisedLanding, naming names: [String]) -> [[String]] {
    guard !names.isEmpty, let before = target?.reading.before else { return promise.expected }
    return PromisedLanding(
      before: before, sources: [], foreignNames: names, isCopy: true, boundary: release.boundary, hadDestination: true
    ).expected
  }

  private func result(
    of promise: PromisedLanding, from origin: EntryPath?, to promised: EntryPath?, in reading: Reading
  )
    -> Placement.Result
  {
    let (before, after): ([[String]], [[String]]) = (reading.before, reading.data)
    if after == before { return .unchanged }
    // With no destination, any place is as good as another. Items that load late may come in any order.
    let arrivals: PromisedLanding =
      route == .within
      ? promise
      : PromisedLanding(
        before: before, sources: [], foreignNames: [], isCopy: true, boundary: release.boundary, hadDestination: true)
    guard let boundary = release.boundary, release.hasDestination, !arrivals.hasLanded(at: boundary, in: after) else {
      return .kept
    }
    let names = [String](after.joined()).filter { $0 != Excerpt.unread }.map { $0.lowercased() }
    if names.count > 3, names == names.sorted() || names == names.sorted(by: >) { return .arranged }
    let places: [EntryPath] = EntryPath.all(in: before.map { $0.count + 1 }).filter { place in
      [place, place.advanced(by: -1)].contains { before.entry(at: $0) != Excerpt.unread }
        && arrivals.hasLanded(at: place, in: after)
    }
    func distance(_ place: EntryPath) -> (Int, Int) {
      (abs(place.section - boundary.section), abs(place.index - boundary.index))
    }
    if let nearest = places.min(by: { distance($0) < distance($1) }) {
      return .elsewhere(arrivals.position(afterDropAt: nearest))
    }
    guard let origin, let promised, origin.section == promised.section, after.map(\.count) == before.map(\.count),
      before.indices.allSatisfy({ $0 == origin.section || before[$0] == after[$0] })
    else {
      return .scrambled
    }
    let (old, new): ([String], [String]) = (before[origin.section], after[origin.section])
    var (swapped, backwards): ([String], [String]) = (old, old)
    swapped.swapAt(origin.index, promised.index)
    backwards.insert(backwards.remove(at: promised.index), at: origin.index)
    if new == swapped { return .swapped }
    if new == backwards { return .backwards }
    let pinned = Set<String>(zip(old, new).filter { $0 == $1 }.map(\.0))
    let flowing: [String] = promise.expected[origin.section].filter { !pinned.contains($0) }
    return flowing == new.filter { !pinned.contains($0) } ? .arranged : .scrambled
  }
}
