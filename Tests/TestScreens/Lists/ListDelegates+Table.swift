import Hoist

extension ListDelegates: UITableViewDataSource, UITableViewDelegate {
  package func numberOfSections(in view: UITableView) -> Int { owner.model.count }
  package func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { owner.count(in: section) }
  package func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = view.dequeueReusableCell(withIdentifier: "cell", for: path)
    if let cell = cell as? TableCell { owner.fill(cell, at: path) }
    return cell
  }
  package func tableView(_ view: UITableView, titleForHeaderInSection section: Int) -> String? {
    owner.headerHeight == 0 ? nil : "Section \(section)"
  }

  package func tableView(_ view: UITableView, heightForRowAt path: IndexPath) -> CGFloat { owner.size(at: path).height }
  package func tableView(_ view: UITableView, heightForHeaderInSection section: Int) -> CGFloat { owner.headerHeight }
  package func tableView(_ view: UITableView, heightForFooterInSection section: Int) -> CGFloat { owner.footerHeight }
  package func tableView(_ view: UITableView, willDisplay cell: UITableViewCell, forRowAt path: IndexPath) {
    owner.hear(.willDisplay, at: path)
  }
  package func tableView(_ view: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt path: IndexPath) {
    owner.hear(.didEndDisplaying, at: path)
  }

  package func tableView(_ view: UITableView, shouldHighlightRowAt path: IndexPath) -> Bool {
    owner.allows(.shouldSelect, at: path)
  }
  package func tableView(_ view: UITableView, didSelectRowAt path: IndexPath) { owner.hear(.didSelect, at: path) }
  package func tableView(_ view: UITableView, didDeselectRowAt path: IndexPath) { owner.hear(.didDeselect, at: path) }

  package func tableView(_ view: UITableView, canEditRowAt path: IndexPath) -> Bool { owner.allows(.canEdit, at: path) }
  package func tableView(_ view: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt path: IndexPath) {
    owner.hear(style == .delete ? .delete : .insert, at: path)
  }
  package func tableView(_ view: UITableView, canMoveRowAt path: IndexPath) -> Bool { owner.allows(.canMove, at: path) }
  package func tableView(
    _ view: UITableView, targetIndexPathForMoveFromRowAt path: IndexPath, toProposedIndexPath proposed: IndexPath
  ) -> IndexPath { owner.target(from: path, proposed: proposed) }
  package func tableView(_ view: UITableView, moveRowAt path: IndexPath, to end: IndexPath) {
    owner.move(from: path, to: end)
  }
}

extension ListDelegates: UITableViewDragDelegate {
  package func tableView(_ view: UITableView, itemsForBeginning drag: UIDragSession, at path: IndexPath) -> [UIDragItem]
  { owner.items(at: path, for: drag, addedAt: nil) }
  package func tableView(_ view: UITableView, itemsForAddingTo drag: UIDragSession, at path: IndexPath, point: CGPoint)
    -> [UIDragItem]
  { owner.items(at: path, for: drag, addedAt: point) }
  package func tableView(_ view: UITableView, dragPreviewParametersForRowAt path: IndexPath) -> UIDragPreviewParameters?
  { owner.parameters(.dragParameters, at: path) }
  package func tableView(_ view: UITableView, dragSessionWillBegin drag: UIDragSession) {
    owner.hear(.willBegin, of: drag)
  }
  package func tableView(_ view: UITableView, dragSessionAllowsMoveOperation drag: UIDragSession) -> Bool {
    owner.allows(.allowsMove, of: drag)
  }
  package func tableView(_ view: UITableView, dragSessionIsRestrictedToDraggingApplication drag: UIDragSession) -> Bool
  { owner.allows(.isRestricted, of: drag) }
  package func tableView(_ view: UITableView, dragSessionDidEnd drag: UIDragSession) { owner.hear(.dragEnd, of: drag) }
}

extension ListDelegates: UITableViewDropDelegate {
  package func tableView(_ view: UITableView, canHandle drop: UIDropSession) -> Bool {
    owner.allows(.canHandle, of: drop)
  }
  package func tableView(_ view: UITableView, dropSessionDidEnter drop: UIDropSession) { owner.hear(.enter, of: drop) }
  package func tableView(
    _ view: UITableView, dropSessionDidUpdate drop: UIDropSession, withDestinationIndexPath path: IndexPath?
  ) -> UITableViewDropProposal {
    let (operation, intent) = owner.answer(to: drop, at: path)
    return UITableViewDropProposal(operation: operation, intent: intent)
  }
  package func tableView(_ view: UITableView, dropSessionDidExit drop: UIDropSession) { owner.hear(.exit, of: drop) }
  package func tableView(_ view: UITableView, performDropWith coordinator: UITableViewDropCoordinator) {
    owner.perform(TableDrop(coordinator: coordinator))
  }
  package func tableView(_ view: UITableView, dropPreviewParametersForRowAt path: IndexPath) -> UIDragPreviewParameters?
  { owner.parameters(.dropParameters, at: path) }
  package func tableView(_ view: UITableView, dropSessionDidEnd drop: UIDropSession) { owner.hear(.dropEnd, of: drop) }
}
