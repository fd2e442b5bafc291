/// The desktop's scroll bar, laid over one edge of a scroll view.
final class ScrollBar: UIView {
  private static let thickness: CGFloat = 12

  private var isVertical: Bool = true

  convenience init(isVertical: Bool) {
    self.init(frame: .zero)
    self.isVertical = isVertical
    layer.zPosition = 1000
  }

  override var leavesPressesToPeer: Bool { true }

  func follow(_ owner: UIScrollView) {
    let isWanted: Bool =
      isVertical
      ? owner.showsVerticalScrollIndicator && owner.offsetRange.height > 0
      : owner.showsHorizontalScrollIndicator && owner.offsetRange.width > 0
    guard isWanted, owner.isScrollEnabled else { return removeFromSuperview() }
    if superview !== owner { owner.addSubview(self) }
    let edge: CGRectEdge = isVertical ? (isRightToLeft ? .minXEdge : .maxXEdge) : .maxYEdge
    let room: CGRect = owner.bounds.inset(
      by: isVertical ? owner.verticalScrollIndicatorInsets : owner.horizontalScrollIndicatorInsets)
    AnimationBlock.run(nil) {
      frame = (room.isFinite ? room : owner.bounds).divided(atDistance: Self.thickness, from: edge).slice
    }
    setNeedsDisplay()
  }

  override func content(in environment: Environment) -> ViewContent {
    guard let owner = superview as? UIScrollView else { return .none }
    let offset: CGPoint = owner.contentOffset.subtracting(owner.offsetRange.origin)
    let page: CGFloat = isVertical ? owner.bounds.height : owner.bounds.width
    return .scrollBar(
      isVertical: isVertical, offset: isVertical ? offset.y : offset.x, page: page,
      length: page + (isVertical ? owner.offsetRange.height : owner.offsetRange.width))
  }

  override func peerDidReport(_ event: PeerEvent) {
    guard case .valueChanged(let value) = event, let owner = superview as? UIScrollView else { return }
    let offset: CGPoint = owner.offsetRange.origin.adding(CGPoint(x: value, y: value))
    if isVertical { owner.contentOffset.y = offset.y } else { owner.contentOffset.x = offset.x }
  }
}
