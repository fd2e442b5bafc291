extension UIView {
  func makeLayer() -> CALayer {
    let layer = CALayer(view: self)
    storedLayer = layer
    return layer
  }

  var inheritedTraits: UITraitCollection {
    let style: UIUserInterfaceStyle? = ancestry.lazy.map(\.overrideUserInterfaceStyle).first { $0 != .unspecified }
    let environment: Environment = (scene ?? Scene.current)?.environment ?? Environment()
    return UITraitCollection(environment.overridden(by: style ?? .unspecified))
  }

  /// The platform object behind it, once it has been rendered.
  package var peer: (any ViewPeer)? { rendering.peer }

  /// The subviews, back to front, with `zPosition` taken into account.
  var drawingOrder: [UIView] {
    if let knownDrawingOrder { return knownDrawingOrder }
    let isFlat: Bool = subviews.allSatisfy { $0.zPosition == 0 }
    let order: [UIView] = isFlat ? subviews : subviews.sorted { $0.zPosition < $1.zPosition }
    knownDrawingOrder = order
    return order
  }

  private var zPosition: CGFloat { storedLayer?.zPosition ?? 0 }

  func setNeedsRendering(_ parts: Renderer.State.Parts) {
    if parts.contains(.children) { knownDrawingOrder = nil }
    let wasCurrent: Bool = rendering.stale.isEmpty
    rendering.stale.formUnion(parts)
    guard wasCurrent else { return }
    if let superview { superview.setNeedsRendering(.descendants) } else { scene?.clock.requestFrame() }
  }

  func decoration(in environment: Environment, at time: TimeInterval) -> Decoration {
    var decoration = Decoration()
    decoration.fill = presentedBackground(in: environment, at: time)
    decoration.clipsContents = clipsToBounds
    storedLayer?.decorate(&decoration, in: environment)
    return decoration
  }

  func environmentDidChange(from previous: UITraitCollection) {
    forEachInTree { view in
      view.setNeedsRendering(.all)
      view.invalidateIntrinsicContentSize()
      view.setNeedsLayout()
      view.controller?.traitCollectionDidChange(previous)
      view.traitCollectionDidChange(previous)
    }
  }
}
