import Hoist

// One spelling for what tables and collections both do.
extension ListView {
  package var asTable: UITableView? { self as? UITableView }
  package var asCollection: UICollectionView? { self as? UICollectionView }

  package func connect(to delegates: ListDelegates) {
    asTable?.register(TableCell.self, forCellReuseIdentifier: "cell")
    asCollection?.register(CollectionCell.self, forCellWithReuseIdentifier: "cell")
    for kind in [UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter] {
      asCollection?.register(
        UICollectionReusableView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: "edge")
    }
    if let asTable { (asTable.dataSource, asTable.delegate) = (delegates, delegates) }
    if let asCollection { (asCollection.dataSource, asCollection.delegate) = (delegates, delegates) }
    setDragDelegate(delegates)
    setDropDelegate(delegates)
  }

  package func setDragDelegate(_ delegate: (any UITableViewDragDelegate & UICollectionViewDragDelegate)?) {
    asTable?.dragDelegate = delegate
    asCollection?.dragDelegate = delegate
  }

  package func setDropDelegate(_ delegate: (any UITableViewDropDelegate & UICollectionViewDropDelegate)?) {
    asTable?.dropDelegate = delegate
    asCollection?.dropDelegate = delegate
  }

  // MARK: Updating

  package func insert(_ paths: [IndexPath]) {
    asTable?.insertRows(at: paths, with: .automatic)
    asCollection?.insertItems(at: paths)
  }

  /// Without the label, a literal argument would pick the responder's `delete(_:)`.
  package func delete(entries paths: [IndexPath]) {
    asTable?.deleteRows(at: paths, with: .automatic)
    asCollection?.deleteItems(at: paths)
  }

  package func reload(_ paths: [IndexPath], with animation: UITableView.RowAnimation = .automatic) {
    asTable?.reloadRows(at: paths, with: animation)
    asCollection?.reloadItems(at: paths)
  }

  package func move(_ path: IndexPath, to destination: IndexPath) {
    asTable?.moveRow(at: path, to: destination)
    asCollection?.moveItem(at: path, to: destination)
  }

  package func insert(sections: IndexSet, with animation: UITableView.RowAnimation = .automatic) {
    asTable?.insertSections(sections, with: animation)
    asCollection?.insertSections(sections)
  }

  package func delete(sections: IndexSet, with animation: UITableView.RowAnimation = .automatic) {
    asTable?.deleteSections(sections, with: animation)
    asCollection?.deleteSections(sections)
  }

  package func reload(sections: IndexSet, with animation: UITableView.RowAnimation = .automatic) {
    asTable?.reloadSections(sections, with: animation)
    asCollection?.reloadSections(sections)
  }

  package func select(_ path: IndexPath) {
    asTable?.selectRow(at: path, animated: false, scrollPosition: .none)
    asCollection?.selectItem(at: path, animated: false, scrollPosition: [])
  }

  // MARK: Reading

  package var selected: [IndexPath] {
    asTable?.indexPathsForSelectedRows ?? asCollection?.indexPathsForSelectedItems ?? []
  }

  package var cells: [any TestedCell] {
    let visible: [UIView]? = asTable?.visibleCells ?? asCollection?.visibleCells
    return visible?.compactMap { $0 as? any TestedCell } ?? []
  }

  package func count(in section: Int) -> Int {
    asTable?.numberOfRows(inSection: section) ?? asCollection?.numberOfItems(inSection: section) ?? 0
  }

  package func path(at point: CGPoint) -> IndexPath? {
    asTable?.indexPathForRow(at: point) ?? asCollection?.indexPathForItem(at: point)
  }

  package func cell(_ path: IndexPath) -> (any TestedCell)? {
    let cell: UIView? = asTable?.cellForRow(at: path) ?? asCollection?.cellForItem(at: path)
    return cell as? any TestedCell
  }

  package func frame(_ path: IndexPath) -> CGRect {
    asTable?.rectForRow(at: path) ?? asCollection?.layoutAttributesForItem(at: path)?.frame ?? .zero
  }
}
