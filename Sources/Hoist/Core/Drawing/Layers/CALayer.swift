/// The look of a view, or a drawn rectangle inside one that takes no input.
@preconcurrency @MainActor open class CALayer: NSObject, SettingKeeper {
  private let typeID: TypeIDWord = TypeIDWord()

  /// The view whose layer is being made. It must be known before a subclass's initializer sets anything.
  private static var awaitingView: UIView?

  var keptSettings: KeptSettings = KeptSettings()
  /// What keeps its geometry and is rendered for it: its view, or else `standIn`.
  private(set) weak var view: UIView?
  private(set) var standIn: LayerView?
  /// The sublayers that belong to no view, back to front.
  var freeSublayers: [CALayer] = []
  /// How many of its superlayer's subviews lie behind it.
  var slot: Int = 0
  private(set) weak var maskedLayer: CALayer?
  var recording: Recording = Recording()
  var playing: [PlayingAnimation] = []
  var isFrameAskedFor: Bool = false
  private var fullTransform: CATransform3D = CATransform3DIdentity

  /// Creates a layer with no size.
  public override init() {
    super.init()
    if let owner = Self.awaitingView, type(of: owner).layerClass == type(of: self) {
      (Self.awaitingView, owner.storedLayer) = (nil, self)
      (view, delegate) = (owner, owner)
    } else {
      standIn = LayerView(for: self)
      view = standIn
    }
  }

  /// Creates a layer with the geometry and the look of another.
  public init(layer: Any) {
    super.init()
    standIn = LayerView(for: self)
    view = standIn
    guard let other = layer as? CALayer, let original = other.view else { return }
    standIn?.pose = original.pose
    standIn?.boundsOrigin = original.boundsOrigin
    standIn?.backgroundColor = original.backgroundColor
    copyStyle(from: other)
  }

  /// Creates a layer with no size. Nothing is read from `coder`.
  public required init?(coder: NSCoder) {
    super.init()
    standIn = LayerView(for: self)
    view = standIn
  }

  static func make(for view: UIView) -> CALayer {
    guard let layerClass = type(of: view).layerClass as? CALayer.Type else {
      Misuse.report("The layerClass of \(type(of: view)) is no subclass of CALayer.", in: view.scene)
      return CALayer()
    }
    let outer: UIView? = awaitingView
    defer { awaitingView = outer }
    awaitingView = view
    return unsafeDowncast(instantiate(layerClass), to: CALayer.self)
  }

  /// A name to find it by.
  open var name: String?
  /// What draws it and lays it out.
  open weak var delegate: (any CALayerDelegate)?

  // MARK: Geometry

  /// The rectangle that it covers in its superlayer.
  open var frame: CGRect {
    get { view?.frame ?? .zero }
    set { view?.frame = newValue }
  }

  /// The part of its own coordinate space that shows.
  open var bounds: CGRect {
    get { view?.bounds ?? .zero }
    set { view?.bounds = newValue }
  }

  /// Where its anchor point is in its superlayer.
  open var position: CGPoint {
    get { view?.center ?? .zero }
    set { view?.center = newValue }
  }

  /// The point that `position` places and `transform` turns about, in shares of its size.
  open var anchorPoint: CGPoint {
    get { view?.pose.anchor ?? .zero }
    set {
      guard let view, newValue != view.pose.anchor, (newValue.x + newValue.y).isFinite else { return }
      let position: CGPoint = view.center
      view.changePose { $0.anchor = newValue }
      view.center = position
    }
  }

  /// A transform about its anchor point. It is drawn flat, without perspective.
  open var transform: CATransform3D {
    get {
      let flat: CGAffineTransform = affineTransform()
      return CATransform3DGetAffineTransform(fullTransform) == flat
        ? fullTransform : CATransform3DMakeAffineTransform(flat)
    }
    set {
      fullTransform = newValue
      setAffineTransform(CATransform3DGetAffineTransform(newValue))
    }
  }

  /// The flat part of `transform`.
  open func affineTransform() -> CGAffineTransform { view?.transform ?? .identity }
  /// Sets `transform` to a flat one.
  open func setAffineTransform(_ transform: CGAffineTransform) { view?.transform = transform }

  /// Layers with a higher value are drawn over their siblings.
  open var zPosition: CGFloat = 0 {
    didSet { if zPosition != oldValue { view?.superview?.setNeedsRendering(.children) } }
  }

  // MARK: Look

