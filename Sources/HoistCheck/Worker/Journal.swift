import Foundation
import HoistTesting

/// A worker's record of events. Misuse may be reported from any thread.
final class Journal: Sendable {
  let folder: RunFolder
  /// The drag that is under way, which hears of the app's callbacks.
  @MainActor weak var trial: DragTrial?
  private let file: Locked<FileHandle>
  private let passedOver: Locked<Set<String>> = Locked([])
  private let misuses: Locked<Int> = Locked(0)

  init(_ folder: RunFolder) throws {
    self.folder = folder
    try Data().write(to: folder.events)
    file = Locked(try FileHandle(forWritingTo: folder.events))
  }

  var misuseCount: Int { misuses.value }

  /// Each event is progress, so the time to a hang starts again.
  func write(_ event: Event) {
    Watchdog.rearm()
    passedOver.exchange([])
    append(event)
  }

  func note(_ misuse: Misuse) {
    misuses.withLock { $0 += 1 }
    write(.misuse(misuse.description, stack: Watchdog.stack))
  }

  /// A loop may pass over one place without end, so it is written once between other events.
  func noteLeftOut(at location: String, in member: String?) {
    guard passedOver.withLock({ $0.insert(location).inserted }) || member != nil else { return }
    append(.leftOut(location: location, member: member))
  }

  private func append(_ event: Event) {
    file.withLock { try? $0.write(contentsOf: JSONEncoder().encode(event) + "\n".utf8) }
  }

  func hear(_ happening: Recorder.Happening) {
    switch happening {
    case .misuse(let misuse) where Flaw.isOnlyLogged(misuse.description):
      MainActor.assumeIsolated { trial?.note(Attempt.Hazard(kind: .appendedAgain, stack: Watchdog.stack)) }
    case .misuse(let misuse): note(misuse)
    case .call(let call): MainActor.assumeIsolated { trial?.willCall(call) }
    case .applyWhileReordering:
      MainActor.assumeIsolated { trial?.note(Attempt.Hazard(kind: .applyWhileReordering, stack: Watchdog.stack)) }
    }
  }
}
