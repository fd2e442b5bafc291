import HoistCore
import HoistTesting

/// A list before a drag and after it.
struct Reading: Equatable {
  let before: [[String]]
  let counts: [Int]
  let dataCounts: [Int]
  var hasPlaceholders: Bool = false
  /// What the data source gives. Empty if the counts disagree.
  var data: [[String]] = []
  /// The same, but with the cells that are on screen read as they stand.
  var screen: [[String]] = []

  var lost: [String] { Array(before.joined()).removing(Array(data.joined())) }
  var gained: [String] { Array(data.joined()).removing(Array(before.joined())) }
}

/// What the user was shown as a drag ended.
struct Release {
  var operation: UIDropOperation = .cancel
  /// The dragged entries, by their positions in the source list.
  var sources: [EntryPath] = []
  var itemCount: Int = 1
  /// Where the gap was, with the sources still in place.
  var boundary: EntryPath?
  /// The same, or else the position that the drag was aimed at.
  var aim: EntryPath?
  /// Whether the list opens gaps for this drag, or has no entries between which to open one.
  var inserts: Bool = false
  var hasDestination: Bool = true
  var isIntoEntry: Bool = false
  /// Whether the data of its items was withheld.
  var failed: Bool = false

  var wasAccepted: Bool { operation == .move || operation == .copy }
}

/// Judges one drag, on plain arrays. It allows for apps that refuse, copy, merge or rename on purpose.
struct Verdict {
  /// A list, and its variable in a test.
  struct Side {
    let reading: Reading
    let variable: String

    /// The Swift that fails unless it has these entries.
    func assertion(_ expected: [[String]]) -> String {
      let all = [String](expected.joined())
      let read: [String] = all.filter { $0 != Excerpt.unread }
      let texts: String = "stage.dataSourceTexts(in: \(variable)).joined()"
      if read.isEmpty { return "#expect(\(texts).count == \(all.count))" }
      if read == all { return "try stage.verify(\(variable), shows: \(expected))" }
      return "#expect(Array(\(texts).\(all.first == Excerpt.unread ? "suffix" : "prefix")(\(read.count))) == \(read))"
    }
  }

  let route: Route
  let release: Release
  /// The same list is both for a drag within it.
  let source: Side?
  let target: Side?

  var flaw: Flaw? {
    let sides: [Side] = (route == .within ? [target] : [target, source]).compactMap { $0 }
    return sides.lazy.compactMap(disagreement).first ?? imbalance
  }

  /// The names that the dragged entries had.
  var dragged: [String] { release.sources.compactMap { source?.reading.before.entry(at: $0) } }

  var promise: PromisedLanding? {
    guard let target, release.wasAccepted, !release.isIntoEntry, release.inserts else { return nil }
    let isOwn: Bool = route == .within
    let names: [String] = dragged.isEmpty ? Array(repeating: "(dropped)", count: release.itemCount) : dragged
    return PromisedLanding(
      before: target.reading.before, sources: isOwn ? release.sources : [], foreignNames: isOwn ? [] : names,
      isCopy: !isOwn || release.operation == .copy, boundary: release.boundary, hadDestination: release.hasDestination)
  }

  private func disagreement(in side: Side) -> Flaw? {
    let reading: Reading = side.reading
    let verify: String = "try stage.verify(\(side.variable))"
    guard reading.counts == reading.dataCounts else {
      let message: String = "The list has \(reading.counts) entries, but its data source says \(reading.dataCounts)."
      let wasTold: Bool = reading.counts != reading.before.map(\.count)
      return Flaw(check: .agreement, message: message, mistake: wasTold ? nil : .listNotTold, assertion: verify)
    }
    if reading.hasPlaceholders {
      return Flaw(
        check: .agreement, message: "Every load is over, but a placeholder is still in the list.",
        mistake: .placeholderLeft, rules: [.h9], assertion: "#expect(!\(side.variable).hasUncommittedUpdates)")
    }
    // A cell may be waiting for its picture, or show a time, so a name that no entry had proves nothing by itself.
    let known: Set<String> = Set(reading.before.joined()).subtracting([""])
    let needed: Int = reading.counts.reduce(0, +) > reading.before.joined().count ? 1 : 2
    let differs: Bool = zip(reading.screen.joined(), reading.data.joined()).contains { shown, given in
      shown != given && !shown.isEmpty && !given.isEmpty && [shown, given].count(where: known.contains) >= needed
    }
    guard differs else { return nil }
    return Flaw(
      check: .agreement,
      message: "The screen shows \(reading.screen.outline(against: reading.data)), but the data source has "
        + "\(reading.data.outline(against: reading.screen)).", mistake: cause(ofDisagreementIn: reading),
      expected: reading.screen, actual: reading.data, assertion: verify)
  }

