import HoistCore

/// A move of a list's keyboard focus.
@preconcurrency @MainActor open class UIFocusUpdateContext: NSObject {
  /// The entry that has had the focus.
  open internal(set) var previouslyFocusedIndexPath: IndexPath?
  /// The entry that gets it.
  open internal(set) var nextFocusedIndexPath: IndexPath?

  func between(_ old: EntryPath, _ new: EntryPath) -> Self {
    (previouslyFocusedIndexPath, nextFocusedIndexPath) = (old.indexPath, new.indexPath)
    return self
  }
}

/// A move of a table's keyboard focus.
@preconcurrency @MainActor open class UITableViewFocusUpdateContext: UIFocusUpdateContext {}
/// A move of a collection's keyboard focus.
@preconcurrency @MainActor open class UICollectionViewFocusUpdateContext: UIFocusUpdateContext {}

/// Lets an app animate changes along with a move of the focus.
@preconcurrency @MainActor open class UIFocusAnimationCoordinator: NSObject {
  /// Animates changes, and then calls `completion`.
  open func addCoordinatedAnimations(_ animations: (() -> Void)?, completion: (() -> Void)? = nil) {
    AnimationBlock.run(.scroll, { animations?() }, completion: completion)
  }
}
