/// What draws a layer and lays it out. A view is the delegate of its own layer.
@preconcurrency @MainActor public protocol CALayerDelegate: NSObjectProtocol {
  /// Draws the layer's content.
  func draw(_ layer: CALayer, in context: CGContext)
  /// Positions the layer's sublayers.
  func layoutSublayers(of layer: CALayer)
}

extension CALayerDelegate {
  /// Draws nothing.
  public func draw(_ layer: CALayer, in context: CGContext) {}
  /// Moves nothing.
  public func layoutSublayers(of layer: CALayer) {}
}
