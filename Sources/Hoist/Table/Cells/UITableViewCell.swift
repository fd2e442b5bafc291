/// A row of a table.
@preconcurrency @MainActor open class UITableViewCell: _ReusableView, _ConfigurableCell, ListCell {
  private let cellStyle: CellStyle
  private var storedLabels: UIListContentView?
  private lazy var accessoryLayout: CellAccessoryLayout = CellAccessoryLayout(cell: self) { [unowned self] in
    activate($0)
  }
  /// What the table has decided about this row's surroundings.
  var trim: Trim = Trim() { didSet { if trim != oldValue { trimDidChange(from: oldValue) } } }

  /// The standard mark at the trailing edge.
  open var accessoryType: AccessoryType = .none { didSet { setNeedsLayout() } }
  /// A view at the trailing edge, in place of the standard mark.
  open var accessoryView: UIView? { didSet { setNeedsLayout() } }
  /// The standard mark at the trailing edge in editing mode.
  open var editingAccessoryType: AccessoryType = .none { didSet { setNeedsLayout() } }
  /// A view at the trailing edge in editing mode, in place of the standard mark.
  open var editingAccessoryView: UIView? { didSet { setNeedsLayout() } }
  /// Whether selection shows.
  open var selectionStyle: SelectionStyle = .default {
    didSet { parts.standardBackground = selectionStyle == .none ? nil : .listPlainCell() }
  }
  /// How many steps the content is indented.
  open var indentationLevel: Int = 0 { didSet { setNeedsLayout() } }
  /// The width of a step of indentation.
  open var indentationWidth: CGFloat = 10 { didSet { setNeedsLayout() } }
  /// Whether the cell's own controls work while its row is being dragged.
  open var userInteractionEnabledWhileDragging: Bool = false
  /// Whether the reorder control shows. In editing mode the table shows it on every movable row, and sets this.
  open var showsReorderControl: Bool = false
  /// Called with the cell's state whenever that has changed, to set its configurations.
  open var configurationUpdateHandler: ((UITableViewCell, UICellConfigurationState) -> Void)? {
    didSet { setNeedsUpdateConfiguration() }
  }
  var ownSeparatorInset: UIEdgeInsets?

