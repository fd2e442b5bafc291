import HoistCore

/// Puts the list engine's questions to a collection's data source and delegates.
@MainActor final class CollectionAdapter: ListAdapter {
  private unowned let collection: UICollectionView

  let rules: ListRules = ListRules(
    noun: "item", typeName: "UICollectionView", reloadsEagerly: false, movesInPlace: false,
    proposesFinalPosition: false, tracksSourcePaths: true, liftsWithoutItems: false, shapesCommittedReorders: true)

  init(collection: UICollectionView) { self.collection = collection }

  var geometry: any ListGeometry { collection.placement }
  var dataSource: AnyObject? { collection.dataSource }
  var dragCalls: (any ListDragCalls)? {
    collection.dragDelegate.map { CollectionDragCalls(collection: collection, delegate: $0) }
  }
  var dropCalls: (any ListDropCalls)? {
    collection.dropDelegate.map { CollectionDropCalls(collection: collection, delegate: $0) }
  }

  func readSectionCount() -> Int { collection.dataSource?.numberOfSections(in: collection) ?? 0 }

  func countReader() -> (Int) -> Int {
    let (collection, source): (UICollectionView, (any UICollectionViewDataSource)?) = (
      collection, collection.dataSource
    )
    return { source?.collectionView(collection, numberOfItemsInSection: $0) ?? 0 }
  }

  func cell(at path: EntryPath) -> (any ListCell)? {
    collection.dataSource?.collectionView(collection, cellForItemAt: path.indexPath)
  }

  func cell(for placeholder: ListPlaceholder, at path: EntryPath) -> (any ListCell)? {
    collection.dequeueReusableCell(withReuseIdentifier: placeholder.reuseIdentifier, for: path.indexPath)
  }

  func supplementaryView(ofKind kind: String, at path: EntryPath) -> UIView? {
    guard let decoration = DecorationKind.decode(kind) else {
      return collection.dataSource?.collectionView(
        collection, viewForSupplementaryElementOfKind: kind, at: path.indexPath)
    }
    return decoration == Lane.kind
      ? (collection.collectionViewLayout as? _SectionedLayout)?.lane(ofSection: path.section)
      : collection.decorationView(ofKind: decoration)
  }

  func title(ofSection section: Int) -> String? { nil }

  func dress(_ view: UIView, as element: ListElement, key: ElementKey) {
    if let cell = view as? UICollectionViewListCell {
      cell.surroundings = collection.surroundings(of: element, entry: key.entry)
    }
    if let attributes = element.attributes as? UICollectionViewLayoutAttributes {
      (view as? UICollectionReusableView)?.adopt(attributes)
      (view as? UICollectionReusableView)?.lane = attributes.lane
    }
  }

  func willDisplay(_ view: UIView, key: ElementKey) {
    if let path = key.entry, let cell = view as? UICollectionViewCell {
      collection.delegate?.collectionView(collection, willDisplay: cell, forItemAt: path.indexPath)
    } else if case .supplementary(let kind, let path) = key, DecorationKind.decode(kind) == nil,
      let view = view as? UICollectionReusableView
    {
      collection.delegate?.collectionView(
        collection, willDisplaySupplementaryView: view, forElementKind: kind, at: path.indexPath)
    }
  }

  func didEndDisplaying(_ view: UIView, key: ElementKey) {
    (view as? UICollectionReusableView)?.fittedGeneration = nil
    if case .supplementary(let kind, let path) = key, DecorationKind.decode(kind) == nil,
      let view = view as? UICollectionReusableView
    {
      collection.delegate?.collectionView(
        collection, didEndDisplayingSupplementaryView: view, forElementOfKind: kind, at: path.indexPath)
    }
    guard let path = key.entry, let cell = view as? UICollectionViewCell else { return }
    collection.delegate?.collectionView(collection, didEndDisplaying: cell, forItemAt: path.indexPath)
  }

  func shouldSpringLoad(_ path: EntryPath, with context: any UISpringLoadedInteractionContext) -> Bool {
    collection.delegate?.collectionView(collection, shouldSpringLoadItemAt: path.indexPath, with: context) ?? true
  }

  func didChangeHighlight(of path: EntryPath, to isHighlighted: Bool) {
    if isHighlighted {
      collection.delegate?.collectionView(collection, didHighlightItemAt: path.indexPath)
    } else {
      collection.delegate?.collectionView(collection, didUnhighlightItemAt: path.indexPath)
    }
  }

