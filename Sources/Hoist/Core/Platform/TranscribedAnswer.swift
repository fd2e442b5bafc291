import HoistCore

/// An answer from the app that a stage's transcript shows.
@MainActor protocol TranscribedAnswer {
  var transcriptText: String { get }
}

extension TranscribedAnswer {
  var transcriptText: String { "\(self)" }
}

extension Bool: TranscribedAnswer {}
extension EntryPath: TranscribedAnswer {}
