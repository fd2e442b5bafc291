import Hoist

extension UITableView {
  /// Shows a model in the table, and lets the user reorder it, move it between bound lists, cut, paste, delete and undo.
  ///
  /// The binding becomes the data source and the drag and drop delegates. `delegate` stays the app's. To use a cell class of
  /// your own, name it in the closure: `{ (cell: SongCell, song) in … }`.
  @discardableResult public func bind<Element, Cell: UITableViewCell>(
    to model: ListModel<Element>, configure: @escaping (Cell, Element) -> Void
  ) -> ListBinding<Element> {
    register(Cell.self, forCellReuseIdentifier: ReuseIdentifier.entry(Cell.self))
    return connect(to: model) { binding in
      let agent = TableAgent<Element>(binding, for: self)
      agent.makeCells(with: configure)
      dataSource = agent
      return agent
    }
  }

  /// Does the same for a table whose data source is the app's own. That should not implement `moveRowAt`.
  @discardableResult public func bind<Element>(to model: ListModel<Element>) -> ListBinding<Element> {
    connect(to: model) { TableAgent($0, for: self) }
  }
}

extension UITableView: BindableList {
  var selectedPaths: [IndexPath] { indexPathsForSelectedRows ?? [] }
  var counts: [Int] { (0..<numberOfSections).map(numberOfRows) }

  func perform(_ batch: Batch) {
    performBatchUpdates { [self] in
      deleteRows(at: batch.deleted, with: .fade)
      insertRows(at: batch.inserted, with: .fade)
      for move in batch.moved { moveRow(at: move.source, to: move.destination) }
    }
  }

  func select(_ indexPath: IndexPath?) { selectRow(at: indexPath, animated: false, scrollPosition: .none) }

  func scroll(to indexPath: IndexPath) { scrollToRow(at: indexPath, at: .none, animated: true) }

  func refreshVisibleEntries() { reconfigureRows(at: indexPathsForVisibleRows ?? []) }
}

private final class TableAgent<Element: Hashable>: ListAgent<Element>, UITableViewDataSource, UITableViewDragDelegate,
  UITableViewDropDelegate
{
  init(_ binding: ListBinding<Element>, for table: UITableView) {
    super.init(binding)
    table.register(UITableViewCell.self, forCellReuseIdentifier: ReuseIdentifier.placeholder)
    table.dragDelegate = self
    table.dropDelegate = self
  }

  // MARK: Data source

  func numberOfSections(in tableView: UITableView) -> Int { binding.model.sectionCount() }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    binding.count(inSection: section)
  }

  func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    title(of: section)
  }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    filled(tableView.dequeueReusableCell(withIdentifier: cellIdentifier, for: indexPath), for: indexPath)
  }

  func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { binding.canMove(indexPath) }

  func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { binding.canMove(indexPath) }

  func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    binding.didMove(from: source, to: destination)
  }

  func tableView(_ tableView: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath) {
    if style == .delete { binding.remove(at: [indexPath]) }
  }

  // MARK: Dragging

  func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    binding.dragItems(at: indexPath)
  }

  func tableView(
    _ tableView: UITableView, itemsForAddingTo session: any UIDragSession, at indexPath: IndexPath, point: CGPoint
  ) -> [UIDragItem] {
    binding.dragItems(at: indexPath, joining: session)
  }

  func tableView(_ tableView: UITableView, dragSessionIsRestrictedToDraggingApplication session: any UIDragSession)
    -> Bool
  {
    isRestricted
  }

  func tableView(_ tableView: UITableView, dragPreviewParametersForRowAt indexPath: IndexPath)
    -> UIDragPreviewParameters?
  {
    tableView.cellForRow(at: indexPath).flatMap { binding.options.previewParameters?($0) }
  }

  // MARK: Dropping

  func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool { binding.canHandle(session) }

  func tableView(
    _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    let (operation, isInto): (UIDropOperation, Bool) = binding.proposal(for: session, at: path)
    return UITableViewDropProposal(
      operation: operation, intent: isInto ? .insertIntoDestinationIndexPath : .insertAtDestinationIndexPath
    ).uncovering(if: isInto)
  }

  func tableView(_ tableView: UITableView, dropSessionDidEnd session: any UIDropSession) { binding.hoveringItems = nil }

  func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
    binding.perform(
      Drop(
        session: coordinator.session, operation: coordinator.proposal.operation, path: coordinator.destinationIndexPath,
        firstSource: coordinator.items.first?.sourceIndexPath, land: { coordinator.drop($0, toRowAt: $1) },
        landInside: { coordinator.drop($0, intoRowAt: $1, rect: tableView.cellForRow(at: $1)?.bounds.core ?? .zero) },
        addPlaceholder: { item, indexPath in
          let placeholder = UITableViewDropPlaceholder(
            insertionIndexPath: indexPath, reuseIdentifier: ReuseIdentifier.placeholder, rowHeight: tableView.rowHeight)
          placeholder.cellUpdateHandler = { PlaceholderView.show(item, in: $0.contentView) }
          let context: any UITableViewDropPlaceholderContext = coordinator.drop(item, to: placeholder)
          return Placeholder(
            commit: { context.commitInsertion(dataSourceUpdates: $0) }, delete: context.deletePlaceholder)
        }))
  }
}