  /// Creates a cell.
  public init(style: CellStyle, reuseIdentifier: String?) {
    cellStyle = style
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: CellParts.standardHeight))
    reuseKey = reuseIdentifier.map { ReusePool.Key(identifier: $0) }
    parts.standardBackground = .listPlainCell()
  }

  /// Creates a cell of the default style, which is not reused.
  public override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }

  /// Creates it as a storyboard or a nib describes it.
  public required init?(coder: NSCoder) {
    cellStyle = coder.initial(CellStyle.self) ?? .default
    super.init(coder: coder)
    parts.standardBackground = .listPlainCell()
    coder.finish(self, as: UITableViewCell.self)
  }

  /// The label for the title.
  open var textLabel: UILabel? { labels.title }
  /// The second label, in the styles that have one.
  open var detailTextLabel: UILabel? { cellStyle == .default ? nil : labels.detail }
  /// The view for an image before the title.
  open var imageView: UIImageView? { labels.picture }
  /// The control that it shows in editing mode.
  open var editingStyle: EditingStyle { trim.editingStyle }
  /// Whether it is showing its editing controls.
  open var isEditing: Bool { trim.isEditable }

  /// How far the line under it stops short of the sides.
  open var separatorInset: UIEdgeInsets {
    get { ownSeparatorInset ?? trim.separatorInset }
    set {
      ownSeparatorInset = newValue
      setNeedsLayout()
    }
  }

  /// Whether it looks selected.
  open var isSelected: Bool {
    get { parts.state.isSelected }
    set { setSelected(newValue, animated: false) }
  }

  /// Whether it looks pressed.
  open var isHighlighted: Bool {
    get { parts.state.isHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }

  /// Changes whether it looks selected.
  open func setSelected(_ selected: Bool, animated: Bool) { parts.state.isSelected = selected }
  /// Changes whether it looks pressed.
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { parts.state.isHighlighted = highlighted }
  /// Called when its editing controls come or go.
  open func setEditing(_ editing: Bool, animated: Bool) {}
  /// Called when its part in a drag changes. The inherited method dims a cell whose row is being dragged.
  open func dragStateDidChange(_ dragState: DragState) { parts.setDimmed(dragState == .dragging) }
  /// The place for a subclass to set its configurations for `state`.
  open func updateConfiguration(using state: UICellConfigurationState) {}

  /// A content configuration that suits its style.
  open func defaultContentConfiguration() -> UIListContentConfiguration {
    cellStyle == .value1 || cellStyle == .value2 ? .valueCell() : .cell()
  }

  /// The height that its content needs at the width of `size`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    applyConfiguration()
    let width: CGFloat = accessoryLayout.contentRect(
      in: CGRect(x: 0, y: 0, width: size.width, height: 1), for: accessoryPlan
    )
    .width
    let labels: CGFloat? = storedLabels?.sizeThatFits(CGSize(width: width, height: 0)).height
    let standard: CGFloat = CellParts.standardHeight
    return CGSize(
      width: size.width, height: parts.fittingHeight(width: width, atLeast: standard) ?? max(labels ?? 0, standard))
  }

  /// The same as `sizeThatFits(_:)`, which takes the content view's constraints into account.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    sizeThatFits(targetSize)
  }

  /// While its row is being dragged, its subviews take no input unless `userInteractionEnabledWhileDragging` is set.
  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    parts.state.cellDragState == .dragging && !userInteractionEnabledWhileDragging
      ? nil : super.hitTest(point, with: event)
  }

  private static let hitTestProbe: OverrideProbe = OverrideProbe(.hitTest, below: UITableViewCell.self)
  override var hasOwnHitTest: Bool { Self.hitTestProbe.isOverridden(by: self) }
  override var role: Semantics.Role { .listItem }
  override var semantics: Semantics { parts.describing(super.semantics) }

  override func arrangeContents() {
    applyConfiguration()
    let plan: CellAccessoryLayout.Plan = accessoryPlan
    contentView.frame = accessoryLayout.contentRect(in: bounds, for: plan)
    accessoryLayout.arrange(plan)
    storedLabels?.frame = contentView.bounds
    storedLabels?.isHidden = contentConfiguration != nil
    parts.arrange()
  }

  func announce(_ dragState: UICellConfigurationState.DragState) {
    dragStateDidChange(dragState == .dragging ? .dragging : dragState == .lifting ? .lifting : .none)
  }

  func withPlainLook<Result>(_ body: () -> Result) -> Result { accessoryLayout.withoutSeparator(body) }

  private var labels: UIListContentView {
    if let storedLabels { return storedLabels }
    var configuration: UIListContentConfiguration = defaultContentConfiguration()
    configuration.textProperties.numberOfLines = 1
    configuration.secondaryTextProperties.numberOfLines = 1
    if cellStyle == .value2 { configuration.textProperties.color = .tintColor }
    let labels = UIListContentView(configuration: configuration)
    contentView.insertSubview(labels, at: 0)
    storedLabels = labels
    setNeedsLayout()
    return labels
  }

  private func applyConfiguration() {
    parts.updateIfNeeded { state in
      updateConfiguration(using: state)
      configurationUpdateHandler?(self, state)
    }
  }

  private func trimDidChange(from old: Trim) {
    setNeedsLayout()
    showsReorderControl = trim.isMovable
    parts.state.isExpanded = trim.node?.isExpanded ?? false
    adoptGrouping(trim.style, isFirst: trim.isFirst, isLast: trim.isLast)
    if trim.isEditable != old.isEditable { setEditing(trim.isEditable, animated: AnimationBlock.current != nil) }
  }
}
