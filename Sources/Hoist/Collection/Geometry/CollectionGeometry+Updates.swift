import HoistCore

// How the engine's edits reach the layout, and what the layout says of views that come and go.
extension CollectionGeometry {
  /// Hoist's own layouts follow each edit by themselves, and fade views as the engine does.
  private var tellsUpdates: Bool {
    type(of: layout) != UICollectionViewFlowLayout.self && type(of: layout) != UICollectionViewCompositionalLayout.self
  }

  func apply(_ edit: SlotEdit) {
    let isRecorded: Bool = !tellsUpdates || updates.record(edit)
    let context: UICollectionViewLayoutInvalidationContext = movementContext(for: edit) ?? layout.makeContext()
    (context.edit, context.invalidateEverything) = (edit, !isRecorded)
    invalidate(context)
  }

  func reorderWithoutSessionDidEnd(at path: EntryPath?, wasCancelled: Bool) {
    defer { hasEndedMovement = false }
    guard !hasEndedMovement else { return }
    invalidate(endingContext(at: path.flatMap { presentation.position(of: .entry($0)) }, wasCancelled: wasCancelled))
  }

  var knowsExits: Bool { tellsUpdates && updates.isCurrent }

  func exit(of view: UIView, key: ElementKey, in old: Presentation) -> Pose? {
    switch key {
    case .slot(let slot): old.position(of: slot).flatMap { exit(of: view, kind: nil, at: $0) }
    case .supplementary(let kind, let position): exit(of: view, kind: kind, at: position)
    }
  }

  func departure(of view: UIView, key: ElementKey) -> Pose? {
    updates.isDeparting(key) ? exit(of: view, key: key, in: presentation) : nil
  }

  func entrance(of element: ListElement, isNew: Bool) -> Pose? {
    tellsUpdates ? pose(of: ask { updates.entrance(of: element, isNew: isNew, in: $0) }) : nil
  }

  func followsEntries(_ kind: String) -> Bool { (layout as? _SectionedLayout)?.isBadge(kind) == true }
  func revealWithinSection(_ position: EntryPath) { ask { ($0 as? _SectionedLayout)?.revealInLane(position) } }
  func layoutDidEnd() { updates.finish() }

  private func exit(of view: UIView, kind: String?, at position: EntryPath) -> Pose? {
    pose(of: ask { updates.exit(of: view, kind: kind, at: position.indexPath, in: $0) })
  }

  private func pose(of attributes: UICollectionViewLayoutAttributes?) -> Pose? {
    guard var pose = attributes?.pose, pose.frame.isFinite else { return nil }
    pose.center = mirrored(pose.center)
    return pose
  }

  /// A layout may move its own model by these contexts, so the way back after a cancel has to come as one of them too.
  private func movementContext(for edit: SlotEdit) -> UICollectionViewLayoutInvalidationContext? {
    guard case .move(let old, let new) = edit, collection.isMovingInteractively,
      let drag = collection.engine.target.drag
    else { return nil }
    guard drag.phase == .moving else {
      hasEndedMovement = drag.outcome?.isAccepted == false
      return hasEndedMovement ? endingContext(at: new, wasCancelled: true) : nil
    }
    let point: CGPoint = mirrored(collection.convert(drag.location, from: nil))
    defer { movement = (new, point) }
    return layout.invalidationContext(
      forInteractivelyMovingItems: [new.indexPath], withTargetPosition: point, previousIndexPaths: [old.indexPath],
      previousPosition: movement?.point ?? point)
  }

  private func endingContext(at position: EntryPath?, wasCancelled: Bool) -> UICollectionViewLayoutInvalidationContext {
    let final: [IndexPath] = position.map { [$0.indexPath] } ?? []
    return layout.invalidationContextForEndingInteractiveMovementOfItems(
      toFinalIndexPaths: final, previousIndexPaths: movement.take().map { [$0.position.indexPath] } ?? final,
      movementCancelled: wasCancelled)
  }
}
