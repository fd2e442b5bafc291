extension UIView: CALayerDelegate {
  /// Draws this view and all inside it, stretched over `rect` in the current context.
  @discardableResult public func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
    guard let context = UIGraphicsGetCurrentContext() else { return false }
    if afterUpdates { layoutIfNeeded() }
    context.keepingState {
      context.concatenate(CGAffineTransform(from: bounds, to: rect))
      context.add(.group(ViewPicture(of: self).content(of: self), mask: nil))
    }
    return true
  }

  /// Has `draw(_:)` called again, for the whole view.
  public func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }

  /// Whether the app has written code that draws it. Nothing is recorded for other views.
  var drawsItself: Bool {
    if let known = rendering.drawsItself { return known }
    let isHooked: Bool = (self as? UILabel)?.drawsOwnText ?? DrawingProbe.layer.isOverridden(by: self)
    rendering.drawsItself = isHooked || DrawingProbe.view.isOverridden(by: self)
    return rendering.drawsItself == true
  }

  func invalidateAppearance() {
    setNeedsRendering(.appearance)
    if storedLayer?.recording.isWanted == true || drawsItself { layer.setNeedsDisplay() }
  }

  /// Makes its layer, if that has anything to show, and has it drawn if it never was.
  func prepareLayer() {
    guard storedLayer?.recording.isWanted != true else { return }
    if drawsItself { layer.invalidateRecording() } else if Self.layerClass != CALayer.self { _ = layer }
  }

  /// Has it drawn in the next frame if that is due, even where nothing is rendered.
  func scheduleDisplay() {
    prepareLayer()
    if let storedLayer, storedLayer.recording.isWanted { scene?.displaySoon(storedLayer) }
  }

  /// The background as a drawing, if it is a repeated image.
  func addPattern(to decoration: inout Decoration) {
    guard let tile = backgroundColor?.pattern else { return }
    let edge: Outline = decoration.outline(of: CGRect(origin: .zero, size: bounds.size))
    let item = DisplayList.Item(mark: .tiles(tile), style: DisplayList.Style(clips: [edge.region()]))
    decoration.drawing.items.insert(item, at: 0)
  }
}

extension UILabel {
  /// Whether the app places the text, which is then part of what the label draws.
  var drawsOwnText: Bool { DrawingProbe.text.isOverridden(by: self) }
}

@MainActor private enum DrawingProbe {
  private final class Plain: UIView {}

  // The bodies must differ from the inherited ones, or the optimiser merges them.
  private final class Drawing: UIView {
    override func draw(_ rect: CGRect) { UIRectFill(rect) }
  }

  private final class LayerDrawing: UIView {
    override func draw(_ layer: CALayer, in context: CGContext) { context.fill(layer.bounds) }
  }

  private final class PlainLabel: UILabel {}

  private final class PlacingLabel: UILabel {
    override func drawText(in rect: CGRect) { UIRectFrame(rect) }
  }

  static let text: OverrideProbe = OverrideProbe(
    base: UILabel.self, plain: PlainLabel.self, overriding: PlacingLabel.self)
  static let view: OverrideProbe = OverrideProbe(base: UIView.self, plain: Plain.self, overriding: Drawing.self)
  static let layer: OverrideProbe = OverrideProbe(base: UIView.self, plain: Plain.self, overriding: LayerDrawing.self)
}