  /// The radius of the corners of the background and border, and of the clip if there is one.
  open var cornerRadius: CGFloat = 0 { didSet { lookDidChange() } }
  /// Which corners are round.
  open var maskedCorners: CACornerMask = .all { didSet { lookDidChange() } }
  /// The width of the border, which lies inside the bounds and over the content.
  open var borderWidth: CGFloat = 0 { didSet { lookDidChange() } }
  /// The colour of the border.
  open var borderColor: CGColor? = UIColor.black.cgColor { didSet { lookDidChange() } }
  /// The colour of the shadow.
  open var shadowColor: CGColor? = UIColor.black.cgColor { didSet { lookDidChange() } }
  /// The strength of the shadow. At 0, the default, there is none.
  open var shadowOpacity: Float = 0 { didSet { lookDidChange() } }
  /// How far the shadow is displaced.
  open var shadowOffset: CGSize = CGSize(width: 0, height: -3) { didSet { lookDidChange() } }
  /// How far the shadow is blurred.
  open var shadowRadius: CGFloat = 3 { didSet { lookDidChange() } }
  /// The shape that casts the shadow, in place of the rounded bounds.
  open var shadowPath: CGPath? {
    didSet {
      shadowPath = shadowPath?.frozen
      lookDidChange()
    }
  }
  /// A `CGImage` to show.
  open var contents: Any? { didSet { lookDidChange() } }
  /// How `contents` fills the bounds.
  open var contentsGravity: CALayerContentsGravity = .resize { didSet { lookDidChange() } }
  /// The pixels of `contents` to the point. What a layer draws is always as sharp as the screen.
  open var contentsScale: CGFloat = 1 { didSet { lookDidChange() } }
  /// No effect: corners are always circular.
  open var cornerCurve: CALayerCornerCurve = .circular
  /// No effect.
  open var isOpaque: Bool = false
  /// No effect.
  open var allowsEdgeAntialiasing: Bool = false
  var maskPath: CGPath? { didSet { lookDidChange() } }

  /// A layer whose opacity says how much of this one shows.
  open var mask: CALayer? {
    didSet {
      if oldValue?.maskedLayer === self { oldValue?.maskedLayer = nil }
      if let mask, isInside(mask) {
        self.mask = nil
        return Misuse.report("A layer cannot be masked by itself or by a layer that holds it.", in: scene)
      }
      if mask?.maskedLayer != nil || mask?.view?.superview != nil { mask?.leaveSuperlayer() }
      mask?.maskedLayer = self
      lookDidChange()
    }
  }

  /// Whether content and sublayers are cut off at its edges.
  open var masksToBounds: Bool {
    get { view?.clipsToBounds ?? false }
    set { view?.clipsToBounds = newValue }
  }

  /// The colour behind its content.
  open var backgroundColor: CGColor? {
    get { view?.backgroundColor?.cgColor }
    set { view?.backgroundColor = newValue?.color }
  }

  /// Its opacity, from 0 to 1.
  open var opacity: Float {
    get { Float(view?.alpha ?? 1) }
    set { view?.alpha = CGFloat(newValue) }
  }

  /// Whether it is left out of drawing.
  open var isHidden: Bool {
    get { view?.isHidden ?? false }
    set { view?.isHidden = newValue }
  }

  // MARK: Sublayers

  /// The layers inside this one, back to front, with those of its view's subviews. Nil if there are none.
  open var sublayers: [CALayer]? {
    get { stack.isEmpty ? nil : stack }
    set {
      for old in stack where newValue?.contains(where: { $0 === old }) != true { old.removeFromSuperlayer() }
      for layer in newValue ?? [] { addSublayer(layer) }
    }
  }

  /// Adds a layer in front of the others.
  open func addSublayer(_ layer: CALayer) { insert(layer) { $0.count } }
  /// Takes this layer out of its superlayer.
  open func removeFromSuperlayer() { leaveSuperlayer() }
  /// The place to position sublayers.
  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }
  /// Has `layoutSublayers()` called before the next frame.
  open func setNeedsLayout() { view?.setNeedsLayout() }
  /// Does any layout that is pending.
  open func layoutIfNeeded() { view?.layoutIfNeeded() }

  // MARK: Drawing

  /// Whether it is drawn again when its size changes.
  open var needsDisplayOnBoundsChange: Bool = false
  /// Has `display()` called before the next frame.
  open func setNeedsDisplay() { invalidateRecording() }
  /// Keeps what `draw(in:)` draws as its content.
  open func display() { record() }
  /// Draws its content, by asking the delegate.
  open func draw(in context: CGContext) { delegate?.draw(self, in: context) }

  /// Draws this layer and all inside it into `context`, in its own coordinates.
  open func render(in context: CGContext) {
    guard let view, !isHidden else { return }
    view.layoutIfNeeded()
    context.add(.group(ViewPicture(of: view).content(of: view), mask: nil))
  }

  // MARK: Animations

  /// Starts an animation, in place of any with the same key.
  open func add(_ animation: CAAnimation, forKey key: String?) { play(animation, as: key) }
  /// Ends one animation at once.
  open func removeAnimation(forKey key: String) { stopAnimations { $0.key == key } }

  /// Ends its animations, and its view's, at once.
  open func removeAllAnimations() {
    view?.stopMotions()
    stopAnimations { _ in true }
  }

  /// What a layer of Hoist's own kinds shows, in the coordinates of `moment.bounds`.
  func paint(into list: inout DisplayList, at moment: Moment) {}
}
