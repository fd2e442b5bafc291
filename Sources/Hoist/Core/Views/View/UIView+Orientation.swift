extension UIView {
  /// How its own transform and those of its ancestors turn, mirror and scale it. It has no translation.
  var orientation: CGAffineTransform {
    guard let superview else { return .identity }
    return pose.transform.isIdentity
      ? superview.orientation : pose.transform.linear.concatenating(superview.orientation)
  }

  /// A distance or a direction in the window, as this view counts it.
  func convertVector(fromWindow vector: CGPoint) -> CGPoint {
    let orientation: CGAffineTransform = orientation
    return orientation.isIdentity ? vector : vector.applying(orientation.inverted())
  }
}

extension CGAffineTransform {
  /// Without its translation.
  var linear: CGAffineTransform { CGAffineTransform(a: a, b: b, c: c, d: d, tx: 0, ty: 0) }
}
