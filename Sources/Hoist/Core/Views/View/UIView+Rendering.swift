extension UIView {
  func makeLayer() -> CALayer {
    let layer: CALayer = .make(for: self)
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

  /// The subviews and the stand-ins of sublayers, back to front, with `zPosition` taken into account.
  var drawingOrder: [UIView] {
    if let knownDrawingOrder { return knownDrawingOrder }
    let all: [UIView] = ownLayer?.merged(with: subviews) ?? subviews
    let isFlat: Bool = all.allSatisfy { $0.zPosition == 0 }
    let order: [UIView] = isFlat ? all : all.sorted { $0.zPosition < $1.zPosition }
    knownDrawingOrder = order
    return order
  }

  private var zPosition: CGFloat { ownLayer?.zPosition ?? 0 }

  func setNeedsRendering(_ parts: Renderer.State.Parts) {
    if parts.contains(.children) {
      knownDrawingOrder = nil
      HitRegion.viewsDidChange()
    }
    let wasCurrent: Bool = rendering.stale.isEmpty
    rendering.stale.formUnion(parts)
    guard wasCurrent else { return }
    if let superview { return superview.setNeedsRendering(.descendants) }
    ownLayer?.maskedLayer?.lookDidChange()
    scene?.clock.requestFrame()
  }

  func decoration(in environment: Environment, at time: TimeInterval) -> Decoration {
    prepareLayer()
    // Its drawing code may set its background or its corners.
    ownLayer?.displayIfNeeded()
    var decoration = Decoration()
    decoration.fill = presentedBackground(in: environment, at: time)
    decoration.clipsContents = clipsToBounds
    ownLayer?.decorate(&decoration, in: environment, at: time)
    addPattern(to: &decoration)
    (self as? SnapshotView)?.restore(&decoration)
    return decoration
  }

  func environmentDidChange(from previous: UITraitCollection) {
    forEachDrawn { $0.setNeedsRendering(.all) }
    forEachInTree { view in
      view.scheduleDisplay()
      view.invalidateIntrinsicContentSize()
      view.setNeedsLayout()
      view.controller?.traitCollectionDidChange(previous)
      view.traitCollectionDidChange(previous)
    }
  }
}
