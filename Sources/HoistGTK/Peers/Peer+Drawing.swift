import CGTK

extension Peer {
  /// The parts of the view that do not depend on its place or its children.
  struct Drawing {
    let scale: CGFloat
    let shadow: Node?
    let fill: Node?
    let recorded: Node?
    let content: Node?
    let border: Node?
  }

  func draw(into snapshot: OpaquePointer) {
    let scale = CGFloat(gtk_widget_get_scale_factor(widget))
    let drawing: Drawing = drawing.flatMap { $0.scale == scale ? $0 : nil } ?? makeDrawing(scale: scale)
    self.drawing = drawing
    guard let mask = decoration.alphaMask else { return drawUnmasked(drawing, into: snapshot) }
    Node.recording { drawUnmasked(drawing, into: $0) }?.masked(by: mask, scale: scale)?.append(to: snapshot)
  }

  private func drawUnmasked(_ drawing: Drawing, into snapshot: OpaquePointer) {
    drawing.shadow?.append(to: snapshot)
    if let mask = decoration.mask {
      Node.recording { drawBody(drawing, into: $0) }?.clipped(to: mask)?.append(to: snapshot)
    } else {
      drawBody(drawing, into: snapshot)
    }
    drawing.border?.append(to: snapshot)
  }

  private func drawBody(_ drawing: Drawing, into snapshot: OpaquePointer) {
    drawing.fill?.append(to: snapshot)
    let needsClip: Bool = decoration.clipsContents && (decoration.cornerRadius > 0 || decoration.shadow != nil)
    if needsClip { withUnsafePointer(to: outline) { gtk_snapshot_push_rounded_clip(snapshot, $0) } }
    drawing.recorded?.append(to: snapshot)
    drawing.content?.append(to: snapshot)
    if let control { gtk_widget_snapshot_child(widget, control.widget, snapshot) }
    for child in children { gtk_widget_snapshot_child(widget, child.widget, snapshot) }
    if needsClip { gtk_snapshot_pop(snapshot) }
  }

  private var outline: GskRoundedRect {
    GskRoundedRect(CGRect(origin: .zero, size: size), radius: decoration.cornerRadius, corners: decoration.corners)
  }

  private func makeDrawing(scale: CGFloat) -> Drawing {
    Drawing(
      scale: scale,
      shadow: decoration.shadow.flatMap { ShadowDrawing.node($0, of: decoration, size: size, scale: scale) },
      fill: Node.fill(outline, with: decoration.fill),
      recorded: decoration.drawing.isEmpty ? nil : Node.drawing(decoration.drawing, scale: scale),
      content: makeContent(scale: scale),
      border: Node.border(outline, width: decoration.borderWidth, color: decoration.borderColor))
  }

  private func makeContent(scale: CGFloat) -> Node? {
    switch content {
    case .text(let text): Desktop.shared.typesetter.node(for: text, in: size)
    case .image(let image, let rect, let tint): ImageDrawing.node(image, in: rect, tint: tint, scale: scale)
    case .shape(let path, let color, let lineWidth): Node.shape(path, color: color, lineWidth: lineWidth)
    default: nil
    }
  }
}
