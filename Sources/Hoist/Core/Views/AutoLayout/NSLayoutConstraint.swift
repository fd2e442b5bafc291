/// A relation between views or guides: `first.attribute == second.attribute * multiplier + constant`.
@preconcurrency @MainActor open class NSLayoutConstraint: NSObject {
  /// The view or guide on the left side.
  public private(set) weak var firstItem: AnyObject?
  /// The part of the first item that is constrained.
  public let firstAttribute: Attribute
  /// How the sides compare.
  public let relation: Relation
  /// The view or guide on the right side, if there is one.
  public private(set) weak var secondItem: AnyObject?
  /// The part of the second item that is used.
  public let secondAttribute: Attribute
  /// The factor on the second item's attribute.
  public let multiplier: CGFloat
  /// A name that messages about the constraint show.
  open var identifier: String?
  /// The view in whose `constraints` it is.
  private(set) weak var holder: UIView?

  /// What is added to the right side. It may change while the constraint is active.
  open var constant: CGFloat { didSet { if constant != oldValue { didChange() } } }
  /// How much it matters.
  open var priority: UILayoutPriority = .required { didSet { if priority != oldValue { didChange() } } }

  /// Creates a constraint, which does nothing until it is active.
  public init(
    item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attr2: Attribute, multiplier: CGFloat, constant: CGFloat
  ) {
    firstItem = view1 as? any _LayoutItem
    firstAttribute = attr1
    self.relation = relation
    secondItem = attr2 == .notAnAttribute ? nil : view2 as? any _LayoutItem
    secondAttribute = view2 == nil ? .notAnAttribute : attr2
    self.multiplier = multiplier
    self.constant = constant
  }

  /// Creates a constraint with no items, which can only hold the place of a real one in a variable.
  public override convenience init() {
    self.init(
      item: (), attribute: .notAnAttribute, relatedBy: .equal, toItem: nil, attribute: .notAnAttribute, multiplier: 1,
      constant: 0)
  }

  /// Whether it takes part in layout. Activating adds it to the nearest view that contains both its items.
  open var isActive: Bool {
    get { holder != nil }
    set { if !newValue { uninstall() } else if holder == nil { install(in: nil) } }
  }

  /// Activates each constraint.
  open class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }

  /// Deactivates each constraint.
  open class func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = false }
  }

  var first: (any _LayoutItem)? { firstItem as? any _LayoutItem }
  var second: (any _LayoutItem)? { secondItem as? any _LayoutItem }
  /// The views that it constrains, a guide counting as its owner.
  var views: [UIView] { [first?.hostView, second?.hostView].compactMap { $0 } }

  var summary: String {
    var right: String = "\(constant)"
    if let second {
      right = "\(second.layoutName).\(secondAttribute)" + (multiplier == 1 ? "" : " * \(multiplier)")
      if constant != 0 { right += constant < 0 ? " - \(-constant)" : " + \(constant)" }
    }
    let name: String = identifier.map { "'\($0)' " } ?? ""
    return "\(name)\(first?.layoutName ?? "nil").\(firstAttribute) \(relation.symbol) \(right)"
  }

  /// Adds it to `view`, or to its items' nearest common ancestor.
  func install(in view: UIView?) {
    let views: [UIView] = views
    let candidates: [UIView] = view.map { [$0] } ?? views.first.map { Array($0.ancestry) } ?? []
    let common: UIView? = candidates.first { candidate in views.allSatisfy { $0.isDescendant(of: candidate) } }
    guard flaw == nil, let common else {
      let apart: String = "Its items are not inside one view. Call addSubview(_:) before you activate it."
      return Misuse.report("The constraint \(summary) cannot be activated. \(flaw ?? apart)", in: views.first?.scene)
    }
    uninstall()
    holder = common
    // Every view between an item and the holder must notice when it leaves, which would cut the constraint.
    for view in views { for link in view.ancestry.prefix(while: { $0 !== common }) { link.joinAutoLayout() } }
    common.joinAutoLayout().constraints.append(self)
    common.invalidateConstraintLayout()
  }

  private func uninstall() {
    guard let state: ConstraintState = holder?.constraintState else { return }
    if let index: Int = state.constraints.lastIndex(where: { $0 === self }) { state.constraints.remove(at: index) }
    holder?.invalidateConstraintLayout()
    holder = nil
  }

  private func didChange() {
    guard let holder else { return }
    holder.invalidateConstraintLayout()
    guard let flaw else { return }
    uninstall()
    Misuse.report("The constraint \(summary) was deactivated. \(flaw)", in: holder.scene)
  }

  /// Why it cannot be solved, and how to mend it.
  private var flaw: String? {
    let isToConstant: Bool = secondAttribute == .notAnAttribute
    if views.count < (isToConstant ? 1 : 2) || firstAttribute == .notAnAttribute {
      return "Each item must be a view, or a guide that addLayoutGuide(_:) has given to a view."
    }
    if !constant.isFinite || !multiplier.isFinite { return "Its constant and its multiplier must be finite." }
    if !(priority.rawValue > 0 && priority.rawValue <= 1000) { return "Its priority must be above 0 and at most 1000." }
    if isToConstant { return firstAttribute.isLength ? nil : "A position needs a second item to be measured from." }
    if firstAttribute.isLength != secondAttribute.isLength {
      return "Relate a length to a length, and a position to a position."
    }
    if firstAttribute.isLength { return nil }
    if firstAttribute.axis != secondAttribute.axis { return "Relate positions along the same axis." }
    let mixesDirections: Bool = firstAttribute.followsReadingDirection != secondAttribute.followsReadingDirection
    return mixesDirections && !firstAttribute.isMiddle && !secondAttribute.isMiddle
      ? "Use either leading and trailing, or left and right, on both sides." : nil
  }
}
