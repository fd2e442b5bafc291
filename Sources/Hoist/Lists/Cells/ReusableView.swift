/// A view that a list makes once and shows again for other content: a cell, a header or a footer.
@_documentation(visibility: public)
@preconcurrency @MainActor open class _ReusableView: UIView {
  var reuseKey: ReusePool.Key?
  var isSpare: Bool = false
  /// The segue that its storyboard performs when the user selects it.
  var selectionAction: UIAction?
  /// What its nib made beside it, which nothing else holds.
  var companions: [AnyObject] = []
  private var storedParts: CellParts?

  /// The identifier under which it is reused.
  open var reuseIdentifier: String? { reuseKey?.identifier }

  /// Called before it is handed out again.
  open func prepareForReuse() {}

  /// Whether the app has given it a chevron that opens it.
  var offersDisclosure: Bool { false }
  /// Whether a click anywhere on it expands or collapses it.
  var togglesOnClick: Bool { false }

  override var outlineRadius: CGFloat {
    max(super.outlineRadius, (self as? any ListCell)?.contentView.outlineRadius ?? 0)
  }

  var parts: CellParts {
    let parts: CellParts = storedParts ?? CellParts(owner: self)
    storedParts = parts
    return parts
  }
}

/// A reusable view with a content view and a background, which configurations can describe.
@_documentation(visibility: public)
@preconcurrency @MainActor public protocol _ConfigurableView: _ReusableView {}

extension _ConfigurableView {
  /// The view that holds the content.
  public var contentView: UIView { parts.contentView }

  /// A description of the content, which is shown in the content view.
  public var contentConfiguration: (any UIContentConfiguration)? {
    get { parts.contentConfiguration }
    set { parts.contentConfiguration = newValue }
  }

  /// A description of the background, which takes the place of the background views.
  public var backgroundConfiguration: UIBackgroundConfiguration? {
    get { parts.backgroundConfiguration }
    set { parts.backgroundConfiguration = newValue }
  }

  /// A view behind the content.
  public var backgroundView: UIView? {
    get { parts.backgroundView }
    set { parts.backgroundView = newValue }
  }
}

/// A table's or a collection's cell.
@_documentation(visibility: public)
@preconcurrency @MainActor public protocol _ConfigurableCell: _ConfigurableView {}

extension _ConfigurableCell {
  /// A view behind the content, shown while the cell is selected or pressed.
  public var selectedBackgroundView: UIView? {
    get { parts.selectedBackgroundView }
    set { parts.selectedBackgroundView = newValue }
  }

  /// What the cell is going through.
  public var configurationState: UICellConfigurationState { parts.state }

  /// Has `updateConfiguration(using:)` called before the cell is next shown.
  public func setNeedsUpdateConfiguration() { parts.setNeedsUpdate() }
}
