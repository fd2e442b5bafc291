/// A rectangle of the interface, with the views inside it.
@preconcurrency @MainActor open class UIView: UIResponder {
  // Only what must be stored or overridable is here. The mechanisms are in the `UIView+…` files.

  /// The view that holds this one.
  open internal(set) weak var superview: UIView?
  /// The window that this view is in.
  open internal(set) weak var window: UIWindow?
  /// The views inside this one, back to front.
  open internal(set) var subviews: [UIView] = []
  weak var controller: UIViewController?
  var pose: Pose = Pose()
  var boundsOrigin: CGPoint = .zero
  var motions: [Motion] = []
  var rendering: Renderer.State = Renderer.State()
  /// Nil once the subviews or their `zPosition`s have changed.
  var knownDrawingOrder: [UIView]?
  var needsLayout: Bool = true
  var descendantNeedsLayout: Bool = false
  /// Made on first use, since most views have no border or shadow.
  var storedLayer: CALayer?
  /// Nil unless Auto Layout concerns this view.
  var constraintState: ConstraintState?
  var ownTintColor: UIColor?
  var keyboardTraits: KeyboardTraits?
  var readerTraits: ReaderTraits?
  var recognizers: [UIGestureRecognizer] = []
  var storedInteractions: [any UIInteraction] = [] { didSet { HitRegion.viewsDidChange() } }
  /// Hidden by Hoist, whatever the app has set, while a preview stands in for it.
  package var isConcealed: Bool = false { didSet { if isConcealed != oldValue { setNeedsRendering(.placement) } } }

  /// Whether it is behind a presented controller, where the keyboard cannot go.
  package internal(set) var isInert: Bool = false { didSet { setNeedsDisplay() } }

  /// Creates a view.
  public init(frame: CGRect) {
    super.init()
    guard !frame.isNull, accepts(frame.origin.x, frame.origin.y, frame.size.width, frame.size.height, as: "a frame")
    else { return }
    (pose.center, pose.size) = (frame.center, frame.standardized.size)
  }

