extension UIWindow {
  /// Whether the focus should be seen, which it is from the first key until the next click or touch.
  var showsFocus: Bool { scene?.isKeyboardInUse == true && !isFocusElsewhere }

  /// The view that has the focus ring around it.
  package var ringedView: UIView? {
    if let drags = scene?.dragInput, drags.isKeyboardDrag { return drags.ringedView(in: self) }
    guard showsFocus, let responder = firstResponder as? UIView else { return nil }
    return responder.ringedFace
  }

  /// Brings the marks of the keyboard up to date. It runs after layout, since cells come and go there.
  func placeKeyboardMarks() {
    scene?.dragInput.placeKeyboardPreviews(in: self)
    let view: UIView? = ringedView
    guard view != nil || focusRing != nil else { return }
    let ring: FocusRing = focusRing ?? FocusRing()
    ring.surround(view)
    focusRing = view == nil ? nil : ring
  }

  func focusDidMove(from previous: UIResponder?) {
    (previous as? UIView)?.focusDidChange()
    (previous as? UIView)?.noteFocusLost()
    (firstResponder as? UIView)?.focusDidChange()
    placeKeyboardMarks()
  }

  /// The desktop has moved its focus to the peer of `view`, as it does for Tab.
  package func desktopDidFocus(_ view: UIView) {
    view.peerDidReport(.focused)
    // A control that cannot be first responder still takes the keys from the view that was.
    if let previous = firstResponder as? UIView, !view.isDescendant(of: previous) { previous.resignFirstResponder() }
    isFocusElsewhere = view !== firstResponder && view !== (firstResponder as? UIView)?.focusFace
    if scene?.isKeyboardInUse == true { view.revealFocus() }
  }

  /// With the focus nowhere, a key that moves brings it to the first list. Says whether it did.
  func focusFirstList(for event: KeyEvent) -> Bool {
    guard firstResponder == nil, KeyMove(event.key) != nil, event.modifiers.isEmpty,
      let list = tabOrder.first(where: { $0.role == .list && $0.isReachable }), list.becomeFirstResponder()
    else { return false }
    isFocusElsewhere = false
    list.revealFocus()
    return true
  }
}
