/// An item of a collection.
@preconcurrency @MainActor open class UICollectionViewCell: UICollectionReusableView, _ConfigurableCell, ListCell {
  /// A cell's part in a drag.
  public enum DragState: Int, Sendable {
    /// It has none.
    case none
    /// Its item has been picked up, but has not moved.
    case lifting
    /// Its item is being dragged.
    case dragging
  }

  /// Whether it looks selected.
  open var isSelected: Bool = false { didSet { parts.state.isSelected = isSelected } }
  /// Whether it looks pressed.
  open var isHighlighted: Bool = false { didSet { parts.state.isHighlighted = isHighlighted } }
  /// Called with the cell's state whenever that has changed, to set its configurations.
  open var configurationUpdateHandler: ((UICollectionViewCell, UICellConfigurationState) -> Void)? {
    didSet { setNeedsUpdateConfiguration() }
  }

  /// Called when its part in a drag changes. The inherited method dims a cell whose item is being dragged.
  open func dragStateDidChange(_ dragState: DragState) { parts.setDimmed(dragState == .dragging) }
  /// The place for a subclass to set its configurations for `state`.
  open func updateConfiguration(using state: UICellConfigurationState) {}

  /// The size that its content configuration or its content view's constraints give.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    applyConfiguration()
    guard let content = parts.configuredView ?? (contentView.constraintState == nil ? nil : contentView) else {
      return super.systemLayoutSizeFitting(
        targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
    }
    return content.systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
  }

  override var role: Semantics.Role { .listItem }
  override var semantics: Semantics { parts.describing(super.semantics) }

  override func arrangeContents() {
    applyConfiguration()
    contentView.frame = bounds
    parts.arrange()
  }

  func announce(_ dragState: UICellConfigurationState.DragState) {
    dragStateDidChange(dragState == .dragging ? .dragging : dragState == .lifting ? .lifting : .none)
  }

  func withPlainLook<Result>(_ body: () -> Result) -> Result { body() }

  func applyConfiguration() {
    parts.updateIfNeeded { state in
      updateConfiguration(using: state)
      configurationUpdateHandler?(self, state)
    }
  }
}
