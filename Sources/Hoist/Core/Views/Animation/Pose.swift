/// The animatable geometry and opacity of a view.
struct Pose: Equatable {
  var center: CGPoint = .zero
  var size: CGSize = .zero
  var transform: CGAffineTransform = .identity
  var alpha: CGFloat = 1
  /// The point that `transform` turns about, in shares of the size. `center` is the true middle whatever this is.
  var anchor: CGPoint = CGPoint(x: 0.5, y: 0.5)

  /// From the middle to the anchor.
  var anchorOffset: CGPoint { CGPoint(x: (anchor.x - 0.5) * size.width, y: (anchor.y - 0.5) * size.height) }

  /// What does the work of `transform` when it is applied about the middle.
  var centeredTransform: CGAffineTransform {
    guard anchor.x != 0.5 || anchor.y != 0.5 else { return transform }
    return transform.translatedBy(x: -anchorOffset.x, y: -anchorOffset.y)
      .concatenating(CGAffineTransform(translationX: anchorOffset.x, y: anchorOffset.y))
  }

  /// The middle that keeps the anchor where it is.
  func center(resizedTo new: CGSize) -> CGPoint {
    center.adding(
      CGPoint(x: (anchor.x - 0.5) * (size.width - new.width), y: (anchor.y - 0.5) * (size.height - new.height)))
  }

  var frame: CGRect {
    guard !transform.isIdentity else { return CGRect(center: center, size: size) }
    return CGRect(center: .zero, size: size).applying(centeredTransform).offsetBy(dx: center.x, dy: center.y)
  }

  /// This pose moved by `share` of the way that leads from `end` back to `start`.
  func adding(_ share: CGFloat, from start: Pose, to end: Pose) -> Pose {
    var result: Pose = self
    result.center = center.adding(start.center.subtracting(end.center).multiplied(by: share))
    result.size.width += (start.size.width - end.size.width) * share
    result.size.height += (start.size.height - end.size.height) * share
    result.alpha += (start.alpha - end.alpha) * share
    guard start.transform != end.transform else { return result }
    var change: SIMD8<Double> = start.transform.components - end.transform.components
    // Turn the short way round.
    change[0] = change[0].remainder(dividingBy: 2 * .pi)
    result.transform = CGAffineTransform(components: transform.components + change * Double(share))
    return result
  }
}

extension CGAffineTransform {
  /// Angle, scales, shear and translation. Blending these keeps a turning view its size, as blending matrices does not.
  var components: SIMD8<Double> {
    let angle: CGFloat = atan2(b, a)
    let upright: CGAffineTransform = concatenating(CGAffineTransform(rotationAngle: -angle))
    return SIMD8(angle, upright.a, upright.d, upright.c, tx, ty, 0, 0)
  }

  init(components parts: SIMD8<Double>) {
    self = CGAffineTransform(a: parts[1], b: 0, c: parts[3], d: parts[2], tx: 0, ty: 0)
      .concatenating(CGAffineTransform(rotationAngle: parts[0]))
    (tx, ty) = (parts[4], parts[5])
  }
}
