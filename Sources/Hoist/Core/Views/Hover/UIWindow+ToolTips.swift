/// An interaction that gives its view a tooltip.
@MainActor protocol ToolTipSource: AnyObject {
  /// The text for a point of its view, and the part of the view that it holds for.
  func toolTip(at point: CGPoint) -> (text: String, rect: CGRect?)?
}

extension UIWindow {
  /// The tooltip at a point, and the part of the window that it holds for. The app's own comes first, then the name of
  /// a button that shows only an icon, or the whole of a text that is cut off.
  package func toolTip(at location: CGPoint) -> (text: String, rect: CGRect)? {
    guard let scene, scene.dragInput.currentDrag == nil, let hit = hitTest(location, with: nil) else { return nil }
    return scene.run {
      let views: [UIView] =
        (shownView(at: location, over: hit) ?? hit).ancestry.prefix { !hit.isDescendant(of: $0) } + hit.ancestry
      for view in views {
        for case let source as any ToolTipSource in view.storedInteractions {
          guard let (text, rect) = source.toolTip(at: view.convert(location, from: nil)), !text.isEmpty else {
            continue
          }
          return (text, view.convert(rect ?? view.bounds, to: nil))
        }
      }
      return views.lazy.compactMap { view in view.ownToolTip.map { ($0, view.visibleRectInWindow) } }.first
    }
  }
}

extension UIView {
  /// The frontmost label or view with a tooltip that lies over `hit`, or else that. Hit-testing passes over views that
  /// take no input.
  fileprivate func shownView(at point: CGPoint, over hit: UIView) -> UIView? {
    guard !isHidden, alpha > 0.01, bounds.contains(point) else { return nil }
    for child in drawingOrder.reversed() {
      if let found = child.shownView(at: child.convertFromSuperview(point), over: hit) { return found }
    }
    return self === hit || (self as? UILabel)?.text?.isEmpty == false
      || storedInteractions.contains { $0 is any ToolTipSource }
      ? self : nil
  }

  fileprivate var ownToolTip: String? {
    if let button = self as? UIButton {
      return button.currentTitle?.isEmpty == false || accessibilityLabel?.isEmpty != false ? nil : accessibilityLabel
    }
    guard self is UILabel, case .text(let shown) = content(in: traitCollection.environment) else { return nil }
    // A tooltip has no room for more, and a label may hold a whole book.
    let limit: Int = 1000
    var whole: StyledText = shown
    if whole.string.dropFirst(limit).isEmpty == false {
      (whole.string, whole.runs) = (shown.string.prefix(limit) + "…", [])
    }
    func height(lines: Int) -> CGFloat {
      whole.lineLimit = lines
      return ProcessServices.textMeasurer.size(of: whole, wrappedTo: bounds.width).height
    }
    let room: CGFloat = max(min(height(lines: shown.lineLimit), bounds.height), height(lines: 1))
    return height(lines: 0) > room + 1 ? whole.string : nil
  }
}
