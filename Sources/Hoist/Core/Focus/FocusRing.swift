/// The outline that shows where the keyboard is.
final class FocusRing: UIView {
  func surround(_ view: UIView?) {
    guard let view else { return removeFromSuperview() }
    AnimationBlock.run(nil) {
      if superview !== view {
        isUserInteractionEnabled = false
        (layer.zPosition, layer.borderWidth) = (1000, 2)
        view.addSubview(self)
      }
      let radius: CGFloat = max(view.outlineRadius, 6)
      if frame != view.bounds { frame = view.bounds }
      if layer.cornerRadius != radius { layer.cornerRadius = radius }
      if shownColor !== tintColor { (shownColor, layer.borderColor) = (tintColor, tintColor.cgColor) }
    }
  }

  private var shownColor: UIColor?
}
