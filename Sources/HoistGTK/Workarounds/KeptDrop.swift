import CGTK

extension Widget {
  /// A `GtkDropTargetAsync` that is freed before it hears a drag leave never gives up its reference to the drop, which
  /// keeps the drag and its windows alive. The count shows whether this version of GTK is one of those.
  func removeDropTarget(_ target: OpaquePointer, holding drop: Owned<OpaquePointer>?) {
    let object: UnsafeMutablePointer<GObject>? = drop?.pointer.cast()
    let isLastReference: Bool = (target.cast() as UnsafeMutablePointer<GObject>).pointee.ref_count == 1
    let count: guint? = object?.pointee.ref_count
    gtk_widget_remove_controller(self, target)
    withExtendedLifetime(drop) {
      if let object, isLastReference, object.pointee.ref_count == count { g_object_unref(object) }
    }
  }
}
