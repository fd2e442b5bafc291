import Hoist

extension UICollectionView {
  /// Shows a model in the collection, and lets the user reorder it, move it between bound lists, cut, paste, delete and
  /// undo.
  ///
  /// The binding becomes the data source and the drag and drop delegates. `delegate` stays the app's. To use a cell class of
  /// your own, name it in the closure: `{ (cell: SongCell, song) in … }`.
  @discardableResult public func bind<Element, Cell: UICollectionViewCell>(
    to model: ListModel<Element>, configure: @escaping (Cell, Element) -> Void
  ) -> ListBinding<Element> {
    // Only a list cell can show a tree's depth and chevrons.
    let made: AnyClass =
      model.shape != nil && Cell.self == UICollectionViewCell.self ? UICollectionViewListCell.self : Cell.self
    register(made, forCellWithReuseIdentifier: ReuseIdentifier.entry(Cell.self))
    return connect(to: model) { binding in
      let agent = CollectionAgent<Element>(binding, for: self)
      agent.makeCells(with: configure)
      dataSource = agent
      return agent
    }
  }

  /// Does the same for a collection whose data source is the app's own. That should not implement `moveItemAt`.
  @discardableResult public func bind<Element>(to model: ListModel<Element>) -> ListBinding<Element> {
    connect(to: model) { CollectionAgent($0, for: self) }
  }
}

extension UICollectionView: BindableList {
  var selectedPaths: [IndexPath] { indexPathsForSelectedItems?.sorted() ?? [] }
  var counts: [Int] { (0..<numberOfSections).map(numberOfItems) }

  func perform(_ batch: Batch) {
    performBatchUpdates { [self] in
      deleteItems(at: batch.deleted)
      insertItems(at: batch.inserted)
      for move in batch.moved { moveItem(at: move.source, to: move.destination) }
    }
  }

  func select(_ indexPath: IndexPath?) { selectItem(at: indexPath, animated: false, scrollPosition: []) }

  func scroll(to indexPath: IndexPath) { scrollToItem(at: indexPath, at: [], animated: true) }

  func refreshVisibleEntries() { reconfigureItems(at: indexPathsForVisibleItems) }
}

private final class CollectionAgent<Element: Hashable>: ListAgent<Element>, UICollectionViewDataSource,
  UICollectionViewDragDelegate, UICollectionViewDropDelegate
{
  init(_ binding: ListBinding<Element>, for view: UICollectionView) {
    super.init(binding)
    view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: ReuseIdentifier.placeholder)
    view.dragDelegate = self
    view.dropDelegate = self
  }

  // MARK: Data source

  func numberOfSections(in view: UICollectionView) -> Int { binding.model.sectionCount() }

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    binding.count(inSection: section)
  }

  func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    filled(view.dequeueReusableCell(withReuseIdentifier: cellIdentifier, for: indexPath), for: indexPath)
  }

  /// A layout that has room for headers gets the sections' titles in them.
  func collectionView(_ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath)
    -> UICollectionReusableView
  {
    let identifier: String = ReuseIdentifier.entry(TitleView.self)
    if titledKinds.insert(kind).inserted {
      view.register(TitleView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
    }
    let header: UICollectionReusableView = view.dequeueReusableSupplementaryView(
      ofKind: kind, withReuseIdentifier: identifier, for: indexPath)
    (header as? TitleView)?.show(kind == UICollectionView.elementKindSectionHeader ? title(of: indexPath.section) : nil)
    return header
  }

  func collectionView(_ view: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
    binding.canMove(indexPath)
  }

  func collectionView(_ view: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath) {
    binding.didMove(from: source, to: destination)
  }

  private var titledKinds: Set<String> = []

  // MARK: Dragging

  func collectionView(_ view: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
    -> [UIDragItem]
  {
    binding.dragItems(at: indexPath)
  }

  func collectionView(
    _ view: UICollectionView, itemsForAddingTo session: any UIDragSession, at indexPath: IndexPath, point: CGPoint
  ) -> [UIDragItem] {
    binding.dragItems(at: indexPath, joining: session)
  }

  func collectionView(_ view: UICollectionView, dragSessionIsRestrictedToDraggingApplication session: any UIDragSession)
    -> Bool
  {
    isRestricted
  }

  func collectionView(_ view: UICollectionView, dragPreviewParametersForItemAt indexPath: IndexPath)
    -> UIDragPreviewParameters?
  {
    view.cellForItem(at: indexPath).flatMap { binding.options.previewParameters?($0) }
  }

  // MARK: Dropping

  func collectionView(_ view: UICollectionView, canHandle session: any UIDropSession) -> Bool {
    binding.canHandle(session)
  }

  func collectionView(
    _ view: UICollectionView, dropSessionDidUpdate session: any UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UICollectionViewDropProposal {
    let (operation, isInto): (UIDropOperation, Bool) = binding.proposal(for: session, at: path)
    return UICollectionViewDropProposal(
      operation: operation, intent: isInto ? .insertIntoDestinationIndexPath : .insertAtDestinationIndexPath
    ).uncovering(if: isInto)
  }

  func collectionView(_ view: UICollectionView, dropSessionDidEnd session: any UIDropSession) {
    binding.hoveringItems = nil
  }

  func collectionView(_ view: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator) {
    binding.perform(
      Drop(
        session: coordinator.session, operation: coordinator.proposal.operation, path: coordinator.destinationIndexPath,
        firstSource: coordinator.items.first?.sourceIndexPath, land: { coordinator.drop($0, toItemAt: $1) },
        landInside: { coordinator.drop($0, intoItemAt: $1, rect: view.cellForItem(at: $1)?.bounds.core ?? .zero) },
        addPlaceholder: { item, indexPath in
          let placeholder = UICollectionViewDropPlaceholder(
            insertionIndexPath: indexPath, reuseIdentifier: ReuseIdentifier.placeholder)
          placeholder.cellUpdateHandler = { PlaceholderView.show(item, in: $0.contentView) }
          let context: any UICollectionViewDropPlaceholderContext = coordinator.drop(item, to: placeholder)
          return Placeholder(
            commit: { context.commitInsertion(dataSourceUpdates: $0) }, delete: context.deletePlaceholder)
        }))
  }
}

/// The header of a section.
private final class TitleView: UICollectionReusableView {
  private let label: UILabel = UILabel()

  func show(_ title: String?) {
    label.text = title
    label.font = .boldSystemFont(ofSize: 15)
    addSubview(label)
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    label.frame = bounds.insetBy(dx: 16, dy: 0)
  }
}
