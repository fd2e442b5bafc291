import CGTK

extension Placement {
  /// A new `GskTransform` from the widget's coordinates to its parent's.
  ///
  /// It is built from simple steps, because GSK takes any transform given as a matrix to be three-dimensional, and its
  /// cairo renderer cannot draw those.
  func makeTransform() -> OpaquePointer? {
    guard !transform.isIdentity, transform.isInvertible else { return Self.translating(nil, by: frame.origin) }
    let degrees: CGFloat = 180 / .pi
    let scaleX: CGFloat = hypot(transform.a, transform.b)
    let shear: CGFloat = (transform.a * transform.c + transform.b * transform.d) / transform.determinant
    var result: OpaquePointer? = Self.translating(
      nil, by: frame.center.adding(CGPoint(x: transform.tx, y: transform.ty)))
    result = gsk_transform_rotate(result, Float(atan2(transform.b, transform.a) * degrees))
    if abs(shear) > 1e-6 { result = gsk_transform_skew(result, Float(atan(shear) * degrees), 0) }
    result = gsk_transform_scale(result, Float(scaleX), Float(transform.determinant / scaleX))
    return Self.translating(result, by: CGPoint(x: -frame.width / 2, y: -frame.height / 2))
  }

  private static func translating(_ transform: OpaquePointer?, by offset: CGPoint) -> OpaquePointer? {
    withUnsafePointer(to: graphene_point_t(offset)) { gsk_transform_translate(transform, $0) }
  }
}
