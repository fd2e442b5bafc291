/// Stands in for a layer that has no view. It knows its superview, but is none of that view's `subviews`.
final class LayerView: UIView {
  private weak var owner: CALayer?

  convenience init(for layer: CALayer) {
    self.init(frame: .zero)
    owner = layer
    isUserInteractionEnabled = false
  }

  override var ownLayer: CALayer? { owner }

  override func setNeedsLayout() {
    needsLayout = true
    setNeedsRendering(.appearance)
  }

  override func layoutIfNeeded() {
    guard needsLayout else { return }
    needsLayout = false
    owner?.layoutSublayers()
  }
}

extension CALayer {
  /// The layer that holds this one.
  public var superlayer: CALayer? { view?.superview.map { $0.ownLayer ?? $0.layer } }

  /// Adds a layer at a place in the back-to-front order.
  public func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer) { min(Int(index), $0.count) } }

  /// Adds a layer just behind another, or behind all.
  public func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    insert(layer) { $0.firstIndex { $0 === sibling } ?? 0 }
  }

  /// Adds a layer just in front of another, or of all.
  public func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    insert(layer) { others in others.firstIndex { $0 === sibling }.map { $0 + 1 } ?? others.count }
  }

  /// Puts a layer in the place of a sublayer.
  public func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    guard oldLayer !== newLayer else { return }
    insertSublayer(newLayer, above: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  /// Converts a point in this layer's coordinates to those of `layer`, or of the window.
  public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint {
    view?.convert(point, to: layer?.view) ?? point
  }
  /// Converts a point in the coordinates of `layer`, or of the window, to this layer's.
  public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
    view?.convert(point, from: layer?.view) ?? point
  }
  /// Converts a rectangle in this layer's coordinates to those of `layer`, or of the window.
  public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect { rect.mapCorners { convert($0, to: layer) } }
  /// Converts a rectangle in the coordinates of `layer`, or of the window, to this layer's.
  public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect { rect.mapCorners { convert($0, from: layer) } }
  /// Whether its bounds hold `point`.
  public func contains(_ point: CGPoint) -> Bool { bounds.contains(point) }

  /// The frontmost layer at `point`, which is in the superlayer's coordinates.
  public func hitTest(_ point: CGPoint) -> CALayer? {
    guard let own = view?.convertFromSuperview(point), !isHidden, contains(own) || !masksToBounds else { return nil }
    return stack.reversed().lazy.compactMap { $0.hitTest(own) }.first ?? (contains(own) ? self : nil)
  }

  /// This layer's view, then those that hold it or that it masks.
  private var holders: some Sequence<UIView> {
    sequence(state: view) { next in
      defer { next = next?.superview ?? next?.ownLayer?.maskedLayer?.view }
      return next
    }
  }

  var scene: Scene? { holders.lazy.compactMap(\.scene).first }

  func isInside(_ other: CALayer) -> Bool { holders.contains { $0 === other.view } }

  var stack: [CALayer] { (view.map { merged(with: $0.subviews) } ?? []).map { $0.ownLayer ?? $0.layer } }

  /// `subviews` with the stand-ins of the free sublayers among them.
  func merged(with subviews: [UIView]) -> [UIView] {
    var all: [UIView] = subviews
    for layer in freeSublayers.reversed() {
      if let standIn = layer.standIn { all.insert(standIn, at: min(layer.slot, subviews.count)) }
    }
    return all
  }

  /// Keeps the free sublayers in their places as a subview comes (1) or goes (-1) at `index`.
  func shiftSublayers(above index: Int, by change: Int) {
    for layer in freeSublayers where layer.slot > index { layer.slot += change }
  }

  func insert(_ layer: CALayer, at place: (_ others: [CALayer]) -> Int) {
    guard let view, let child = layer.view else { return }
    guard !isInside(layer) else {
      return Misuse.report("A layer cannot be added to itself or to a layer inside it.", in: scene)
    }
    let others: [CALayer] = stack.filter { $0 !== layer }
    let behind: ArraySlice<CALayer> = others.prefix(place(others))
    let freeCount: Int = behind.count { $0.standIn != nil }
    guard layer.standIn != nil else { return view.insertSubview(child, at: behind.count - freeCount) }
    layer.leaveSuperlayer()
    layer.slot = behind.count - freeCount
    freeSublayers.insert(layer, at: freeCount)
    child.superview = view
    child.forEachDrawn { $0.rendering.stale = .all }
    view.setNeedsRendering(.children)
  }

  func leaveSuperlayer() {
    if let maskedLayer, maskedLayer.mask === self { maskedLayer.mask = nil }
    guard let standIn else { return view?.removeFromSuperview() ?? () }
    standIn.superview?.ownLayer?.freeSublayers.removeAll { $0 === self }
    standIn.superview?.setNeedsRendering(.children)
    standIn.superview = nil
  }
}

extension UIView {
  /// Visits this view and all that is drawn inside it, the stand-ins of layers included.
  func forEachDrawn(_ body: (UIView) -> Void) {
    body(self)
    for child in drawingOrder { child.forEachDrawn(body) }
  }
}
