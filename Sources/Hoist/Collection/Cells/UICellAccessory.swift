/// A mark or a control at an edge of a list cell.
public struct UICellAccessory {
  /// When an accessory shows.
  public enum DisplayedState: Hashable, Sendable {
    /// At all times, or according to the collection's `isEditing`.
    case always, whenEditing, whenNotEditing
  }

  /// The room that an accessory takes.
  public enum LayoutDimension: Hashable, Sendable {
    /// What it needs, with the usual padding.
    case actual, standard
    /// So many points.
    case custom(CGFloat)
  }

  /// The edge at which a custom view stands.
  public enum Placement {
    /// Before the content.
    case leading(displayed: DisplayedState = .always)
    /// After the content.
    case trailing(displayed: DisplayedState = .always)
  }

  /// What a click on an accessory does.
  public typealias ActionHandler = () -> Void

  let kind: CellAccessoryLayout.Mark.Kind
  let displayed: DisplayedState
  let options: _Options
  var isLeading: Bool = false
  var hasDivider: Bool = false
  /// Whether a click anywhere on the cell expands and collapses it.
  var makesHeader: Bool = false
  var action: ActionHandler?

  /// A chevron, which says that the cell leads somewhere.
  public static func disclosureIndicator(
    displayed: DisplayedState = .always, options: DisclosureIndicatorOptions = DisclosureIndicatorOptions()
  )
    -> UICellAccessory
  {
    UICellAccessory(kind: .chevron, displayed: displayed, options: options)
  }

  /// A tick.
  public static func checkmark(displayed: DisplayedState = .always, options: CheckmarkOptions = CheckmarkOptions())
    -> UICellAccessory
  {
    UICellAccessory(kind: .tick, displayed: displayed, options: options)
  }

  /// An info button.
  public static func detail(
    displayed: DisplayedState = .always, options: DetailOptions = DetailOptions(), actionHandler: ActionHandler? = nil
  ) -> UICellAccessory {
    UICellAccessory(kind: .info, displayed: displayed, options: options, action: actionHandler)
  }

  /// A minus button, whose handler deletes the item.
  public static func delete(
    displayed: DisplayedState = .whenEditing, options: DeleteOptions = DeleteOptions(),
    actionHandler: ActionHandler? = nil
  ) -> UICellAccessory {
    UICellAccessory(kind: .delete, displayed: displayed, options: options, isLeading: true, action: actionHandler)
  }

  /// A plus button.
  public static func insert(
    displayed: DisplayedState = .whenEditing, options: InsertOptions = InsertOptions(),
    actionHandler: ActionHandler? = nil
  ) -> UICellAccessory {
    UICellAccessory(kind: .insert, displayed: displayed, options: options, isLeading: true, action: actionHandler)
  }

  /// A circle that is ticked while the cell is selected.
  public static func multiselect(
    displayed: DisplayedState = .whenEditing, options: MultiselectOptions = MultiselectOptions()
  )
    -> UICellAccessory
  {
    UICellAccessory(kind: .unchecked, displayed: displayed, options: options, isLeading: true)
  }

  /// A grip by which a movable item is reordered, with no drag session.
  public static func reorder(displayed: DisplayedState = .whenEditing, options: ReorderOptions = ReorderOptions())
    -> UICellAccessory
  {
    let common = _Options(
      isHidden: options.isHidden, reservedLayoutWidth: options.reservedLayoutWidth, tintColor: options.tintColor)
    return UICellAccessory(
      kind: .grip, displayed: displayed, options: common, hasDivider: options.showsVerticalSeparator)
  }

  /// A chevron that expands and collapses the item's children. A handler takes the place of that.
  public static func outlineDisclosure(
    displayed: DisplayedState = .always, options: OutlineDisclosureOptions = OutlineDisclosureOptions(),
    actionHandler: ActionHandler? = nil
  ) -> UICellAccessory {
    let common = _Options(
      isHidden: options.isHidden, reservedLayoutWidth: options.reservedLayoutWidth, tintColor: options.tintColor)
    return UICellAccessory(
      kind: .collapsed, displayed: displayed, options: common, makesHeader: options.style == .header,
      action: actionHandler)
  }

  /// A short text, such as a count.
  public static func label(text: String, displayed: DisplayedState = .always, options: LabelOptions = LabelOptions())
    -> UICellAccessory
  {
    UICellAccessory(kind: .label(text), displayed: displayed, options: options)
  }

  /// A view of the app's own.
  public static func customView(configuration: CustomViewConfiguration) -> UICellAccessory {
    let options = _Options(
      isHidden: configuration.isHidden, reservedLayoutWidth: configuration.reservedLayoutWidth)
    switch configuration.placement {
    case .leading(let displayed):
      return UICellAccessory(
        kind: .custom(configuration.customView), displayed: displayed, options: options, isLeading: true)
    case .trailing(let displayed):
      return UICellAccessory(kind: .custom(configuration.customView), displayed: displayed, options: options)
    }
  }
}
