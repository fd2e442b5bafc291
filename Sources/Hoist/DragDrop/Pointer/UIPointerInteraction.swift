/// A part of a view over which the pointer has one style.
@preconcurrency @MainActor open class UIPointerRegion: NSObject {
  /// The part, in the view's coordinates.
  public let rect: CGRect
  /// Anything by which the app knows it.
  public let identifier: AnyHashable?
  /// No effect: the cursor stays as it is for as long as a button is down.
  open var latchingAxes: UIAxis = []

  /// Creates a region.
  public init(rect: CGRect, identifier: AnyHashable? = nil) { (self.rect, self.identifier) = (rect, identifier) }
}

/// Where the pointer is when a region is asked for.
@preconcurrency @MainActor public final class UIPointerRegionRequest: NSObject {
  /// The point, in the view's coordinates.
  public let location: CGPoint
  /// The modifier keys that are held.
  public let modifiers: UIKeyModifierFlags

  init(location: CGPoint, modifiers: UIKeyModifierFlags) { (self.location, self.modifiers) = (location, modifiers) }
}

/// Takes changes to animate as the pointer enters or leaves a region.
@preconcurrency @MainActor public protocol UIPointerInteractionAnimating: NSObjectProtocol {
  /// Adds changes to animate.
  func addAnimations(_ animations: @escaping () -> Void)
  /// Adds work for when they are over.
  func addCompletion(_ completion: @escaping (Bool) -> Void)
}

/// Divides a view into regions, and styles the pointer over each. Every method is optional.
@preconcurrency @MainActor public protocol UIPointerInteractionDelegate: NSObjectProtocol {
  /// The region at a point, or nil for none. The default is the whole view.
  func pointerInteraction(
    _ interaction: UIPointerInteraction, regionFor request: UIPointerRegionRequest, defaultRegion: UIPointerRegion
  ) -> UIPointerRegion?
  /// The style over a region, or nil for the plain arrow. The default marks the whole view.
  func pointerInteraction(_ interaction: UIPointerInteraction, styleFor region: UIPointerRegion) -> UIPointerStyle?
  /// The pointer is entering a region.
  func pointerInteraction(
    _ interaction: UIPointerInteraction, willEnter region: UIPointerRegion, animator: any UIPointerInteractionAnimating)
  /// The pointer is leaving a region.
  func pointerInteraction(
    _ interaction: UIPointerInteraction, willExit region: UIPointerRegion, animator: any UIPointerInteractionAnimating)
}

extension UIPointerInteractionDelegate {
  /// The whole view.
  public func pointerInteraction(
    _ interaction: UIPointerInteraction, regionFor request: UIPointerRegionRequest, defaultRegion: UIPointerRegion
  ) -> UIPointerRegion? { defaultRegion }

  /// Marks the whole view.
  public func pointerInteraction(_ interaction: UIPointerInteraction, styleFor region: UIPointerRegion)
    -> UIPointerStyle?
  { interaction.defaultStyle }

  /// Does nothing.
  public func pointerInteraction(
    _ interaction: UIPointerInteraction, willEnter region: UIPointerRegion, animator: any UIPointerInteractionAnimating
  ) {}

  /// Does nothing.
  public func pointerInteraction(
    _ interaction: UIPointerInteraction, willExit region: UIPointerRegion, animator: any UIPointerInteractionAnimating
  ) {}
}

/// Changes the cursor over a view, or marks the view while the pointer is on it.
@preconcurrency @MainActor open class UIPointerInteraction: _ViewInteraction, PointerResponder {
  private lazy var wash: Wash = Wash()
  private var fixedStyle: UIPointerStyle?
  private var region: UIPointerRegion?
  /// Nil until the style of the region has been asked for.
  private var cursor: PointerCursor?

  /// The object that chooses the regions and their styles.
  open private(set) weak var delegate: (any UIPointerInteractionDelegate)?
  /// Whether it does anything.
  open var isEnabled: Bool = true { didSet { invalidate() } }

  /// Creates an interaction, which does not keep its delegate alive. Without one it marks the whole view.
  public init(delegate: (any UIPointerInteractionDelegate)?) {
    self.delegate = delegate
    super.init()
  }

  /// Creates an interaction that marks the whole view.
  public override init() { super.init() }

  /// Creates an interaction that shows one cursor over the whole view. This initializer is Hoist's own.
  public convenience init(cursor: PointerCursor) {
    self.init(delegate: nil)
    fixedStyle = UIPointerStyle(cursor: cursor)
  }

  /// Has the region and its style asked for again.
  open func invalidate() {
    cursor = nil
    view?.scene?.pointer.hover.invalidate()
  }

  /// Leaves the region that the pointer is in.
  open override func willMove(to view: UIView?) {
    pointerDidLeave()
    (view ?? self.view)?.scene?.pointer.hover.invalidate()
  }

  var defaultStyle: UIPointerStyle? {
    fixedStyle ?? view.map { UIPointerStyle(effect: .automatic(UITargetedPreview(view: $0))) }
  }

  func pointerDidMove(to point: CGPoint) -> PointerCursor? {
    guard isEnabled, let view else { return nil }
    let whole = UIPointerRegion(rect: view.bounds)
    let request = UIPointerRegionRequest(location: point, modifiers: view.scene?.modifiers ?? [])
    guard let new = delegate.map({ $0.pointerInteraction(self, regionFor: request, defaultRegion: whole) }) ?? whole,
      new.rect.contains(point), view.window != nil
    else { return nil }
    let isEntering: Bool = region?.rect != new.rect || region?.identifier != new.identifier
    if isEntering { pointerDidLeave() }
    region = new
    if cursor == nil {
      let style: UIPointerStyle =
        (delegate.map { $0.pointerInteraction(self, styleFor: new) } ?? defaultStyle) ?? .system()
      style.apply(to: wash)
      cursor = style.cursor
    }
    if isEntering { delegate?.pointerInteraction(self, willEnter: new, animator: BriefAnimator()) }
    return cursor ?? .arrow
  }

  func pointerDidLeave() {
    guard let old = region.take() else { return }
    cursor = nil
    wash.removeFromSuperview()
    delegate?.pointerInteraction(self, willExit: old, animator: BriefAnimator())
  }
}

/// Animates what an app adds to the coming or going of the pointer or of a menu, which are themselves the desktop's.
@MainActor final class BriefAnimator: NSObject, UIPointerInteractionAnimating, UIContextMenuInteractionAnimating {
  private static let duration: TimeInterval = 0.15

  var previewViewController: UIViewController? { nil }

  func addAnimations(_ animations: @escaping () -> Void) {
    UIView.animate(withDuration: Self.duration, animations: animations)
  }

  func addCompletion(_ completion: @escaping (Bool) -> Void) { afterward { completion(true) } }
  func addCompletion(_ completion: @escaping () -> Void) { afterward(completion) }

  private func afterward(_ completion: @escaping () -> Void) {
    guard let timeline = Scene.current?.timeline else { return completion() }
    timeline.afterAnimating(for: Self.duration, completion)
  }
}
