extension UIView {
  /// Adds a view at a place in the back-to-front order.
  public func insertSubview(_ view: UIView, at index: Int) { insert(view, at: index) }

  /// Adds a view just in front of another.
  public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    insert(view, at: index(of: sibling, without: view).map { $0 + 1 } ?? subviews.count)
  }

  /// Adds a view just behind another.
  public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    insert(view, at: index(of: sibling, without: view) ?? 0)
  }

  /// Puts a subview in front of the others.
  public func bringSubviewToFront(_ view: UIView) { if view.superview === self { insert(view, at: subviews.count) } }

  /// Puts a subview behind the others.
  public func sendSubviewToBack(_ view: UIView) { if view.superview === self { insert(view, at: 0) } }

  /// Whether this is `view` or lies inside it.
  public func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }

  /// The first view with `tag`, starting from this one.
  public func viewWithTag(_ tag: Int) -> UIView? { firstInTree { $0.tag == tag } }

  /// Takes the keyboard focus from any view inside this one.
  @discardableResult public func endEditing(_ force: Bool) -> Bool {
    firstInTree { $0.isFirstResponder }?.resignFirstResponder() ?? true
  }

  package var scene: Scene? { window?.attachedScene }

  /// This view, then those that hold it.
  package var ancestry: some Sequence<UIView> { sequence(first: self) { $0.superview } }

  package func firstInTree(where matches: (UIView) -> Bool) -> UIView? {
    if matches(self) { return self }
    for child in subviews {
      if let found = child.firstInTree(where: matches) { return found }
    }
    return nil
  }

  package func forEachInTree(_ body: (UIView) -> Void) {
    body(self)
    for child in subviews { child.forEachInTree(body) }
  }

  func insert(_ view: UIView, at index: Int) {
    guard !isDescendant(of: view) else {
      return Misuse.report("A \(type(of: view)) cannot be added to itself or to a view inside it.", in: scene)
    }
    guard view.superview === self else { return view.move(to: self, at: index) }
    subviews.removeAll { $0 === view }
    subviews.insert(view, at: min(max(index, 0), subviews.count))
    setNeedsRendering(.children)
  }

  func move(to parent: UIView?, at index: Int) {
    guard superview != nil || parent != nil else { return }
    guard let controller, (window == nil) != (parent?.window == nil) else { return reparent(to: parent, at: index) }
    controller.transition(appearing: window == nil) { reparent(to: parent, at: index) }
  }

  private func reparent(to parent: UIView?, at index: Int) {
    let (oldWindow, newWindow): (UIWindow?, UIWindow?) = (window, parent?.window)
    superview?.willRemoveSubview(self)
    willMove(toSuperview: parent)
    if oldWindow !== newWindow { forEachInTree { $0.willMove(toWindow: newWindow) } }
    constraintState?.willLeaveSuperview()
    superview?.subviews.removeAll { $0 === self }
    superview?.setNeedsRendering(.children)
    superview = parent
    if let parent {
      parent.subviews.insert(self, at: min(max(index, 0), parent.subviews.count))
      parent.setNeedsRendering(.children)
      forEachInTree { $0.rendering.stale = .all }
      if needsLayout || descendantNeedsLayout { parent.markDescendantForLayout() }
      constraintState?.didEnterSuperview()
    }
    if oldWindow !== newWindow {
      forEachInTree { $0.window = newWindow }
      forEachInTree { $0.announceWindowChange(from: oldWindow) }
    }
    didMoveToSuperview()
    parent?.didAddSubview(self)
  }

  func announceWindowChange(from oldWindow: UIWindow?) {
    if oldWindow?.firstResponder === self {
      oldWindow?.firstResponder = nil
      didLeaveWindowAsFirstResponder()
    }
    // The layout direction comes with the window.
    if window != nil { markForLayout() }
    windowDidChange(from: oldWindow)
    didMoveToWindow()
  }

  private func index(of sibling: UIView, without view: UIView) -> Int? {
    subviews.filter { $0 !== view }.firstIndex { $0 === sibling }
  }
}
