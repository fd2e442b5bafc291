extension [UIDragItem]: TranscribedAnswer {
  var transcriptText: String { count == 1 ? "1 item" : "\(count) items" }
}

extension UIDropProposal: TranscribedAnswer {
  var transcriptText: String { "\(operation)" }
}
