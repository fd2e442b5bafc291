/// A row or a column of views, which it places by constraints of its own.
@preconcurrency @MainActor open class UIStackView: UIView {
  /// How the arranged views share the stack's length.
  public enum Distribution: Int, Sendable {
    /// Those that hug or resist least take up the difference; or all are equal; or in proportion to their content.
    case fill, fillEqually, fillProportionally
    /// They keep their sizes, with equal gaps between their edges or between their middles.
    case equalSpacing, equalCentering
  }

  /// Where the arranged views lie across the stack.
  public enum Alignment: Int, Sendable {
    /// From side to side, or against one side, or in the middle. Baselines apply to a row.
    case fill, leading, firstBaseline, center, trailing, lastBaseline

    /// Against the top of a row.
    public static var top: Alignment { .leading }
    /// Against the bottom of a row.
    public static var bottom: Alignment { .trailing }
  }

  /// As a custom spacing, stands for the stack's `spacing`.
  public static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
  /// As a spacing, stands for the standard distance between views.
  public static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

  /// The views that it places, in order. One that is hidden takes no room.
  open private(set) var arrangedSubviews: [UIView] = [] { didSet { invalidateConstraintLayout() } }
  /// Whether it is a row or a column.
  open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { invalidateConstraintLayout() } }
  /// How the views share its length.
  open var distribution: Distribution = .fill { didSet { invalidateConstraintLayout() } }
  /// Where the views lie across it.
  open var alignment: Alignment = .fill { didSet { invalidateConstraintLayout() } }
  /// The distance between neighbours; with equal spacing or centring, the least distance.
  open var spacing: CGFloat = 0 { didSet { invalidateConstraintLayout() } }
  /// Whether the views stay inside its margins.
  open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { invalidateConstraintLayout() } }
  private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

  /// Creates an empty row.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    layoutMargins = .zero
  }

  /// Creates it as a storyboard or a nib describes it.
  public required init(coder: NSCoder) {
    super.init(frame: .zero)
    layoutMargins = .zero
    coder.finish(self, as: UIStackView.self)
  }

  /// Creates a row of views.
  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    views.forEach(addArrangedSubview)
  }

  /// Adds a view at the end, or moves it there.
  open func addArrangedSubview(_ view: UIView) {
    let isArranged: Bool = view.superview === self && arrangedSubviews.contains { $0 === view }
    insertArrangedSubview(view, at: arrangedSubviews.count - (isArranged ? 1 : 0))
  }

  /// Adds a view at a position, or moves it there.
  open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
    guard (0...arrangedSubviews.count).contains(stackIndex) else {
      return Misuse.report(
        "A stack of \(arrangedSubviews.count) views has no position \(stackIndex). Use 0 to \(arrangedSubviews.count).",
        in: scene)
    }
    if view.superview === self { arrangedSubviews.removeAll { $0 === view } } else { addSubview(view) }
    guard view.superview === self else { return }
    view.translatesAutoresizingMaskIntoConstraints = false
    arrangedSubviews.insert(view, at: min(stackIndex, arrangedSubviews.count))
  }

  /// Stops placing a view, which remains a subview.
  open func removeArrangedSubview(_ view: UIView) {
    arrangedSubviews.removeAll { $0 === view }
    customSpacings[ObjectIdentifier(view)] = nil
  }

  /// Sets the distance after one arranged view.
  open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
    guard arrangedSubviews.contains(arrangedSubview) else { return }
    customSpacings[ObjectIdentifier(arrangedSubview)] = spacing
    invalidateConstraintLayout()
  }

  /// The distance set after a view, or `spacingUseDefault`.
  open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
    customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
  }

  func gap(after view: UIView) -> CGFloat {
    let gap: CGFloat = customSpacing(after: view) == Self.spacingUseDefault ? spacing : customSpacing(after: view)
    return gap == Self.spacingUseSystem ? systemSpacing : gap == Self.spacingUseDefault ? 0 : gap
  }
}
