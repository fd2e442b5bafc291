import Hoist

extension ListDelegates: UICollectionViewDataSource, UICollectionViewDelegateFlowLayout {
  package func numberOfSections(in view: UICollectionView) -> Int { owner.model.count }
  package func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    owner.count(in: section)
  }
  package func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
    let cell = view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
    if let cell = cell as? CollectionCell { owner.fill(cell, at: path) }
    return cell
  }
  package func collectionView(
    _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
  ) -> UICollectionReusableView {
    view.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "edge", for: path)
  }

  package func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath)
    -> CGSize
  { owner.size(at: path) }
  package func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForHeaderInSection section: Int
  ) -> CGSize { CGSize(width: owner.headerHeight, height: owner.headerHeight) }
  package func collectionView(
    _ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection section: Int
  ) -> CGSize { CGSize(width: owner.footerHeight, height: owner.footerHeight) }
  package func collectionView(
    _ view: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt path: IndexPath
  ) { owner.hear(.willDisplay, at: path) }
  package func collectionView(
    _ view: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt path: IndexPath
  ) { owner.hear(.didEndDisplaying, at: path) }

  package func collectionView(_ view: UICollectionView, shouldSelectItemAt path: IndexPath) -> Bool {
    owner.allows(.shouldSelect, at: path)
  }
  package func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) {
    owner.hear(.didSelect, at: path)
  }
  package func collectionView(_ view: UICollectionView, didDeselectItemAt path: IndexPath) {
    owner.hear(.didDeselect, at: path)
  }

  package func collectionView(_ view: UICollectionView, canMoveItemAt path: IndexPath) -> Bool {
    owner.allows(.canMove, at: path)
  }
  package func collectionView(
    _ view: UICollectionView, targetIndexPathForMoveFromItemAt path: IndexPath, toProposedIndexPath proposed: IndexPath
  ) -> IndexPath { owner.target(from: path, proposed: proposed) }
  package func collectionView(_ view: UICollectionView, moveItemAt path: IndexPath, to end: IndexPath) {
    owner.move(from: path, to: end)
  }
}

extension ListDelegates: UICollectionViewDragDelegate {
  package func collectionView(_ view: UICollectionView, itemsForBeginning drag: UIDragSession, at path: IndexPath)
    -> [UIDragItem]
  { owner.items(at: path, for: drag, addedAt: nil) }
  package func collectionView(
    _ view: UICollectionView, itemsForAddingTo drag: UIDragSession, at path: IndexPath, point: CGPoint
  ) -> [UIDragItem] { owner.items(at: path, for: drag, addedAt: point) }
  package func collectionView(_ view: UICollectionView, dragPreviewParametersForItemAt path: IndexPath)
    -> UIDragPreviewParameters?
  { owner.parameters(.dragParameters, at: path) }
  package func collectionView(_ view: UICollectionView, dragSessionWillBegin drag: UIDragSession) {
    owner.hear(.willBegin, of: drag)
  }
  package func collectionView(_ view: UICollectionView, dragSessionAllowsMoveOperation drag: UIDragSession) -> Bool {
    owner.allows(.allowsMove, of: drag)
  }
  package func collectionView(
    _ view: UICollectionView, dragSessionIsRestrictedToDraggingApplication drag: UIDragSession
  ) -> Bool { owner.allows(.isRestricted, of: drag) }
  package func collectionView(_ view: UICollectionView, dragSessionDidEnd drag: UIDragSession) {
    owner.hear(.dragEnd, of: drag)
  }
}

extension ListDelegates: UICollectionViewDropDelegate {
  package func collectionView(_ view: UICollectionView, canHandle drop: UIDropSession) -> Bool {
    owner.allows(.canHandle, of: drop)
  }
  package func collectionView(_ view: UICollectionView, dropSessionDidEnter drop: UIDropSession) {
    owner.hear(.enter, of: drop)
  }
  package func collectionView(
    _ view: UICollectionView, dropSessionDidUpdate drop: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UICollectionViewDropProposal {
    let (operation, intent) = owner.answer(to: drop, at: path)
    return UICollectionViewDropProposal(operation: operation, intent: .init(rawValue: intent.rawValue) ?? .unspecified)
  }
  package func collectionView(_ view: UICollectionView, dropSessionDidExit drop: UIDropSession) {
    owner.hear(.exit, of: drop)
  }
  package func collectionView(_ view: UICollectionView, performDropWith coordinator: UICollectionViewDropCoordinator) {
    owner.perform(CollectionDrop(coordinator: coordinator))
  }
  package func collectionView(_ view: UICollectionView, dropPreviewParametersForItemAt path: IndexPath)
    -> UIDragPreviewParameters?
  { owner.parameters(.dropParameters, at: path) }
  package func collectionView(_ view: UICollectionView, dropSessionDidEnd drop: UIDropSession) {
    owner.hear(.dropEnd, of: drop)
  }
}
