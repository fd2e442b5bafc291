/// A view that looks different under the pointer.
@MainActor protocol HoverTarget: UIView {
  func setHovered(_ isHovered: Bool)
}

/// An interaction that chooses the cursor over its view.
@MainActor protocol PointerResponder: AnyObject {
  /// The cursor at a point of its view. Nil leaves the point to the views around it.
  func pointerDidMove(to point: CGPoint) -> PointerCursor?
  func pointerDidLeave()
}

/// Follows a mouse that is not pressed: tells the views under it, and chooses the cursor.
@MainActor package final class HoverTracker {
  private unowned let scene: Scene
  private weak var window: UIWindow?
  private var location: CGPoint = .zero
  /// What was under the pointer when the views were last told.
  private weak var hit: UIView?
  private var pointInHit: CGPoint?
  private var recognizers: [UIHoverGestureRecognizer] = []
  private var targets: [any HoverTarget] = []
  private var responder: (any PointerResponder)?
  private var hoverCursor: PointerCursor = .arrow
  /// A key hides the marks until the pointer moves, or they would compete with the focus ring.
  private var showsMarks: Bool = true
  private var isUpdating: Bool = false
  private weak var cursorWindow: UIWindow?
  package private(set) var cursor: PointerCursor = .arrow

  init(scene: Scene) { self.scene = scene }

  func pointerDidMove(to location: CGPoint, in window: UIWindow) {
    if location != self.location || window !== self.window { showsMarks = true }
    (self.window, self.location) = (window, location)
    update()
  }

  func pointerDidLeave(_ window: UIWindow) {
    guard window === self.window else { return }
    self.window = nil
    update()
  }

  func keyWasPressed() {
    showsMarks = false
    mark([])
  }

  /// A press has become more than a click. The cursor stays as it is, as it must while a divider is dragged.
  func pressDidMove() { tellViews(under: nil) }

  /// Has the views asked again, though nothing has moved.
  func invalidate() {
    pointInHit = nil
    scene.clock.requestFrame()
  }

  /// Looks again at what is under the pointer. It runs after each layout, since views move under a resting one.
  func update() {
    guard !isUpdating else { return }
    isUpdating = true
    defer { isUpdating = false }
    let isDragging: Bool = scene.dragInput.currentDrag != nil
    if isDragging || !scene.pointer.isMousePressed {
      hoverCursor = tellViews(under: isDragging ? nil : window?.hitTest(location, with: nil))
    }
    let (owner, wanted): (UIWindow?, PointerCursor) = scene.dragInput.dragCursor ?? (window, hoverCursor)
    guard wanted != cursor || owner !== cursorWindow else { return }
    if owner !== cursorWindow { cursorWindow?.host?.setCursor(.arrow) }
    (cursorWindow, cursor) = (owner, wanted)
    owner?.host?.setCursor(wanted)
  }

  @discardableResult private func tellViews(under view: UIView?) -> PointerCursor {
    guard view != nil || pointInHit != nil || responder != nil || !recognizers.isEmpty || !targets.isEmpty else {
      return .arrow
    }
    let views: [UIView] = view.map { Array($0.ancestry) } ?? []
    mark(showsMarks ? views.compactMap { $0 as? any HoverTarget } : [])
    let point: CGPoint? = view?.convert(location, from: nil)
    guard view == nil || view !== hit || point != pointInHit else { return hoverCursor }
    (hit, pointInHit) = (view, point)
    tellRecognizers(of: views)
    return askResponders(of: views)
  }

  private func mark(_ new: [any HoverTarget]) {
    for old in targets where !new.contains(where: { $0 === old }) { old.setHovered(false) }
    targets = new
    for target in new { target.setHovered(true) }
  }

  private func tellRecognizers(of views: [UIView]) {
    let old: [UIHoverGestureRecognizer] = recognizers
    let under: [UIHoverGestureRecognizer] = views.flatMap(\.recognizers).compactMap { $0 as? UIHoverGestureRecognizer }
    recognizers = under
    for recognizer in old where !under.contains(recognizer) { recognizer.pointerDidLeave(at: location) }
    for recognizer in under { recognizer.pointerDidMove(to: location, modifiers: scene.modifiers) }
  }

  private func askResponders(of views: [UIView]) -> PointerCursor {
    var found: (responder: any PointerResponder, cursor: PointerCursor)?
    for view in views where found == nil {
      for case let candidate as any PointerResponder in view.storedInteractions where found == nil {
        found = candidate.pointerDidMove(to: view.convert(location, from: nil)).map { (candidate, $0) }
      }
    }
    if responder !== found?.responder { responder?.pointerDidLeave() }
    responder = found?.responder
    return found?.cursor ?? .arrow
  }
}

extension UIWindow {
  /// The mouse is at `location` with no button down or, for nil, has left the window.
  package func sendHover(at location: CGPoint?) {
    guard let scene else { return }
    scene.run {
      layoutIfNeeded()
      if let location {
        scene.pointer.hover.pointerDidMove(to: location, in: self)
      } else {
        scene.pointer.hover.pointerDidLeave(self)
      }
    }
  }
}
