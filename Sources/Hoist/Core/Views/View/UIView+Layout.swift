extension UIView {
  var marginsByDirection: NSDirectionalEdgeInsets {
    let (left, right): (CGFloat, CGFloat) = (layoutMargins.left, layoutMargins.right)
    return NSDirectionalEdgeInsets(
      top: layoutMargins.top, leading: isRightToLeft ? right : left, bottom: layoutMargins.bottom,
      trailing: isRightToLeft ? left : right)
  }

  var isRightToLeft: Bool {
    storedSemanticAttribute.isRightToLeft ?? (scene ?? Scene.current)?.environment.isRightToLeft ?? false
  }

  /// `rect`, given for left-to-right reading, as it belongs in this view.
  func mirroredIfNeeded(_ rect: CGRect) -> CGRect {
    isRightToLeft ? CGRect(x: bounds.width - rect.maxX, y: rect.minY, width: rect.width, height: rect.height) : rect
  }

  func markForLayout() {
    HitRegion.viewsDidChange()
    constraintState?.isSolved = false
    guard !needsLayout else { return }
    needsLayout = true
    superview?.markDescendantForLayout()
    scene?.clock.requestFrame()
  }

  func markDescendantForLayout() {
    guard !descendantNeedsLayout else { return }
    descendantNeedsLayout = true
    superview?.markDescendantForLayout()
  }

  func performPendingLayout() {
    // A view that asks for layout from inside its own layout would otherwise never let go.
    for _ in 0..<16 where needsLayout || descendantNeedsLayout {
      if needsLayout {
        controller?.viewWillLayoutSubviews()
        needsLayout = false
        let isSolved: Bool = constraintState?.isSolved == true
        arrangeContents()
        if !isSolved || needsUpdateConstraints() { constraintState?.layOut() }
        layoutSubviews()
        storedLayer?.layoutSublayers()
        controller?.viewDidLayoutSubviews()
      }
      guard descendantNeedsLayout else { continue }
      descendantNeedsLayout = false
      for child in subviews where child.needsLayout || child.descendantNeedsLayout { child.performPendingLayout() }
    }
  }

  func autoresize(from old: CGSize, to new: CGSize) {
    guard !autoresizingMask.isEmpty, translatesAutoresizingMaskIntoConstraints else { return }
    frame = autoresizedFrame(from: old, to: new)
  }

  /// The frame that its mask gives it when its superview changes size.
  func autoresizedFrame(from old: CGSize, to new: CGSize) -> CGRect {
    let current = CGRect(center: pose.center, size: bounds.size)
    let across: [CGFloat] = resized(
      [current.minX, current.width, old.width - current.maxX], by: new.width - old.width,
      flexible: [.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin])
    let down: [CGFloat] = resized(
      [current.minY, current.height, old.height - current.maxY], by: new.height - old.height,
      flexible: [.flexibleTopMargin, .flexibleHeight, .flexibleBottomMargin])
    return CGRect(x: across[0], y: down[0], width: max(across[1], 0), height: max(down[1], 0))
  }

  /// Shares `change` among the flexible ones of a margin, a length and a margin, in proportion to their sizes.
  private func resized(_ parts: [CGFloat], by change: CGFloat, flexible flags: [AutoresizingMask]) -> [CGFloat] {
    let weights: [CGFloat] = zip(parts, flags).map { autoresizingMask.contains($1) ? max($0, 1e-9) : 0 }
    let total: CGFloat = weights.reduce(0, +)
    return total > 0 ? zip(parts, weights).map { $0 + change * ($1 / total) } : parts
  }
}
