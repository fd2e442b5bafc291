import HoistCore

// Most moves stay within the gap. Such a move asks the delegate the same question, and the same answer changes nothing.
extension ListDropTarget {
  @MainActor final class Hold {
    let calm: Calm
    let asked: EntryPath?
    let proposal: ListProposal
    let answer: DropAnswer
    /// In the list's coordinates.
    private let area: CGRect
    private let allowsMove: Bool
    private let itemCount: Int

    /// Nil unless the drag is in the gap that it has led to.
    init?(of drag: ActiveDrag, on target: ListDropTarget, aim: Aim, answer: DropAnswer) {
      let list: ListEngine = target.list
      guard let calm = drag.state.calm, calm.isCurrent, aim.proposal.intent == .insertAtDestinationIndexPath,
        target.spot == nil, target.place == nil, !aim.isProvisional, target.delayedGap == nil,
        let gap = list.presentation.gap,
        aim.destination?.gap == gap, let slot = list.presentation.gapPosition,
        let area = list.geometry.steadyArea(ofGapAt: slot), area.contains(calm.converted(drag.location))
      else { return nil }
      (self.calm, self.area, self.answer, proposal) = (calm, area, answer, aim.proposal)
      (allowsMove, itemCount) = (drag.facts.allowsMove, drag.facts.items.count)
      asked = target.proposedPath(at: .zone(DropZone(insertion: slot, slot: slot)), drag)
    }

    func applies(to drag: ActiveDrag) -> Bool {
      let facts: SessionFacts = drag.facts
      return drag.state.calm === calm && facts.allowsMove == allowsMove && facts.items.count == itemCount
        && area.contains(calm.converted(facts.location))
    }
  }
}

extension ListProposal {
  @MainActor func isAlike(_ other: ListProposal) -> Bool {
    intent == other.intent
      && DropAnswer(operation, options: original) == DropAnswer(other.operation, options: other.original)
  }
}
