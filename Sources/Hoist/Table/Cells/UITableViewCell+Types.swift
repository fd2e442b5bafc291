import HoistCore

extension UITableViewCell {
  /// The arrangements of the built-in labels.
  public enum CellStyle: Int, Sendable {
    /// A title; a title with a value at the trailing edge; the same with a tinted title; a title over a subtitle.
    case `default`, value1, value2, subtitle
  }

  /// The standard marks at a row's trailing edge.
  public enum AccessoryType: Int, Sendable {
    /// Nothing; a chevron; an info button and a chevron; a tick; an info button.
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }

  /// Whether selection shows.
  public enum SelectionStyle: Int, Sendable {
    /// All but `none` tint the row with the theme's accent.
    case none, blue, gray, `default`
  }

  /// The control at a row's leading edge in editing mode.
  public enum EditingStyle: Int, Sendable {
    /// Nothing, a minus or a plus.
    case none, delete, insert
  }

  /// Whether there are lines between rows.
  public enum SeparatorStyle: Int, Sendable {
    /// None, or thin ones.
    case none, singleLine
  }

  /// A cell's part in a drag.
  public enum DragState: Int, Sendable {
    /// It has none.
    case none
    /// Its row has been picked up, but has not moved.
    case lifting
    /// Its row is being dragged.
    case dragging
  }

  /// What a table decides about a row's surroundings.
  struct Trim: Equatable {
    var style: SectionGrouping = .plain
    var isFirst: Bool = false
    var isLast: Bool = false
    var separatorColor: UIColor?
    var separatorInset: UIEdgeInsets = UIEdgeInsets(left: 16)
    var isEditable: Bool = false
    var isMovable: Bool = false
    var isIndented: Bool = false
    var showsCheck: Bool = false
    var editingStyle: EditingStyle = .none
    /// Nil outside a bound tree.
    var node: OutlineNode?
  }
}
