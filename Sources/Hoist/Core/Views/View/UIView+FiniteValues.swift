extension UIView {
  /// Whether all of `lengths` are finite. If not, that is reported, and the caller keeps the value that it had.
  func accepts(_ lengths: CGFloat..., as name: String) -> Bool {
    guard !lengths.allSatisfy(\.isFinite) else { return true }
    Misuse.warn(
      "A \(type(of: self)) was given \(name) that is not finite: \(lengths). Look for a division by zero.", in: scene)
    return false
  }

  func accepts(_ insets: UIEdgeInsets, as name: String) -> Bool {
    accepts(insets.top, insets.left, insets.bottom, insets.right, as: name)
  }

  func accepts(_ matrix: CGAffineTransform) -> Bool {
    accepts(matrix.a, matrix.b, matrix.c, matrix.d, matrix.tx, matrix.ty, as: "a transform")
  }
}
