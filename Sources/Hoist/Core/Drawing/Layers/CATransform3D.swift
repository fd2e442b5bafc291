// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// A transform in three dimensions, which multiplies row vectors.
public struct CATransform3D: Equatable, Sendable {
  /// The first row.
  public var m11: CGFloat = 0, m12: CGFloat = 0, m13: CGFloat = 0, m14: CGFloat = 0
  /// The second row.
  public var m21: CGFloat = 0, m22: CGFloat = 0, m23: CGFloat = 0, m24: CGFloat = 0
  /// The third row.
  public var m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 0, m34: CGFloat = 0
  /// The fourth row, which holds the translation.
  public var m41: CGFloat = 0, m42: CGFloat = 0, m43: CGFloat = 0, m44: CGFloat = 0

  /// Creates a matrix of zeros.
  public init() {}

  fileprivate init(_ rows: [SIMD4<Double>]) {
    (m11, m12, m13, m14) = (rows[0].x, rows[0].y, rows[0].z, rows[0].w)
    (m21, m22, m23, m24) = (rows[1].x, rows[1].y, rows[1].z, rows[1].w)
    (m31, m32, m33, m34) = (rows[2].x, rows[2].y, rows[2].z, rows[2].w)
    (m41, m42, m43, m44) = (rows[3].x, rows[3].y, rows[3].z, rows[3].w)
  }

  fileprivate var rows: [SIMD4<Double>] {
    let cells: [[CGFloat]] = [
      [m11, m12, m13, m14], [m21, m22, m23, m24], [m31, m32, m33, m34], [m41, m42, m43, m44],
    ]
    return cells.map { SIMD4($0.map(\.native)) }
  }
}

/// The transform that changes nothing.
public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

/// Whether a transform changes nothing.
public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t == CATransform3DIdentity }

/// Whether two transforms are the same.
public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a == b }

/// A translation.
public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  var t: CATransform3D = CATransform3DIdentity
  (t.m41, t.m42, t.m43) = (tx, ty, tz)
  return t
}

/// A scaling.
public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  var t = CATransform3D()
  (t.m11, t.m22, t.m33, t.m44) = (sx, sy, sz, 1)
  return t
}

/// A rotation about an axis, in radians.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
  let length: Double = hypot(hypot(x, y), z).native
  guard length > 0 else { return CATransform3DIdentity }
  let axis: SIMD4<Double> = SIMD4(x.native, y.native, z.native, 0) / length
  let (cosine, turn): (Double, SIMD4<Double>) = (cos(angle.native), axis * sin(angle.native))
  let across: [SIMD4<Double>] = [
    SIMD4(cosine, turn.z, -turn.y, 0), SIMD4(-turn.z, cosine, turn.x, 0), SIMD4(turn.y, -turn.x, cosine, 0),
  ]
  let along: SIMD4<Double> = axis * (1 - cosine)
  return CATransform3D((0..<3).map { across[$0] + along * axis[$0] } + [SIMD4(0, 0, 0, 1)])
}

/// `a` followed by `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
  let other: [SIMD4<Double>] = b.rows
  return CATransform3D(a.rows.map { row in (0..<4).reduce(SIMD4<Double>.zero) { $0 + other[$1] * row[$1] } })
}

/// A translation followed by `t`.
public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

/// A scaling followed by `t`.
public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
  CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

/// A rotation followed by `t`.
public func CATransform3DRotate(_ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat)
  -> CATransform3D
{
  CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// A flat transform in three dimensions.
public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
  var t: CATransform3D = CATransform3DMakeTranslation(m.tx, m.ty, 0)
  (t.m11, t.m12, t.m21, t.m22) = (m.a, m.b, m.c, m.d)
  return t
}

/// What a transform does within the plane of the screen.
public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
  CGAffineTransform(a: t.m11, b: t.m12, c: t.m21, d: t.m22, tx: t.m41, ty: t.m42)
}
