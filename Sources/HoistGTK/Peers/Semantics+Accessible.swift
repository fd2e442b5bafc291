import CGTK

extension Semantics.Role {
  var accessibleRole: GtkAccessibleRole {
    switch self {
    case .label: GTK_ACCESSIBLE_ROLE_LABEL
    case .image: GTK_ACCESSIBLE_ROLE_IMG
    case .list: GTK_ACCESSIBLE_ROLE_LIST
    case .listItem: GTK_ACCESSIBLE_ROLE_LIST_ITEM
    case .dialog: GTK_ACCESSIBLE_ROLE_DIALOG
    case .heading: GTK_ACCESSIBLE_ROLE_HEADING
    // A control such as a button has its role from the GTK widget inside the peer.
    default: GTK_ACCESSIBLE_ROLE_GROUP
    }
  }
}

extension Semantics {
  /// Tells `widget`, which has these semantics, what differs in `new`.
  mutating func update(to new: Semantics, on widget: Widget) {
    if new.label != label { Self.set(GTK_ACCESSIBLE_PROPERTY_LABEL, to: new.label, on: widget) }
    if new.hint != hint { Self.set(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, to: new.hint, on: widget) }
    if new.position != position { Self.set(GTK_ACCESSIBLE_RELATION_POS_IN_SET, to: new.position, on: widget) }
    if new.setSize != setSize { Self.set(GTK_ACCESSIBLE_RELATION_SET_SIZE, to: new.setSize, on: widget) }
    if new.isSelected != isSelected {
      let state: Int32 = new.isSelected.map { gboolean($0) } ?? GTK_ACCESSIBLE_VALUE_UNDEFINED
      hoist_accessible_set_state(widget, GTK_ACCESSIBLE_STATE_SELECTED, state)
    }
    if new.allowsMultipleSelection != allowsMultipleSelection {
      hoist_accessible_set_flag(widget, GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, gboolean(new.allowsMultipleSelection))
    }
    if new.value != value { Self.set(GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, to: new.value, on: widget) }
    if new.isHidden != isHidden {
      hoist_accessible_set_state(widget, GTK_ACCESSIBLE_STATE_HIDDEN, gboolean(new.isHidden))
    }
    if new.level != level, let level = new.level {
      hoist_accessible_set_flag(widget, GTK_ACCESSIBLE_PROPERTY_LEVEL, Int32(clamping: level))
    } else if new.level != level {
      gtk_accessible_reset_property(widget.cast(), GTK_ACCESSIBLE_PROPERTY_LEVEL)
    }
    if new.isExpanded != isExpanded {
      let state: Int32 = new.isExpanded.map { gboolean($0) } ?? GTK_ACCESSIBLE_VALUE_UNDEFINED
      hoist_accessible_set_state(widget, GTK_ACCESSIBLE_STATE_EXPANDED, state)
    }
    if new.isFocusable != isFocusable { gtk_widget_set_focusable(widget, gboolean(new.isFocusable)) }
    if new.isInert != isInert { gtk_widget_set_can_focus(widget, gboolean(!new.isInert)) }
    self = new
  }

  private static func set(_ property: GtkAccessibleProperty, to text: String?, on widget: Widget) {
    guard let text else { return gtk_accessible_reset_property(widget.cast(), property) }
    hoist_accessible_set_text(widget, property, text)
  }

  private static func set(_ relation: GtkAccessibleRelation, to number: Int?, on widget: Widget) {
    guard let number else { return gtk_accessible_reset_relation(widget.cast(), relation) }
    hoist_accessible_set_number(widget, relation, Int32(clamping: number))
  }
}
