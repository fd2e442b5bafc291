import Hoist
import HoistCore

/// Watches a stage between the driver's calls, and takes a still whenever a drag has come a step further.
@MainActor final class Camera {
  /// What must change for there to be a new step. The pointer's way between two steps is not one.
  private struct Scenery: Equatable {
    var drag: ObjectIdentifier?
    var target: ObjectIdentifier?
    var operation: UIDropOperation?
    var itemCount: Int?
    var places: [EntryPath?] = []
    var misuseCount: Int = 0
  }

  /// How many more stills it takes by itself.
  private var allowance: Int
  private let deliver: (Still) -> Void
  private var scenery: Scenery?
  private var pointer: CGPoint?
  private var lastDrag: ActiveDrag?
  /// How many lines of the transcript are in stills already. Nil before the first still.
  var callCount: Int?
  private var misuseCount: Int = 0
  /// How many calls of the driver are on the stack.
  var depth: Int = 0

  init(allowance: Int, deliver: @escaping (Still) -> Void) {
    self.allowance = allowance
    self.deliver = deliver
  }

  func look(at stage: Stage) {
    guard allowance > 0, stage.window.rootViewController != nil else { return }
    let (drag, old, new): (ActiveDrag?, Scenery?, Scenery) = (stage.scene.drags.current, scenery, scenery(of: stage))
    let calls: ArraySlice<String> = newCalls(of: stage)
    let hasRested: Bool = depth == 0 && (drag?.location != pointer || drag == nil && !calls.isEmpty)
    guard new != old || hasRested else { return }
    allowance -= 1
    take(old.map { caption(from: $0, to: new, drag: drag) } ?? "At the start", of: stage)
  }

  /// Takes the last still.
  func finish(at stage: Stage) {
    take(allowance > 0 ? "At the end" : "At the end, after steps that were not recorded", of: stage)
  }

  private func take(_ caption: String, of stage: Stage) {
    let drag: ActiveDrag? = stage.scene.drags.current
    let misuses: [String] = stage.misuses.dropFirst(misuseCount).map { "Misuse: \($0)" }
    let calls: [String] = newCalls(of: stage) + misuses
    (scenery, pointer, lastDrag) = (scenery(of: stage), drag?.location, allowance > 0 ? drag : nil)
    (callCount, misuseCount) = (stage.transcript.count, stage.misuses.count)
    deliver(Still(caption: caption, picture: stage.screenPicture, calls: calls, isHeld: drag?.window != nil))
  }

  private func newCalls(of stage: Stage) -> ArraySlice<String> {
    stage.transcript.dropFirst(callCount ?? stage.transcript.count)
  }

  private func scenery(of stage: Stage) -> Scenery {
    guard let drag = stage.scene.drags.current else { return Scenery(misuseCount: stage.misuses.count) }
    let list: ListView? = drag.targetView as? ListView
    return Scenery(
      drag: ObjectIdentifier(drag), target: drag.targetView.map(ObjectIdentifier.init), operation: drag.operation,
      itemCount: drag.items.count, places: [list?.presentation.gapPosition, list?.targetedEntry],
      misuseCount: stage.misuses.count)
  }

  private func caption(from old: Scenery, to new: Scenery, drag: ActiveDrag?) -> String {
    guard let drag else {
      guard old.drag != nil else { return "After the drag" }
      return lastDrag?.outcome.flatMap(Self.noun).map { "Dropped as \($0)" } ?? "The drag ends with no drop"
    }
    guard drag.window != nil else { return "Dragging outside the window" }
    if old.drag != new.drag { return "Lifted" }
    if old == new { return "The pointer moves on" }
    if old.itemCount != new.itemCount { return "Carrying \(drag.items.count) items" }
    guard let target = drag.targetView, let noun = Self.noun(for: drag.operation) else {
      return "Over nothing that takes it"
    }
    let list: ListView? = target as? ListView
    let (gap, into): (EntryPath?, EntryPath?) = (list?.presentation.gapPosition, list?.targetedEntry)
    let place: String = gap.map { "The gap is at \($0)" } ?? into.map { "Over \($0)" } ?? "Over a \(type(of: target))"
    return "\(place), for \(noun)"
  }

  nonisolated private static func noun(for operation: UIDropOperation) -> String? {
    operation == .move ? "a move" : operation == .copy ? "a copy" : nil
  }
}
