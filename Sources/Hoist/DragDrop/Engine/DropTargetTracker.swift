/// The targets that one drag has met. It sees to it that each enter is matched by an exit or an end.
@MainActor final class DropTargetTracker {
  private final class Record {
    let target: any DropTarget
    /// Kept alive until the target has heard the end.
    let view: UIView?
    /// Nil until asked, and again after items join.
    var canHandle: Bool?
    var wasEntered: Bool = false

    @MainActor init(_ target: any DropTarget) {
      self.target = target
      view = target.view
    }
  }

  private var records: [Record] = []
  /// The target that the drag is over.
  private(set) var current: (any DropTarget)?

  func accepts(_ target: any DropTarget, _ drag: ActiveDrag) -> Bool {
    let record: Record = record(of: target)
    let answer: Bool = record.canHandle ?? target.canHandle(drag)
    record.canHandle = answer
    return answer
  }

  /// Tells the current target that the drag has left, and `target` that it has come.
  func enter(_ target: (any DropTarget)?, _ drag: ActiveDrag) {
    guard target !== current else { return }
    let previous: (any DropTarget)? = current
    current = target
    previous?.dragDidLeave(drag, isExit: true)
    guard let target else { return }
    record(of: target).wasEntered = true
    target.dragDidEnter(drag)
  }

  func itemsDidJoin() {
    for record in records where record.canHandle == true || record.target.reconsidersRefusal { record.canHandle = nil }
  }

  /// Tells every target that was entered, and lets go of them all.
  func endSession(of drag: ActiveDrag) {
    for record in records where record.wasEntered { record.target.sessionDidEnd(drag) }
    (records, current) = ([], nil)
  }

  private func record(of target: any DropTarget) -> Record {
    if let known = records.first(where: { $0.target === target }) { return known }
    let record = Record(target)
    records.append(record)
    return record
  }
}
