/// A translucent sheet over a view, which marks it for the pointer or for a drop.
final class Wash: UIView {
  /// Lies over `rect` of `view`. With no view, it goes away.
  func cover(_ rect: CGRect, of view: UIView?, radius: CGFloat) {
    guard let view else { return removeFromSuperview() }
    AnimationBlock.run(nil) {
      if superview !== view {
        (isUserInteractionEnabled, layer.zPosition) = (false, 999)
        view.addSubview(self)
      }
      if frame != rect { frame = rect }
      if layer.cornerRadius != radius { layer.cornerRadius = radius }
    }
  }
}
