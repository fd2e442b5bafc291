/// What a test stage keeps for its assertions. Misuse may be reported from any thread.
package final class Recorder: Sendable {
  private let storedMisuses: Locked<[Misuse]> = Locked([])
  /// Each drag, drop and move callback so far.
  @MainActor package var transcript: [String] = []
  /// The conflicts between constraints that were logged.
  @MainActor package var layoutConflicts: [String] = []

  package init() {}

  package var misuses: [Misuse] { storedMisuses.value }

  func record(_ misuse: Misuse) { storedMisuses.withLock { $0.append(misuse) } }

  /// Runs a callback into the app. Its line is added first, so that nested callbacks follow it.
  @MainActor func record<Answer>(_ call: String, _ body: () -> Answer) -> Answer {
    let line: Int = transcript.count
    transcript.append(call)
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
