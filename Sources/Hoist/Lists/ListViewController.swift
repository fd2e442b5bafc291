/// What `UITableViewController` and `UICollectionViewController` have in common.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _ListViewController: UIViewController, UIScrollViewDelegate {
  private var hasAppeared: Bool = false

  /// Whether the selection is cleared each time that the screen is about to appear again.
  open var clearsSelectionOnViewWillAppear: Bool = true

  /// Clears the selection, if the screen is coming back.
  open override func viewWillAppear(_ animated: Bool) {
    if hasAppeared, clearsSelectionOnViewWillAppear { (view as? ListView)?.engine.selection.select(nil) }
    hasAppeared = true
  }

  /// The offset changed.
  open func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  /// A finger began to scroll.
  open func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  /// The finger let go.
  open func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
  /// Coasting stopped.
  open func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  /// An animated scroll arrived.
  open func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
}
