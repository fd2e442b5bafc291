/// What a test stage keeps for its assertions. Misuse may be reported from any thread.
package final class Recorder: Sendable {
  /// What a tool must hear of as it happens, since it wants the stack or the app may not survive it.
  package enum Happening {
    /// A line of the transcript, before the app is called.
    case call(String)
    case misuse(Misuse)
    /// A snapshot was applied from inside a reordering handler.
    case applyWhileReordering
  }

  package let observer: Locked<(@Sendable (Happening) -> Void)?> = Locked(nil)
  /// What names the cells of a list, by the list's identity, in place of their first label.
  @MainActor package var cellNamers: [ObjectIdentifier: (UIView) -> String] = [:]
  private let storedMisuses: Locked<[Misuse]> = Locked([])
  /// Each drag, drop and move callback so far.
  @MainActor package var transcript: [String] = []
  /// The conflicts between constraints that were logged.
  @MainActor package var layoutConflicts: [String] = []

  package init() {}

  package var misuses: [Misuse] { storedMisuses.value }

  func record(_ misuse: Misuse) {
    storedMisuses.withLock { $0.append(misuse) }
    tell(.misuse(misuse))
  }

  func tell(_ happening: Happening) { observer.value?(happening) }

  /// Runs a callback into the app. Its line is added first, so that nested callbacks follow it.
  @MainActor func record<Answer>(_ call: String, _ body: () -> Answer) -> Answer {
    let line: Int = transcript.count
    transcript.append(call)
    tell(.call(call))
    let answer: Answer = body()
    if let text = (answer as? any TranscribedAnswer)?.transcriptText, line < transcript.count {
      transcript[line] += " -> " + text
    }
    return answer
  }
}

extension UIView {
  /// Runs a callback into the app, and on a test stage writes it into the transcript.
  func transcribe<Answer>(_ name: String, _ body: () -> Answer) -> Answer {
    guard let recorder = (scene ?? Scene.running)?.recorder else { return body() }
    return recorder.record(name, body)
  }
}
