extension UIView {
  /// This view and those that show inside it, in the order of reading, which is also the one that GTK gives to Tab.
  package var tabOrder: [UIView] {
    guard isUserInteractionEnabled, !isHidden, alpha > 0.01 else { return [] }
    let side: CGFloat = isRightToLeft ? -1 : 1
    let children: [UIView] = subviews.sorted { ($0.center.y, $0.center.x * side) < ($1.center.y, $1.center.x * side) }
    return [self] + children.flatMap(\.tabOrder)
  }

  /// Whether Tab stops here when no drag is under way.
  package var isTabStop: Bool {
    ((self as? UIButton)?.isEnabled ?? (semantics.isFocusable || leavesPressesToPeer && canBecomeFirstResponder))
      && isReachable
  }

  package var exposedSemantics: Semantics { semantics }

  /// Whether a pointer could get to it, perhaps after scrolling. One behind a dialog cannot be reached.
  var isReachable: Bool {
    guard let window, !bounds.isEmpty else { return false }
    let rect: CGRect = visibleRectInWindow
    guard rect.width > 4, rect.height > 4 else {
      return ancestry.dropFirst().first { $0 is UIScrollView }?.isReachable ?? false
    }
    return ([rect.center] + rect.insetBy(dx: 2, dy: 2).corners).contains {
      window.hitTest($0, with: nil)?.isDescendant(of: self) == true
    }
  }

  /// Scrolls the scroll views around it until `rect` of it shows.
  package func revealInAncestors(_ rect: CGRect) {
    for case let outer as UIScrollView in ancestry.dropFirst() {
      let offset: CGPoint = outer.offset(revealing: convert(rect, to: outer))
      if offset != outer.contentOffset { outer.contentOffset = offset }
    }
    window?.layoutIfNeeded()
  }
}
