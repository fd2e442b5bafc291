import Hoist
import HoistCore

/// Turns the items of one type into elements.
@MainActor struct Importer<Element> {
  typealias Completion = @MainActor (Result<[Element], any Error>) -> Void

  let canLoad: (NSItemProvider) -> Bool
  /// Starts at once, since a drop's items can be loaded only while it lasts.
  let load: (NSItemProvider, @escaping Completion) -> Void

  init<Object: NSItemProviderReading & Sendable>(
    _ type: Object.Type, _ convert: @escaping @MainActor (Object) async throws -> [Element]
  ) {
    let reader: any NSItemProviderReading.Type = type
    canLoad = { $0.canLoadObject(ofClass: reader) }
    load = { provider, completion in
      let finish: @MainActor (any Sendable, (any Error)?) async -> Void = { loaded, error in
        guard let object = loaded as? Object else {
          return completion(.failure(error ?? CocoaError(.coderReadCorrupt)))
        }
        do { completion(.success(try await convert(object))) } catch { completion(.failure(error)) }
      }
      provider.loadObject(ofClass: reader) { object, error in
        // It was read as `Object`, which is sendable.
        nonisolated(unsafe) let loaded: Any? = object
        Task { @MainActor in await finish(loaded as? Object, error) }
      }
    }
  }
}

/// A list's placeholder, under neutral names.
@MainActor struct Placeholder {
  let commit: ((IndexPath) -> Void) -> Bool
  let delete: () -> Bool
}

extension ListBinding {
  /// Beyond this many items, one placeholder stands for all, and they arrive in one edit.
  private static var mostPlaceholders: Int { 64 }

  func importer(for provider: NSItemProvider) -> Importer<Element>? { options.importers.first { $0.canLoad(provider) } }

  func importItems(of drop: Drop) {
    guard let boundary = dropBoundary(before: drop.destination) else { return }
    let items: [UIDragItem] = drop.session.items.filter { importer(for: $0.itemProvider) != nil }
    let shown: Position =
      showPlace(at: boundary) ?? drop.destination ?? Position(boundary.section, projection.count(in: boundary.section))
    let folder: Entry<Element>? = boundary.ancestors?.last.flatMap { index in
      projection.parent(at: boundary).map {
        Entry(model: model, position: Position(under: boundary.ancestors?.dropLast() ?? [], index), element: $0)
      }
    }
    var step: UndoStep<Element>?
    let groups: [[UIDragItem]] = items.count > Self.mostPlaceholders ? [items] : items.map { [$0] }
    var arrivedCounts: [Int] = Array(repeating: 0, count: groups.count)
    drop.session.progressIndicatorStyle = .none
    for (index, group) in groups.enumerated() {
      let placeholder: Placeholder = drop.addPlaceholder(group[0], shown.indexPath)
      load(group.map(\.itemProvider)) { [self] elements in
        // Once a reload has discarded the placeholders, only this keeps the items in order.
        var place: Position = boundary.advanced(by: arrivedCounts[..<index].reduce(0, +))
        if let folder { place.ancestors = model.locate([folder])[0]?.position.treePath ?? [] }
        guard let joined: UndoStep<Element> = replace(placeholder, with: elements, orInsertAt: place, joining: step)
        else { return }
        (step, arrivedCounts[index]) = (joined, elements.count)
      }
    }
  }

  /// In a tree, opens the folder that has a boundary, and returns the row that stands there.
  private func showPlace(at boundary: Position) -> Position? {
    guard let tree, let ancestors = boundary.ancestors else { return nil }
    let folder: Int? = ancestors.last.flatMap { tree.row(at: Position(under: ancestors.dropLast(), $0)) }
    if let folder { tree.setExpanded(true, at: EntryPath(0, folder), wholly: false) }
    return Position(0, tree.row(at: boundary) ?? (folder ?? -1) + 1 + (tree.branch(at: ancestors)?.extent ?? 0))
  }

  /// Loads what it can, and completes once with the elements in the order of their items.
  func load(_ providers: [NSItemProvider], completion: @escaping @MainActor ([Element]) -> Void) {
    let jobs: [(NSItemProvider, Importer<Element>)] = providers.compactMap { provider in
      importer(for: provider).map { (provider, $0) }
    }
    var results: [Result<[Element], any Error>] = Array(repeating: .success([]), count: jobs.count)
    var remaining: Int = jobs.count
    for (index, (provider, importer)) in jobs.enumerated() {
      importer.load(provider) { [self] result in
        results[index] = result
        remaining -= 1
        guard remaining == 0 else { return }
        completion(results.flatMap { (try? $0.get()) ?? [] })
        for case .failure(let error) in results { options.didFail?(error) }
      }
    }
  }

  /// Returns the undo step that the elements joined, or nil if they were not taken.
  private func replace(
    _ placeholder: Placeholder, with elements: [Element], orInsertAt original: Position,
    joining earlier: UndoStep<Element>?
  ) -> UndoStep<Element>? {
    guard !elements.isEmpty, let fallback = model.clamped(original), accepts(elements, at: fallback) else {
      _ = placeholder.delete()
      return nil
    }
    var step: UndoStep<Element>? = earlier
    func insert(_ part: some Sequence<Element>, at position: Position, isShown: Bool = false) {
      guard let start = model.clamped(position) else { return }
      step = commit(.insert(Array(part), at: start, in: model), as: .insert, isShown: isShown, joining: step) ?? step
    }
    // A placeholder becomes exactly one entry, so the last element that shows takes its place. The others then
    // go in before it, which keeps them ahead of the placeholders that follow.
    var taken: Position?
    let isInView: Bool = tree.map { filter == nil && $0.isShowing(childrenAt: fallback.ancestors ?? []) } ?? true
    let last: Int? = isInView ? elements.lastIndex { filter?($0) ?? true } : nil
    let handler: ((ListChange<Element>) -> Void)? = options.didChange
    var changes: [ListChange<Element>] = []
    // The app hears of it only once the list is whole again.
    options.didChange = { changes.append($0) }
    if let last {
      _ = placeholder.commit { indexPath in
        taken =
          tree?.boundary(nearRow: indexPath.item, under: fallback.ancestors ?? [])
          ?? boundary(before: Position(indexPath))
        if let taken { insert([elements[last]], at: taken, isShown: tree == nil) }
      }
    }
    if let last, let taken {
      insert(elements[(last + 1)...], at: taken.advanced(by: 1))
      insert(elements[..<last], at: taken)
    } else {
      // A reload has discarded the placeholder, or the filter hides everything. The elements still arrive.
      _ = placeholder.delete()
      insert(elements, at: fallback)
    }
    options.didChange = handler
    for change in changes { handler?(change) }
    return step
  }
}
