import HoistCore

/// One drop on a list: everything that a table's or a collection's coordinator offers, under neutral names.
@MainActor final class ListDrop: @preconcurrency CustomStringConvertible {
  /// One dropped item. It serves as the drop item of both kinds of list.
  final class Item: NSObject {
    let dragItem: UIDragItem
    let sourceIndexPath: IndexPath?
    let previewSize: CGSize

    @MainActor fileprivate init(_ carried: CarriedItem, source: EntryPath?) {
      dragItem = carried.item
      sourceIndexPath = source?.indexPath
      previewSize = carried.card.flatMap { $0.isHidden ? nil : $0.bounds.size } ?? .zero
    }
  }

  let items: [Item]
  let destination: IndexPath?
  let operation: UIDropOperation
  let intent: InsertionIntent
  let options: UIDropProposal?
  private let drag: ActiveDrag
  /// The view, which keeps the engine alive for an app that holds on to the coordinator.
  private let view: ListView
  /// Where the items go that the app does not send anywhere.
  private let defaultRect: CGRect?
  private var postponed: [(item: UIDragItem, indexPath: IndexPath)] = []
  private var lastPlaceholder: (id: Int, path: EntryPath)?

  init(_ drag: ActiveDrag, on list: ListEngine, aim: ListDropTarget.Aim) {
    self.drag = drag
    view = list.view
    items = drag.carried.map { Item($0, source: list.source.reportedPath(of: $0)) }
    destination = aim.destination?.position.indexPath
    operation = aim.operation
    intent = aim.destination?.intent ?? .unspecified
    options = aim.proposal.original
    let isInto: Bool = intent == .insertIntoDestinationIndexPath
    let rect: CGRect? = list.frame(of: isInto ? .entry(aim.destination?.position ?? EntryPath(-1, -1)) : .gap)
    defaultRect = isInto ? rect.map { $0.insetBy(dx: $0.width * 0.4, dy: $0.height * 0.4) } : rect
  }

  var session: any UIDropSession { drag.dropSession }

  var description: String {
    let sources: String = items.prefix(8).map { $0.sourceIndexPath?.description ?? "foreign" }.joined(separator: ", ")
    return "\(destination?.description ?? "nil") from \(sources)\(items.count > 8 ? "…" : ""), \(operation), \(intent)"
  }

  func drop(_ item: UIDragItem, to target: UIPreviewTarget) -> any UIDragAnimating {
    animating(item) { $0.landing = Landing(at: target, size: $0.card?.bounds.size ?? .zero) }
  }

  func drop(_ item: UIDragItem, toEntryAt indexPath: IndexPath) -> any UIDragAnimating {
    // Inside a batch, the entry is not there yet.
    guard list.batch == nil else {
      return animating(item) { _ in postponed.append((item, indexPath)) }
    }
    return animating(item) { carried in
      if let path = list.entry(at: indexPath) { list.land(carried, droppedAt: path, in: drag) }
    }
  }

  func drop(_ item: UIDragItem, intoEntryAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
    animating(item) { carried in
      guard let path = list.entry(at: indexPath), let frame = list.frame(of: .entry(path)) else { return }
      carried.landing = Landing(in: rect.offsetBy(dx: frame.minX, dy: frame.minY), of: view)
    }
  }

  func drop(
    _ item: UIDragItem, to placeholder: ListPlaceholder, at indexPath: IndexPath,
    parameters: @escaping (any ListCell) -> UIPreviewParameters?
  ) -> PlaceholderContext {
    let path = EntryPath(indexPath)
    // Apps give each placeholder of a drop either the same path or the next one, and mean the same by both.
    let previous: Int? = lastPlaceholder.flatMap { $0.path == path || $0.path.advanced(by: 1) == path ? $0.id : nil }
    let id: Int? = list.placeholders.insert(placeholder, at: path, after: previous)
    lastPlaceholder = id.map { ($0, path) }
    let animator: any UIDragAnimating = animating(item) { carried in
      guard let id else { return }
      list.land(carried, on: .placeholder(id), in: drag) { [weak view] slot in
        (view?.engine.visible[.slot(slot)] as? any ListCell).flatMap(parameters)
      }
    }
    return PlaceholderContext(dragItem: item, id: id, in: view, animator: animator)
  }

  /// Sends each preview that the app has not placed to where its entry now is, or else to where the gap was.
  func landRemainingItems() {
    for (item, indexPath) in postponed { _ = drop(item, toEntryAt: indexPath) }
    for item in drag.previews.pictured where item.landing == nil {
      if operation == .move, intent != .insertIntoDestinationIndexPath, let path = list.source.path(of: item) {
        list.land(item, on: .entry(path), in: drag)
      } else {
        item.landing = defaultRect.map { Landing(in: $0, of: view) }
      }
    }
  }

  private var list: ListEngine { view.engine }

  /// Lets `place` set an item's landing, unless the items have taken off, and returns the item's animator.
  private func animating(_ item: UIDragItem, _ place: (CarriedItem) -> Void) -> any UIDragAnimating {
    guard let carried = drag.carriedItem(for: item) else {
      list.report("The item given to the coordinator's drop method is not part of this drop. Pass one of its items.")
      return drag.animator(for: nil)
    }
    if drag.phase == .released { place(carried) }
    return drag.animator(for: carried)
  }
}