  /// Creates a view with no size.
  public override convenience init() { self.init(frame: .zero) }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    super.init()
    coder.finish(self, as: UIView.self)
  }

  // MARK: Geometry

  /// The rectangle that it covers in its superview.
  open var frame: CGRect {
    get {
      catchUp()
      return pose.frame
    }
    set { setGeometry(center: newValue.center, size: newValue.standardized.size) }
  }

  /// The part of its own coordinate space that shows.
  open var bounds: CGRect {
    get { CGRect(origin: boundsOrigin, size: pose.size) }
    set {
      setBoundsOrigin(newValue.origin)
      setGeometry(center: pose.center(resizedTo: newValue.size), size: newValue.size)
    }
  }

  /// Its middle, or wherever its layer's anchor point is, in its superview.
  open var center: CGPoint {
    get {
      catchUp()
      return pose.center.adding(pose.anchorOffset)
    }
    set { setGeometry(center: newValue.subtracting(pose.anchorOffset), size: pose.size) }
  }

  /// A transform about its centre.
  open var transform: CGAffineTransform {
    get { pose.transform }
    set { if accepts(newValue) { changePose { $0.transform = newValue } } }
  }

  /// Converts a point in this view's coordinates to those of `view`, or of the window.
  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { converted(point, to: view) }

  /// Converts a point in the coordinates of `view`, or of the window, to this view's.
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
    view?.convert(point, to: self) ?? convertFromRoot(point)
  }

  /// Converts a rectangle in this view's coordinates to those of `view`, or of the window.
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    rect.mapCorners { convert($0, to: view) }
  }

  /// Converts a rectangle in the coordinates of `view`, or of the window, to this view's.
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    rect.mapCorners { convert($0, from: view) }
  }

  // MARK: Appearance

  /// Its opacity, from 0 to 1.
  open var alpha: CGFloat {
    get { pose.alpha }
    set { changePose { $0.alpha = newValue } }
  }

  /// Whether it is left out of drawing and hit-testing.
  open var isHidden: Bool = false {
    didSet {
      guard isHidden != oldValue else { return }
      HitRegion.viewsDidChange()
      setNeedsRendering(.placement)
      constraintState?.visibilityDidChange()
    }
  }
  /// The colour behind its content.
  open var backgroundColor: UIColor? { didSet { if backgroundColor !== oldValue { fadeBackground(from: oldValue) } } }
  /// Whether subviews are cut off at its edges.
  open var clipsToBounds: Bool = false { didSet { setNeedsDisplay() } }
  /// How content that has a size of its own fills the bounds.
  open var contentMode: ContentMode = .scaleToFill { didSet { setNeedsDisplay() } }
  /// A number by which `viewWithTag(_:)` finds it.
  open var tag: Int = 0
  /// Forces a light or dark look on this view and those inside it.
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
    didSet { environmentDidChange(from: UITraitCollection(userInterfaceStyle: oldValue)) }
  }

  /// The accent colour, which is inherited unless set.
  open var tintColor: UIColor! {
    get { ownTintColor ?? superview?.tintColor ?? .tintColor }
    set {
      ownTintColor = newValue
      forEachInTree { $0.tintColorDidChange() }
    }
  }

  /// The class of its layer.
  open class var layerClass: AnyClass { CALayer.self }
  /// Its corners, border, shadow and sublayers.
  open var layer: CALayer { storedLayer ?? makeLayer() }
  /// The circumstances in which it is shown.
  open var traitCollection: UITraitCollection { inheritedTraits }
  /// Called when the tint colour may have changed.
  open func tintColorDidChange() { setNeedsDisplay() }
  /// Called when the theme, the text size or the layout direction has changed.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  /// Has the view drawn again.
  open func setNeedsDisplay() { invalidateAppearance() }
  /// The place to draw into the current context. What is drawn shows over the background and under the subviews.
  open func draw(_ rect: CGRect) {}
  /// Calls `draw(_:)` with `context` as the current one.
  open func draw(_ layer: CALayer, in context: CGContext) { context.asCurrent { draw(bounds) } }
  /// The place to position the sublayers of its layer.
  open func layoutSublayers(of layer: CALayer) {}
  /// A view whose opacity says how much of this one shows.
  open var mask: UIView? { didSet { layer.mask = mask?.layer } }
  /// A still copy of this view as it looks now.
  open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? { snapshot(layingOut: afterUpdates) }

  // MARK: Hierarchy

  /// Adds a view in front of the others.
  open func addSubview(_ view: UIView) { insert(view, at: subviews.count) }
  /// Adds a view at a place in the back-to-front order.
  open func insertSubview(_ view: UIView, at index: Int) { insert(view, at: index) }
  /// Adds a view just in front of another.
  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) { insert(view, above: sibling) }
  /// Adds a view just behind another.
  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) { insert(view, below: sibling) }
  /// Puts a subview in front of the others.
  open func bringSubviewToFront(_ view: UIView) { if view.superview === self { insert(view, at: subviews.count) } }
  /// Puts a subview behind the others.
  open func sendSubviewToBack(_ view: UIView) { if view.superview === self { insert(view, at: 0) } }
  /// Whether this is `view` or lies inside it.
  open func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }
  /// The first view with `tag`, starting from this one.
  open func viewWithTag(_ tag: Int) -> UIView? { firstInTree { $0.tag == tag } }
  /// Takes this view out of its superview.
  open func removeFromSuperview() { move(to: nil, at: 0) }
  /// Called after a subview was added.
  open func didAddSubview(_ subview: UIView) {}
  /// Called before a subview is removed.
  open func willRemoveSubview(_ subview: UIView) {}
  /// Called before the superview changes.
  open func willMove(toSuperview newSuperview: UIView?) {}
  /// Called after the superview changed.
  open func didMoveToSuperview() {}
  /// Called before the window changes.
  open func willMove(toWindow newWindow: UIWindow?) {}
  /// Called after the window changed.
  open func didMoveToWindow() {}

  // MARK: Layout

  /// How it follows its superview's size.
  open var autoresizingMask: AutoresizingMask = []
  /// Whether subviews follow its size by their masks.
  open var autoresizesSubviews: Bool = true
  /// The space to leave inside its edges.
  open var layoutMargins: UIEdgeInsets = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) {
    didSet {
      if !accepts(layoutMargins, as: "a margin") { layoutMargins = oldValue }
      guard layoutMargins != oldValue else { return }
      setNeedsLayout()
      constraintState?.inputDidChange()
    }
  }
  /// The margins, named by reading direction.
  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { marginsByDirection }
    set { layoutMargins = newValue.resolved(isRightToLeft: isRightToLeft) }
  }
  /// Whether it follows the direction of reading. Its subviews each have their own say.
  open var semanticContentAttribute: UISemanticContentAttribute {
    get { storedSemanticAttribute }
    set {
      storedSemanticAttribute = newValue
      setNeedsLayout()
    }
  }
  var storedSemanticAttribute: UISemanticContentAttribute = .unspecified
  /// The direction in which its content reads.
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    isRightToLeft ? .rightToLeft : .leftToRight
  }
  /// The part that bars cover. Hoist lays content out beside its bars, so this is zero.
  open var safeAreaInsets: UIEdgeInsets { .zero }
  /// The size that its content asks for, with `noIntrinsicMetric` where it has no wish.
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
  /// Says that `intrinsicContentSize` has changed.
  open func invalidateIntrinsicContentSize() {
    superview?.setNeedsLayout()
    constraintState?.inputDidChange()
  }
  /// The size that suits its content, given `size` to fit in.
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  /// Takes the size that suits its content.
  open func sizeToFit() { frame.size = sizeThatFits(CGSize(width: bounds.width, height: .greatestFiniteMagnitude)) }
  /// The place to position subviews.
  open func layoutSubviews() {}
  /// Has `layoutSubviews()` called before the next frame.
  open func setNeedsLayout() { markForLayout() }
  /// Does any layout that is pending in this view and those inside it.
  open func layoutIfNeeded() { layoutRoot.performPendingLayout() }

  // MARK: Auto Layout

  /// Whether its frame and autoresizing mask place it. Set this to false for constraints to do so.
  open var translatesAutoresizingMaskIntoConstraints: Bool {
    get { constraintState?.isPlacedByConstraints != true }
    set { setPlacedByConstraints(!newValue) }
  }
  /// The active constraints that it holds.
  open var constraints: [NSLayoutConstraint] { constraintState?.constraints ?? [] }
  /// Activates a constraint among this view and those inside it.
  open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(in: self) }
  /// Activates constraints among this view and those inside it.
  open func addConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(addConstraint) }
  /// Deactivates a constraint, if this view holds it.
  open func removeConstraint(_ constraint: NSLayoutConstraint) { release(constraint) }
  /// Deactivates those of the constraints that this view holds.
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(removeConstraint) }
  /// How hard it resists being larger than its intrinsic size.
  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    constraintState?.hugging[axis] ?? .defaultLow
  }
  /// Sets how hard it resists being larger than its intrinsic size.
  open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    changeConstraintState { $0.hugging[axis] = priority }
  }
  /// How hard it resists being smaller than its intrinsic size.
  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    constraintState?.resistance[axis] ?? .defaultHigh
  }
  /// Sets how hard it resists being smaller than its intrinsic size.
  open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    changeConstraintState { $0.resistance[axis] = priority }
  }
  /// Has `updateConstraints()` called before the next layout.
  open func setNeedsUpdateConstraints() { changeConstraintState { $0.needsUpdate = true } }
  /// Whether a call of `updateConstraints()` is pending.
  open func needsUpdateConstraints() -> Bool { constraintState?.needsUpdate ?? false }
  /// Makes the pending calls of `updateConstraints()`, innermost view first.
  open func updateConstraintsIfNeeded() { updatePendingConstraints() }
  /// The guides that it owns.
  open var layoutGuides: [UILayoutGuide] { constraintState?.guides ?? [] }
  /// The area inside its margins.
  open var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
  /// The area that no bar covers.
  open var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
  /// The area inside its margins, narrowed to a width at which text is easy to read.
  open var readableContentGuide: UILayoutGuide { guide(.readable) }
  /// Takes ownership of a guide.
  open func addLayoutGuide(_ layoutGuide: UILayoutGuide) { adopt(layoutGuide) }
  /// Gives up a guide, and deactivates the constraints that use it.
  open func removeLayoutGuide(_ layoutGuide: UILayoutGuide) { release(layoutGuide) }
  /// The place to change constraints after `setNeedsUpdateConstraints()`.
  open func updateConstraints() {}

  /// The size nearest to `targetSize` that its constraints allow.
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    fittingSize(targetSize, horizontal: .fittingSizeLevel, vertical: .fittingSizeLevel)
  }

  /// The size that its constraints give when each side is pulled toward `targetSize` with a priority.
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    fittingSize(targetSize, horizontal: horizontalFittingPriority, vertical: verticalFittingPriority)
  }

  // MARK: Input and accessibility

  /// Whether it and its subviews get pointer input.
  open var isUserInteractionEnabled: Bool = true { didSet { HitRegion.viewsDidChange() } }
  /// The recognizers that watch it.
  open var gestureRecognizers: [UIGestureRecognizer]? {
    get { recognizers.isEmpty ? nil : recognizers }
    set { replaceRecognizers(with: newValue ?? []) }
  }
  /// Has `recognizer` watch this view, in place of any other.
  open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) { attach(recognizer) }
  /// Stops `recognizer` watching this view.
  open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) { detach(recognizer) }
  /// Whether a recognizer of this view, or one that watches a touch on it, may begin.
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
  /// Whether `touchesBegan(_:with:)` and its kin hear of more than one finger at a time.
  open var isMultipleTouchEnabled: Bool = false
  /// The behaviours that were added to it, oldest first.
  open var interactions: [any UIInteraction] {
    get { storedInteractions }
    set { replaceInteractions(with: newValue) }
  }
  /// Adds a behaviour, taking it from any other view that has it.
  open func addInteraction(_ interaction: any UIInteraction) { attach(interaction) }
  /// Removes a behaviour.
  open func removeInteraction(_ interaction: any UIInteraction) { detach(interaction) }
  /// Takes the keyboard focus from any view inside this one.
  @discardableResult open func endEditing(_ force: Bool) -> Bool { resignWithin() }
  /// What a screen reader calls it.
  open var accessibilityLabel: String? { didSet { setNeedsDisplay() } }
  /// What a screen reader says that it is for.
  open var accessibilityHint: String? { didSet { setNeedsDisplay() } }
  /// What a screen reader says that it is set to.
  open var accessibilityValue: String? {
    get { readerTraits?.value }
    set { describe { $0.value = newValue } }
  }
  /// Whether screen readers pass over it and all that is inside it.
  open var accessibilityElementsHidden: Bool {
    get { readerTraits?.isHidden ?? false }
    set { describe { $0.isHidden = newValue } }
  }
  /// What a screen reader offers to do with it.
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]? {
    get { readerTraits?.actions }
    set { describe { $0.actions = newValue } }
  }
  /// No effect.
  open var isAccessibilityElement: Bool {
    get { kept(false) }
    set { keep(newValue) }
  }
  /// No effect.
  open var accessibilityTraits: UIAccessibilityTraits {
    get { kept([]) }
    set { keep(newValue) }
  }
  /// A name for tests to find it by.
  open var accessibilityIdentifier: String?

  /// The points from which the keyboard can lift, in place of its middle.
  open var accessibilityDragSourceDescriptors: [UIAccessibilityLocationDescriptor]? {
    get { keyboardTraits?.sources }
    set { KeyboardTraits.change(self) { $0.sources = newValue } }
  }
  /// The points at which Tab stops during a keyboard drag, in place of its middle.
  open var accessibilityDropPointDescriptors: [UIAccessibilityLocationDescriptor]? {
    get { keyboardTraits?.dropPoints }
    set { KeyboardTraits.change(self) { $0.dropPoints = newValue } }
  }
  /// True if the keyboard can lift something from it.
  open override var canBecomeFirstResponder: Bool { liftsByKey }

  /// Its controller if it has one, else its superview.
  open override var next: UIResponder? { controller ?? superview }

  /// Whether `point`, in its own coordinates, is on it.
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

  /// The frontmost view at `point` that takes input.
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard takesInput, self.point(inside: point, with: event) else { return nil }
    subviews.first?.catchUp()
    for child in drawingOrder.reversed() {
      if let hit = child.hitTest(child.convertFromSuperview(point), with: event) { return hit }
    }
    return self
  }

  // MARK: Hooks for Hoist's own subclasses

  /// What its peer shows.
  func content(in environment: Environment) -> ViewContent { .none }
  /// The layer that gives it its look, if it has one yet.
  var ownLayer: CALayer? { storedLayer }
  /// Whether the app's `hitTest` may give any view at all.
  var hasOwnHitTest: Bool { OverrideProbe.hitTest.isOverridden(by: self) }
  var role: Semantics.Role { .group }
  var semantics: Semantics {
    var semantics = Semantics()
    semantics.label = accessibilityLabel ?? (liftsByKey ? firstText : nil)
    semantics.isInert = isInert
    addReaderTraits(to: &semantics)
    semantics.hint = accessibilityHint ?? (liftsByKey ? text(for: .hint(key: dragKey)) : nil)
    semantics.isFocusable = canBecomeFirstResponder && focusFace === self
    return semantics
  }
  override func handle(_ event: KeyEvent) -> Bool { handleLiftKeys(event) || super.handle(event) }
  /// The view that the desktop's focus is on while this one is the first responder.
  package var focusFace: UIView { self }
  /// The view that gets the focus ring while this one is the first responder. A peer's own control draws its own.
  var ringedFace: UIView? { leavesPressesToPeer ? nil : self }
  /// How round its corners look, for the focus ring to follow.
  var outlineRadius: CGFloat { storedLayer?.cornerRadius ?? 0 }
  /// It has gained or lost the keyboard, or the focus has begun or ceased to show.
  func focusDidChange() {}
  /// Scrolls to where its focus is.
  func revealFocus() { revealInAncestors(bounds) }
  /// What scrolls when the user tries to scroll it, before any view around it does.
  var scroller: UIScrollView? { nil }
  /// The editor of a text field or a text view.
  package var editor: TextEditor? { nil }
  /// Whether presses on it are left to its peer's own control.
  var leavesPressesToPeer: Bool { false }
  /// The same for one press, since a text control keeps those on its selection.
  func leavesToPeer(_ event: PointerEvent) -> Bool { editor?.leavesToPeer(event) ?? leavesPressesToPeer }
  /// The user did something to its peer's own control.
  package func peerDidReport(_ event: PeerEvent) { if event == .focused { becomeFirstResponder() } }
  /// Runs before `layoutSubviews()`, so that an override that omits `super` cannot break the view.
  func arrangeContents() {}
  /// The ways in which a drag can start from it, in the order to try them.
  var dragSources: [any DragSource] { interactionSources }
  /// The ways in which it takes drops, in the order to try them.
  var dropTargets: [any DropTarget] { interactionTargets }
  /// It has lost the keyboard focus without being asked.
  func didLeaveWindowAsFirstResponder() {}
  /// The view has entered or left a window.
  func windowDidChange(from oldWindow: UIWindow?) {}
}
