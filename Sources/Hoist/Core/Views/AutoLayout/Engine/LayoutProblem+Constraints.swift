import HoistCore

extension LayoutProblem {
  /// Writes an app's constraint in terms of its items' boxes.
  func add(_ constraint: NSLayoutConstraint, heldBy holder: UIView) {
    guard let first: any _LayoutItem = constraint.first else { return }
    let isMirrored: Bool =
      isRightToLeft
      && (constraint.firstAttribute.followsReadingDirection || constraint.secondAttribute.followsReadingDirection)
    // A multiplier on a position needs an origin, which is the holder's corner.
    let origin: LinearExpression =
      constraint.firstAttribute.isLength
      ? LinearExpression()
      : interior(of: holder).span(along: constraint.firstAttribute.axis, isRightToLeft: isMirrored).start
    func side(_ item: any _LayoutItem, _ attribute: NSLayoutConstraint.Attribute, facing other: (any _LayoutItem)?)
      -> LinearExpression
    {
      value(of: attribute, of: item, in: box(of: item, for: attribute, facing: other), isMirrored: isMirrored) - origin
    }
    let left: LinearExpression = side(first, constraint.firstAttribute, facing: constraint.second)
    let right: LinearExpression =
      constraint.second.map { side($0, constraint.secondAttribute, facing: first) } ?? LinearExpression()
    add(
      left, constraint.relation == .equal ? .equal : constraint.relation == .lessThanOrEqual ? .atMost : .atLeast,
      right * Double(constraint.multiplier) + constraint.constant.limitedForLayout, at: constraint.priority,
      from: .constraint(constraint))
  }

  /// An attribute's value. When mirrored, values grow leftward, so that leading is still the start.
  func value(
    of attribute: NSLayoutConstraint.Attribute, of item: any _LayoutItem, in box: LayoutBox, isMirrored: Bool = false
  )
    -> LinearExpression
  {
    let margins: UIEdgeInsets? = attribute == attribute.withoutMargin ? nil : (item as? UIView)?.layoutMargins
    let span: LayoutSpan = (margins.map(box.inset(by:)) ?? box).span(along: attribute.axis, isRightToLeft: isMirrored)
    let baselines: (first: CGFloat, last: CGFloat) = (item as? any TextLayoutContent)?.baselineInsets ?? (0, 0)
    switch attribute.withoutMargin {
    case .width, .height: return span.length
    case .centerX, .centerY: return span.middle
    case .right, .trailing, .bottom: return span.end
    case .firstBaseline: return span.start + Double(baselines.first)
    case .lastBaseline: return span.end - Double(baselines.last)
    default: return span.start
    }
  }

  /// To what is inside it, a scroll view's edges are those of its content, while its size is still its frame's.
  private func box(
    of item: any _LayoutItem, for attribute: NSLayoutConstraint.Attribute, facing other: (any _LayoutItem)?
  )
    -> LayoutBox
  {
    guard let scrollView = item as? UIScrollView, let other, other !== item, !attribute.isLength,
      other.hostView?.isDescendant(of: scrollView) == true,
      other.hostView !== scrollView || (other as? UILayoutGuide)?.role == .custom
    else { return box(of: item) }
    let meansContent: Bool = !attribute.isMiddle && scrollView.takesContentSizeFromConstraints
    return meansContent ? box(of: scrollView.contentLayoutGuide) : interior(of: scrollView)
  }
}
