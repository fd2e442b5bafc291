extension UIViewController {
  func announceTransition(appearing isAppearing: Bool, animated: Bool) {
    guard isAppearing != (appearance == .appearing || appearance == .shown) else { return }
    appearance = isAppearing ? .appearing : .disappearing
    isTransitionAnimated = animated
    loadViewIfNeeded()
    if isAppearing { viewWillAppear(animated) } else { viewWillDisappear(animated) }
    for child in children where child.viewIfLoaded?.isDescendant(of: view) == true {
      child.beginAppearanceTransition(isAppearing, animated: animated)
    }
  }

  func finishTransition() {
    guard appearance == .appearing || appearance == .disappearing else { return }
    if appearance == .appearing { viewIsAppearing(isTransitionAnimated) }
    guard appearance == .appearing || appearance == .disappearing else { return }
    appearance = appearance == .appearing ? .shown : .hidden
    if appearance == .shown { viewDidAppear(isTransitionAnimated) } else { viewDidDisappear(isTransitionAnimated) }
    for child in children { child.endAppearanceTransition() }
  }

  /// Runs `change`, which takes the view into a window or out of one, between the appearance callbacks. While a
  /// parent is in transition, it finishes for its children.
  func transition(appearing: Bool, _ change: () -> Void) {
    let isOwnTransition: Bool = appearance == (appearing ? .hidden : .shown)
    if isOwnTransition { beginAppearanceTransition(appearing, animated: false) }
    change()
    guard isOwnTransition, parent?.appearance != .appearing else { return }
    if appearing { view.layoutIfNeeded() }
    endAppearanceTransition()
  }
}
