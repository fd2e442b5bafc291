import CGTK

extension Raster {
  /// GTK 4.8's cairo renderer converts a texture each time that it paints it, quickly from a pixbuf's format but through
  /// floating point from cairo's own.
  func makeTexture() -> Owned<OpaquePointer>? {
    guard let pixbuf = makePixbuf() else { return nil }
    defer { g_object_unref(pixbuf.raw) }
    return Owned(adopting: gdk_texture_new_for_pixbuf(pixbuf))
  }

  /// These pixels at `rect`, in the form that the renderer in use draws fastest. Either form looks the same on all.
  ///
  /// GSK's cairo renderer converts each pixel of a texture every time that it draws one, and the other renderers
  /// upload a cairo node every time.
  @MainActor func node(in rect: CGRect) -> Node? {
    let renderer: OpaquePointer? = Desktop.shared.hosts.first?.native.flatMap { gtk_native_get_renderer($0.cast()) }
    guard renderer?.isInstance(of: gsk_cairo_renderer_get_type()) == true else {
      return makeTexture().flatMap { Node.texture($0, in: rect) }
    }
    return Node.recording { snapshot in
      let cairo: OpaquePointer = gtk_snapshot_append_cairo(snapshot, [graphene_rect_t(rect)])
      cairo_set_source_surface(cairo, surface, rect.minX, rect.minY)
      cairo_paint(cairo)
      cairo_destroy(cairo)
    }
  }
}
