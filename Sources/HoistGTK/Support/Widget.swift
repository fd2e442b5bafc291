import CGTK

typealias Widget = UnsafeMutablePointer<GtkWidget>

extension UnsafeMutablePointer<GtkWidget> {
  /// This widget and those that hold it, innermost first.
  var ancestry: some Sequence<Widget> { sequence(first: self) { gtk_widget_get_parent($0) } }

  var children: [Widget] {
    gtk_widget_get_first_child(self).map { Array(sequence(first: $0) { gtk_widget_get_next_sibling($0) }) } ?? []
  }

  /// Its gestures, drop targets and other event controllers.
  var controllers: [Owned<gpointer>] {
    let list = Owned<OpaquePointer>(adopting: gtk_widget_observe_controllers(self))
    return (0..<g_list_model_get_n_items(list.pointer)).map { Owned(adopting: g_list_model_get_item(list.pointer, $0)) }
  }

  /// The least and the natural extent, given the extent the other way.
  func extent(_ orientation: GtkOrientation, across: Int32 = -1) -> (minimum: Int32, natural: Int32) {
    var extent: (minimum: Int32, natural: Int32) = (0, 0)
    gtk_widget_measure(self, orientation, across, &extent.minimum, &extent.natural, nil, nil)
    return extent
  }

  func setStyleClass(_ name: String, _ isOn: Bool) {
    if isOn { gtk_widget_add_css_class(self, name) } else { gtk_widget_remove_css_class(self, name) }
  }
}
