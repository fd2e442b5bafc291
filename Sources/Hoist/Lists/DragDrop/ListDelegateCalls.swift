import HoistCore

/// A list's drag delegate.
@MainActor protocol ListDragCalls {
  func items(forBeginning session: any UIDragSession, at path: IndexPath) -> [UIDragItem]
  func items(forAddingTo session: any UIDragSession, at path: IndexPath, point: CGPoint) -> [UIDragItem]
  func previewParameters(at path: IndexPath) -> UIDragPreviewParameters?
  func willBegin(_ session: any UIDragSession)
  func didEnd(_ session: any UIDragSession)
  func allowsMove(_ session: any UIDragSession) -> Bool
  func isRestricted(_ session: any UIDragSession) -> Bool
}

/// A list's drop delegate.
@MainActor protocol ListDropCalls {
  func canHandle(_ session: any UIDropSession) -> Bool
  func didEnter(_ session: any UIDropSession)
  func proposal(for session: any UIDropSession, at path: IndexPath?) -> ListProposal
  func didExit(_ session: any UIDropSession)
  func didEnd(_ session: any UIDropSession)
  func perform(_ drop: ListDrop)
  func previewParameters(at path: IndexPath) -> UIDragPreviewParameters?
}

/// A table's or a collection's drop proposal.
struct ListProposal {
  static var reorder: ListProposal { ListProposal(operation: .move, intent: .insertAtDestinationIndexPath) }

  var operation: UIDropOperation
  var intent: InsertionIntent = .unspecified
  /// The app's own object.
  var original: UIDropProposal?

  var isReorder: Bool { operation == .move && intent == .insertAtDestinationIndexPath }
}

extension ListProposal {
  @MainActor init(_ proposal: UIDropProposal, intent: Int) {
    self.init(
      operation: proposal.operation, intent: InsertionIntent(rawValue: intent) ?? .unspecified, original: proposal)
  }
}

extension ListProposal?: TranscribedAnswer {
  var transcriptText: String { map { "\($0.operation), \($0.intent)" } ?? "not implemented" }
}
