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
  /// The finger is letting go. The offset at which the content will rest can be changed.
  open func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  /// Coasting is about to start.
  open func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
  /// The insets changed.
  open func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}
  /// The subview that zooming scales.
  open func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
  /// Zooming began.
  open func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?) {}
  /// The scale changed.
  open func scrollViewDidZoom(_ scrollView: UIScrollView) {}
  /// Zooming ended.
  open func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) {}
  /// Never called, since a desktop has no status bar to tap.
  open func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
  /// Never called.
  open func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
}
