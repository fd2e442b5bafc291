/// Hears about scrolling. Every method is optional.
@preconcurrency @MainActor public protocol UIScrollViewDelegate: NSObjectProtocol {
  /// The offset changed.
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  /// A finger began to scroll.
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  /// The finger let go.
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  /// Coasting stopped.
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  /// An animated scroll arrived.
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  /// The finger is letting go. The offset at which the content will rest can be changed.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
  /// Coasting is about to start.
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  /// The insets changed.
  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
  /// The subview that zooming scales.
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
  /// Zooming began.
  func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)
  /// The scale changed.
  func scrollViewDidZoom(_ scrollView: UIScrollView)
  /// Zooming ended.
  func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
  /// Never called, since a desktop has no status bar to tap.
  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
  /// Never called.
  func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
  /// Optional.
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  /// Optional.
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  /// Optional.
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
  /// Optional.
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  /// Optional.
  public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
  /// Optional.
  public func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  /// Optional.
  public func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
  /// Optional.
  public func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}
  /// By default, none.
  public func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
  /// Optional.
  public func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?) {}
  /// Optional.
  public func scrollViewDidZoom(_ scrollView: UIScrollView) {}
  /// Optional.
  public func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) {}
  /// By default, true.
  public func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
  /// Optional.
  public func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
}
