import HoistCore

/// A view onto content that may be larger than itself.
@preconcurrency @MainActor open class UIScrollView: UIView, _ScrollDelegating {
  weak var scrollDelegate: (any UIScrollViewDelegate)?
  /// Whatever is moving the offset by itself.
  var glide: Timeline.Job? { didSet { oldValue?.cancel() } }
  /// Where the notches of the wheel so far will lead.
  var wheelDestination: CGPoint?
  private var scrollBars: [ScrollBar] = []

  /// Creates a scroll view with no content.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    clipsToBounds = true
    coder.finish(self, as: UIScrollView.self)
  }

  /// The point of the content that is at the top left.
  open var contentOffset: CGPoint {
    get { boundsOrigin }
    set {
      stopGliding()
      scroll(to: newValue)
    }
  }

  /// The size of the content.
  open var contentSize: CGSize = .zero {
    didSet {
      guard contentSize != oldValue else { return }
      if accepts(contentSize.width, contentSize.height, as: "a content size") {
        setNeedsLayout()
      } else {
        contentSize = oldValue
      }
    }
  }

  /// Extra room around the content.
  open var contentInset: UIEdgeInsets = .zero {
    didSet {
      if !accepts(contentInset, as: "a content inset") { contentInset = oldValue }
      // Content that was at its start stays there.
      let x: CGFloat = boundsOrigin.x == -oldValue.left ? -contentInset.left : boundsOrigin.x
      scroll(to: CGPoint(x: x, y: boundsOrigin.y == -oldValue.top ? -contentInset.top : boundsOrigin.y))
      setNeedsLayout()
    }
  }

  /// The same as `contentInset`, since no bar covers the view.
  open var adjustedContentInset: UIEdgeInsets { contentInset }
  /// The area that scrolls. Constraining its size sets `contentSize`.
  open var contentLayoutGuide: UILayoutGuide { guide(.scrollContent) }
  /// The area that shows, which stays put as the content scrolls.
  open var frameLayoutGuide: UILayoutGuide { guide(.scrollFrame) }
  /// Whether the user can scroll it.
  open var isScrollEnabled: Bool = true { didSet { setNeedsLayout() } }
  /// Whether a vertical scroll bar shows when there is more to see.
  open var showsVerticalScrollIndicator: Bool = true { didSet { setNeedsLayout() } }
  /// Whether a horizontal scroll bar shows when there is more to see.
  open var showsHorizontalScrollIndicator: Bool = true { didSet { setNeedsLayout() } }
  /// The recognizer by which a finger scrolls it. It is not among `gestureRecognizers`.
  open private(set) lazy var panGestureRecognizer: UIPanGestureRecognizer = ScrollPanRecognizer(scrolling: self)
  /// Whether a finger is scrolling it.
  open internal(set) var isDragging: Bool = false
  /// Whether it is coasting after a swipe.
  open internal(set) var isDecelerating: Bool = false

  /// Scrolls to `offset`.
  open func setContentOffset(_ offset: CGPoint, animated: Bool) {
    guard accepts(offset.x, offset.y, as: "an offset") else { return }
    guard animated, scene != nil, Self.areAnimationsEnabled else {
      contentOffset = offset
      return
    }
    glide(along: .scroll) {
      offset
    } completion: { [weak self] in
      if let self { scrollDelegate?.scrollViewDidEndScrollingAnimation(self) }
    }
  }

  /// Scrolls as little as shows `rect`.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    setContentOffset(offset(revealing: rect), animated: animated)
  }

  override func arrangeContents() { arrangeScrolling() }

  /// False for a list, which works out its own content size.
  var takesContentSizeFromConstraints: Bool { true }

  /// For a subclass whose content depends on the offset.
  func offsetDidChange() {}

  /// Keeps the offset in range and the scroll bars in place.
  func arrangeScrolling(animated: Bool = false) {
    if bounds.size != extentAtLastLayout.view || contentSize != extentAtLastLayout.content {
      extentAtLastLayout = (bounds.size, contentSize)
      returnToRange(animated: animated)
    }
    guard scene?.peers != nil else { return }
    if scrollBars.isEmpty { scrollBars = [true, false].map { ScrollBar(isVertical: $0) } }
    for bar in scrollBars { bar.follow(self) }
  }

  private var extentAtLastLayout: (view: CGSize, content: CGSize) = (.zero, .zero)
}

/// Gives a scroll view its `delegate`. Swift cannot narrow a property's type in a subclass, but the `delegate` of a
/// table or a collection can shadow one that comes from a protocol extension.
@_documentation(visibility: public)
@preconcurrency @MainActor public protocol _ScrollDelegating: AnyObject {}

extension _ScrollDelegating where Self: UIScrollView {
  /// The object that is told about scrolling.
  @_disfavoredOverload public var delegate: (any UIScrollViewDelegate)? {
    get { scrollDelegate }
    set { scrollDelegate = newValue }
  }
}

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
}
