/// The handle by which an app replaces or removes a placeholder, in either kind of list.
@MainActor final class PlaceholderContext: NSObject, UIDragAnimating {
  let dragItem: UIDragItem
  private let id: Int?
  private weak var view: ListView?
  private let animator: any UIDragAnimating

  init(dragItem: UIDragItem, id: Int?, in view: ListView, animator: any UIDragAnimating) {
    self.dragItem = dragItem
    self.id = id
    self.view = view
    self.animator = animator
  }

  func commitInsertion(dataSourceUpdates: (IndexPath) -> Void) -> Bool {
    id.flatMap { view?.engine.placeholders.commit($0, updates: dataSourceUpdates) } ?? false
  }

  func deletePlaceholder() -> Bool { id.flatMap { view?.engine.placeholders.delete($0) } ?? false }
  func setNeedsCellUpdate() { if let id { view?.engine.placeholders.updateCell(of: id) } }
  func addAnimations(_ animations: @escaping () -> Void) { animator.addAnimations(animations) }
  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { animator.addCompletion(completion) }
}
