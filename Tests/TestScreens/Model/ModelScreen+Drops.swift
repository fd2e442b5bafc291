import Hoist

extension ModelScreen {
  package func answer(to session: any UIDropSession, at path: IndexPath?) -> DropAnswer {
    defer { called("dropSessionDidUpdate", at: path) }
    if let path, path != clamped(path) { complain("dropSessionDidUpdate was given \(path) of \(model.map(\.count))") }
    return (model.isEmpty ? .forbidden : session.localDragSession == nil ? .copy : .move, .insertAtDestinationIndexPath)
  }

  package func move(from source: IndexPath, to destination: IndexPath) {
    defer { called("move", at: destination) }
    guard recipe.bug != .neverUpdatesModel, let name = name(at: source) else { return }
    model[source.section].remove(at: source.row)
    if destination != clamped(destination) { complain("a move was given \(destination)") }
    if let path = clamped(destination) { model[path.section].insert(name, at: path.row) }
  }

  package func perform(_ drop: any TestedDrop) {
    defer { called("performDropWith", at: drop.destination) }
    if drop.destination == nil, recipe.bug == .ignoresNilDestination { return }
    if let path = drop.destination, path != clamped(path) { complain("performDropWith was given \(path)") }
    guard let destination = clamped(drop.destination ?? [.max, .max]) else { return }
    if drop.session.localDragSession != nil {
      moveOwnItems(of: drop, to: destination)
    } else if recipe.usesPlaceholders {
      for (offset, item) in drop.dragItems.enumerated() {
        load(item, of: drop, at: [destination.section, destination.row + offset])
      }
    } else {
      drop.session.loadObjects(ofClass: String.self) { [self] names in
        guard let start = clamped(destination) else { return }
        model[start.section].insert(contentsOf: names, at: start.row)
        show(.entries(deleted: [], inserted: names.indices.map { [start.section, start.row + $0] }))
      }
    }
  }

  /// The nearest place to insert at.
  func clamped(_ path: IndexPath) -> IndexPath? {
    guard !model.isEmpty else { return nil }
    let section: Int = min(max(path.section, 0), model.count - 1)
    return [section, min(max(path.row, 0), model[section].count)]
  }

  private func moveOwnItems(of drop: any TestedDrop, to destination: IndexPath) {
    // Entries are found by name, since a list that has been reloaded no longer knows their paths.
    var moving: [(item: UIDragItem, name: String, path: IndexPath)] = []
    for (item, source) in zip(drop.dragItems, drop.sources) {
      guard let name = item.localObject as? String else { continue }
      let path: IndexPath? = paths.first { model[$0.section][$0.row] == name }
      if let source, source != path { complain("the source of \(name) was given as \(source)") }
      if let path, !moving.contains(where: { $0.name == name }) { moving.append((item, name, path)) }
    }
    let sources: [IndexPath] = moving.map(\.path)
    let passed: Int = sources.count { $0.section == destination.section && $0.row < destination.row }
    // The destination of a single entry is counted after its removal already.
    let isFinal: Bool = drop.sources.count == 1 && drop.sources[0] != nil && drop.destination != nil
    let row: Int = destination.row - (isFinal && recipe.bug != .offByOneDown ? 0 : passed)
    for path in recipe.bug == .removesAscending ? sources.sorted() : sources.sorted(by: >) {
      model[path.section].remove(at: min(path.row, model[path.section].count - 1))
    }
    if row > model[destination.section].count { complain("\(destination) is beyond the end, after the removal") }
    let start: Int = min(row, model[destination.section].count)
    model[destination.section].insert(contentsOf: moving.map(\.name), at: start)
    let targets: [IndexPath] = moving.indices.map { [destination.section, start + $0] }
    show(.entries(deleted: sources, inserted: targets))
    for (entry, target) in zip(moving, targets) { drop.drop(entry.item, toEntryAt: target) }
  }

  private func load(_ item: UIDragItem, of drop: any TestedDrop, at original: IndexPath) {
    let placeholder: TestedPlaceholder = drop.placeholder(for: item, at: original) { [weak self] cell in
      cell.title = "Loading"
      self?.called("placeholderCell")
    }
    let finish: @MainActor (String?) -> Void = { [self] name in
      guard let name else {
        _ = placeholder.delete()
        return
      }
      _ = placeholder.commit { [self] current in
        defer { called("commitInsertion", at: current) }
        if current != clamped(current) { complain("commitInsertion was given \(current)") }
        guard let path = clamped(recipe.bug == .commitsAtOriginalPath ? original : current) else { return }
        model[path.section].insert(name, at: path.row)
        if recipe.isDiffable { show(.entries(deleted: [], inserted: [path])) }
      }
    }
    _ = item.itemProvider.loadObject(ofClass: String.self) { name, _ in DispatchQueue.main.async { finish(name) } }
  }
}
