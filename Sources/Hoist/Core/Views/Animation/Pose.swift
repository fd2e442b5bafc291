/// The animatable geometry and opacity of a view.
struct Pose: Equatable {
  var center: CGPoint = .zero
  var size: CGSize = .zero
  var transform: CGAffineTransform = .identity
  var alpha: CGFloat = 1

  var frame: CGRect {
    guard !transform.isIdentity else { return CGRect(center: center, size: size) }
    return CGRect(center: .zero, size: size).applying(transform).offsetBy(dx: center.x, dy: center.y)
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
  fileprivate var components: SIMD8<Double> {
    let angle: CGFloat = atan2(b, a)
    let upright: CGAffineTransform = concatenating(CGAffineTransform(rotationAngle: -angle))
    return SIMD8(angle, upright.a, upright.d, upright.c, tx, ty, 0, 0)
  }

  fileprivate init(components parts: SIMD8<Double>) {
    self = CGAffineTransform(a: parts[1], b: 0, c: parts[3], d: parts[2], tx: 0, ty: 0)
      .concatenating(CGAffineTransform(rotationAngle: parts[0]))
    (tx, ty) = (parts[4], parts[5])
  }
}
