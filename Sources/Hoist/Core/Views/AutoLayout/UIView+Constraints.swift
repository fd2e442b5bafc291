extension UIView {
  /// A target for `systemLayoutSizeFitting(_:)` that asks for the smallest size.
  public static let layoutFittingCompressedSize: CGSize = .zero
  /// A target for `systemLayoutSizeFitting(_:)` that asks for the largest size.
  public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

  /// Whether its frame and autoresizing mask place it. Set this to false for constraints to do so.
  public var translatesAutoresizingMaskIntoConstraints: Bool {
    get { constraintState?.isPlacedByConstraints != true }
    set {
      guard newValue != translatesAutoresizingMaskIntoConstraints else { return }
      joinAutoLayout().isPlacedByConstraints = !newValue
      (superview ?? self).invalidateConstraintLayout()
    }
  }

  /// The active constraints that it holds.
  public var constraints: [NSLayoutConstraint] { constraintState?.constraints ?? [] }

  /// Activates a constraint among this view and those inside it.
  public func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(in: self) }
  /// Activates constraints among this view and those inside it.
  public func addConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(addConstraint) }
  /// Deactivates a constraint, if this view holds it.
  public func removeConstraint(_ constraint: NSLayoutConstraint) {
    if constraint.holder === self { constraint.isActive = false }
  }
  /// Deactivates those of the constraints that this view holds.
  public func removeConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(removeConstraint) }

  /// How hard it resists being larger than its intrinsic size.
  public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    constraintState?.hugging[axis] ?? .defaultLow
  }

  /// Sets how hard it resists being larger than its intrinsic size.
  public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    joinAutoLayout().hugging[axis] = priority
    invalidateConstraintLayout()
  }

  /// How hard it resists being smaller than its intrinsic size.
  public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    constraintState?.resistance[axis] ?? .defaultHigh
  }

  /// Sets how hard it resists being smaller than its intrinsic size.
  public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    joinAutoLayout().resistance[axis] = priority
    invalidateConstraintLayout()
  }

  /// Has `updateConstraints()` called before the next layout.
  public func setNeedsUpdateConstraints() {
    joinAutoLayout().needsUpdate = true
    invalidateConstraintLayout()
  }

  /// Whether a call of `updateConstraints()` is pending.
  public func needsUpdateConstraints() -> Bool { constraintState?.needsUpdate ?? false }

  /// Makes the pending calls of `updateConstraints()`, innermost view first.
  public func updateConstraintsIfNeeded() {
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
