import HoistCore

/// A view onto content that may be larger than itself.
@preconcurrency @MainActor open class UIScrollView: UIView, _ScrollDelegating {
  weak var scrollDelegate: (any UIScrollViewDelegate)?
  /// Whatever is moving the offset by itself.
  var glide: Timeline.Job? { didSet { oldValue?.cancel() } }
  /// Where the notches of the wheel so far will lead.
  var wheelDestination: CGPoint?
  private var scrollBars: [ScrollBar] = []
  /// Where the content was when a finger began to scroll it.
  var dragStart: CGPoint = .zero
  /// The refresh control that is among its subviews.
  weak var shownRefreshControl: UIRefreshControl?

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
      if contentInset != oldValue { scrollDelegate?.scrollViewDidChangeAdjustedContentInset(self) }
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
  /// The same.
  open var isTracking: Bool { isDragging }
  /// Whether a swipe or a notch of the wheel goes on by exactly its own size.
  open var isPagingEnabled: Bool = false
  /// How quickly it stops after a swipe.
  open var decelerationRate: DecelerationRate = .normal
  /// How far the vertical scroll bar keeps from the edges.
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
  /// How far the horizontal scroll bar keeps from the edges.
  open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero { didSet { setNeedsLayout() } }
  /// How far both scroll bars keep from the edges.
  open var scrollIndicatorInsets: UIEdgeInsets {
    get { verticalScrollIndicatorInsets }
    set { (verticalScrollIndicatorInsets, horizontalScrollIndicatorInsets) = (newValue, newValue) }
  }
  /// The control that F5, Ctrl+R or a pull from the top sets off.
  open var refreshControl: UIRefreshControl? {
    get { shownRefreshControl }
    set {
      if newValue !== shownRefreshControl { shownRefreshControl?.removeFromSuperview() }
      if let newValue { addSubview(newValue) }
    }
  }
  /// The least that the delegate's view for zooming can be scaled to.
  open var minimumZoomScale: CGFloat = 1
  /// The most that it can be scaled to.
  open var maximumZoomScale: CGFloat = 1
  /// How much that view is scaled. A pinch changes it, and so does the wheel with Ctrl.
  open var zoomScale: CGFloat {
    get { scrollDelegate?.viewForZooming(in: self)?.transform.a ?? 1 }
    set { zoom(to: newValue, about: bounds.center) }
  }
  /// The recognizer by which two fingers zoom it, if it can zoom. It is not among `gestureRecognizers`.
  open var pinchGestureRecognizer: UIPinchGestureRecognizer? { minimumZoomScale < maximumZoomScale ? pinch : nil }
  private lazy var pinch: ZoomPinchRecognizer = ZoomPinchRecognizer(zooming: self)
  /// Whether two fingers are zooming it.
  open internal(set) var isZooming: Bool = false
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

  /// Zooms about the middle.
  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoom(animated: animated) { zoomScale = scale } }
  /// Zooms until a rectangle of the view for zooming fills it.
  open func zoom(to rect: CGRect, animated: Bool) { zoom(animated: animated) { zoom(toShow: rect) } }
  /// Does nothing, since the scroll bars show whenever there is more to see.
  open func flashScrollIndicators() {}

  override func arrangeContents() { arrangeScrolling() }
  override var scroller: UIScrollView? { self }
  override func handle(_ event: KeyEvent) -> Bool {
    shownRefreshControl?.refresh(for: event) == true || super.handle(event)
  }

  /// Whether a wheel that only turns up and down scrolls it sideways.
  var followsAnyWheel: Bool { true }

  /// Where it should come to rest after a swipe, with the velocity in points a millisecond.
  func restingOffset(proposed: CGPoint, velocity: CGPoint) -> CGPoint {
    isPagingEnabled ? pageOffset(near: proposed, page: bounds.size) : proposed
  }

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
    shownRefreshControl?.follow(self)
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

extension UIScrollView {
  /// The share of its speed that coasting content keeps each millisecond.
  public struct DecelerationRate: Hashable, RawRepresentable, Sendable {
    /// That share.
    public let rawValue: CGFloat

    /// Creates a rate.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    /// The usual rate.
    public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
    /// One that stops five times as soon.
    public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)
  }
}
