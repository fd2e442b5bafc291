class Session: NSObject, UIDragDropSession {
  let facts: SessionFacts

  init(_ facts: SessionFacts) { self.facts = facts }

  var items: [UIDragItem] { facts.items }
  var allowsMoveOperation: Bool { facts.allowsMove }
  var isRestrictedToDraggingApplication: Bool { facts.isRestricted }

  @MainActor func location(in view: UIView) -> CGPoint { view.convert(facts.location, from: nil) }

  func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool {
    items.contains { typeIdentifiers.contains(where: $0.itemProvider.hasItemConformingToTypeIdentifier) }
  }

  func canLoadObjects(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
    items.contains { $0.itemProvider.canLoadObject(ofClass: aClass) }
  }
}

final class DragSession: Session, UIDragSession {
  var localContext: Any?
}

final class DropSession: Session, UIDropSession {
  let localDragSession: (any UIDragSession)?
  var progressIndicatorStyle: UIDropSessionProgressIndicatorStyle = .default
  private let loads: LoadScope

  init(_ facts: SessionFacts, dragSession: DragSession?, loads: LoadScope) {
    localDragSession = dragSession
    self.loads = loads
    super.init(facts)
  }

  var progress: Progress { loads.progress }

  func loadObjects(
    ofClass aClass: any NSItemProviderReading.Type, completion: @escaping ([any NSItemProviderReading]) -> Void
  ) -> Progress {
    // UIKit promises the main queue, which is where callers make this closure.
    nonisolated(unsafe) let completion: ([any NSItemProviderReading]) -> Void = completion
    return loads.loadObjects(ofClass: aClass, from: items.map(\.itemProvider)) { completion($0) }
  }
}
