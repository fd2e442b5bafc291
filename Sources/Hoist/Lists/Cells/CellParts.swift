/// The content view, the backgrounds and the state of a cell, a header or a footer.
@MainActor final class CellParts {
  /// The height of a row that asks for no other.
  static let standardHeight: CGFloat = 44

  private unowned let owner: UIView
  let contentView: UIView = UIView()
  /// The view that `contentConfiguration` made.
  private(set) var configuredView: (any UIView & UIContentView)?
  /// Shows the background configuration, or else the standard selection.
  private lazy var fill: UIView = makeLayerView()
  /// Rings the entry that a drop would go into. It lies over the content, which may be opaque.
  private lazy var ring: UIView = makeLayerView()
  private var needsUpdate: Bool = true
  private var alphaBeforeDrag: CGFloat?
  /// How selection looks when the app has given it no look of its own.
  var standardBackground: UIBackgroundConfiguration? { didSet { owner.setNeedsLayout() } }

  init(owner: UIView) {
    self.owner = owner
    contentView.frame = CGRect(origin: .zero, size: owner.bounds.size)
    contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    owner.insertSubview(contentView, at: 0)
  }

  var state: UICellConfigurationState = UICellConfigurationState() {
    didSet {
      guard state != oldValue else { return }
      setNeedsUpdate()
      owner.setNeedsDisplay()
    }
  }

  var standing: EntryStanding = EntryStanding() { didSet { if standing != oldValue { owner.setNeedsDisplay() } } }
  var contentConfiguration: (any UIContentConfiguration)? { didSet { showContent() } }
  var backgroundConfiguration: UIBackgroundConfiguration? { didSet { owner.setNeedsLayout() } }
  var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView) } }
  var selectedBackgroundView: UIView? { didSet { replace(oldValue, with: selectedBackgroundView) } }

  func setNeedsUpdate() {
    needsUpdate = true
    owner.setNeedsLayout()
  }

  /// Calls `update`, which leads to the app's `updateConfiguration(using:)`, if anything has changed.
  func updateIfNeeded(_ update: (UICellConfigurationState) -> Void) {
    guard needsUpdate else { return }
    needsUpdate = false
    if contentConfiguration != nil, !(contentConfiguration is UIListContentConfiguration) {
      contentConfiguration = contentConfiguration?.updated(for: state)
    }
    update(state)
  }

  /// The inherited part of `dragStateDidChange(_:)`: the cell that a drag leaves behind is dimmed.
  func setDimmed(_ isDimmed: Bool) {
    if isDimmed, alphaBeforeDrag == nil {
      alphaBeforeDrag = owner.alpha
      owner.alpha *= 0.4
    } else if !isDimmed, let alpha = alphaBeforeDrag.take() {
      owner.alpha = alpha
    }
  }

  /// The height that a configuration or constraints give the content at `width`, or nil if there are neither. The
  /// standard content, or constraints that leave the height open, get at least `minimum`.
  func fittingHeight(width: CGFloat, atLeast minimum: CGFloat) -> CGFloat? {
    let view: UIView? = configuredView ?? (contentView.constraintState == nil ? nil : contentView)
    guard view != nil || !owner.constraints.isEmpty else { return nil }
    var height: CGFloat = view?.fittingHeight(forWidth: width) ?? 0
    // Many apps pin their views to the cell itself.
    if height == 0, !owner.constraints.isEmpty {
      let target = CGSize(width: owner.bounds.width, height: 0)
      height = owner.fittingSize(target, horizontal: .required, vertical: .fittingSizeLevel).height
    }
    return view is UIListContentView || height == 0 ? max(height, minimum) : height
  }

  func arrange() {
    let bounds = CGRect(origin: .zero, size: owner.bounds.size)
    let isMarked: Bool = state.isSelected || state.isHighlighted
    configuredView?.frame = contentView.bounds
    backgroundView?.frame = bounds
    selectedBackgroundView?.frame = bounds
    selectedBackgroundView?.isHidden = !isMarked
    let standard: UIBackgroundConfiguration? = selectedBackgroundView == nil ? standardBackground : nil
    let background: UIBackgroundConfiguration? =
      backgroundConfiguration ?? (isMarked || state.isHovered ? standard : nil)
    if let background {
      if fill.superview == nil { owner.insertSubview(fill, belowSubview: contentView) }
      background.apply(to: fill, in: bounds, for: state)
    }
    if hasFill || background != nil { (hasFill, fill.isHidden) = (true, background == nil) }
    let isTargeted: Bool = state.cellDropState == .targeted
    if isTargeted {
      owner.addSubview(ring)
      shape(ring, in: bounds)
      ring.backgroundColor = owner.tintColor.withAlphaComponent(0.14)
      (ring.layer.borderWidth, ring.layer.borderColor) = (2, owner.tintColor.cgColor)
    } else if hasRing {
      ring.removeFromSuperview()
    }
    hasRing = isTargeted
  }

  /// Gives a highlight the outline that the cell has when it fills `rect`.
  func shape(_ view: UIView, in rect: CGRect) {
    let background: UIBackgroundConfiguration? = backgroundConfiguration ?? standardBackground
    view.frame = rect.inset(by: background?.backgroundInsets.resolved(isRightToLeft: owner.isRightToLeft) ?? .zero)
    view.layer.cornerRadius = max(
      owner.storedLayer?.cornerRadius ?? 0, contentView.storedLayer?.cornerRadius ?? 0, background?.cornerRadius ?? 0)
    view.layer.maskedCorners = owner.storedLayer?.maskedCorners ?? .all
  }

  /// What a screen reader needs to know of a cell.
  func describing(_ basics: Semantics) -> Semantics {
    var semantics: Semantics = basics
    semantics.label = basics.label ?? owner.firstText
    semantics.isSelected = state.isSelected
    (semantics.position, semantics.setSize) = (standing.position, standing.count)
    (semantics.level, semantics.isExpanded) = (standing.level, standing.isExpanded)
    if standing.holdsFocus, let position = standing.position, let count = standing.count {
      let depth: String =
        standing.level.map { "level \($0), \(standing.parentName.map { "in \($0), " } ?? "")position " } ?? ""
      semantics.spokenPosition = depth + owner.text(for: .focused(position: position, of: count))
    }
    semantics.isFocusable = basics.isFocusable || standing.holdsFocus
    return semantics
  }

  private var hasFill: Bool = false
  private var hasRing: Bool = false

  private func makeLayerView() -> UIView {
    let view = UIView()
    view.isUserInteractionEnabled = false
    return view
  }

  private func replace(_ old: UIView?, with new: UIView?) {
    guard old !== new else { return }
    old?.removeFromSuperview()
    if let new {
      new === backgroundView ? owner.insertSubview(new, at: 0) : owner.insertSubview(new, belowSubview: contentView)
    }
    owner.setNeedsLayout()
  }

  private func showContent() {
    owner.setNeedsLayout()
    owner.setNeedsDisplay()
    if let configuration = contentConfiguration, let view = configuredView,
      type(of: view.configuration) == type(of: configuration)
    {
      view.configuration = configuration
      return
    }
    configuredView?.removeFromSuperview()
    configuredView = contentConfiguration?.makeContentView()
    guard let configuredView else { return }
    configuredView.frame = contentView.bounds
    contentView.insertSubview(configuredView, at: 0)
  }
}
