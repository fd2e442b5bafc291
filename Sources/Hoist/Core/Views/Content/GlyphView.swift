/// One of the few marks that Hoist's own chrome needs. They are outlines, so they need no icon theme.
final class GlyphView: UIView {
  enum Glyph {
    case checkmark, smallCheckmark, forward, back, down, grip, plus, minus, slash, info

    /// Strokes within a square of 16 points, as x, y pairs.
    fileprivate var strokes: [[CGFloat]] {
      switch self {
      case .checkmark: [[2, 8.5, 6, 12.5, 14, 4]]
      case .smallCheckmark: [[4, 8.5, 7, 11.5, 12, 5.5]]
      case .forward: [[6, 3, 11, 8, 6, 13]]
      case .back: [[10, 3, 5, 8, 10, 13]]
      case .down: [[3, 6, 8, 11, 13, 6]]
      case .grip: [[1, 3, 15, 3], [1, 8, 15, 8], [1, 13, 15, 13]]
      case .plus: [[4, 8, 12, 8], [8, 4, 8, 12]]
      case .minus: [[4, 8, 12, 8]]
      case .slash: [[4.5, 4.5, 11.5, 11.5]]
      case .info: [[8, 4, 8, 4.1], [8, 7.5, 8, 12]]
      }
    }
  }

  var glyph: Glyph = .checkmark { didSet { setNeedsDisplay() } }

  /// Creates a mark, on a disc if `disc` gives it a colour.
  convenience init(_ glyph: Glyph, color: UIColor?, disc: UIColor? = nil) {
    self.init(frame: CGRect(x: 0, y: 0, width: 20, height: 20))
    self.glyph = glyph
    ownTintColor = color
    isUserInteractionEnabled = false
    guard let disc else { return }
    backgroundColor = disc
    layer.cornerRadius = 10
  }

  override var intrinsicContentSize: CGSize { CGSize(width: 20, height: 20) }

  override func content(in environment: Environment) -> ViewContent {
    let flip: CGFloat = environment.isRightToLeft && (glyph == .forward || glyph == .back) ? -1 : 1
    let elements: [PathElement] = glyph.strokes.flatMap { stroke in
      stride(from: 0, to: stroke.count, by: 2).map { index in
        let point: CGPoint = bounds.center.adding(CGPoint(x: (stroke[index] - 8) * flip, y: stroke[index + 1] - 8))
        return index == 0 ? .move(point) : .line(point)
      }
    }
    return .shape(elements, color: tintColor.resolved(in: environment), lineWidth: 2)
  }
}
