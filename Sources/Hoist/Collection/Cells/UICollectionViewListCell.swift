import HoistCore

/// A cell that looks like a table's row, with accessories and indentation.
@preconcurrency @MainActor open class UICollectionViewListCell: UICollectionViewCell {
  /// What the collection knows of the cell's place.
  struct Surroundings: Equatable {
    var list: UICollectionLayoutListConfiguration?
    /// Set if the cell serves as a header or a footer.
    var edge: SectionEdge?
    var isFirst: Bool = false
    var isLast: Bool = false
    var isMovable: Bool = false
    /// Nil outside an outline.
    var node: OutlineNode?
    /// Whether it is in a bound tree, which gives it a chevron of its own.
    var isBound: Bool = false
  }

  private lazy var accessoryLayout: CellAccessoryLayout = CellAccessoryLayout(cell: self) { [unowned self] in
    activate($0)
  }

  var surroundings: Surroundings = Surroundings() {
    didSet {
      guard surroundings != oldValue else { return }
      if let node = surroundings.node {
        indentationLevel = max(node.level - (surroundings.list?.headerMode == .firstItemInSection ? 1 : 0), 0)
      }
      if surroundings.edge != nil {
        // Items scroll under a plain header, so it must be opaque.
        let isPinned: Bool = surroundings.list?.appearance == .plain
        if backgroundColor == nil || backgroundColor === UIColor.secondarySystemGroupedBackground {
          backgroundColor = isPinned ? .secondarySystemBackground : nil
        }
      } else if let list = surroundings.list {
        adoptGrouping(list.grouping, isFirst: surroundings.isFirst, isLast: surroundings.isLast)
      }
      parts.standardBackground = surroundings.list?.isSidebar == true ? .listSidebarCell() : .listPlainCell()
      parts.state.isExpanded = surroundings.node?.isExpanded ?? false
      setNeedsLayout()
    }
  }

  /// The marks and controls at its edges.
  open var accessories: [UICellAccessory] = [] { didSet { setNeedsLayout() } }
  /// How many steps the content is indented. In an outline, the collection sets this.
  open var indentationLevel: Int = 0 { didSet { setNeedsLayout() } }
  /// The width of a step of indentation.
  open var indentationWidth: CGFloat = 18 { didSet { setNeedsLayout() } }

  /// A content configuration that suits the list that it is in, and its place there.
  open func defaultContentConfiguration() -> UIListContentConfiguration {
    let isPlain: Bool = surroundings.list?.appearance == .plain
    switch surroundings.edge {
    case .header: return isPlain ? .plainHeader() : .groupedHeader()
    case .footer: return isPlain ? .plainFooter() : .groupedFooter()
    case nil: return surroundings.list?.isSidebar == true ? .sidebarCell() : .cell()
    }
  }

  /// The height that its content needs at the width of `targetSize`.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    applyConfiguration()
    let width: CGFloat = accessoryLayout.contentRect(in: CGRect(origin: .zero, size: targetSize), for: plan).width
    let minimum: CGFloat =
      surroundings.edge != nil || surroundings.list?.isSidebar == true ? 0 : CellParts.standardHeight
    return CGSize(
      width: targetSize.width,
      height: parts.fittingHeight(width: width, atLeast: minimum) ?? CellParts.standardHeight)
  }

  override var togglesOnClick: Bool {
    shownAccessories.contains { $0.kind == .collapsed && ($0.makesHeader || surroundings.edge == .header) }
  }

  override var offersDisclosure: Bool { shownAccessories.contains { $0.kind == .collapsed && !$0.options.isHidden } }

  override func arrangeContents() {
    applyConfiguration()
    let plan: CellAccessoryLayout.Plan = plan
    contentView.frame = accessoryLayout.contentRect(in: bounds, for: plan)
    accessoryLayout.arrange(plan)
    parts.arrange()
  }

  override func withPlainLook<Result>(_ body: () -> Result) -> Result { accessoryLayout.withoutSeparator(body) }

  func activate(_ mark: CellAccessoryLayout.Mark.Kind) {
    let kind: CellAccessoryLayout.Mark.Kind = mark == .expanded ? .collapsed : mark
    if let action = shownAccessories.first(where: { $0.kind == kind })?.action { return action() }
    guard kind == .collapsed, let collection = superview as? UICollectionView,
      let indexPath = collection.indexPath(for: self)
    else { return }
    collection.engine.outline.setExpanded(surroundings.node?.isExpanded == false, at: EntryPath(indexPath))
  }

  private var shownAccessories: [UICellAccessory] {
    accessories.filter {
      ($0.displayed == .always || ($0.displayed == .whenEditing) == parts.state.isEditing)
        && ($0.kind != .grip || surroundings.isMovable)
    }
  }

  private var plan: CellAccessoryLayout.Plan {
    let shown: [UICellAccessory] = shownAccessories
    // The grip is outermost, then the chevrons, then the rest in the order given.
    let rank: (UICellAccessory) -> Int = { $0.kind == .grip ? 0 : $0.kind == .chevron || $0.kind == .collapsed ? 1 : 2 }
    let trailing: [UICellAccessory] = shown.filter { !$0.isLeading }.reversed().sorted { rank($0) < rank($1) }
    let deepest: CGFloat = surroundings.node == nil ? .infinity : ListOutline.indent(of: .max, in: bounds.width)
    let indent: CGFloat = min(CGFloat(max(indentationLevel, 0)) * indentationWidth, deepest)
    let hasSeparator: Bool =
      surroundings.list?.showsSeparators == true && surroundings.edge == nil
      && !(surroundings.isLast && surroundings.list?.appearance == .insetGrouped)
    return CellAccessoryLayout.Plan(
      leading: shown.filter(\.isLeading).map { mark(for: $0, hasNeighbour: false) },
      trailing: trailing.map { mark(for: $0, hasNeighbour: trailing.count > 1) }, indent: indent,
      disclosure: surroundings.isBound && !offersDisclosure
        ? surroundings.node.map(CellAccessoryLayout.Mark.init) : nil,
      separatorColor: hasSeparator ? .separator : nil, separatorInset: UIEdgeInsets(left: 16 + indent))
  }

  private func mark(for accessory: UICellAccessory, hasNeighbour: Bool) -> CellAccessoryLayout.Mark {
    var mark = CellAccessoryLayout.Mark(
      kind: accessory.kind, tint: accessory.options.tintColor, isHidden: accessory.options.isHidden,
      hasDivider: accessory.hasDivider && hasNeighbour)
    if case .custom(let width) = accessory.options.reservedLayoutWidth { mark.width = width }
    if mark.kind == .unchecked, isSelected { mark.kind = .checked }
    if mark.kind == .collapsed, surroundings.node?.isExpanded == true { mark.kind = .expanded }
    return mark
  }
}