  func shouldHighlight(_ path: EntryPath) -> Bool {
    collection.delegate?.collectionView(collection, shouldHighlightItemAt: path.indexPath) ?? true
  }

  func willChangeSelection(of path: EntryPath, to isSelected: Bool) -> EntryPath? {
    if let cell = collection.engine.visible.cell(at: path) as? UICollectionViewListCell, cell.togglesOnClick,
      isSelected
    {
      if !collection.engine.selection.isPassing { cell.activate(.collapsed) }
      return nil
    }
    guard let delegate = collection.delegate else { return path }
    let isAllowed: Bool =
      isSelected
      ? delegate.collectionView(collection, shouldSelectItemAt: path.indexPath)
      : !collection.engine.selection.allowsMultiple
        || delegate.collectionView(collection, shouldDeselectItemAt: path.indexPath)
    return isAllowed ? path : nil
  }

  func didChangeSelection(of path: EntryPath, to isSelected: Bool) {
    if isSelected {
      collection.delegate?.collectionView(collection, didSelectItemAt: path.indexPath)
    } else {
      collection.delegate?.collectionView(collection, didDeselectItemAt: path.indexPath)
    }
  }

  var outlineSource: (any OutlineSource)? { collection.dataSourceOutline }

  var prefetchCalls: (prefetch: ([IndexPath]) -> Void, cancel: ([IndexPath]) -> Void)? {
    collection.prefetchDataSource.map { [collection] source in
      (
        { source.collectionView(collection, prefetchItemsAt: $0) },
        { source.collectionView(collection, cancelPrefetchingForItemsAt: $0) }
      )
    }
  }

  var preferredFocus: EntryPath? {
    collection.delegate?.indexPathForPreferredFocusedView(in: collection).map(EntryPath.init)
  }
  func canFocus(_ path: EntryPath) -> Bool {
    collection.delegate?.collectionView(collection, canFocusItemAt: path.indexPath) ?? true
  }

  func shouldMoveFocus(from old: EntryPath, to new: EntryPath) -> Bool {
    collection.delegate?.collectionView(
      collection, shouldUpdateFocusIn: UICollectionViewFocusUpdateContext().between(old, new)) ?? true
  }

  func didMoveFocus(from old: EntryPath, to new: EntryPath) {
    collection.delegate?.collectionView(
      collection, didUpdateFocusIn: UICollectionViewFocusUpdateContext().between(old, new),
      with: UIFocusAnimationCoordinator())
  }

  func selectionFollowsFocus(at path: EntryPath) -> Bool? {
    OptionalQuery.ask {
      collection.delegate?.collectionView(collection, selectionFollowsFocusForItemAt: path.indexPath)
    }
  }

  func makeSectionIndex() -> SectionIndex? {
    SectionIndex(titles: collection.dataSource?.indexTitles(for: collection) ?? []) {
      [unowned collection] title, index in
      guard let path = collection.dataSource?.collectionView(collection, indexPathForIndexTitle: title, at: index),
        collection.engine.entry(at: path) != nil
      else { return }
      collection.scrollToItem(at: path, at: .top, animated: false)
    }
  }

  func showsEditing(_ path: EntryPath) -> Bool {
    collection.delegate?.collectionView(collection, canEditItemAt: path.indexPath) ?? true
  }

  func canMove(_ path: EntryPath) -> Bool {
    guard let source = collection.dataSource, source.implementsMove else { return false }
    return source.collectionView(collection, canMoveItemAt: path.indexPath)
  }

  func target(forMoveFrom source: EntryPath, at current: EntryPath, to proposed: EntryPath) -> EntryPath? {
    OptionalQuery.ask {
      collection.delegate?.collectionView(
        collection, targetIndexPathForMoveOfItemFromOriginalIndexPath: source.indexPath,
        atCurrentIndexPath: current.indexPath,
        toProposedIndexPath: proposed.indexPath)
    }.map(EntryPath.init)
  }

  func commitMove(from source: EntryPath, to destination: EntryPath) {
    _ = collection.dataSource?.collectionView(collection, moveItemAt: source.indexPath, to: destination.indexPath)
  }

  func reordersWithoutSession(from point: CGPoint) -> Bool {
    if collection.isBeginningMovement || collection.hitTest(point, with: nil) is DragHandle { return true }
    guard collection.reordersByStandardGesture, collection.dragDelegate == nil || !collection.dragInteractionEnabled
    else { return false }
    return collection.engine.pressableEntry(at: point).map(canMove) ?? false
  }
}
