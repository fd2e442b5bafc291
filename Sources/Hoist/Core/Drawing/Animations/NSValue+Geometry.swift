extension NSValue {
  /// Wraps a point.
  public convenience init(cgPoint point: CGPoint) { self.init(point: point) }
  /// Wraps a size.
  public convenience init(cgSize size: CGSize) { self.init(size: size) }

  /// Wraps the flat part of a transform, in single precision.
  public convenience init(caTransform3D transform: CATransform3D) {
    // Foundation on Linux wraps no structure larger than a rectangle, and `NSValue` cannot be subclassed.
    let flat: CGAffineTransform = CATransform3DGetAffineTransform(transform)
    let parts = SIMD8<Float>([flat.a, flat.b, flat.c, flat.d, flat.tx, flat.ty, 0, 0].map { Float($0) })
    self.init(rect: unsafeBitCast(parts, to: CGRect.self))
  }

  /// The point that it wraps.
  public var cgPointValue: CGPoint { pointValue }
  /// The size that it wraps.
  public var cgSizeValue: CGSize { sizeValue }

  /// The transform that it wraps.
  public var caTransform3DValue: CATransform3D {
    let parts = SIMD8<Double>(unsafeBitCast(rectValue, to: SIMD8<Float>.self))
    return CATransform3DMakeAffineTransform(
      CGAffineTransform(a: parts[0], b: parts[1], c: parts[2], d: parts[3], tx: parts[4], ty: parts[5]))
  }
}