  private func cause(ofDisagreementIn reading: Reading) -> Mistake? {
    if reading.data == reading.before { return .modelNotChanged }
    if reading.screen == reading.before { return .listNotTold }
    guard let placement, let promised = placement.promised else { return nil }
    switch placement.result {
    case .swapped: return .swap
    case .backwards: return .backwards
    case .elsewhere(let path) where path.section == promised.section && abs(path.index - promised.index) == 1:
      return .offByOne
    default: return nil
    }
  }

  /// An entry that was lost or doubled.
  private var imbalance: Flaw? {
    guard release.wasAccepted else {
      guard let source, source.reading.lost.count > source.reading.gained.count else { return nil }
      return flaw(in: source, "Lost", source.reading.lost, .removedOnCancel, expecting: source.reading.before)
    }
    if route == .within { return imbalanceWithin }
    guard let source else { return lossInTarget }
    let (lost, gained): ([String], [String]) = (source.reading.lost, source.reading.gained)
    if gained.isEmpty, lost.count == dragged.count, !lost.removing(dragged).isEmpty, !lost.contains(Excerpt.unread) {
      return flaw(in: source, "Lost", lost.removing(dragged), .wrongEntryRemoved, expecting: sourceAfterMove)
    }
    guard let target, let promise else { return nil }
    if let lossInTarget { return lossInTarget }
    let arrived: [String] = target.reading.gained
    // A list may decline an entry that it already has.
    if arrived.isEmpty, !lost.isEmpty, gained.isEmpty, Set(target.reading.before.joined()).isDisjoint(with: lost) {
      let mistake: Mistake? = release.hasDestination ? nil : .nilDestination
      var flaw: Flaw = flaw(in: source, "Lost", lost, mistake, expecting: source.reading.before)
      flaw.assertion = target.assertion(promise.expected)
      return flaw
    }
    guard release.operation == .move, source.reading.data == source.reading.before, !arrived.isEmpty,
      arrived.removing(dragged).isEmpty, !arrived.contains(Excerpt.unread)
    else { return nil }
    return Flaw(
      check: .conservation, message: "The list proposed a move, but \(arrived.spoken) is now in both lists.",
      mistake: .copyForMove, rules: [.o4], expected: sourceAfterMove, actual: source.reading.data,
      assertion: source.assertion(sourceAfterMove))
  }

  private var imbalanceWithin: Flaw? {
    guard let target, let promise else { return nil }
    let (lost, gained): ([String], [String]) = (target.reading.lost, target.reading.gained)
    // A new name means that the app renames or regroups as it moves, and there is no telling which entry is which.
    guard Set(gained).isSubset(of: target.reading.before.joined()) else { return nil }
    if !lost.isEmpty {
      // A move to another section may mean "done with".
      if gained.isEmpty, lost.removing(dragged).isEmpty, release.boundary?.section != release.sources.first?.section {
        return nil
      }
      let isMisaimed: Bool = release.sources.count > 1 && !lost.removing(dragged).isEmpty
      let mistake: Mistake? = isMisaimed ? .wrongEntryRemoved : release.hasDestination ? nil : .nilDestination
      return flaw(in: target, "Lost", lost, mistake, expecting: promise.expected)
    }
    guard release.operation == .move, !gained.isEmpty else { return nil }
    return flaw(in: target, "Doubled", gained, .copyForMove, expecting: promise.expected)
  }

  /// A gap promises to add. One that a list of fixed length makes room for at its far end is let pass.
  private var lossInTarget: Flaw? {
    guard let target, let promise, release.boundary != nil, target.reading.lost.count > target.reading.gained.count
    else { return nil }
    return flaw(in: target, "Lost", target.reading.lost, nil, expecting: promise.expected)
  }

  private var sourceAfterMove: [[String]] {
    var rest: [[String]] = source?.reading.before ?? []
    for path in Set(release.sources).sorted(by: >) { rest[path.section].remove(at: path.index) }
    return rest
  }

  private func flaw(in side: Side, _ verb: String, _ names: [String], _ mistake: Mistake?, expecting: [[String]])
    -> Flaw
  {
    let (before, after): ([[String]], [[String]]) = (side.reading.before, side.reading.data)
    let change: String =
      names.contains(Excerpt.unread)
      ? "\(verb) an entry: the list went from \(before.joined().count) entries to \(after.joined().count)."
      : "\(verb) \(names.spoken): the list went from \(before.outline(against: after)) to "
        + "\(after.outline(against: before))."
    return Flaw(
      check: .conservation, message: change, mistake: mistake, rules: release.wasAccepted ? [.o4] : [.d9],
      expected: expecting, actual: after, assertion: side.assertion(expecting))
  }
}

extension [String] {
  /// As a sentence lists them.
  var spoken: String { joined(separator: count == 2 ? " and " : ", ") }
}
