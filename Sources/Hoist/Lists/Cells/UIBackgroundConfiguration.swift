/// A description of a cell's background.
public struct UIBackgroundConfiguration: Hashable, Sendable {
  /// The fill. If nil, a list style shows the standard tint while the cell is selected, pressed or hovered over.
  public var backgroundColor: UIColor?
  /// The radius of the corners.
  public var cornerRadius: CGFloat = 0
  /// How far inside the cell's edges it lies.
  public var backgroundInsets: NSDirectionalEdgeInsets = .zero
  /// The colour of the outline.
  public var strokeColor: UIColor?
  /// The width of the outline.
  public var strokeWidth: CGFloat = 0
  private var showsSelection: Bool = true

  /// No background at all.
  public static func clear() -> UIBackgroundConfiguration { UIBackgroundConfiguration(showsSelection: false) }
  /// The background of a cell in a plain list.
  public static func listPlainCell() -> UIBackgroundConfiguration { UIBackgroundConfiguration() }
  /// The background of a cell in a grouped list.
  public static func listGroupedCell() -> UIBackgroundConfiguration { UIBackgroundConfiguration() }
  /// The background of a cell in a sidebar.
  public static func listSidebarCell() -> UIBackgroundConfiguration {
    UIBackgroundConfiguration(
      cornerRadius: 8, backgroundInsets: NSDirectionalEdgeInsets(top: 1, leading: 6, bottom: 1, trailing: 6))
  }

  /// The same description, since the standard tint follows the state by itself.
  public func updated(for state: any UIConfigurationState) -> UIBackgroundConfiguration { self }

  @MainActor func apply(to view: UIView, in bounds: CGRect, for state: UICellConfigurationState) {
    let selected: UIColor = state.isSelectionInactive ? .systemFill : view.tintColor.withAlphaComponent(0.22)
    let tint: UIColor? =
      state.isSelected
      ? selected : state.isHighlighted ? .tertiarySystemFill : state.isHovered ? .quaternarySystemFill : nil
    view.frame = bounds.inset(by: backgroundInsets.resolved(isRightToLeft: view.isRightToLeft))
    view.backgroundColor = backgroundColor ?? (showsSelection ? tint : nil)
    view.layer.cornerRadius = cornerRadius
    view.layer.borderWidth = strokeWidth
    view.layer.borderColor = (strokeColor ?? view.tintColor).cgColor
  }
}
