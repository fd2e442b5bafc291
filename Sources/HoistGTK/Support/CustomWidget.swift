import CGTK

/// The Swift side of a widget of Hoist's own. GTK's virtual functions arrive as its methods.
@MainActor protocol CustomWidget: AnyObject {
  func naturalExtent(_ orientation: GtkOrientation) -> Int32
  func allocate(_ size: CGSize)
  func draw(into snapshot: OpaquePointer)
  /// Whether the pointer stops here, rather than going through to what lies behind.
  var catchesPointer: Bool { get }
}

/// A subclass of `GtkWidget` whose instances hand their work to a `CustomWidget`.
@MainActor struct WidgetClass {
  private final class Link {
    weak var target: (any CustomWidget)?
  }

  private static let linkKey: GQuark = g_quark_from_string("hoist-link")

  private let type: GType

  /// Registers the class. Style sheets know it by `name` in lower case.
  init(name: String) {
    let initialize: GClassInitFunc = { table, _ in if let table { WidgetClass.fill(table) } }
    type = g_type_register_static_simple(
      gtk_widget_get_type(), g_intern_string(name), guint(MemoryLayout<GtkWidgetClass>.size), initialize,
      guint(MemoryLayout<GtkWidget>.size), nil, GTypeFlags(rawValue: 0))
  }

  /// A new widget with a floating reference.
  func make(role: GtkAccessibleRole) -> Widget { hoist_widget_new(type, role) }

  /// Has `target`, which is not retained, do the work of `widget`.
  static func link(_ widget: Widget, to target: any CustomWidget) {
    let link = Link()
    link.target = target
    g_object_set_qdata_full(widget.cast(), linkKey, Unmanaged.passRetained(link).toOpaque(), releaseUserData)
  }

  static func target(of widget: Widget?) -> (any CustomWidget)? {
    guard let widget, let link = g_object_get_qdata(widget.cast(), linkKey) else { return nil }
    return Unmanaged<Link>.fromOpaque(link).takeUnretainedValue().target
  }

  private static func fill(_ table: gpointer) {
    let widgetClass: UnsafeMutablePointer<GtkWidgetClass> = table.cast()
    let objectClass: UnsafeMutablePointer<GObjectClass> = table.cast()
    gtk_widget_class_set_css_name(widgetClass, String(cString: g_type_name_from_class(table.cast())).lowercased())
    widgetClass.pointee.measure = { widget, orientation, _, minimum, natural, _, _ in
      minimum?.pointee = 0
      natural?.pointee = WidgetClass.target(of: widget)?.naturalExtent(orientation) ?? 0
    }
    widgetClass.pointee.size_allocate = { widget, width, height, _ in
      WidgetClass.target(of: widget)?.allocate(CGSize(width: Int(width), height: Int(height)))
      // GTK positions a popover only when the widget that it points at asks.
      for child in widget?.children ?? [] where child.isInstance(of: gtk_popover_get_type()) {
        gtk_popover_present(child.cast())
      }
    }
    widgetClass.pointee.snapshot = { widget, snapshot in
      if let snapshot { WidgetClass.target(of: widget)?.draw(into: snapshot) }
    }
    widgetClass.pointee.contains = { widget, x, y in
      let isInside: Bool =
        x >= 0 && y >= 0 && x < Double(gtk_widget_get_width(widget)) && y < Double(gtk_widget_get_height(widget))
      return gboolean(isInside && WidgetClass.target(of: widget)?.catchesPointer == true)
    }
    // The default walks every descendant, and a child's wish to expand means nothing here.
    widgetClass.pointee.compute_expand = { _, _, _ in }
    objectClass.pointee.dispose = { object in
      guard let widget: Widget = object?.cast() else { return }
      for child in widget.children { gtk_widget_unparent(child) }
      let inherited: UnsafeMutablePointer<GObjectClass>? = g_type_class_peek(gtk_widget_get_type())?.cast()
      inherited?.pointee.dispose(object)
    }
  }
}
