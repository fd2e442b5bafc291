import HoistCore

// A reorder that the app steers. It is a drag like any other to the engine, but has no session and cannot leave the
// collection.
extension UICollectionView {
  func beginMovement(at indexPath: IndexPath) -> Bool {
    guard let window, let scene, let cell = cellForItem(at: indexPath) else { return false }
    isBeginningMovement = true
    defer { isBeginningMovement = false }
    interactiveMovement = try? scene.drags.lift(from: engine.source, at: convert(cell.center, to: nil), in: window) {
      _ in .program
    }
    return interactiveMovement != nil
  }

  func steerMovement(to targetPosition: CGPoint) {
    guard let window, let drag = movementUnderWay else { return }
    drag.scene.drags.move(to: convert(targetPosition, to: nil), in: window)
    guard movementUnderWay === drag, let position = engine.presentation.gapPosition else { return }
    let look: UICollectionViewLayoutAttributes? = placement.ask {
      $0.layoutAttributesForInteractivelyMovingItem(
        at: position.indexPath, withTargetPosition: placement.mirrored(targetPosition))
    }
    (drag.previews.transform, drag.previews.alpha) = (look?.transform ?? .identity, look?.alpha ?? 1)
    // A layout may keep the item to its column.
    if let look, look.frame.isFinite {
      drag.previews.show(at: convert(placement.mirrored(look.center), to: nil), in: window)
    }
  }

  /// Whether an item is being reordered with no session, by the app, the standard gesture or a reorder control.
  var isMovingInteractively: Bool { engine.source.confinedPath != nil }

  private var movementUnderWay: ActiveDrag? { interactiveMovement.flatMap { $0 === scene?.drags.current ? $0 : nil } }

  func finishMovement(_ finish: (DragEngine) -> Void) {
    guard let drag = movementUnderWay else { return }
    AnimationBlock.run(.settle) { (drag.previews.transform, drag.previews.alpha) = (.identity, 1) }
    finish(drag.scene.drags)
  }
}
