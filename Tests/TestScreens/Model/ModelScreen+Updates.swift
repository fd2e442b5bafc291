import Hoist

// How the list is told of a change to the model: by its update methods, or by a snapshot.
extension ModelScreen {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Int, String>

  enum Update {
    case entries(deleted: [IndexPath], inserted: [IndexPath])
    case move(from: IndexPath, to: IndexPath)
    case reloadEntry(IndexPath)
    case insertSection(Int)
    case deleteSection(Int)
    case reloadSection(Int)
    case reload
  }

  func show(_ update: Update) {
    switch update {
    case .reload, .reloadEntry, .reloadSection: tellList(update)
    default: if !recipe.isObserved { tellList(update) }
    }
  }

  /// An observer sees each step of a change, and not what the change was.
  func modelDidChange() { tellList(recipe.isDiffable ? .entries(deleted: [], inserted: []) : .reload) }

  private func tellList(_ update: Update) {
    if let applySnapshot {
      var snapshot = Snapshot()
      snapshot.appendSections(sectionIDs)
      for (id, names) in zip(sectionIDs, model) { snapshot.appendItems(names, toSection: id) }
      if case .reloadEntry(let path) = update { snapshot.reloadItems([model[path.section][path.row]]) }
      if case .reloadSection(let section) = update { snapshot.reloadSections([sectionIDs[section]]) }
      if case .reload = update { applySnapshot(snapshot, true) } else { applySnapshot(snapshot, false) }
      return
    }
    switch update {
    case .entries(let deleted, let inserted):
      list.performBatchUpdates {
        list.delete(entries: deleted)
        list.insert(inserted)
      }
    case .move(let source, let destination): list.move(source, to: destination)
    case .reloadEntry(let path): list.reload([path], with: .fade)
    case .insertSection(let section): list.insert(sections: [section], with: .top)
    case .deleteSection(let section): list.delete(sections: [section], with: .left)
    case .reloadSection(let section): list.reload(sections: [section], with: .none)
    case .reload:
      list.reloadData()
      // A collection reads its counts when it next needs them, which must not be after the model's next change.
      _ = list.asCollection?.numberOfSections
    }
  }

  func useDiffableSource() {
    if let table = list.asTable {
      let diffable = MovingSource(tableView: table) { [weak source] table, path, _ in
        source?.tableView(table, cellForRowAt: path)
      }
      diffable.screen = self
      applySnapshot = { $1 ? diffable.applySnapshotUsingReloadData($0) : diffable.apply($0) }
    } else if let grid = list.asCollection {
      let diffable = UICollectionViewDiffableDataSource<Int, String>(collectionView: grid) {
        [weak source] grid, path, _ in source?.collectionView(grid, cellForItemAt: path)
      }
      diffable.supplementaryViewProvider = { [weak source] grid, kind, path in
        source?.collectionView(grid, viewForSupplementaryElementOfKind: kind, at: path)
      }
      diffable.reorderingHandlers.canReorderItem = { [unowned self] _ in
        called("canMove")
        return recipe.isMovable
      }
      diffable.reorderingHandlers.didReorder = { [unowned self] transaction in
        model = sectionIDs.map(transaction.finalSnapshot.itemIdentifiers)
        called("move")
      }
      applySnapshot = { $1 ? diffable.applySnapshotUsingReloadData($0) : diffable.apply($0) }
    }
  }
}

private final class MovingSource: UITableViewDiffableDataSource<Int, String> {
  weak var screen: ModelScreen?

  override func tableView(_ table: UITableView, canMoveRowAt path: IndexPath) -> Bool {
    screen?.allows(.canMove, at: path) ?? false
  }

  override func tableView(_ table: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    screen?.move(from: source, to: destination)
    screen?.show(.move(from: source, to: destination))
  }

  override func tableView(_ table: UITableView, titleForHeaderInSection section: Int) -> String? {
    screen?.source.tableView(table, titleForHeaderInSection: section)
  }
}
