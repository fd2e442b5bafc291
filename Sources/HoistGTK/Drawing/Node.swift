import CGTK

/// A `GskRenderNode`: a finished piece of drawing.
final class Node {
  let pointer: OpaquePointer

  init?(adopting pointer: OpaquePointer?) {
    guard let pointer else { return nil }
    self.pointer = pointer
  }

  deinit { gsk_render_node_unref(pointer) }

  var bounds: CGRect {
    var bounds = graphene_rect_t()
    gsk_render_node_get_bounds(pointer, &bounds)
    return CGRect(bounds)
  }

  func append(to snapshot: OpaquePointer) { gtk_snapshot_append_node(snapshot, pointer) }

  /// Whatever `draw` puts into a `GtkSnapshot`.
  static func recording(_ draw: (_ snapshot: OpaquePointer) -> Void) -> Node? {
    let snapshot: OpaquePointer = gtk_snapshot_new()
    draw(snapshot)
    return Node(adopting: gtk_snapshot_free_to_node(snapshot))
  }

  static func fill(_ outline: GskRoundedRect, with color: RGBA) -> Node? {
    guard color.alpha > 0 else { return nil }
    var outline: GskRoundedRect = outline
    let plain: Node? = Node(adopting: gsk_color_node_new([color.gdk], [outline.bounds]))
    guard let plain, gsk_rounded_rect_is_rectilinear(&outline) == 0 else { return plain }
    return Node(adopting: gsk_rounded_clip_node_new(plain.pointer, &outline))
  }

  static func border(_ outline: GskRoundedRect, width: CGFloat, color: RGBA) -> Node? {
    guard width > 0, color.alpha > 0 else { return nil }
    let widths: [Float] = Array(repeating: Float(width), count: 4)
    return Node(adopting: gsk_border_node_new([outline], widths, Array(repeating: color.gdk, count: 4)))
  }

  static func texture(_ texture: Owned<OpaquePointer>, in rect: CGRect) -> Node? {
    Node(adopting: gsk_texture_node_new(texture.pointer, [graphene_rect_t(rect)]))
  }

  /// This drawing's shape in one colour.
  func tinted(_ color: RGBA) -> Node? {
    var matrix = graphene_matrix_t()
    graphene_matrix_init_from_float(&matrix, Array(repeating: 0, count: 15) + [Float(color.alpha)])
    var offset = graphene_vec4_t()
    graphene_vec4_init(&offset, Float(color.red), Float(color.green), Float(color.blue), 0)
    return Node(adopting: gsk_color_matrix_node_new(pointer, &matrix, &offset))
  }
}
