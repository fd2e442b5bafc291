extension UIView {
  func insert(_ view: UIView, above sibling: UIView) {
    insert(view, at: index(of: sibling, without: view).map { $0 + 1 } ?? subviews.count)
  }

  func insert(_ view: UIView, below sibling: UIView) {
    insert(view, at: index(of: sibling, without: view) ?? 0)
  }

  func resignWithin() -> Bool {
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
    takeOut(view)
    putIn(view, at: index)
  }

  private func takeOut(_ view: UIView) {
    guard let index = subviews.firstIndex(where: { $0 === view }) else { return }
    subviews.remove(at: index)
    ownLayer?.shiftSublayers(above: index, by: -1)
    setNeedsRendering(.children)
  }

  private func putIn(_ view: UIView, at wanted: Int) {
    let index: Int = min(max(wanted, 0), subviews.count)
    subviews.insert(view, at: index)
    ownLayer?.shiftSublayers(above: index, by: 1)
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
    superview?.takeOut(self)
    superview = parent
    if let parent {
      parent.putIn(self, at: index)
      forEachDrawn { $0.rendering.stale = .all }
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
    if window != nil { scheduleDisplay() }
    windowDidChange(from: oldWindow)
    didMoveToWindow()
  }

  private func index(of sibling: UIView, without view: UIView) -> Int? {
    subviews.filter { $0 !== view }.firstIndex { $0 === sibling }
  }
}
