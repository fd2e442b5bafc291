/// The circumstances that a configuration adapts to.
public protocol UIConfigurationState {}

/// What a cell is going through.
public struct UICellConfigurationState: UIConfigurationState, Hashable, Sendable {
  /// A cell's part in a drag.
  public enum DragState: Hashable, Sendable {
    /// It has none.
    case none
    /// Its entry has been picked up, but has not moved.
    case lifting
    /// Its entry is being dragged.
    case dragging
  }

  /// A cell's part in a drop.
  public enum DropState: Hashable, Sendable {
    /// No drag is over the list.
    case none
    /// A drag is over the list, but would not go into this cell.
    case notTargeted
    /// A drop would go into this cell.
    case targeted
  }

  /// Whether the cell is selected.
  public var isSelected: Bool = false
  /// Whether the cell is being pressed.
  public var isHighlighted: Bool = false
  /// Whether the cell shows the keyboard focus.
  public var isFocused: Bool = false
  /// Whether the cell is selected in a list that does not have the keyboard. This property is Hoist's own.
  public var isSelectionInactive: Bool = false
  /// Whether the pointer is over the cell. This property is Hoist's own.
  public var isHovered: Bool = false
  /// Whether the list is being edited.
  public var isEditing: Bool = false
  /// Whether the cell's item shows its children, in an outline.
  public var isExpanded: Bool = false
  /// Whether the cell's entry is being reordered.
  public var isReordering: Bool = false
  /// The cell's part in a drag.
  public var cellDragState: DragState = .none
  /// The cell's part in a drop.
  public var cellDropState: DropState = .none

  /// Creates the state of a cell at rest.
  public init() {}
}
