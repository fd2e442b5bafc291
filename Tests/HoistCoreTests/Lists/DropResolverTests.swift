import HoistCore
import Testing

@Suite struct DropResolverTests {
  private let counts = [3, 0, 2]

  @Test("X1, X7: a reorder's gap takes the slot that was aimed at, from wherever it was, and then stays")
  func reorders() throws {
    let entries = [EntryPath(0, 0), EntryPath(0, 1), EntryPath(0, 2), EntryPath(2, 0), EntryPath(2, 1)]
    for rider in entries {
      var presentation = Presentation(counts: counts)
      presentation.gap = Presentation.Gap(at: rider, rider: rider)
      let slots = counts.indices.flatMap { section in
        (0...presentation.end(of: section).index).map { EntryPath(section, $0) }
      }
      for slot in slots + slots + slots.reversed() {
        let resolver = DropResolver(presentation, intent: .insertAtDestinationIndexPath, rider: rider)
        let destination = resolver.destination(at: .zone(DropZone(insertion: slot)), asked: nil)
        presentation.gap = resolver.decide(for: destination, lineage: { _ in [] }, isDragged: { $0 == rider }).gap
        #expect(!resolver.closesGap && presentation.gapPosition == slot && presentation.gap?.rider == rider)
      }
    }
  }

  @Test("O5, O7: only an insertion opens a gap", arguments: [(0.1, 1), (0.5, nil), (0.9, 2)] as [(Double, Int?)])
  func automatic(fraction: Double, gapIndex: Int?) {
    let resolver = DropResolver(Presentation(counts: counts), intent: .automatic, rider: nil)
    let zone = DropZone(insertion: EntryPath(0, 1), slot: EntryPath(0, 1), fraction: fraction)
    let decision = resolver.decide(
      for: resolver.destination(at: .zone(zone), asked: nil), lineage: { _ in [] }, isDragged: { _ in false })
    #expect(decision.gap?.position.index == gapIndex && decision.destination?.isInto == (gapIndex == nil))
  }

  @Test("X3: a refusal, or a place inside the dragged branch, leaves a reorder's gap where it is")
  func refusals() {
    let (rider, child) = (EntryPath(0, 0), EntryPath(0, 2))
    var presentation = Presentation(counts: counts)
    presentation.gap = Presentation.Gap(at: EntryPath(2, 0), rider: rider)
    #expect(DropResolver.refusal(in: presentation, soleEntry: rider).gap == presentation.gap)
    #expect(DropResolver.refusal(in: presentation, soleEntry: nil).gap == nil)
    let resolver = DropResolver(presentation, intent: .insertAtDestinationIndexPath, rider: rider)
    let decision = resolver.decide(
      for: resolver.destination(at: .stop(.before(child)), asked: nil), lineage: { [$0, rider] },
      isDragged: { $0 == rider })
    #expect(decision.isForbidden && decision.destination == nil && decision.gap == presentation.gap)
  }
}
