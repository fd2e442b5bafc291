import HoistCore

/// What stands around the content of a table's or a list's cell: its separator, its accessories and its controls.
@MainActor final class CellAccessoryLayout {
  /// A mark in a column at one edge of the cell.
  struct Mark: Hashable {
    enum Kind: Hashable {
      case delete, insert, checked, unchecked, grip, chevron, tick, info, expanded, collapsed, loading
      case label(String)
      case custom(UIView)
    }

    var kind: Kind
    var tint: UIColor?
    /// In place of its natural width.
    var width: CGFloat?
    /// It keeps its room, but does not show.
    var isHidden: Bool = false
    var hasDivider: Bool = false
  }

  /// What a cell wants around its content. The marks are listed outermost first.
  struct Plan {
    var leading: [Mark] = []
    var trailing: [Mark] = []
    var indent: CGFloat = 0
    /// The chevron of a tree's row, which stands at its indentation.
    var disclosure: Mark?
    var separatorColor: UIColor?
    var separatorInset: UIEdgeInsets = .zero
  }

  private unowned let cell: UIView
  private let activate: (Mark.Kind) -> Void
  private var views: [Mark: UIView] = [:]
  private let separator: UIView = UIView()

  /// `activate` is called when a mark that is a button is clicked.
  init(cell: UIView, activate: @escaping (Mark.Kind) -> Void) {
    self.cell = cell
    self.activate = activate
    separator.isUserInteractionEnabled = false
    cell.addSubview(separator)
  }

  func contentRect(in bounds: CGRect, for plan: Plan) -> CGRect {
    let insets = NSDirectionalEdgeInsets(
      leading: plan.leading.reduce(plan.indent + (plan.disclosure == nil ? 0 : ListOutline.step)) {
        $0 + width(of: $1)
      },
      trailing: plan.trailing.reduce(0) { $0 + width(of: $1) })
    return bounds.inset(by: insets.resolved(isRightToLeft: cell.isRightToLeft))
  }

  func arrange(_ plan: Plan) {
    let (size, inset): (CGSize, UIEdgeInsets) = (cell.bounds.size, plan.separatorInset)
    separator.backgroundColor = plan.separatorColor
    separator.isHidden = plan.separatorColor == nil
    separator.frame = cell.mirroredIfNeeded(
      CGRect(x: inset.left, y: size.height - 1, width: max(size.width - inset.left - inset.right, 0), height: 1))
    var columns: [Mark: CGRect] = [:]
    var (start, end): (CGFloat, CGFloat) = (8, size.width)
    for mark in plan.leading {
      columns[mark] = CGRect(x: start, y: 0, width: width(of: mark), height: size.height)
      start += width(of: mark)
    }
    if let mark = plan.disclosure {
      columns[mark] = CGRect(x: start - 6 + plan.indent, y: 0, width: 30, height: size.height)
    }
    for mark in plan.trailing {
      end -= width(of: mark)
      columns[mark] = CGRect(x: end, y: 0, width: width(of: mark) - (mark.kind == .grip ? 0 : 8), height: size.height)
    }
    for mark in views.keys where columns[mark] == nil { views.removeValue(forKey: mark)?.removeFromSuperview() }
    for (mark, column) in columns where !mark.isHidden {
      let view: UIView = views[mark] ?? makeView(for: mark)
      views[mark] = view
      if view.superview !== cell { cell.addSubview(view) }
      let frame: CGRect = cell.mirroredIfNeeded(column)
      AnimationBlock.run(nil) { if case .custom = mark.kind { view.center = frame.center } else { view.frame = frame } }
    }
  }

  /// Runs `body` with the separator out of sight.
  func withoutSeparator<Result>(_ body: () -> Result) -> Result {
    cell.layoutIfNeeded()
    separator.isConcealed = true
    defer { separator.isConcealed = false }
    return body()
  }

  private func width(of mark: Mark) -> CGFloat {
    if let width = mark.width { return width }
    switch mark.kind {
    case .delete, .insert, .checked, .unchecked, .info, .expanded, .collapsed, .loading: return 36
    case .grip: return 48
    case .chevron, .tick: return 32
    case .label: return (views[mark] ?? makeView(for: mark)).intrinsicContentSize.width + 24
    case .custom(let view):
      if view.frame.isEmpty { view.sizeToFit() }
      return view.frame.width + 16
    }
  }

  private func makeView(for mark: Mark) -> UIView {
    func button(_ name: String, _ glyph: GlyphView) -> UIView {
      GlyphButton(name, glyph) { [unowned self] in activate(mark.kind) }
    }
    switch mark.kind {
    case .custom(let view): return view
    case .grip: return ReorderHandle(color: mark.tint ?? .tertiaryLabel, hasDivider: mark.hasDivider)
    case .chevron: return GlyphView(.forward, color: mark.tint ?? .tertiaryLabel)
    case .tick: return GlyphView(.checkmark, color: mark.tint)
    case .checked, .unchecked: return CheckCircle(isChecked: mark.kind == .checked, color: mark.tint ?? .tintColor)
    case .delete: return button("Delete", GlyphView(.minus, color: .white, disc: mark.tint ?? .systemRed))
    case .insert: return button("Insert", GlyphView(.plus, color: .white, disc: mark.tint ?? .systemGreen))
    case .info: return button("Details", GlyphView(.info, color: .white, disc: mark.tint ?? .tintColor))
    case .expanded: return button("Collapse", GlyphView(.down, color: mark.tint ?? .secondaryLabel))
    case .collapsed: return button("Expand", GlyphView(.forward, color: mark.tint ?? .secondaryLabel))
    case .loading:
      let spinner = UIActivityIndicatorView(style: .medium)
      spinner.startAnimating()
      return spinner
    case .label(let text):
      let label = UILabel()
      (label.text, label.textColor, label.textAlignment) = (text, mark.tint ?? .secondaryLabel, .center)
      return label
    }
  }
}

extension CellAccessoryLayout.Mark {
  /// The chevron of a row in a tree. A leaf keeps the room for one.
  init(for node: OutlineNode) {
    self.init(kind: node.isLoading ? .loading : node.isExpanded ? .expanded : .collapsed, isHidden: !node.canExpand)
  }
}

/// How the sections of a table or of a list layout are set apart.
enum SectionGrouping { case plain, grouped, insetGrouped }

extension UIView {
  /// Gives a cell the background and corners of its place in its section.
  func adoptGrouping(_ style: SectionGrouping, isFirst: Bool, isLast: Bool) {
    if style != .plain, backgroundColor == nil { backgroundColor = .secondarySystemGroupedBackground }
    guard style == .insetGrouped else { return }
    clipsToBounds = isFirst || isLast
    layer.cornerRadius = 10
    layer.maskedCorners = CACornerMask(isFirst ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : [])
      .union(isLast ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
  }
}
