extension UIView {
  /// A target for `systemLayoutSizeFitting(_:)` that asks for the smallest size.
  public static let layoutFittingCompressedSize: CGSize = .zero
  /// A target for `systemLayoutSizeFitting(_:)` that asks for the largest size.
  public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

  func setPlacedByConstraints(_ isPlaced: Bool) {
    guard isPlaced != (constraintState?.isPlacedByConstraints == true) else { return }
    joinAutoLayout().isPlacedByConstraints = isPlaced
    (superview ?? self).invalidateConstraintLayout()
  }

  func changeConstraintState(_ change: (ConstraintState) -> Void) {
    change(joinAutoLayout())
    invalidateConstraintLayout()
  }

  func release(_ constraint: NSLayoutConstraint) {
    if constraint.holder === self { constraint.isActive = false }
  }

  func updatePendingConstraints() {
    guard let state: ConstraintState = constraintState else { return }
    for child in subviews { child.updateConstraintsIfNeeded() }
    guard state.needsUpdate else { return }
    state.needsUpdate = false
    if let controller { controller.updateViewConstraints() } else { updateConstraints() }
  }

  /// The size nearest to a target that its constraints allow.
  func fittingSize(_ target: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority) -> CGSize {
    let hasIntrinsicSize: Bool = intrinsicContentSize.width >= 0 || intrinsicContentSize.height >= 0
    guard constraintState != nil || hasIntrinsicSize else { return sizeThatFits(target) }
    updateConstraintsIfNeeded()
    return LayoutPass(root: self, sizing: .near(target, horizontal: horizontal, vertical: vertical)).rootSize
  }

  /// The height that its constraints, or else `sizeThatFits(_:)`, give it at `width`.
  func fittingHeight(forWidth width: CGFloat) -> CGFloat {
    systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel
    ).height
  }

  /// Deactivates the matching constraints of this view and of those that hold it.
  func deactivateConstraints(where matches: (NSLayoutConstraint) -> Bool) {
    for view in ancestry { NSLayoutConstraint.deactivate(view.constraints.filter(matches)) }
  }
}
