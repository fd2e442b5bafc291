extension UIView {
  /// Insets and scales are added to and multiplied with other lengths, so larger ones could overflow.
  private static let largestFactor: CGFloat = 1e9

  /// Whether all of `lengths` are finite and within `limit`. If not, that is reported, and the caller keeps the value
  /// that it had.
  func accepts(_ lengths: CGFloat..., as name: String, limit: CGFloat = .greatestFiniteMagnitude) -> Bool {
    guard !lengths.allSatisfy({ abs($0) <= limit }) else { return true }
    let fault: String = lengths.allSatisfy(\.isFinite) ? "is too large" : "is not finite"
    Misuse.warn(
      "A \(type(of: self)) was given \(name) that \(fault): \(lengths). Look for a division by zero.", in: scene)
    return false
  }

  func accepts(_ insets: UIEdgeInsets, as name: String) -> Bool {
    accepts(insets.top, insets.left, insets.bottom, insets.right, as: name, limit: Self.largestFactor)
  }

  func accepts(_ matrix: CGAffineTransform) -> Bool {
    accepts(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty, as: "a transform", limit: Self.largestFactor)
  }
}
