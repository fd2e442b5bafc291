import HoistCore

/// Decides which landings were mistakes, from all the drops that one method took.
///
/// One drop that lands away from its gap says little: the list may sort itself, or hold an entry in place. A mistake
/// shows as a pattern that no such list would make.
struct Evidence {
  private let drops: [(attempt: Attempt, placement: Placement)]

  init(_ attempts: [Attempt]) {
    drops = attempts.filter { $0.flaw == nil }.compactMap { attempt in attempt.placement.map { (attempt, $0) } }
  }

  /// What is wrong with where a drop landed, if anything is.
  func flaw(of attempt: Attempt) -> Flaw? {
    guard let placement = attempt.placement, placement.result != .kept else { return nil }
    var flaw: Flaw = placement.flaw
    let peers: [(attempt: Attempt, placement: Placement)] = drops.filter {
      $0.attempt.method == attempt.method && $0.attempt.kind == attempt.kind && !$0.attempt.lacksDestination
    }
    let sameList: [Placement] = peers.filter { $0.attempt.isOnSameList(as: attempt) }.map(\.placement)
    if attempt.lacksDestination {
      flaw.mistake = .nilDestination
      // A list that declines some drops which have a destination may have its reasons for this one too.
      let isChoosy: Bool = sameList.contains { $0.result == .unchanged }
      return !isChoosy && peers.contains { $0.placement.result != .unchanged } ? flaw : nil
    }
    guard placement.result != .unchanged, !sameList.contains(where: { $0.result == .arranged }) else { return nil }
    flaw.mistake = mistake(in: placement, among: sameList, isReorderable: isReorderable(listOf: attempt))
    if flaw.mistake != nil { return flaw }
    if attempt.dragCase.route == .within, attempt.isSeveral {
      flaw.rules.insert(.o8)
      return isReorderable(listOf: attempt) ? flaw : nil
    }
    return placement.isAstray && sameList.count(where: \.isAstray) >= 3 ? flaw : nil
  }

  private func mistake(in placement: Placement, among peers: [Placement], isReorderable: Bool) -> Mistake? {
    switch placement.result {
    case .swapped, .backwards:
      // Around one pinned entry, a move looks like a swap. Longer moves then come out right.
      guard !peers.contains(where: { $0.result == .kept && abs($0.travel ?? 0) > 1 }) else { return nil }
      return placement.result == .swapped ? .swap : .backwards
    case .elsewhere:
      let alike: [Placement] = peers.filter { $0.travel?.signum() == placement.travel?.signum() && $0.miss != nil }
      let missed: [Placement] = alike.filter { $0.miss != 0 && ($0.result != .unchanged || abs($0.miss ?? 0) == 1) }
      // What a pin or a sort turns away always lands in the same place.
      let places: [Int: Set<Int>] = missed.compactMap(\.promised).reduce(into: [:]) {
        $0[$1.section, default: []].insert($1.index)
      }
      guard places.values.contains(where: { $0.count > 1 }), missed.count > alike.count(where: { $0.miss == 0 }) else {
        return nil
      }
      if abs(placement.miss ?? 0) == 1, missed.allSatisfy({ $0.miss == placement.miss }) { return .offByOne }
      let isAlwaysAtEdge: Bool = missed.allSatisfy(\.isAtEdge)
      return placement.origin == nil && isAlwaysAtEdge && isReorderable ? .ignoredDestination : nil
    default: return nil
    }
  }

  /// Whether the list keeps whatever order the user gives it.
  private func isReorderable(listOf attempt: Attempt) -> Bool {
    let moves: [Placement] = drops.filter {
      $0.attempt.isOnSameList(as: attempt) && !$0.attempt.lacksDestination && $0.placement.travel != nil
    }.map(\.placement)
    return !moves.isEmpty && moves.allSatisfy { $0.result == .kept }
  }
}

extension Attempt {
  /// Drags of one kind go through the same lines of an app.
  var kind: String {
    if case .foreign(let item, _) = dragCase.source { "\(item) \(isSeveral)" } else { "\(dragCase.route) \(isSeveral)" }
  }

  fileprivate func isOnSameList(as other: Attempt) -> Bool { dragCase.target.list == other.dragCase.target.list }
}

extension Placement {
  /// How far the entry was to go, if within its section.
  fileprivate var travel: Int? {
    guard let origin, let promised, origin.section == promised.section else { return nil }
    return promised.index - origin.index
  }

  /// How far past the gap the items came, if they are in its section.
  fileprivate var miss: Int? {
    switch result {
    case .kept: 0
    case .unchanged: travel.map { -$0 }
    case .elsewhere(let path): path.section == promised?.section ? promised.map { path.index - $0.index } : nil
    default: nil
    }
  }

  /// Whether the result is more than a move that was cut short.
  fileprivate var isAstray: Bool {
    guard let travel else { return false }
    guard let miss else { return result == .scrambled }
    return !(min(0, travel)...max(0, travel)).contains(travel + miss)
  }
}
