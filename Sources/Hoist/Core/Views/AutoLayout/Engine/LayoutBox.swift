import HoistCore

/// An item's extent along one axis, in the root's coordinates.
struct LayoutSpan {
  var start: LinearExpression
  var length: LinearExpression

  var end: LinearExpression { start + length }
  var middle: LinearExpression { start + length * 0.5 }
  /// The same extent on an axis that runs the other way.
  var mirrored: LayoutSpan { LayoutSpan(start: end * -1, length: length) }

  func inset(_ before: CGFloat, _ after: CGFloat) -> LayoutSpan {
    LayoutSpan(start: start + Double(before), length: length - Double(before + after))
  }
}

/// An item's rectangle, in the root's coordinates.
struct LayoutBox {
  var across: LayoutSpan
  var down: LayoutSpan

  init(_ span: (NSLayoutConstraint.Axis) -> LayoutSpan) {
    across = span(.horizontal)
    down = span(.vertical)
  }

  subscript(axis: NSLayoutConstraint.Axis) -> LayoutSpan { axis == .horizontal ? across : down }

  /// The extent along an axis, on which values grow in reading order.
  func span(along axis: NSLayoutConstraint.Axis, isRightToLeft: Bool) -> LayoutSpan {
    axis == .horizontal && isRightToLeft ? across.mirrored : self[axis]
  }

  func inset(by insets: UIEdgeInsets) -> LayoutBox {
    LayoutBox { $0 == .horizontal ? across.inset(insets.left, insets.right) : down.inset(insets.top, insets.bottom) }
  }

  /// The solved rectangle, measured from the corner of another.
  func rect(in container: LayoutBox, given values: [Double]) -> CGRect {
    // Rounding takes away the solver's noise, which could make text that just fits wrap.
    func solved(_ expression: LinearExpression) -> CGFloat { (expression.value(given: values) * 1e6).rounded() / 1e6 }
    return CGRect(
      x: solved(across.start - container.across.start), y: solved(down.start - container.down.start),
      width: max(0, solved(across.length)), height: max(0, solved(down.length)))
  }
}
